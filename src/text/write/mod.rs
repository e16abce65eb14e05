//! Writes any figure. Text, CSV and JSON are made here, and pictures are made in `svg`.

mod digits;
mod explain;
mod format;
mod lines;
mod stages;

pub use explain::explain;
pub use format::Format;

use std::io::{self, Write};

use super::svg;
use crate::{Error, Figure, Result};

/// Writes `figure`. Every format but SVG streams, holding one row at a time.
///
/// # Errors
/// [`Io`](crate::ErrorKind::Io), or [`PastLimit`](crate::ErrorKind::PastLimit) for a picture.
pub fn write(figure: &impl Figure, format: Format, output: impl Write) -> Result<()> {
    write_all([Ok(figure)], format, output)
}

/// Writes figures as they come, until the first error: separated by blank lines, or as JSON one a
/// line. As SVG they stand side by side in one picture, which is written last.
///
/// # Errors
/// That first error, or one of [`write()`].
pub fn write_all(
    figures: impl IntoIterator<Item = Result<impl Figure>>,
    format: Format,
    output: impl Write,
) -> Result<()> {
    if format == Format::Svg {
        return write_whole(&svg::picture(figures)?, output);
    }
    let mut lines = lines::Writer::new(format, output);
    figures.into_iter().try_for_each(|figure| lines.figure(&figure?).map_err(cannot_write))
}

fn write_whole(text: &str, mut output: impl Write) -> Result<()> {
    output.write_all(text.as_bytes()).and_then(|()| output.flush()).map_err(cannot_write)
}

fn cannot_write(error: io::Error) -> Error {
    Error::io("write", &error)
}
