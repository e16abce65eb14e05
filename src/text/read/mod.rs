//! One reader for every kind of grid, in layers. Bytes become `lines`; `rows` sets aside each
//! `heading` and has the `assembler` gather the `tokens` of the rest; the rows then make a
//! `puzzle` within its `margins`, or go through a `table` to make `shapes`.
//!
//! A verdict on a misread grid is worse than none, so whatever is in doubt is refused.

mod assembler;
mod brackets;
mod heading;
mod lines;
mod margins;
mod number;
mod puzzle;
mod rows;
mod shapes;
mod table;
mod tokens;

pub use puzzle::read_puzzle;
pub use shapes::{read_circle, read_cube, read_latin_squares, read_squares};

use std::fmt;

use crate::{Error, ErrorKind};

/// What a cell of a Latin square holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symbol {
    /// An integer.
    Number(i64),
    /// One letter, of any alphabet.
    Letter(char),
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Letter(letter) => letter.fmt(f),
        }
    }
}

/// What the caller wants to read.
#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    #[default]
    Square,
    Cube,
    Circle,
    Latin,
    Puzzle,
}

#[derive(Clone, Copy, PartialEq)]
enum Cell {
    Number(i64),
    Letter(char),
    /// A mark such as `?`.
    Blank,
    /// Nothing between two separators: a blank, or a spreadsheet's margin.
    Empty,
}

fn bad(line: u64, cause: impl fmt::Display) -> Error {
    ErrorKind::BadInput.because(format!("line {line}: {cause}"))
}

fn past_limit(line: u64, limit: impl fmt::Display) -> Error {
    ErrorKind::PastLimit.because(format!("line {line}: past the limit of {limit}"))
}

const NO_COMMAS: &str = "; every comma parts two cells, so write numbers without them";

fn decimal_commas(line: u64) -> Error {
    bad(line, format!("this row seems to hold decimal commas{NO_COMMAS}"))
}

fn no_grid() -> Error {
    ErrorKind::BadInput.because("the input holds no grid")
}

/// Whether `cells` count up from 0 or 1, as labels do.
fn counts_up(mut cells: impl Iterator<Item = Cell>) -> bool {
    let Some(Cell::Number(first @ (0 | 1))) = cells.next() else { return false };
    cells.zip(first + 1..).all(|(cell, label)| cell == Cell::Number(label))
}
