//! Splits stdin into tokens. It never waits for more input than the next token needs.

use std::io::{self, Write};

use crate::decode::Decoder;
use crate::quote::quote;

const MAX_TOKEN_BYTES: usize = 64;

/// Why a run ends early.
pub enum Stop {
    BadInput(String),
    WriteFailed(io::Error),
}

/// A word of the input; its text is empty at the end of input.
#[derive(Clone, Default)]
pub struct Token {
    pub line: u64,
    pub text: String,
}

impl Token {
    pub fn is_end(&self) -> bool {
        self.text.is_empty()
    }

    /// The token as a whole number. A huge one saturates: it is too large, but still a number.
    pub fn number(&self) -> Option<i64> {
        let negative = self.text.starts_with('-');
        let digits = &self.text[usize::from(negative || self.text.starts_with('+'))..];
        if digits.is_empty() || self.text.len() > MAX_TOKEN_BYTES {
            return None;
        }
        let size = digits.chars().try_fold(0i64, |size, c| {
            let digit = i64::from(c.to_digit(10)?);
            Some(size.saturating_mul(10).saturating_add(digit))
        })?;
        Some(if negative { -size } else { size })
    }

    /// The token as an odd order up to `largest`. `context` ends the message if it is none.
    pub fn odd_order(&self, largest: i64, context: impl Fn() -> String) -> Result<usize, Stop> {
        let hint = match self.number() {
            Some(n) if n % 2 == 1 && n <= largest => return Ok(n as usize),
            Some(n) if n > 2 => ". Use `magic square` for other orders",
            _ => "",
        };
        Err(self.refuse(&format!("an odd order from 1 to {largest}{}{hint}", context())))
    }

    pub fn refuse(&self, expected: &str) -> Stop {
        let found = match self.text.len() {
            0 => "the end of input".to_string(),
            1..=MAX_TOKEN_BYTES => quote(&self.text),
            _ => format!("{} (over {MAX_TOKEN_BYTES} bytes)", quote(&self.text)),
        };
        Stop::BadInput(format!("line {}: found {found}, but expected {expected}", self.line))
    }
}

#[derive(Default)]
pub struct Tokens {
    decoder: Decoder,
    text: String,
    position: usize,
    newlines: u64,
    ended: bool,
    /// Kept, so that its text is allocated once.
    token: Token,
}

impl Tokens {
    /// The next token. `output` is flushed before any read, because a read may block.
    pub fn next(&mut self, output: &mut dyn Write) -> Result<&Token, Stop> {
        loop {
            let bytes = self.text.as_bytes();
            while let Some(&space @ (b' ' | b'\t' | b'\n')) = bytes.get(self.position) {
                self.newlines += u64::from(space == b'\n');
                self.position += 1;
            }
            let rest = &self.text[self.position..];
            let end = rest.bytes().position(|b| b.is_ascii_whitespace());
            if end.is_some() || self.ended || rest.len() > MAX_TOKEN_BYTES {
                self.token.text.clear();
                self.token.text += &rest[..end.unwrap_or(rest.len())];
                self.position += self.token.text.len();
                // The end of input is placed on the line of the last token.
                let line = if rest.is_empty() { self.token.line } else { self.newlines + 1 };
                self.token.line = line.max(1);
                return Ok(&self.token);
            }
            output.flush().map_err(Stop::WriteFailed)?;
            self.text.drain(..self.position);
            self.position = 0;
            match self.decoder.read(&mut io::stdin(), &mut self.text) {
                Ok(more) => self.ended = !more,
                Err(error) => return Err(Stop::BadInput(format!("cannot read: {error}"))),
            }
        }
    }

    /// The next token among those that have already arrived.
    pub fn leftover(&mut self) -> Option<&Token> {
        self.ended = true;
        let token = self.next(&mut io::sink()).ok();
        token.filter(|token| !token.is_end())
    }
}
