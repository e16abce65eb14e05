//! Builds a square of odd order by Bachet's diamond method.
//!
//! In the diamond, a number's row is its run plus its place in the run, and its column the place
//! less the run. Folding only takes both modulo n, so half their difference and half their sum
//! give the run and the place back.

use super::Parity;
use super::linear::{Digit, linear};
use crate::figure::stage::{Overlay, Stage, Tile};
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
        let run = Digit { per_row: half, per_column: -half, constant: -half };
        let place = Digit { per_row: half, per_column: half, constant: 0 };
        Ok(linear(n, run, place).with_stages(stages))
    })
}

fn stages(square: &Square) -> Vec<Stage> {
    let n = square.order() as i64;
    let (side, margin) = (2 * n - 1, n / 2);
    // The number at a row and column of the diamond, if there is one.
    let diamond = |r: i64, c: i64| {
        let from_axis = c - (n - 1);
        let digits = [r - from_axis, r + from_axis];
        let is_on_diamond = digits.iter().all(|twice| twice % 2 == 0 && (0..side).contains(twice));
        let [run, place] = digits.map(|twice| twice / 2);
        is_on_diamond.then_some(n * run + place + 1)
    };
    let is_central = |r: i64, c: i64| [r, c].iter().all(|at| (margin..margin + n).contains(at));

    let draw = format!(
        "Write 1 to {} as a diamond, with 1 at the top. Write them in diagonals of {n}, going \
         down and right. Each diagonal starts one cell below and to the left of the start of the \
         previous one. Mark the numbers outside the central square.",
        n * n
    );
    let drawn = |r, c| match diamond(r, c) {
        Some(number) => Tile::marked_if(!is_central(r, c), number),
        None if is_central(r, c) => Tile::Unfilled,
        None => Tile::Outside,
    };
    let fold = format!("Move each marked number {n} cells along its row or column, into the box.");
    let folded = |r, c| Tile::fresh_if(diamond(r + margin, c + margin).is_none(), square.at(r, c));
    vec![
        Stage::new(draw, side, drawn).with(Overlay::Centre(n as usize)),
        Stage::new(fold, n, folded),
    ]
}
