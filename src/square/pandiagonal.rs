//! Builds squares that stay magic when a row or column is moved from one side to the other.
//!
//! Each base-n digit follows a knight's move (odd orders) or a half turn (even ones). Most lines
//! then meet every digit once. Some meet only every third digit, or only two that lie n/2 apart,
//! so the digits are permuted to give those lines their fair share too.

use super::{MAX_ORDER, Parity, build, refuse};
use crate::parts::arithmetic::gcd;
use crate::parts::permutation::{balance, fold};
use crate::{ErrorKind, Result, Square};

/// A magic square whose wrapped diagonals all have the magic sum too.
///
/// On 1..n², one exists for every order but 3 and 2, 6, 10…
pub fn pandiagonal(order: usize) -> Result<Square> {
    build(order, MAX_ORDER, |n| match Parity::of(n) {
        Parity::Odd if n > 3 => {
            let divisor = gcd(3, n);
            let digit = move |j: i64| balance(n, divisor, j.rem_euclid(n));
            Ok(Square::new(n, move |r, c| n * digit(r + 2 * c) + digit(r - 2 * c) + 1))
        }
        Parity::DoublyEven => {
            let digit = move |i: i64, j: i64| fold(n, (i + n / 2 * j) % n);
            Ok(Square::new(n, move |r, c| n * digit(r, c) + digit(c, r) + 1))
        }
        _ => {
            let why = format!(
                "no pandiagonal square of 1 to n² has order {n}. The order must be odd and at \
                 least 5, or a multiple of 4"
            );
            Err(refuse(ErrorKind::Impossible, n, &why))
        }
    })
}
