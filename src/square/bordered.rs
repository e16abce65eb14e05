//! Builds a square by putting a border around one whose order is a multiple of 4.
//!
//! The core takes the middle numbers, which leaves the 2n − 2 lowest and the 2n − 2 highest for
//! the border. They face each other in pairs, so only the top and left sides need thought.

use super::{Parity, off_diagonal};
use crate::figure::stage::{Overlay, Stage, Tile};
use crate::parts::permutation::is_inner;
use crate::parts::words::listed;
use crate::{Result, Square};

/// For orders 6, 10, 14…: an [`off_diagonal`] square of the middle numbers, in a border.
///
/// Border cells that face each other add up to n² + 1, which keeps every line through the core
/// magic. The top and left sides start as at order 6, and go on in fours that cancel.
pub fn bordered(order: usize) -> Result<Square> {
    Parity::SinglyEven.build("bordered", order, |n| {
        let core = off_diagonal(order - 2)?;
        let facing = move |number: i64| n * n + 1 - number;
        // Five given numbers, then consecutive ones: low, high, high, low, and so on.
        let side = move |start: [i64; 5], then: i64, at: i64| match at - 5 {
            ..0 => start[at as usize],
            along if is_inner(along) => facing(then + along),
            along => then + along,
        };
        let top = move |c| side([1, 9, facing(3), facing(4), facing(5)], 11, c);
        let left = move |r| side([1, 6, 10, facing(7), facing(8)], n + 5, r);
        let last = n - 1;
        let cell = move |r, c| match (r, c) {
            (0, _) if c == last => 2,
            (0, _) => top(c),
            (_, 0) if r == last => facing(2),
            (_, 0) => left(r),
            // The last corner faces the first.
            _ if r == last => facing(top(c % last)),
            _ if c == last => facing(left(r)),
            _ => core.at(r - 1, c - 1) + 2 * last,
        };
        Ok(Square::new(n, cell).with_stages(stages))
    })
}

fn stages(square: &Square) -> Vec<Stage> {
    let n = square.order() as i64;
    let (core_order, rise) = (n - 2, 2 * n - 2);
    let is_border = |r: i64, c: i64| r.min(c) == 0 || r.max(c) == n - 1;
    let core_less = |less: i64| {
        move |r, c| match is_border(r, c) {
            true => Tile::Unfilled,
            false => Tile::Plain(square.at(r, c) - less),
        }
    };
    let start = format!("Put the off-diagonal square of order {core_order} in the middle.");
    let raise = format!("Add {rise} to each number. Then 1 to {rise} are free for the border.");
    let border = format!(
        "Put {} along the top and {} down the left side. Opposite each such number v, put {} - v. \
         For a corner, use the diagonally opposite corner.",
        listed((0..n).map(|c| square.at(0, c))),
        listed((0..n).map(|r| square.at(r, 0))),
        n * n + 1
    );
    [
        Stage::new(start, n, core_less(rise)),
        Stage::new(raise, n, core_less(0)),
        Stage::new(border, n, |r, c| Tile::fresh_if(is_border(r, c), square.at(r, c))),
    ]
    .map(|stage| stage.with(Overlay::Centre(core_order as usize)))
    .into()
}
