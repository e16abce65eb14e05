//! Writes text, CSV and JSON. All three have the same rows, with different punctuation.

use std::io::{self, Write};

use super::Format;
use super::digits::{FIELD_ROOM, MAX_LENGTH, aligned, put, put_text};
use crate::{Figure, Shape};

/// Output is handed on in blocks of about this size, which is what a pipe holds.
const BLOCK: usize = 1 << 16;

/// One more than the longest entry, and at least the judges' 4.
pub fn column_width(figure: &impl Figure) -> usize {
    figure.longest_entry().clamp(3, MAX_LENGTH) + 1
}

/// What stands round the rows of a figure.
struct Punctuation {
    start: &'static str,
    after_centre: &'static str,
    between_rows: &'static str,
    between_layers: &'static str,
    end: &'static str,
}

impl Punctuation {
    const LINES: Self = Self {
        start: "",
        after_centre: "\n",
        between_rows: "\n",
        between_layers: "\n\n",
        end: "\n",
    };
    const JSON: Self = Self {
        start: "[[",
        after_centre: ", \"rings\": [[",
        between_rows: "],[",
        between_layers: "]],[[",
        end: "]]\n",
    };

    fn of(format: Format, shape: Shape, is_first_figure: bool) -> Self {
        match (format, shape) {
            (Format::Json, Shape::Circle { .. }) => {
                Self { start: "{\"centre\": ", end: "]]}\n", ..Self::JSON }
            }
            (Format::Json, Shape::Cube(_) | Shape::Pair(_)) => {
                Self { start: "[[[", end: "]]]\n", ..Self::JSON }
            }
            (Format::Json, _) => Self::JSON,
            _ if is_first_figure => Self::LINES,
            _ => Self { start: "\n", ..Self::LINES },
        }
    }
}

pub struct Writer<W> {
    format: Format,
    output: W,
    buffer: Vec<u8>,
    filled: usize,
    started: bool,
}

impl<W: Write> Writer<W> {
    pub fn new(format: Format, output: W) -> Self {
        Self { format, output, buffer: vec![0; BLOCK], filled: 0, started: false }
    }

    pub fn figure(&mut self, figure: &impl Figure) -> io::Result<()> {
        let shape = figure.shape();
        let [_, height, _] = shape.dimensions();
        let is_circle = matches!(shape, Shape::Circle { .. });
        let punctuation = Punctuation::of(self.format, shape, !self.started);
        // Anyone may implement `Figure`, so the height may be 0.
        let is_top_of_layer = |index: usize| index.checked_rem(height) == Some(0);
        let width = column_width(figure);
        for (index, row) in (0..).map_while(|index| figure.row(index)).enumerate() {
            self.text(match index {
                0 => punctuation.start,
                1 if is_circle => punctuation.after_centre,
                _ if !is_circle && is_top_of_layer(index) => punctuation.between_layers,
                _ => punctuation.between_rows,
            })?;
            match self.format {
                Format::Text => self.in_columns(&row, width)?,
                _ => self.with_commas(&row)?,
            }
        }
        self.text(punctuation.end)?;
        self.started = true;
        self.hand_on()?;
        self.output.flush()
    }

    /// Writes each cell by `put`, which says how many bytes it took.
    fn row(
        &mut self,
        mut cells: &[impl Copy + Into<Option<i64>>],
        put: impl Fn(&mut [u8; FIELD_ROOM], Option<i64>) -> usize,
    ) -> io::Result<()> {
        while !cells.is_empty() {
            self.make_room()?;
            let mut free = &mut self.buffer[self.filled..];
            while let (Some(field), [cell, rest @ ..]) = (free.first_chunk_mut(), cells) {
                let length = put(field, (*cell).into());
                (free, cells) = (&mut free[length..], rest);
            }
            self.filled = BLOCK - free.len();
        }
        Ok(())
    }

    fn in_columns(
        &mut self,
        cells: &[impl Copy + Into<Option<i64>>],
        width: usize,
    ) -> io::Result<()> {
        let put = aligned(width);
        self.row(cells, |field, cell| match cell {
            Some(number) => put(field, number),
            None => put_text(field, "?", width),
        })
    }

    fn with_commas(&mut self, cells: &[impl Copy + Into<Option<i64>>]) -> io::Result<()> {
        let blank = if self.format == Format::Json { "null" } else { "?" };
        self.row(cells, |field, cell| {
            let length = match cell {
                Some(number) => put(field, number, 0),
                None => put_text(field, blank, 0),
            };
            field[length] = b',';
            length + 1
        })?;
        // The last comma is still in the buffer, and is taken back.
        self.filled -= usize::from(!cells.is_empty());
        Ok(())
    }

    fn text(&mut self, text: &str) -> io::Result<()> {
        self.make_room()?;
        self.buffer[self.filled..][..text.len()].copy_from_slice(text.as_bytes());
        self.filled += text.len();
        Ok(())
    }

    fn make_room(&mut self) -> io::Result<()> {
        if BLOCK - self.filled < FIELD_ROOM { self.hand_on() } else { Ok(()) }
    }

    fn hand_on(&mut self) -> io::Result<()> {
        self.output.write_all(&self.buffer[..std::mem::take(&mut self.filled)])
    }
}
