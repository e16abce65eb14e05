//! Accounts for the text that was set aside, in constant memory. No rule for telling text from a
//! grid is always right, so the command says what it did.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::tally::Tally;
use crate::parts::words::count;
use crate::quote::quote;

/// The reader looks ahead, so the pieces of one line may come a few lines apart.
const RECENT_LINES: usize = 128;

/// What was read, with the lines that the `magic` command prints about the reading.
#[derive(Debug)]
pub struct Noted<T> {
    /// What was read.
    pub value: T,
    /// What was left out, and how a puzzle was taken.
    pub notes: Vec<String>,
}

#[derive(Default)]
pub struct LeftOut {
    lines: usize,
    recent: VecDeque<u64>,
    example: Option<Piece>,
}

struct Piece {
    line: u64,
    numbers: usize,
    length: usize,
    quoted: String,
}

impl Piece {
    /// The best example holds the most numbers. Among equals it is the first, and the whole line.
    fn rank(&self) -> impl Ord + use<> {
        (self.numbers, Reverse(self.line), self.length)
    }
}

impl LeftOut {
    /// Takes `text` that starts on `line`. Mere punctuation, such as `);` or `>>>`, is no loss.
    pub fn add(&mut self, line: u64, text: &str) {
        // Undecodable bytes may be letters of another encoding.
        let has_content =
            |text: &str| text.contains(|c: char| c.is_alphanumeric() || c == '\u{fffd}');
        for (line, text) in (line..).zip(text.lines()).filter(|(_, text)| has_content(text)) {
            self.count(line);
            let (text, numbers) = (text.trim(), Tally::of(text).numbers.len());
            let piece = Piece { line, numbers, length: text.len(), quoted: quote(text) };
            if self.example.as_ref().is_none_or(|example| piece.rank() > example.rank()) {
                self.example = Some(piece);
            }
        }
    }

    /// The line that says so, if anything was left out.
    pub fn note(&self) -> Option<String> {
        let Piece { line, quoted, .. } = self.example.as_ref()?;
        let which = if self.lines == 1 { "namely" } else { "such as" };
        Some(format!(
            "left out text on {}, {which} line {line}: {quoted}",
            count(self.lines, "line")
        ))
    }

    /// What was read, with that line.
    pub fn beside<T>(&self, value: T) -> Noted<T> {
        Noted { value, notes: self.note().into_iter().collect() }
    }

    fn count(&mut self, line: u64) {
        if !self.recent.contains(&line) {
            self.lines += 1;
            self.recent.truncate(RECENT_LINES - 1);
            self.recent.push_front(line);
        }
    }
}
