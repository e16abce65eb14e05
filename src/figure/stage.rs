//! A stage is one of the tables that a tutorial shows while it builds a square.
//!
//! A construction says what its stages hold; `text::explain` decides how they look.

use super::Grid;

pub struct Stage {
    /// What was done to reach it: one line of ASCII, exact enough to be carried out.
    pub sentence: String,
    pub cells: Grid<Tile>,
    pub overlay: Overlay,
}

/// How a stage shows one cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Tile {
    /// No part of the figure, like the corners beside a diamond.
    Outside,
    Unfilled,
    Plain(i64),
    /// The next stage changes or moves it.
    Marked(i64),
    /// This stage put it here.
    Fresh(i64),
}

/// What is drawn over the cells.
pub enum Overlay {
    Nothing,
    /// A frame round the central square of this order.
    Centre(usize),
    /// A frame round each of the blocks of this order that tile it.
    Blocks(usize),
    /// The moves from 1 to 2, from 2 to 3, and so on.
    Path(Vec<Move>),
}

/// From one cell to another, each as a row and a column.
#[derive(Clone, Copy)]
pub struct Move {
    pub from: (i64, i64),
    /// Before wrapping, so it may lie outside the square.
    pub to: (i64, i64),
    /// Whether it was made because the usual step led to a taken cell.
    pub is_detour: bool,
}

impl Stage {
    /// A table of order n, from what stands at each row and column.
    pub fn new(sentence: String, n: i64, cell: impl Fn(i64, i64) -> Tile) -> Self {
        let cells = (0..n * n).map(|at| cell(at / n, at % n)).collect();
        Self { sentence, cells: Grid::new(n as usize, cells), overlay: Overlay::Nothing }
    }

    pub fn with(self, overlay: Overlay) -> Self {
        Self { overlay, ..self }
    }
}

impl Tile {
    pub fn marked_if(is_marked: bool, number: i64) -> Self {
        if is_marked { Self::Marked(number) } else { Self::Plain(number) }
    }

    pub fn fresh_if(is_fresh: bool, number: i64) -> Self {
        if is_fresh { Self::Fresh(number) } else { Self::Plain(number) }
    }

    pub fn number(self) -> Option<i64> {
        match self {
            Self::Outside | Self::Unfilled => None,
            Self::Plain(number) | Self::Marked(number) | Self::Fresh(number) => Some(number),
        }
    }
}
