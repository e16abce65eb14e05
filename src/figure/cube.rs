//! A cube computes its cells from a formula, and does not store them.

use std::fmt;
use std::sync::Arc;

use super::{Figure, Grid, Shape, Square, longest};
use crate::Result;

/// A cube on 1..n³ that works out any cell or row on demand.
#[derive(Clone)]
pub struct Cube {
    order: usize,
    cell: Arc<dyn Fn([i64; 3]) -> i64 + Send + Sync>,
}

impl Cube {
    /// A cube from its formula for a layer, row and column.
    pub(crate) fn new(n: i64, cell: impl Fn([i64; 3]) -> i64 + Send + Sync + 'static) -> Self {
        Self { order: n as usize, cell: Arc::new(cell) }
    }

    pub(crate) fn at(&self, place: [i64; 3]) -> i64 {
        (self.cell)(place)
    }

    /// The length of an edge.
    pub fn order(&self) -> usize {
        self.order
    }

    /// The cell at a layer, row and column counted from 0, or `None` outside the cube.
    pub fn cell(&self, layer: usize, row: usize, column: usize) -> Option<i64> {
        let place = [layer, row, column];
        place.iter().all(|&at| at < self.order).then(|| self.at(place.map(|at| at as i64)))
    }

    /// Works out every layer, for [`check::cube`](crate::check::cube).
    ///
    /// # Errors
    /// [`PastLimit`](crate::ErrorKind::PastLimit) above order 464, which is 100 million cells.
    pub fn to_layers(&self) -> Result<Vec<Grid>> {
        self.shape().fits_in_memory()?;
        let n = self.order as i64;
        let layer = |x: i64| {
            let cube = self.clone();
            Square::new(n, move |y, z| cube.at([x, y, z])).to_grid()
        };
        (0..n).map(layer).collect()
    }
}

impl Figure for Cube {
    type Entry = i64;

    fn shape(&self) -> Shape {
        Shape::Cube(self.order)
    }

    fn row(&self, index: usize) -> Option<Vec<i64>> {
        let (n, layer, row) = (self.order, index / self.order, index % self.order);
        (layer < n).then(|| (0..n as i64).map(|z| self.at([layer as i64, row as i64, z])).collect())
    }

    fn longest_entry(&self) -> usize {
        longest([(self.order as i64).pow(3)])
    }
}

/// Cubes are equal if their cells are, however they were made. O(n³) time and O(n) memory.
impl PartialEq for Cube {
    fn eq(&self, other: &Self) -> bool {
        let mut rows = 0..self.order * self.order;
        self.order == other.order && rows.all(|index| self.row(index) == other.row(index))
    }
}

impl Eq for Cube {}

impl fmt::Debug for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}", self.shape())
    }
}

#[cfg(test)]
mod tests {
    use super::Cube;

    /// No two constructions come this close, so the cubes are made here.
    #[test]
    fn any_one_cell_makes_cubes_differ() {
        let zeros = Cube::new(3, |_| 0);
        for at in 0..27 {
            let odd_one = [at / 9, at / 3 % 3, at % 3];
            assert_ne!(Cube::new(3, move |place| i64::from(place == odd_one)), zeros);
        }
    }
}
