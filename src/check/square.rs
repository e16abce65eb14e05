//! Checks the properties of a square.

use super::nonlinear::Lines;
use super::witness::{beyond, commonest, normal, one_sum, total};
use super::{Measure, Property, Report, Verdict};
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
    let LineSums { rows, columns, down_right, down_left } = LineSums::of(grid);
    let sums: Vec<i128> = [rows, columns, vec![down_right[0], down_left[n - 1]]].concat();

    let semimagic = one_sum(&sums[..2 * n], "lines", name);
    let magic = semimagic.clone().and_then(|_| one_sum(&sums, "lines", name));
    let with_suspect = |witness: String| witness + &suspect(n, &sums);
    let normal = normal(grid.cells().iter().copied(), n * n, |index| place(n, index));
    let pandiagonal = beyond(&magic, "magic", |&sum| {
        wrapped(&down_right, "right", sum).and(wrapped(&down_left, "left", sum))
    });

    let mut nonlinear = Lines::new(grid, &sums);
    let (degree, obstacle) = if magic.is_ok() { nonlinear.degree() } else { (0, Ok(())) };
    let multimagic = |power: u32| {
        beyond(&magic, "magic", |_| if degree < power { obstacle.clone() } else { Ok(()) })
    };
    let product = nonlinear.product();

    let heterosquare = all_differ(&sums, name);
    let antimagic = beyond(&heterosquare, "a heterosquare", |sorted| consecutive(sorted));

    Report::new(Shape::Square(n))
        .stating(Measure::Sum, semimagic.clone().ok())
        .stating(Measure::Degree, magic.is_ok().then_some(degree.into()))
        .stating(Measure::Product, product.clone().ok().flatten())
        .judging(Property::Magic, magic.clone().map_err(with_suspect))
        .judging(Property::Normal, normal)
        .judging(Property::Semimagic, semimagic.map_err(with_suspect))
        .judging(Property::Pandiagonal, pandiagonal)
        .judging(Property::Associative, associative(grid))
        .judging(Property::Bimagic, multimagic(2))
        .judging(Property::Trimagic, multimagic(3))
        .judging(Property::Multiplicative, product)
        .judging(Property::Heterosquare, heterosquare)
        .judging(Property::Antimagic, antimagic)
}

/// The sums of the rows, and of the lines that start in each cell of the top row and go down, down
/// and right, and down and left, wrapping at the sides.
struct LineSums {
    rows: Vec<i128>,
    columns: Vec<i128>,
    down_right: Vec<i128>,
    down_left: Vec<i128>,
}

impl LineSums {
    /// Gathers them all in one pass, as the cells lie in memory.
    fn of(grid: &Grid) -> Self {
        let n = grid.order();
        let zeros = || vec![0; n];
        let mut sums =
            Self { rows: zeros(), columns: zeros(), down_right: zeros(), down_left: zeros() };
        for (r, row) in grid.rows().enumerate() {
            sums.rows[r] = total(row);
            add_turned(&mut sums.columns, row, 0);
            add_turned(&mut sums.down_right, row, r);
            add_turned(&mut sums.down_left, row, n - r);
        }
        sums
    }
}

/// Adds `row` to `sums`, as if its first `turn` cells had been moved to its end.
fn add_turned(sums: &mut [i128], row: &[i64], turn: usize) {
    let (front, back) = sums.split_at_mut(row.len() - turn);
    for (sums, cells) in [(front, &row[turn..]), (back, &row[..turn])] {
        sums.iter_mut().zip(cells).for_each(|(sum, &cell)| *sum += i128::from(cell));
    }
}

/// One wrong cell puts exactly one row and one column off. If that is so, this says where.
fn suspect(n: usize, sums: &[i128]) -> String {
    let (usual_line, _) = commonest(&sums[..2 * n]);
    let odd_lines: Vec<usize> = (0..2 * n).filter(|&line| sums[line] != sums[usual_line]).collect();
    match odd_lines[..] {
        [row, line] if row < n && line >= n => {
            let column = line - n;
            let cell = place(n, row * n + column);
            format!("; {} is off too, so look at {cell}", Line::Column(column))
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
