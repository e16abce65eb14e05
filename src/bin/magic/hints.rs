//! Gives hints for input that may have been misunderstood. A table of n rows of n numbers is always
//! checked whole, even if it was meant as a smaller square with totals or labels.

use magic_squares::text::Kind;
use magic_squares::{Error, Grid};

use crate::failure::Failure;

pub const EMPTY_COLUMNS: &str =
    "empty columns were left out; if they are blanks, this is a puzzle for `magic solve`";

/// Points from input that was refused as the `wanted` kind to the command for what it looks like.
pub fn other_kind(error: Error, wanted: Kind) -> Failure {
    let hint = match (error.looks_like(), wanted) {
        (Some(Kind::Square), _) => "for squares, use `magic check square` or `magic check latin`",
        (Some(Kind::Cube), _) => "to check a cube, use `magic check cube`",
        (Some(Kind::Circle), _) => "if this is a circle, use `magic check circle`",
        (Some(Kind::Latin), Kind::Square) => "to check letters, use `magic check latin`",
        (Some(Kind::Puzzle), Kind::Square) => "to fill in the blanks, use `magic solve`",
        (Some(Kind::Puzzle), Kind::Latin) => "to fill in the blanks, use `magic solve latin`",
        _ => return error.into(),
    };
    Failure::from(error).and(hint)
}

/// Names what the outer rows and columns of `grid` look like, if anything.
pub fn framing<T: Copy>(grid: &Grid<T>, number: impl Fn(T) -> Option<i64>) -> Option<&'static str> {
    let n = grid.order();
    let at = |row: usize, column: usize| grid.cell(row, column).and_then(&number).map(i128::from);
    let transposed = |row: usize, column: usize| at(column, row);
    if n < 3 {
        None
    } else if ends_in_totals(n, at) && ends_in_totals(n, transposed) {
        Some("the last row and column look like totals; if they are, remove them")
    } else if starts_with_labels(n, at) && starts_with_labels(n, transposed) {
        Some("the first row and column look like labels; if they are, remove them")
    } else {
        None
    }
}

/// Whether each row but the last ends in its sum, or all of them in one number, as the line sums
/// of a puzzle or of a square with a typo in it would.
fn ends_in_totals(n: usize, at: impl Fn(usize, usize) -> Option<i128>) -> bool {
    let last = n - 1;
    let sum = |row| (0..last).map(|column| at(row, column)).sum::<Option<i128>>();
    let are_sums = (0..last).all(|row| at(row, last).is_some() && at(row, last) == sum(row));
    let are_equal = (0..last).all(|row| at(row, last).is_some() && at(row, last) == at(0, last));
    are_sums || are_equal && at(0, 0) != at(0, last)
}

/// Whether the rows below the first start with a count from 0 or 1.
fn starts_with_labels(n: usize, at: impl Fn(usize, usize) -> Option<i128>) -> bool {
    let counts_from = |first| (1..n).zip(first..).all(|(row, label)| at(row, 0) == Some(label));
    counts_from(0) || counts_from(1)
}
