//! Magic squares, cubes, circles and Latin squares.

pub mod check;
pub mod circle;
pub mod cube;
pub mod latin;
pub mod square;
pub mod text;

mod error;
mod figure;
mod parts;

// These three are pasted into submissions, so they keep to what rustc 1.56 takes in any edition.
#[clippy::msrv = "1.56"]
mod decode;
#[clippy::msrv = "1.56"]
pub mod judge;
#[clippy::msrv = "1.56"]
mod quote;

pub use error::{Error, ErrorKind, Result};
pub use figure::{Circle, Cube, Figure, Grid, Pair, Shape, Square};
