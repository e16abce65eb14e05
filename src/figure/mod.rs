//! Defines the figures: squares, cubes and circles. All other modules make or take these.

mod circle;
mod cube;
mod grid;
mod square;
pub(crate) mod stage;

pub use circle::Circle;
pub use cube::Cube;
pub use grid::Grid;
pub use square::{Pair, Square};

use std::fmt;

use crate::parts::words::count;
use crate::{ErrorKind, Result};

/// The most cells of one object that are ever held in memory.
pub(crate) const MAX_CELLS: usize = 100_000_000;

/// Anything that [`text::write`](crate::text::write) can stream, one row at a time.
pub trait Figure {
    /// `i64`, or `Option<i64>` where cells may be blank.
    type Entry: Copy + Into<Option<i64>>;

    /// What it is, and how large.
    fn shape(&self) -> Shape;

    /// A row, counted from 0, or `None` past the last one. The count runs on through the layers
    /// of a cube and the squares of a pair. A circle's rows are its centre, then its rings.
    fn row(&self, index: usize) -> Option<Vec<Self::Entry>>;

    /// The number of characters in the longest entry.
    fn longest_entry(&self) -> usize;
}

/// The kind and size of a [`Figure`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shape {
    /// A square of numbers, of this order.
    Square(usize),
    /// A cube of this order.
    Cube(usize),
    /// Rings round a centre.
    Circle {
        /// The number of rings.
        rings: usize,
        /// The number of cells in each ring.
        radii: usize,
    },
    /// A square of symbols, of this order.
    Latin(usize),
    /// Two squares of symbols, of this order.
    Pair(usize),
}

impl Shape {
    /// The number of stacked squares, of rows in each, and of columns; a centre is left out.
    pub(crate) fn dimensions(self) -> [usize; 3] {
        match self {
            Self::Square(n) | Self::Latin(n) => [1, n, n],
            Self::Cube(n) => [n, n, n],
            Self::Pair(n) => [2, n, n],
            Self::Circle { rings, radii } => [1, rings, radii],
        }
    }

    /// Refuses a shape that is too large to hold.
    fn fits_in_memory(self) -> Result<()> {
        if self.dimensions().into_iter().fold(1, usize::saturating_mul) > MAX_CELLS {
            let why = format!("a {self} is over the limit of {MAX_CELLS} cells in memory");
            return Err(ErrorKind::PastLimit.because(why));
        }
        Ok(())
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Square(n) | Self::Latin(n) => write!(f, "square of order {n}"),
            Self::Cube(n) => write!(f, "cube of order {n}"),
            Self::Pair(n) => write!(f, "pair of squares of order {n}"),
            Self::Circle { rings, radii } => {
                write!(f, "circle of {} and {}", count(rings, "ring"), count(radii, "radius"))
            }
        }
    }
}

/// The length of the longest of `entries` in decimal.
fn longest(entries: impl IntoIterator<Item = i64>) -> usize {
    let digits = |entry: i64| entry.unsigned_abs().checked_ilog10().unwrap_or(0) as usize + 1;
    entries.into_iter().map(|entry| digits(entry) + usize::from(entry < 0)).max().unwrap_or(1)
}

impl<F: Figure> Figure for &F {
    type Entry = F::Entry;

    fn shape(&self) -> Shape {
        F::shape(self)
    }

    fn row(&self, index: usize) -> Option<Vec<F::Entry>> {
        F::row(self, index)
    }

    fn longest_entry(&self) -> usize {
        F::longest_entry(self)
    }
}
