//! A border round a doubly even core.

use super::{Parity, off_diagonal};
use crate::parts::permutation::is_inner;
use crate::{Result, Square};

/// For orders 6, 10, 14…: an [`off_diagonal`] square of the middle numbers, in a border.
///
/// Border cells that face each other add up to n² + 1, which keeps every line through the core
/// magic. The top and left sides start as at order 6, and go on in fours that cancel.
pub fn bordered(order: usize) -> Result<Square> {
    Parity::SinglyEven.build("bordered", order, |n| {
        let core = off_diagonal(order - 2)?;
        let facing = move |number: i64| n * n + 1 - number;
        let side = move |start: [i64; 5], then: i64, at: i64| match at - 5 {
            ..0 => start[at as usize],
            along if is_inner(along) => facing(then + along),
            along => then + along,
        };
        let top = move |c| side([1, 9, facing(3), facing(4), facing(5)], 11, c);
        let left = move |r| side([1, 6, 10, facing(7), facing(8)], n + 5, r);
        let last = n - 1;
        Ok(Square::new(n, move |r, c| match (r, c) {
            (0, _) if c == last => 2,
            (0, _) => top(c),
            (_, 0) if r == last => facing(2),
            (_, 0) => left(r),
            _ if r == last => facing(top(c % last)),
            _ if c == last => facing(left(r)),
            _ => core.at(r - 1, c - 1) + 2 * last,
        }))
    })
}
