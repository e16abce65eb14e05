//! Reads grids from text as people save it, and writes figures as text, CSV, JSON and SVG.
//!
//! ```
//! use magic_squares::text::{self, Format};
//!
//! let pasted = "A = [8 1 6; 3 5 7; 4 9 2]";
//! let grid = text::read_squares(pasted.as_bytes()).next().unwrap()?;
//! let mut csv = Vec::new();
//! text::write(&grid, Format::Csv, &mut csv)?;
//! assert_eq!(csv, b"8,1,6\n3,5,7\n4,9,2\n");
//! # Ok::<(), magic_squares::Error>(())
//! ```
//!
//! # What is read
//! - Everything that [`write()`] writes, but SVG.
//! - UTF-8, or UTF-16 with a byte-order mark; any line ends; full-width and no-break characters.
//! - Whole numbers, also as `16.` or `1.6e+01`. Not `1.2e+02`, which may have been rounded, and not
//!   `1.000` beside a `;` or a cell with no point, where it may be a thousand.
//! - Cells separated by spaces, tabs, commas, semicolons, `、` or bars, bare or in quotes,
//!   Markdown emphasis or a numpy scalar type; rules and blank lines between rows; empty margins.
//! - Lists in brackets (Python, numpy, JSON, Octave, C), and LaTeX matrices and tables. Nothing is
//!   evaluated: a name or a call around a list is text, and a factor or a sign is refused.
//! - Comments after `#`, `%` or `//`, and text around grids, unless it could itself hold a square.
//! - Framing: a lone order above a square, a count above such squares or a final `0` or `-1` below
//!   them, a header row, row labels that count from 0 or 1, R's `[1,]`, and layer headings. A Latin
//!   square with only a header or only labels is refused if they are made of its own symbols.
//! - One row of n² numbers, n ≥ 3, as a square of order n, if it is alone or under its order.
//!
//! A table that is a square as it stands is read as it stands. Input with two readings, or in any
//! other notation, is [`BadInput`](crate::ErrorKind::BadInput), with the line and the cause.
//!
//! # Limits
//! One object has at most 100 million cells: order 10,000 for a square, 464 for a cube, and 10,000
//! rings and radii for a circle. A puzzle has at most order 32 and 8 MiB. A row has at most 1 MiB,
//! and the gap between two rows 8 MiB with 100 lines of text. Brackets nest 6 deep.

mod read;
mod svg;
mod symbol;
mod traits;
mod write;

pub use crate::error::Kind;
pub use read::{
    Squares, read_circle, read_cube, read_latin_puzzle, read_latin_squares, read_puzzle,
    read_squares,
};
// For the `magic` binary. These are no part of the API, and may change.
#[doc(hidden)]
pub use read::{
    Noted, Request, Title, Wish, read_circle_noted, read_cube_noted, read_latin_puzzle_noted,
    read_puzzle_noted,
};
pub use symbol::Symbol;
pub use write::{Format, explain, write, write_all};
