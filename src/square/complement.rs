//! Doubly even orders: count along the rows, then replace half the numbers v by n² + 1 − v.
//!
//! Every line has half its cells replaced, in places symmetric about its middle, so what it
//! gains on one side it loses on the other.

use super::Parity;
use crate::parts::permutation::is_inner;
use crate::{Result, Square};

/// For orders divisible by 4: complements the cells on the diagonals of every 4×4 block.
///
/// ```text
/// 16   2   3  13
///  5  11  10   8
///  9   7   6  12
///  4  14  15   1
/// ```
pub fn diagonal(order: usize) -> Result<Square> {
    Parity::DoublyEven.build("diagonal", order, |n| Ok(complement(n, true)))
}

/// For orders divisible by 4: complements the cells that [`diagonal`] leaves alone.
pub fn off_diagonal(order: usize) -> Result<Square> {
    Parity::DoublyEven.build("off-diagonal", order, |n| Ok(complement(n, false)))
}

fn complement(n: i64, on_diagonals: bool) -> Square {
    let cell = move |r: i64, c: i64| {
        let count = n * r + c + 1;
        if (is_inner(r) == is_inner(c)) == on_diagonals { n * n + 1 - count } else { count }
    };
    // Each block of four is the one before it, with every cell 4 up or 4 down.
    Square::new(n, cell).with_rows(move |r| {
        let first = [0, 1, 2, 3].map(|c| (cell(r, c), cell(r, c + 4) - cell(r, c)));
        (0..n / 4).flat_map(|block| first.map(|(start, step)| start + block * step)).collect()
    })
}
