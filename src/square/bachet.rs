//! Bachet's diamond.

use super::Parity;
use super::linear::linear;
use crate::{Result, Square};

/// Bachet's method, for odd orders: the square of HDU 2183.
///
/// Write the numbers along the diagonals of a diamond, and fold its four tips inward.
///
/// ```text
/// 4  9  2
/// 3  5  7
/// 8  1  6
/// ```
pub fn bachet(order: usize) -> Result<Square> {
    Parity::Odd.build("bachet", order, |n| {
        let half = n / 2 + 1; // ½, modulo n
        Ok(linear(n, [half, -half, -half], [half, half, 0]))
    })
}
