//! Builds magic and perfect cubes, up to order 1,000. One cell takes O(1) time.
//!
//! A cube on 1..n³ is *magic* if its rows, columns, pillars and four space diagonals have one sum,
//! and *perfect* if both diagonals of every slice have that sum too.
//!
//! ```
//! use magic_squares::{ErrorKind, Figure, cube};
//!
//! assert_eq!(cube::magic(3)?.row(0), Some(vec![1, 15, 26]));
//! assert_eq!(cube::perfect(4).unwrap_err().kind(), ErrorKind::Impossible);
//! # Ok::<(), magic_squares::Error>(())
//! ```

mod magic;
mod octants;
mod perfect;
mod published;

pub use magic::magic;
pub use perfect::perfect;

use crate::Result;
use crate::parts::arithmetic::within;

const MAX_ORDER: usize = 1000;

fn checked(order: usize) -> Result<i64> {
    within(order, MAX_ORDER, "the order of a cube")
}

/// The number from 1 to n³ with these base-n digits.
fn pack(n: i64, [high, middle, low]: [i64; 3]) -> i64 {
    (high * n + middle) * n + low + 1
}
