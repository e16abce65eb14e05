//! Reads every kind of grid. Data flows along the arrows, and imports go the opposite way:
//!
//! ```text
//! lines -> notation -> skip_text -> framing, cut_square   -> squares, shapes, puzzle
//!                                -> sheet, puzzle_margins -> puzzle
//! ```
//!
//! `notation` turns lines into rows of tokens, with the help of `comment`, `latex`, `formula`,
//! `brackets` and `delimited`. `skip_text` sets aside the rows that are text. `framing` takes off
//! the lone numbers around each square, and `cut_square` its labels. `blanks` has the last word on a
//! puzzle.
//!
//! A verdict on a misread grid is worse than none, so whatever has two readings is refused, and
//! three parts watch the text: `stray_row` says whether a line could be a row, `guard` refuses
//! lines that could be a square, and `left_out` accounts for the rest. In that, `title` finds what
//! a puzzle may ask for, from each `mention` of a number.

mod blanks;
mod brackets;
mod comment;
mod cut_square;
mod delimited;
mod formula;
mod framing;
mod guard;
mod labels;
mod latex;
mod left_out;
mod lines;
mod mention;
mod notation;
mod number;
mod parsed_row;
mod puzzle;
mod puzzle_margins;
mod shapes;
mod sheet;
mod skip_text;
mod squares;
mod stray_row;
mod tally;
mod thousands;
mod title;
mod token;

pub use left_out::Noted;
pub use puzzle::{read_latin_puzzle, read_latin_puzzle_noted, read_puzzle, read_puzzle_noted};
pub use shapes::{read_circle, read_circle_noted, read_cube, read_cube_noted};
pub use squares::{Squares, read_latin_squares, read_squares};
pub use title::{Request, Title, Wish};

use std::fmt::Display;

use crate::{Error, ErrorKind};

/// The most rows or columns of a grid, and the most rings or radii of a circle.
const MAX_SIDE: usize = 10_000;

/// The largest cube within 100 million cells.
const MAX_CUBE_ORDER: usize = 464;

const FORMS: &str = "use rows of numbers, CSV, lists in brackets, Markdown or LaTeX";

fn bad(line: u64, cause: impl Display) -> Error {
    ErrorKind::BadInput.because(format!("line {line}: {cause}"))
}

fn past_limit(line: u64, limit: impl Display) -> Error {
    ErrorKind::PastLimit.because(format!("line {line}: the input is over the limit of {limit}"))
}

/// The order of the square that one row of so many `cells` folds into.
fn folded_order(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|&order| order >= 3 && order * order == cells)
}
