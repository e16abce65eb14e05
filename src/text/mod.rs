//! Grids from text as people save them, and figures to text, CSV, JSON and SVG.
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
//! - Whole numbers, also as `16.` or `1.6e+01`; not `1.2e+02`, which may have been rounded.
//! - Cells parted by spaces, tabs, commas, semicolons or bars, quoted or not; blank lines
//!   anywhere; a spreadsheet's empty margins.
//! - Lists in brackets (Python, numpy, JSON, Octave, C), Markdown tables and LaTeX matrices.
//! - Titles and `#` comments above a grid, a lone order above its square, R's `[1,]` labels, the
//!   layer headings of R and Octave, and, except in puzzles, pandas' numbered labels.
//!
//! Anything else is [`BadInput`](crate::ErrorKind::BadInput), with the line and the cause.
//!
//! # Limits
//! One object has at most 100 million cells: order 10,000 for a square, 464 for a cube, and 10,000
//! rings and radii for a circle. A row has at most 1 MiB, a title 100 lines, and the gap between
//! two rows 8 MiB. Brackets nest 6 deep.

mod read;
mod write;

pub use read::{Symbol, read_circle, read_cube, read_latin_squares, read_puzzle, read_squares};
pub use write::{Format, explain, write, write_all};
