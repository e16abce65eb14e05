//! Builds a square whose order is a multiple of 4. It writes 1 to n² row by row, and then replaces
//! half of the numbers v by n² + 1 − v.
//!
//! Every line has half its cells replaced, in places symmetric about its middle, so what it
//! gains on one side it loses on the other.

use super::Parity;
use crate::figure::stage::{Overlay, Stage, Tile};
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
    Parity::DoublyEven.build("diagonal", order, |n| Ok(complement(n, Replaced::OnDiagonals)))
}

/// For orders divisible by 4: complements the cells that [`diagonal`] leaves alone.
pub fn off_diagonal(order: usize) -> Result<Square> {
    Parity::DoublyEven.build("off-diagonal", order, |n| Ok(complement(n, Replaced::OffDiagonals)))
}

/// Which cells of each 4×4 block are complemented.
#[derive(Clone, Copy)]
enum Replaced {
    OnDiagonals,
    OffDiagonals,
}

impl Replaced {
    fn includes(self, r: i64, c: i64) -> bool {
        match self {
            Self::OnDiagonals => is_inner(r) == is_inner(c),
            Self::OffDiagonals => is_inner(r) != is_inner(c),
        }
    }
}

fn complement(n: i64, replaced: Replaced) -> Square {
    let cell = move |r: i64, c: i64| {
        let count = n * r + c + 1;
        if replaced.includes(r, c) { n * n + 1 - count } else { count }
    };
    // Each block of four is the one before it, with every cell 4 up or 4 down.
    let row = move |r: i64| {
        let first = [0, 1, 2, 3].map(|c| (cell(r, c), cell(r, c + 4) - cell(r, c)));
        (0..n / 4).flat_map(|block| first.map(|(start, step)| start + block * step)).collect()
    };
    Square::new(n, cell).with_rows(row).with_stages(move |square| stages(square, replaced))
}

fn stages(square: &Square, replaced: Replaced) -> Vec<Stage> {
    let n = square.order() as i64;
    let side = match replaced {
        Replaced::OnDiagonals => "on",
        Replaced::OffDiagonals => "off",
    };
    let count = format!(
        "Write 1 to {} in order, row by row. Mark the cells {side} the diagonals of each block of \
         4 by 4.",
        n * n
    );
    let replace = format!("Replace each marked number v by {} - v.", n * n + 1);
    [
        Stage::new(count, n, |r, c| Tile::marked_if(replaced.includes(r, c), n * r + c + 1)),
        Stage::new(replace, n, |r, c| Tile::fresh_if(replaced.includes(r, c), square.at(r, c))),
    ]
    .map(|stage| stage.with(Overlay::Blocks(4)))
    .into()
}
