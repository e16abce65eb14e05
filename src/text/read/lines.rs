//! Splits the input into decoded lines, using limited memory. A whole grid in brackets may be on
//! one line, so a long line is returned in pieces. The cuts are between cells.

use std::io::Read;

use crate::decode::Decoder;
use crate::{Error, Result};

pub const MAX_ROW_BYTES: usize = 1 << 20;

pub struct Lines<R> {
    source: R,
    decoder: Decoder,
    text: String,
    start: usize,
    ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self { source, decoder: Decoder::default(), text: String::new(), start: 0, ended: false }
    }

    /// The next piece, and whether it ends its line.
    pub fn next(&mut self) -> Result<Option<(&str, bool)>> {
        let mut searched = 0;
        let (length, ends_line) = loop {
            let rest = &self.text[self.start..];
            match rest[searched..].find('\n') {
                Some(end) => break (searched + end + 1, true),
                None if self.ended && rest.is_empty() => return Ok(None),
                None if self.ended => break (rest.len(), true),
                None if rest.len() > MAX_ROW_BYTES => {
                    break (rest.rfind([' ', ',', '&']).map_or(rest.len(), |at| at + 1), false);
                }
                None => searched = rest.len(),
            }
            self.text.drain(..self.start);
            self.start = 0;
            let more = self.decoder.read(&mut self.source, &mut self.text);
            self.ended = !more.map_err(|error| Error::io("read", &error))?;
        };
        let piece = self.text[self.start..][..length].trim_end_matches('\n');
        self.start += length;
        Ok(Some((piece, ends_line)))
    }
}
