//! Prints a square in each layout that a judge asks for.

use crate::Grid;

/// Each number right-aligned in `width` columns.
pub fn in_columns(square: &Grid, width: usize) -> String {
    lines(square, |number| format!("{number:width$}"), "")
}

/// One space between numbers.
pub fn spaced(square: &Grid) -> String {
    lines(square, i64::to_string, " ")
}

fn lines(square: &Grid, field: impl Fn(&i64) -> String, separator: &str) -> String {
    let line = |row: &[i64]| row.iter().map(&field).collect::<Vec<_>>().join(separator) + "\n";
    square.rows().map(line).collect()
}
