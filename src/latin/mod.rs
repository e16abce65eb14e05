//! Builds Latin squares with the symbols 1 to n, up to order 10,000. One cell takes O(1) time.
//!
//! Every row and every column of a Latin square holds each symbol once.
//!
//! ```
//! use magic_squares::{ErrorKind, Figure, latin};
//!
//! assert_eq!(latin::cyclic(4)?.row(1), Some(vec![2, 3, 4, 1]));
//! assert_eq!(latin::orthogonal(6).unwrap_err().kind(), ErrorKind::Impossible);
//! # Ok::<(), magic_squares::Error>(())
//! ```

mod diagonal;
mod orthogonal;

pub use diagonal::diagonal;
pub use orthogonal::orthogonal;

use crate::parts::arithmetic::within;
use crate::{Result, Square};

const MAX_ORDER: usize = 10_000;

/// The Latin square in which each row is the one above, moved left by one.
pub fn cyclic(order: usize) -> Result<Square> {
    let n = checked(order)?;
    Ok(Square::latin(n, move |r, c| (r + c) % n))
}

fn checked(order: usize) -> Result<i64> {
    within(order, MAX_ORDER, "the order of a Latin square")
}
