//! A grid is a square whose cells are stored in memory.

use std::ops::Index;

use super::{Figure, Shape, longest};
use crate::{ErrorKind, Result};

/// n rows of n cells, held in memory. A puzzle is a `Grid<Option<i64>>`.
///
/// ```
/// let grid = magic_squares::Grid::from_rows([[8, 1, 6], [3, 5, 7], [4, 9, 2]])?;
/// assert_eq!((grid.order(), grid[(2, 1)], grid.cell(2, 3)), (3, 9, None));
/// # Ok::<(), magic_squares::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T = i64> {
    order: usize,
    cells: Vec<T>,
}

impl<T: Copy> Grid<T> {
    /// Gathers rows into a grid.
    ///
    /// # Errors
    /// [`ErrorKind::BadInput`] unless there are n rows of n cells, with n at least 1.
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<[T]>>) -> Result<Self> {
        let rows: Vec<_> = rows.into_iter().collect();
        let order = rows.len();
        if order == 0 {
            return Err(ErrorKind::BadInput.because("a grid needs at least one row"));
        }
        if let Some(row) = rows.iter().position(|row| row.as_ref().len() != order) {
            let why = format!("the length of row {} is not the number of rows, {order}", row + 1);
            return Err(ErrorKind::BadInput.because(why));
        }
        Ok(Self::new(order, rows.iter().flat_map(AsRef::as_ref).copied().collect()))
    }

    pub(crate) fn new(order: usize, cells: Vec<T>) -> Self {
        debug_assert!(order > 0 && cells.len() == order * order);
        Self { order, cells }
    }

    /// The number of rows, which is also the number of columns.
    pub fn order(&self) -> usize {
        self.order
    }

    /// The cell at a row and column counted from 0, or `None` outside the grid.
    pub fn cell(&self, row: usize, column: usize) -> Option<T> {
        self.rows().nth(row)?.get(column).copied()
    }

    /// Every cell, row after row.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[T]> {
        self.cells.chunks_exact(self.order)
    }

    /// A grid of what `convert` makes of each cell.
    pub fn map<U: Copy>(&self, convert: impl FnMut(T) -> U) -> Grid<U> {
        Grid::new(self.order, self.cells.iter().copied().map(convert).collect())
    }
}

/// `grid[(row, column)]`, counted from 0.
///
/// # Panics
/// Outside the grid, as a slice does. [`Grid::cell`] gives `None` there.
impl<T> Index<(usize, usize)> for Grid<T> {
    type Output = T;

    fn index(&self, (row, column): (usize, usize)) -> &T {
        let n = self.order;
        assert!(row < n && column < n, "({row}, {column}) is outside a grid of order {n}");
        &self.cells[row * n + column]
    }
}

impl<T: Copy + Into<Option<i64>>> Figure for Grid<T> {
    type Entry = T;

    fn shape(&self) -> Shape {
        Shape::Square(self.order)
    }

    fn row(&self, index: usize) -> Option<Vec<T>> {
        self.rows().nth(index).map(<[T]>::to_vec)
    }

    fn longest_entry(&self) -> usize {
        longest(self.cells.iter().filter_map(|&cell| cell.into()))
    }
}
