//! The solutions use this module to read their input and print their output.
//!
//! A solution is written against the few calls of [`Io`], and started by [`run`]. Those calls
//! read input as it really arrives. On bad input they end the process with a message and status 2,
//! after what was printed before it.
//!
//! ```no_run
//! use magic_squares::judge::{self, Io};
//!
//! fn solve(io: &mut Io) {
//!     let n = io.order();
//!     writeln!(io, "{}", n * (n * n + 1) / 2);
//! }
//!
//! judge::run("line-sum", "one order", solve);
//! ```
//!
//! The two HDU problems need less still. They pick an input format, [`counted`] or
//! [`until_zero`], and give the formula for one cell. Their orders are odd, from 1 to 31, and
//! their numbers are right-aligned in 4 columns.
//!
//! ```no_run
//! use magic_squares::judge::counted;
//!
//! counted::run("in-sequence", |n, row, column| n * row + column + 1);
//! ```

// `short/` holds a second implementation of all this, for submissions. It is not compiled here.
pub mod counted;
pub mod until_zero;

mod calls;
mod console;
mod printer;
mod tokens;

pub use calls::{Io, run};
