//! Builds a square by the Siamese method, or by the same walk with a longer step.
//!
//! The walk lays the numbers in runs of n along wrapped lines. Which run a cell is in, and how far
//! along it, are both linear in the cell's row and column, so any cell is known without walking.

use std::ops::RangeInclusive;

use super::linear::{Digit, linear};
use super::{Parity, refuse};
use crate::figure::stage::{Move, Overlay, Stage, Tile};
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
            let why = format!(
                "step {step} gives no magic square. The step and the step plus 1 must both be \
                 coprime to {n}"
            );
            return Err(refuse(ErrorKind::Unsuitable, n, &why));
        }
        Ok(stride(n, up))
    })
}

fn stride(n: i64, up: i64) -> Square {
    // Every step keeps `run` and adds 1 to `place`. Both are 0 in the starting cell.
    let start = n / 2;
    let run = Digit { per_row: 1, per_column: up, constant: -up * start };
    let place = Digit { per_row: 1, per_column: up + 1, constant: -(up + 1) * start };
    linear(n, run, place).with_stages(move |square| stages(square, up))
}

fn stages(square: &Square, up: i64) -> Vec<Stage> {
    let n = square.order() as i64;
    let (next, second, last) = (n + 1, 2 * n, n * n);
    let runs = [
        (
            1..=n,
            format!(
                "Put 1 in the middle of the top row. Put each next number {up} up and 1 right, \
                 and wrap around at the edges. Stop after {n}."
            ),
        ),
        (
            next..=second,
            format!(
                "The next cell is already taken, so go 1 down from {n} instead. Then continue \
                 until {second}."
            ),
        ),
        (
            second + 1..=last,
            format!("Continue until {last}. Go 1 down whenever the next cell is taken."),
        ),
    ];
    let path = path(n, up);
    let stage = |(fresh, sentence): (RangeInclusive<i64>, String)| {
        let cell = |r, c| match square.at(r, c) {
            number if number > *fresh.end() => Tile::Unfilled,
            number => Tile::fresh_if(fresh.contains(&number), number),
        };
        let moves = path[..*fresh.end() as usize - 1].to_vec();
        Stage::new(sentence, n, cell).with(Overlay::Path(moves))
    };
    runs.map(stage).into()
}

/// The moves from 1 to n². A run of n steps ends where it began, so every nth move goes down.
fn path(n: i64, up: i64) -> Vec<Move> {
    let mut here = (0, n / 2);
    let move_on = |number: i64| {
        let (from @ (r, c), is_detour) = (here, number % n == 0);
        let to = if is_detour { (r + 1, c) } else { (r - up, c + 1) };
        here = (to.0.rem_euclid(n), to.1 % n);
        Move { from, to, is_detour }
    };
    (1..n * n).map(move_on).collect()
}
