//! Decoded lines, in bounded memory.

use std::io::Read;

use super::{bad, past_limit};
use crate::decode::Decoder;
use crate::{Error, Result};

const MAX_PIECE: usize = 1 << 20;

/// A line, or part of one so long that it must be a whole grid in brackets.
pub struct Piece<'a> {
    pub text: &'a str,
    pub line: u64,
    pub ends_line: bool,
}

pub struct Lines<R> {
    source: R,
    decoder: Decoder,
    text: String,
    start: usize,
    line: u64,
    ended: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            source,
            decoder: Decoder::default(),
            text: String::new(),
            start: 0,
            line: 1,
            ended: false,
        }
    }

    pub fn next(&mut self) -> Result<Option<Piece<'_>>> {
        let mut searched = 0;
        let (length, ends_line) = loop {
            let rest = &self.text[self.start..];
            match rest[searched..].find('\n') {
                Some(end) => break (searched + end + 1, true),
                None if self.ended && rest.is_empty() => return Ok(None),
                None if self.ended => break (rest.len(), true),
                None if rest.len() > MAX_PIECE => break (self.last_row_end(rest)?, false),
                None => searched = rest.len(),
            }
            self.text.drain(..self.start);
            self.start = 0;
            let more = self.decoder.read(&mut self.source, &mut self.text);
            self.ended = !more.map_err(|error| Error::io("read", &error))?;
        };
        let (text, line) = (self.text[self.start..][..length].trim_end_matches('\n'), self.line);
        self.start += length;
        self.line += u64::from(ends_line);
        Ok(Some(Piece { text, line, ends_line }))
    }

    fn last_row_end(&self, text: &str) -> Result<usize> {
        refuse_binary(text, self.line)?;
        let end = text
            .rfind([']', '}', ')', ';'])
            .map(|at| at + 1)
            .or_else(|| text.rfind("\\\\").map(|at| at + 2));
        end.ok_or_else(|| past_limit(self.line, "1 MiB in one row"))
    }
}

pub fn refuse_binary(text: &str, line: u64) -> Result<()> {
    match text.chars().find(|&c| c.is_ascii_control() && c != '\t') {
        Some(c) => Err(bad(line, format!("{c:?} is not text; save the grid as UTF-8 text or CSV"))),
        None => Ok(()),
    }
}
