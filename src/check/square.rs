//! The properties of a square.

use super::nonlinear::Lines;
use super::witness::{beyond, commonest, normal, one_sum, total};
use super::{Property, Report, Verdict};
use crate::parts::line::Line;
use crate::parts::words::place;
use crate::{Grid, Shape};

/// Judges every one of [`Property::OF_SQUARES`].
///
/// O(n²) for most squares; more where many lines agree in their powers or products.
pub fn square(grid: &Grid) -> Report {
    let n = grid.order();
    let lines = Line::all(n);
    let name = |line: usize| lines[line].to_string();
    let (rows, [columns, falling, rising]) = line_sums(grid);
    let sums: Vec<i128> = [rows, columns, vec![falling[0], rising[n - 1]]].concat();

    let semimagic =
        one_sum(&sums[..2 * n], "lines", name).map_err(|witness| witness + &suspect(n, &sums));
    let magic = semimagic.clone().and_then(|_| one_sum(&sums, "lines", name));
    let mut nonlinear = Lines::new(grid, &sums);
    let (degree, obstacle) = if magic.is_ok() { nonlinear.degree() } else { (0, Ok(())) };
    let multimagic = |power: u32| {
        beyond(&magic, "magic", |_| if degree < power { obstacle.clone() } else { Ok(()) })
    };
    let product = nonlinear.product();
    let hetero = all_differ(&sums, name);

    let verdicts = [
        magic.clone().map(drop),
        normal(grid.cells().iter().copied(), n * n, |index| place(n, index)),
        semimagic.clone().map(drop),
        beyond(&magic, "magic", |&sum| {
            wrapped(&falling, "right", sum).and(wrapped(&rising, "left", sum))
        }),
        associative(grid),
        multimagic(2),
        multimagic(3),
        product.clone().map(drop),
        hetero.clone().map(drop),
        beyond(&hetero, "a heterosquare", |sorted| consecutive(sorted)),
    ];
    Report::new(Shape::Square(n), Property::OF_SQUARES, verdicts)
        .with("sum", semimagic.ok())
        .with("degree", magic.ok().map(|_| degree.into()))
        .with("product", product.ok().flatten())
}

/// The sums of the rows, and of the lines that start in each cell of the top row and go down, down
/// and right, and down and left, wrapping. All are gathered in one pass, as memory lies.
fn line_sums(grid: &Grid) -> (Vec<i128>, [Vec<i128>; 3]) {
    let n = grid.order();
    let (mut rows, mut sums) = (Vec::new(), [(); 3].map(|()| vec![0; n]));
    for (r, row) in grid.rows().enumerate() {
        rows.push(total(row));
        for (sums, turn) in sums.iter_mut().zip([0, r, n - r]) {
            let (front, back) = sums.split_at_mut(n - turn);
            for (sums, cells) in [(front, &row[turn..]), (back, &row[..turn])] {
                sums.iter_mut().zip(cells).for_each(|(sum, &cell)| *sum += i128::from(cell));
            }
        }
    }
    (rows, sums)
}

/// One wrong cell puts exactly one row and one column off, by the same amount.
fn suspect(n: usize, sums: &[i128]) -> String {
    let usual = sums[commonest(&sums[..2 * n]).0];
    match (0..2 * n).filter(|&line| sums[line] != usual).collect::<Vec<_>>()[..] {
        [row, column] if row < n && column >= n => {
            format!(
                "; column {} is off too, so look at {}",
                column - n + 1,
                place(n, row * n + column - n)
            )
        }
        _ => String::new(),
    }
}

fn wrapped(sums: &[i128], side: &str, wanted: i128) -> Verdict {
    let Some(start) = sums.iter().position(|&sum| sum != wanted) else { return Ok(()) };
    let (from, sum) = (place(sums.len(), start), sums[start]);
    Err(format!("the diagonal down and {side} from {from} sums to {sum}, not {wanted}"))
}

fn associative(grid: &Grid) -> Verdict {
    let cells = grid.cells();
    let with_opposite = |index: usize| total([&cells[index], &cells[cells.len() - 1 - index]]);
    let corners = with_opposite(0);
    let Some(odd) = (0..=cells.len() / 2).find(|&index| with_opposite(index) != corners) else {
        return Ok(());
    };
    let (place, sum) = (place(grid.order(), odd), with_opposite(odd));
    Err(format!("{place} and its opposite sum to {sum}, the first and last cells to {corners}"))
}

/// The sums in rising order, if they all differ.
fn all_differ(sums: &[i128], name: impl Fn(usize) -> String) -> Verdict<Vec<i128>> {
    let mut sorted: Vec<(i128, usize)> = sums.iter().copied().zip(0..).collect();
    sorted.sort_unstable();
    match sorted.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        Some(&[(sum, first), (_, second)]) => {
            Err(format!("{} and {} both sum to {sum}", name(first), name(second)))
        }
        _ => Ok(sorted.into_iter().map(|(sum, _)| sum).collect()),
    }
}

fn consecutive(sorted: &[i128]) -> Verdict {
    match sorted.windows(2).find(|pair| pair[1] != pair[0] + 1) {
        Some(&[below, above]) => Err(format!("the sums jump from {below} to {above}")),
        _ => Ok(()),
    }
}
