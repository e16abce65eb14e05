//! Names the 2n + 2 lines of a square: its rows, its columns and its two diagonals.

use std::fmt;

#[derive(Clone, Copy, PartialEq)]
pub enum Line {
    Row(usize),
    Column(usize),
    MainDiagonal,
    OtherDiagonal,
}

impl Line {
    /// The rows, the columns, then the two diagonals.
    pub fn all(n: usize) -> Vec<Self> {
        let straight = (0..n).map(Self::Row).chain((0..n).map(Self::Column));
        straight.chain([Self::MainDiagonal, Self::OtherDiagonal]).collect()
    }

    /// Its cells, as indices into the square laid out row after row.
    pub fn cells(self, n: usize) -> impl Iterator<Item = usize> + Clone {
        let (start, step) = match self {
            Self::Row(row) => (row * n, 1),
            Self::Column(column) => (column, n),
            Self::MainDiagonal => (0, n + 1),
            Self::OtherDiagonal => (n - 1, n - 1),
        };
        (0..n).map(move |along| start + along * step)
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(row) => write!(f, "row {}", row + 1),
            Self::Column(column) => write!(f, "column {}", column + 1),
            Self::MainDiagonal => f.write_str("the main diagonal"),
            Self::OtherDiagonal => f.write_str("the other diagonal"),
        }
    }
}
