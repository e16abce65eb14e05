//! Checks squares, cubes, circles and Latin squares exactly. Each property that fails gets a
//! counterexample, which the API calls a witness.
//!
//! Entries are any 64-bit integers; nothing wraps, rounds or hashes. No construction is used
//! here, so the checkers are an independent judge of them.
//!
//! ```
//! use magic_squares::Grid;
//! use magic_squares::check::{self, Property};
//!
//! let report = check::square(&Grid::from_rows([[6, 1, 8], [7, 5, 3], [2, 8, 4]])?);
//! assert!(!report.holds(Property::Magic));
//! assert!(report.witness(Property::Magic).unwrap().contains("look at row 3, column 2"));
//! # Ok::<(), magic_squares::Error>(())
//! ```

mod circle;
mod cube;
mod latin;
mod nonlinear;
mod property;
mod report;
mod square;
mod witness;

pub use circle::circle;
pub use cube::cube;
pub use latin::{latin, latin_pair};
pub use property::Property;
pub(crate) use report::Measure;
pub use report::Report;
pub use square::square;

/// What was found to hold, or else the witness against it.
type Verdict<T = ()> = Result<T, String>;
