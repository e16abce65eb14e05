//! The properties of a cube.

use super::witness::{beyond, normal, one_sum};
use super::{Property, Report};
use crate::parts::words::place;
use crate::{ErrorKind, Grid, Result, Shape};

/// How a line's layer, row or column goes along it.
#[derive(Clone, Copy)]
enum Course {
    Stays(usize),
    Rises,
    Falls,
}
use Course::{Falls, Rises, Stays};

/// Judges every one of [`Property::OF_CUBES`], in O(n³).
///
/// # Errors
/// [`ErrorKind::BadInput`] unless there are n layers of order n.
pub fn cube(layers: &[Grid]) -> Result<Report> {
    let n = layers.len();
    if n == 0 || layers.iter().any(|layer| layer.order() != n) {
        return Err(ErrorKind::BadInput.because("a cube needs n layers of order n"));
    }
    // Lines along the axes, then the 4 space diagonals, then the diagonals of the slices.
    let mut lines: Vec<[Course; 3]> = Vec::new();
    let in_each_direction = |[a, b, c]: [Course; 3]| [[a, b, c], [a, c, b], [c, a, b]];
    lines.extend((0..n * n).flat_map(|i| in_each_direction([Stays(i / n), Stays(i % n), Rises])));
    let straight = lines.len();
    lines.extend(
        [Rises, Falls].into_iter().flat_map(|row| [[Rises, row, Rises], [Rises, row, Falls]]),
    );
    for slant in [Rises, Falls] {
        lines.extend((0..n).flat_map(|i| in_each_direction([Rises, slant, Stays(i)])));
    }

    let point = |line: [Course; 3], along: usize| {
        line.map(|course| match course {
            Stays(at) => at,
            Rises => along,
            Falls => n - 1 - along,
        })
    };
    let entry =
        |[layer, row, column]: [usize; 3]| i128::from(layers[layer].cells()[row * n + column]);
    let sums: Vec<i128> =
        lines.iter().map(|&line| (0..n).map(|along| entry(point(line, along))).sum()).collect();

    let located = |[layer, row, column]: [usize; 3]| {
        format!("layer {}, {}", layer + 1, place(n, row * n + column))
    };
    let name = |index: usize| match lines[index] {
        [Stays(layer), Stays(row), _] => format!("row {} of layer {}", row + 1, layer + 1),
        [Stays(layer), _, Stays(column)] => format!("column {} of layer {}", column + 1, layer + 1),
        [_, Stays(row), Stays(column)] => format!("the pillar at {}", place(n, row * n + column)),
        line => format!(
            "the diagonal from ({}) to ({})",
            located(point(line, 0)),
            located(point(line, n - 1))
        ),
    };
    let agree = |count: usize| one_sum(&sums[..count], "lines", name);
    let magic = agree(straight + 4).map(drop);
    let perfect = beyond(&magic, "magic", |()| agree(sums.len()).map(drop));
    let entries = layers.iter().flat_map(Grid::cells).copied();
    let normal = normal(entries, n * n * n, |i| located([i / (n * n), i / n % n, i % n]));
    Ok(Report::new(Shape::Cube(n), Property::OF_CUBES, [magic, normal, perfect])
        .with("sum", agree(straight).ok()))
}
