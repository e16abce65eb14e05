//! Checks the properties of a cube.
//!
//! Along any line of a cube, each of the layer, the row and the column stays, rises or falls.
//! So a line is three such courses, and one loop sums rows, pillars and diagonals alike.

use super::witness::{beyond, normal, one_sum};
use super::{Measure, Property, Report};
use crate::parts::words::place;
use crate::{ErrorKind, Grid, Result, Shape};

#[derive(Clone, Copy)]
enum Course {
    Stays(usize),
    Rises,
    Falls,
}
use Course::{Falls, Rises, Stays};

/// The courses of the layer, the row and the column.
type Line = [Course; 3];
/// A layer, a row and a column.
type Point = [usize; 3];

const SPACE_DIAGONALS: [Line; 4] =
    [[Rises, Rises, Rises], [Rises, Rises, Falls], [Rises, Falls, Rises], [Rises, Falls, Falls]];

/// Judges every one of [`Property::OF_CUBES`], in O(n³).
///
/// # Errors
/// [`ErrorKind::BadInput`] unless there are n layers of order n.
pub fn cube(layers: &[Grid]) -> Result<Report> {
    let n = layers.len();
    if n == 0 || layers.iter().any(|layer| layer.order() != n) {
        return Err(ErrorKind::BadInput.because("a cube needs n layers of order n"));
    }
    // Each property asks for a longer start of this list.
    let lines: Vec<Line> = along_axes(n).chain(SPACE_DIAGONALS).chain(slice_diagonals(n)).collect();
    let axis_lines = 3 * n * n;

    let entry = |[layer, row, column]: Point| i128::from(layers[layer].cells()[row * n + column]);
    let sum = |&line: &Line| (0..n).map(|along| entry(point(n, line, along))).sum();
    let sums: Vec<i128> = lines.iter().map(sum).collect();
    let sum_of_first = |count: usize| one_sum(&sums[..count], "lines", |at| name(n, lines[at]));

    let magic = sum_of_first(axis_lines + SPACE_DIAGONALS.len());
    let perfect = beyond(&magic, "magic", |_| sum_of_first(lines.len()).map(drop));
    let entries = layers.iter().flat_map(Grid::cells).copied();
    let normal = normal(entries, n * n * n, |at| located(n, [at / (n * n), at / n % n, at % n]));
    Ok(Report::new(Shape::Cube(n))
        .stating(Measure::Sum, sum_of_first(axis_lines).ok())
        .judging(Property::Magic, magic)
        .judging(Property::Normal, normal)
        .judging(Property::Perfect, perfect))
}

/// The rows, columns and pillars.
fn along_axes(n: usize) -> impl Iterator<Item = Line> {
    (0..n * n).flat_map(move |at| in_each_direction([Stays(at / n), Stays(at % n), Rises]))
}

fn slice_diagonals(n: usize) -> impl Iterator<Item = Line> {
    [Rises, Falls].into_iter().flat_map(move |slant| {
        (0..n).flat_map(move |slice| in_each_direction([Rises, slant, Stays(slice)]))
    })
}

/// The three lines that give the last course to the column, the row and the layer.
fn in_each_direction([a, b, last]: Line) -> [Line; 3] {
    [[a, b, last], [a, last, b], [last, a, b]]
}

fn point(n: usize, line: Line, along: usize) -> Point {
    line.map(|course| match course {
        Stays(at) => at,
        Rises => along,
        Falls => n - 1 - along,
    })
}

fn name(n: usize, line: Line) -> String {
    match line {
        [Stays(layer), Stays(row), _] => format!("row {} of layer {}", row + 1, layer + 1),
        [Stays(layer), _, Stays(column)] => format!("column {} of layer {}", column + 1, layer + 1),
        [_, Stays(row), Stays(column)] => format!("the pillar at {}", place(n, row * n + column)),
        _ => {
            let [first, last] = [0, n - 1].map(|along| located(n, point(n, line, along)));
            format!("the diagonal from ({first}) to ({last})")
        }
    }
}

fn located(n: usize, [layer, row, column]: Point) -> String {
    format!("layer {}, {}", layer + 1, place(n, row * n + column))
}
