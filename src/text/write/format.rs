//! Lists the output formats and their names.

use std::fmt;
use std::str::FromStr;

use crate::parts::words::named;
use crate::{Error, Result};

/// How a figure is written. A blank cell is `?`, or `null` in JSON.
///
/// It prints and parses as its name in lower case.
///
/// ```
/// use magic_squares::text::Format;
///
/// assert_eq!("csv".parse(), Ok(Format::Csv));
/// assert_eq!(Format::Svg.to_string(), "svg");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Right-aligned columns, one wider than the longest entry and at least 4 wide. A blank line
    /// separates layers, and the squares of a pair. A circle is its centre, then a line for each ring.
    #[default]
    Text,
    /// The same lines, with commas. So a circle's first line has one field.
    Csv,
    /// Nested arrays on one line. A circle is `{"centre": Z, "rings": [...]}`. Numbers are exact,
    /// even past 2⁵³, where JavaScript rounds them.
    Json,
    /// A picture, of at most 10,000 cells.
    Svg,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Text => "text",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Svg => "svg",
        })
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        named("format", name, &[Self::Text, Self::Csv, Self::Json, Self::Svg])
    }
}
