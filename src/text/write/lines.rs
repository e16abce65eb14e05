//! Text, CSV and JSON: the same stream of rows, with different punctuation.

use std::io::{self, Write};

use super::Format;
use super::digits::{FIELD_ROOM, MAX_LENGTH, put, put_text};
use crate::{Figure, Shape};

/// Output is handed on in blocks of about this size, which is what a pipe holds.
const BLOCK: usize = 1 << 16;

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
        let [start, after_first, between_rows, between_layers, end] = match (self.format, shape) {
            (Format::Json, Shape::Circle { .. }) => {
                ["{\"centre\": ", ", \"rings\": [[", "],[", "", "]]}\n"]
            }
            (Format::Json, Shape::Cube(_) | Shape::Pair(_)) => ["[[[", "", "],[", "]],[[", "]]]\n"],
            (Format::Json, _) => ["[[", "", "],[", "", "]]\n"],
            _ => [if self.started { "\n" } else { "" }, "\n", "\n", "\n\n", "\n"],
        };
        let width = match self.format {
            Format::Text => figure.longest_entry().clamp(3, MAX_LENGTH) + 1,
            _ => 0,
        };
        for (index, row) in (0..).map_while(|index| figure.row(index)).enumerate() {
            self.text(match index {
                0 => start,
                1 if is_circle => after_first,
                _ if !is_circle && index.is_multiple_of(height) => between_layers,
                _ => between_rows,
            })?;
            self.row(&row, width)?;
        }
        self.text(end)?;
        self.started = true;
        self.hand_on()?;
        self.output.flush()
    }

    /// Writes cells in columns of `width`, or with commas if that is 0.
    fn row(&mut self, mut cells: &[impl Copy + Into<Option<i64>>], width: usize) -> io::Result<()> {
        let blank = if self.format == Format::Json { "null" } else { "?" };
        let comma = usize::from(width == 0 && !cells.is_empty());
        while !cells.is_empty() {
            self.make_room()?;
            let mut free = &mut self.buffer[self.filled..];
            while let (Some(field), [cell, rest @ ..]) = (free.first_chunk_mut(), cells) {
                let length = match (*cell).into() {
                    Some(number) => put(field, number, width),
                    None => put_text(field, blank, width),
                };
                field[length] = b',';
                (free, cells) = (&mut free[length + comma..], rest);
            }
            self.filled = BLOCK - free.len();
        }
        self.filled -= comma;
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
