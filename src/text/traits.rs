//! Implements `Display` for every figure and `FromStr` for a grid, with the text format.

use std::str::{self, FromStr};
use std::{fmt, io};

use super::{Format, read_squares, write};
use crate::{Circle, Cube, Error, ErrorKind, Grid, Pair, Result, Square};

/// Reads exactly one square, in any form that [`read_squares`] takes.
///
/// ```
/// let grid: magic_squares::Grid = "[8 1 6; 3 5 7; 4 9 2]".parse()?;
/// assert_eq!(grid[(2, 1)], 9);
/// # Ok::<(), magic_squares::Error>(())
/// ```
impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let squares: Vec<Self> = read_squares(text.as_bytes()).collect::<Result<_>>()?;
        let [only] = squares.try_into().map_err(|squares: Vec<Self>| {
            ErrorKind::BadInput.because(format!("expected one square, found {}", squares.len()))
        })?;
        Ok(only)
    }
}

/// Rust allows no `impl Display for F` that covers every `Figure`.
macro_rules! display_as_text {
    ($($header:tt)*) => {
        /// Writes [`Format::Text`], which ends in a newline.
        $($header)* {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write(self, Format::Text, Ascii(f)).map_err(|_| fmt::Error)
            }
        }
    };
}

display_as_text!(impl fmt::Display for Square);
display_as_text!(impl fmt::Display for Cube);
display_as_text!(impl fmt::Display for Circle);
display_as_text!(impl fmt::Display for Pair);
display_as_text!(impl<T: Copy + Into<Option<i64>>> fmt::Display for Grid<T>);

/// Hands bytes to a formatter. They are ASCII, so no block ends inside a character.
struct Ascii<W>(W);

impl<W: fmt::Write> io::Write for Ascii<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let text = str::from_utf8(bytes).map_err(io::Error::other)?;
        self.0.write_str(text).map_err(io::Error::other)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
