//! `Display` for every figure: the text format, streamed as by any other writer.

use std::{fmt, io};

use super::{Format, write};
use crate::{Circle, Cube, Figure, Grid, Pair, Square};

/// Writes [`Format::Text`], which ends in a newline.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        display(self, f)
    }
}

/// Writes [`Format::Text`], which ends in a newline.
impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        display(self, f)
    }
}

/// Writes [`Format::Text`], which ends in a newline.
impl fmt::Display for Circle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        display(self, f)
    }
}

/// Writes [`Format::Text`], which ends in a newline.
impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        display(self, f)
    }
}

/// Writes [`Format::Text`], which ends in a newline.
impl<T: Copy + Into<Option<i64>>> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        display(self, f)
    }
}

fn display(figure: &impl Figure, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    write(figure, Format::Text, Ascii(f)).map_err(|_| fmt::Error)
}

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
