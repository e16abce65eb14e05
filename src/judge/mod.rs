//! Input and output for the judge binaries: orders on stdin, width-4 squares on stdout.
//!
//! A solution picks an input format and supplies the formula for one cell. Orders are odd, from
//! 1 to 31. Bad input ends the process with status 2, after the squares that came before it.
//!
//! ```no_run
//! use magic_squares::judge::counted;
//!
//! counted::run("in-sequence", |n, row, column| n * row + column + 1);
//! ```

mod console;
pub mod counted;
mod tokens;
pub mod until_zero;
