//! Builds diagonal Latin squares.
//!
//! An even one is the cyclic square with its later rows and columns reordered and four cells
//! exchanged. An odd one grows from it: a new symbol replaces one cell in every row and column,
//! and the symbols that it displaces form a new middle row and column.

use super::checked;
use crate::{ErrorKind, Result, Square};

/// A Latin square whose two diagonals also hold each symbol once.
///
/// One exists for every order but 2 and 3, which are [`ErrorKind::Impossible`].
pub fn diagonal(order: usize) -> Result<Square> {
    match checked(order)? {
        n @ (2 | 3) => Err(ErrorKind::Impossible.because(format!(
            "no diagonal Latin square has order {n}. Any two of its four corners share a line, so \
             the corners need 4 different symbols"
        ))),
        n if n % 2 == 0 => Ok(Square::latin(n, move |r, c| even(n / 2, r, c))),
        n => Ok(Square::latin(n, move |r, c| odd(n / 2, r, c))),
    }
}

/// A symbol of the square of order 2·`half`.
fn even(half: i64, r: i64, c: i64) -> i64 {
    // The second half of the rows is reversed, and so is that of the columns after its first.
    let row = if r < half { r } else { 3 * half - 1 - r };
    let column = if c < half { c } else { half + (2 * half - c) % half };
    let is_exchanged = row % half == half - 1 && column % half == 0;
    (row + column + half * i64::from(is_exchanged)) % (2 * half)
}

/// A symbol of the square of order 2·`half` + 1.
fn odd(half: i64, r: i64, c: i64) -> i64 {
    let new_symbol = 2 * half;
    // The new symbol stands just right of the main diagonal, wrapping within each half.
    let turn = |index: i64, by: i64| index / half * half + (index + by).rem_euclid(half);
    // The same cell in the even square.
    let (row, column) = (r - i64::from(r > half), c - i64::from(c > half));
    match (r == half, c == half) {
        (true, false) => even(half, turn(column, -1), column),
        (false, true) => even(half, row, turn(row, 1)),
        (false, false) if column != turn(row, 1) => even(half, row, column),
        _ => new_symbol,
    }
}
