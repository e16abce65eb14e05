//! A square computes its cells from a formula, and does not store them.

use std::fmt;
use std::sync::Arc;

use super::stage::Stage;
use super::{Figure, Grid, Shape, longest};
use crate::Result;

/// A square that works out any cell or row on demand, so that a huge one takes no memory.
///
/// ```
/// let square = magic_squares::square::siamese(999_999)?;
/// assert_eq!(square.cell(0, 499_999), Some(1));
///
/// let small = magic_squares::square::siamese(3)?;
/// assert_eq!(small.rows().last(), Some(vec![4, 9, 2]));
/// assert_eq!(small.to_string(), "   8   1   6\n   3   5   7\n   4   9   2\n");
/// # Ok::<(), magic_squares::Error>(())
/// ```
#[derive(Clone)]
pub struct Square {
    shape: Shape,
    longest_entry: usize,
    cell: Arc<dyn Fn(i64, i64) -> i64 + Send + Sync>,
    row: Arc<dyn Fn(i64) -> Vec<i64> + Send + Sync>,
    stages: Option<Arc<Stages>>,
}

/// Tells how a finished square came about.
type Stages = dyn Fn(&Square) -> Vec<Stage> + Send + Sync;

impl Square {
    /// A square on 1..n², from its formula for a row and column.
    pub(crate) fn new(n: i64, cell: impl Fn(i64, i64) -> i64 + Send + Sync + 'static) -> Self {
        let cell = Arc::new(cell);
        Self {
            shape: Shape::Square(n as usize),
            longest_entry: longest([n * n]),
            cell: cell.clone(),
            // This closure knows the formula's type, so a row costs one dynamic call, not n.
            row: Arc::new(move |r| (0..n).map(|c| cell(r, c)).collect()),
            stages: None,
        }
    }

    /// A square on 1..n, from its formula for symbols counted from 0.
    pub(crate) fn latin(n: i64, symbol: impl Fn(i64, i64) -> i64 + Send + Sync + 'static) -> Self {
        let square = Self::new(n, move |r, c| symbol(r, c) + 1);
        Self { shape: Shape::Latin(n as usize), longest_entry: longest([n]), ..square }
    }

    pub(crate) fn stored(shape: fn(usize) -> Shape, grid: Grid) -> Self {
        let (n, longest_entry) = (grid.order() as i64, grid.longest_entry());
        let square = Self::new(n, move |r, c| grid.cells()[(r * n + c) as usize]);
        Self { shape: shape(n as usize), longest_entry, ..square }
    }

    /// Adds a faster way to make a whole row.
    pub(crate) fn with_rows(self, row: impl Fn(i64) -> Vec<i64> + Send + Sync + 'static) -> Self {
        Self { row: Arc::new(row), ..self }
    }

    /// Adds the stages of its method. They are worked out only if someone asks.
    pub(crate) fn with_stages(
        self,
        stages: impl Fn(&Self) -> Vec<Stage> + Send + Sync + 'static,
    ) -> Self {
        Self { stages: Some(Arc::new(stages)), ..self }
    }

    pub(crate) fn stages(&self) -> Option<Vec<Stage>> {
        self.stages.as_ref().map(|stages| stages(self))
    }

    pub(crate) fn at(&self, row: i64, column: i64) -> i64 {
        (self.cell)(row, column)
    }

    pub(crate) fn row_at(&self, row: i64) -> Vec<i64> {
        (self.row)(row)
    }

    /// The number of rows, which is also the number of columns.
    pub fn order(&self) -> usize {
        self.shape.dimensions()[1]
    }

    /// The cell at a row and column counted from 0, or `None` outside the square.
    pub fn cell(&self, row: usize, column: usize) -> Option<i64> {
        (row.max(column) < self.order()).then(|| self.at(row as i64, column as i64))
    }

    /// The rows, from the top, each worked out as it is asked for.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = Vec<i64>> {
        (0..self.order()).map(|row| self.row_at(row as i64))
    }

    /// Works out every cell, for the [checkers](crate::check).
    ///
    /// # Errors
    /// [`PastLimit`](crate::ErrorKind::PastLimit) above order 10,000.
    pub fn to_grid(&self) -> Result<Grid> {
        self.shape.fits_in_memory()?;
        Ok(Grid::new(self.order(), self.rows().flatten().collect()))
    }
}

impl Figure for Square {
    type Entry = i64;

    fn shape(&self) -> Shape {
        self.shape
    }

    fn row(&self, index: usize) -> Option<Vec<i64>> {
        (index < self.order()).then(|| self.row_at(index as i64))
    }

    fn longest_entry(&self) -> usize {
        self.longest_entry
    }
}

/// Squares are equal if their cells are, however they were made. O(n²) time and O(n) memory.
impl PartialEq for Square {
    fn eq(&self, other: &Self) -> bool {
        self.order() == other.order() && self.rows().eq(other.rows())
    }
}

impl Eq for Square {}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.shape)
    }
}

/// Two orthogonal Latin squares, from [`latin::orthogonal`](crate::latin::orthogonal).
///
/// Pairs are equal if their first squares are, and their second squares too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pair(pub(crate) [Square; 2]);

impl Pair {
    /// The two squares.
    pub fn squares(&self) -> &[Square; 2] {
        &self.0
    }
}

impl Figure for Pair {
    type Entry = i64;

    fn shape(&self) -> Shape {
        Shape::Pair(self.0[0].order())
    }

    fn row(&self, index: usize) -> Option<Vec<i64>> {
        let n = self.0[0].order();
        self.0.get(index / n)?.row(index % n)
    }

    fn longest_entry(&self) -> usize {
        self.0[0].longest_entry
    }
}
