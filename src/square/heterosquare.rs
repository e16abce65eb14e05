//! Builds squares in which every line has a different sum.
//!
//! Counting in reading order already gives the rows different sums, and the columns too. Filling
//! the last column separately keeps the two kinds, and the diagonals, from meeting.

use super::{MAX_ORDER, build};
use crate::{ErrorKind, Result, Square};

/// A square whose 2n + 2 line sums all differ, for orders from 3. They need not be consecutive,
/// so it is not *antimagic*.
///
/// Count along the rows but leave the last column out, then count down that column.
///
/// ```text
/// 1  2  7
/// 3  4  8
/// 5  6  9
/// ```
pub fn heterosquare(order: usize) -> Result<Square> {
    if let 1 | 2 = order {
        let why = format!(
            "no heterosquare of 1 to n² has order {order}, because two lines always have the same \
             sum. Every order from 3 up has one"
        );
        return Err(ErrorKind::Impossible.because(why));
    }
    build(order, MAX_ORDER, |n| {
        let last = n - 1;
        Ok(Square::new(n, move |r, c| if c < last { last * r + c + 1 } else { last * n + r + 1 }))
    })
}
