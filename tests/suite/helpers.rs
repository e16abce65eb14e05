//! Short ways to write grids and expectations.

use magic_squares::check::{Property, Report};
use magic_squares::text::{self, Format};
use magic_squares::{ErrorKind, Figure, Grid, Result};

use crate::oracles::Rows;

/// Rows written as `8 1 6 / 3 5 7`, with `?` for a blank.
pub fn puzzle(text: &str) -> Grid<Option<i64>> {
    let cell = |word: &str| (word != "?").then(|| word.parse().unwrap());
    Grid::from_rows(text.split('/').map(|row| row.split_whitespace().map(cell).collect::<Vec<_>>()))
        .unwrap()
}

pub fn grid(text: &str) -> Grid {
    puzzle(text).map(Option::unwrap)
}

pub fn rows(figure: &impl Figure<Entry = i64>) -> Rows {
    (0..).map_while(|index| figure.row(index)).collect()
}

pub fn written(figure: &impl Figure, format: Format) -> String {
    let mut bytes = Vec::new();
    text::write(figure, format, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// The kind of error, or `None` for success.
pub fn refusal<T>(result: &Result<T>) -> Option<ErrorKind> {
    result.as_ref().err().map(|error| error.kind())
}

#[track_caller]
pub fn assert_holds(report: &Report, properties: &[Property]) {
    assert!(properties.iter().all(|&property| report.holds(property)), "{properties:?}: {report}");
}
