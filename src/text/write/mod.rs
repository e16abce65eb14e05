//! One writer for every figure.

mod digits;
mod display;
mod drawing;
mod format;
mod lines;
mod svg;

pub use format::Format;

use std::io::{self, Write};

use crate::{Error, Figure, Result};

/// Writes `figure`. Every format but SVG streams, holding one row at a time.
///
/// # Errors
/// [`Io`](crate::ErrorKind::Io), or [`PastLimit`](crate::ErrorKind::PastLimit) for a picture.
pub fn write(figure: &impl Figure, format: Format, output: impl Write) -> Result<()> {
    write_all([Ok(figure)], format, output)
}

/// Writes figures as they come, until the first error: parted by blank lines, or as JSON one a
/// line. As SVG they stand side by side in one picture, which is written last.
///
/// # Errors
/// That first error, or one of [`write()`].
pub fn write_all(
    figures: impl IntoIterator<Item = Result<impl Figure>>,
    format: Format,
    mut output: impl Write,
) -> Result<()> {
    let failed = |error: io::Error| Error::io("write", &error);
    if format == Format::Svg {
        let picture = svg::picture(figures)?;
        return output.write_all(picture.as_bytes()).and_then(|()| output.flush()).map_err(failed);
    }
    let mut lines = lines::Writer::new(format, output);
    figures.into_iter().try_for_each(|figure| lines.figure(&figure?).map_err(failed))
}
