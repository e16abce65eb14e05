//! The Siamese method, and the same walk with a longer stride.

use super::linear::linear;
use super::{Parity, refuse};
use crate::parts::arithmetic::gcd;
use crate::{ErrorKind, Result, Square};

/// De la Loubère's Siamese method, for odd orders: the square of HDU 1998.
///
/// Start in the middle of the top row and keep stepping up and right, wrapping at the edges.
/// Where that cell is taken, go down one instead.
///
/// ```text
/// 8  1  6
/// 3  5  7
/// 4  9  2
/// ```
pub fn siamese(order: usize) -> Result<Square> {
    Parity::Odd.build("siamese", order, |n| Ok(stride(n, 1)))
}

/// The [`siamese`] walk, going `step` up and one right each time.
///
/// It is magic exactly when both `step` and `step + 1` are coprime to the order. No other start
/// would help where this one fails.
pub fn walk(order: usize, step: i64) -> Result<Square> {
    Parity::Odd.build("walk", order, |n| {
        let up = step.rem_euclid(n);
        if gcd(up * (up + 1), n) != 1 {
            let why = format!("step {step} gives no magic square: the step and the step plus 1 must both be coprime to {n}");
            return Err(refuse(ErrorKind::Unsuitable, n, &why));
        }
        Ok(stride(n, up))
    })
}

fn stride(n: i64, up: i64) -> Square {
    let start = n / 2;
    linear(n, [1, up, -up * start], [1, up + 1, -(up + 1) * start])
}
