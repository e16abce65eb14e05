//! One reader for every kind of grid. Data goes one way:
//!
//! ```text
//! lines -> notation -> rows -> framing -> table -> squares, cubes, puzzles
//!                           -> sheet   -> puzzles with empty cells
//! ```
//!
//! `notation` turns lines into rows of cells and words, and knows nothing of what the caller
//! wants. `rows` sets the text aside. `framing` takes off the lone numbers round each square, and
//! `table` its labels. A verdict on a misread grid is worse than none, so whatever has two
//! readings is refused.

mod brackets;
mod cell;
mod delimited;
mod formula;
mod framing;
mod latex;
mod lines;
mod notation;
mod number;
mod puzzle;
mod row;
mod rows;
mod shapes;
mod sheet;
mod squares;
mod table;

pub use puzzle::{read_latin_puzzle, read_puzzle};
pub use shapes::{read_circle, read_cube};
pub use squares::{Squares, read_latin_squares, read_squares};

use std::fmt::Display;

use crate::{Error, ErrorKind};

/// The most rows or columns of a grid, and the most rings or radii of a circle.
const MAX_SIDE: usize = 10_000;

/// The largest cube within 100 million cells.
const MAX_CUBE_ORDER: usize = 464;

const FORMS: &str = "give rows of numbers, CSV, lists in brackets, Markdown or LaTeX";

fn bad(line: u64, cause: impl Display) -> Error {
    ErrorKind::BadInput.because(format!("line {line}: {cause}"))
}

fn past_limit(line: u64, limit: impl Display) -> Error {
    ErrorKind::PastLimit.because(format!("line {line}: past the limit of {limit}"))
}
