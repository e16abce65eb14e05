//! This library builds, checks, solves, reads and writes magic squares and related figures.
//!
//! | to | use |
//! |---|---|
//! | build | [`square`], [`cube`], [`circle`], [`latin`] |
//! | judge what anyone built | [`check`] |
//! | complete a puzzle | [`solve`] |
//! | read and write | [`text`] |
//! | answer an online judge | [`judge`] |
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
