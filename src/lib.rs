//! Exact solutions to the online-judge problems HDU 1998 and HDU 2183, and to four more about
//! magic squares. Each is a program of its own, such as `hdu1998` or `hdu2183`, that reads orders
//! on stdin and prints squares on stdout. The command `magic` prints a solution as one file to
//! submit, and judges your own.
//!
//! This library holds what the solutions read and print with. It also builds, checks, solves, reads
//! and writes magic squares and related figures.
//!
//! | to | use |
//! |---|---|
//! | answer an online judge | [`judge`] |
//! | build | [`square`], [`cube`], [`circle`], [`latin`] |
//! | check what anyone built | [`check`] |
//! | complete a puzzle | [`solve`] |
//! | read and write | [`text`] |
//!
//! A construction is validated when it is made, and can then give any cell or row without holding
//! the rest. Where there is no result, the [`ErrorKind`] tells "does not exist" from "this method
//! does not apply" from "not built here".
//!
//! ```
//! use magic_squares::check::{self, Property};
//! use magic_squares::square;
//! use magic_squares::text::{self, Format};
//!
//! let square = square::pandiagonal(4)?;
//! assert!(check::square(&square.to_grid()?).holds(Property::Pandiagonal));
//!
//! let mut json = Vec::new();
//! text::write(&square, Format::Json, &mut json)?;
//! assert_eq!(json, b"[[1,14,4,15],[8,11,5,10],[13,2,16,3],[12,7,9,6]]\n");
//! # Ok::<(), magic_squares::Error>(())
//! ```

pub mod check;
pub mod circle;
pub mod cube;
pub mod judge;
pub mod latin;
pub mod solve;
pub mod square;
pub mod text;

// Shared with the `magic` binary and the tests. They are no part of the API, and may change.
#[doc(hidden)]
pub mod local_judge;
#[doc(hidden)]
pub mod problems;

mod decode;
mod error;
mod figure;
mod parts;
mod quote;

pub use error::{Error, ErrorKind, Result};
pub use figure::{Circle, Cube, Figure, Grid, Pair, Shape, Square};
