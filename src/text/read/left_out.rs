//! Keeps count of the text and labels that were left out, in constant memory. The reader can
//! mistake part of a grid for text, so the command tells the user what it left out.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::tally::Tally;
use super::title::Title;
use super::token::Token;
use crate::parts::words::count;
use crate::quote::quote;
use crate::text::Symbol;

/// The reader looks ahead, so the pieces of one line may come a few lines apart.
const RECENT_LINES: usize = 128;

/// What was read, with the lines that the `magic` command prints about the reading.
#[derive(Debug)]
pub struct Noted<T> {
    /// What was read.
    pub value: T,
    /// What was left out, and how a puzzle was taken.
    pub notes: Vec<String>,
    /// The text that was left out, which may ask for something.
    pub title: Title,
}

#[derive(Default)]
pub struct LeftOut {
    lines: usize,
    recent: VecDeque<u64>,
    example: Option<(Rank, String)>,
    title: Title,
}

/// The best example holds the most numbers. Among equals it is the first, and then the longest.
type Rank = (usize, Reverse<u64>, usize);

impl LeftOut {
    /// Takes `text` that starts on `line`. Mere punctuation, such as `);` or `>>>`, is no loss.
    pub fn add(&mut self, line: u64, text: &str) {
        // Undecodable bytes may be letters of another encoding.
        let has_content =
            |text: &str| text.contains(|c: char| c.is_alphanumeric() || c == '\u{fffd}');
        for (line, text) in (line..).zip(text.lines()).filter(|(_, text)| has_content(text)) {
            self.add_piece("line", line, text.trim());
            self.title.add(line, text.trim());
        }
    }

    /// Takes the labels on `line`: a whole header, or the one beside a row.
    pub fn add_labels(&mut self, line: u64, labels: &[Token]) {
        let written = labels.iter().filter(|&&label| label != Token::Empty);
        let words: Vec<String> = written.map(|&label| Symbol::from(label).to_string()).collect();
        let place = if words.len() == 1 { "the label on line" } else { "the header on line" };
        self.add_piece(place, line, &words.join(" "));
    }

    /// The line that says so, if anything was left out.
    pub fn note(&self) -> Option<String> {
        let (_, example) = self.example.as_ref()?;
        let which = if self.lines == 1 { "namely" } else { "such as" };
        Some(format!("left out text on {}, {which} {example}", count(self.lines, "line")))
    }

    /// What was read, with that line.
    pub fn beside<T>(&self, value: T) -> Noted<T> {
        Noted { value, notes: self.note().into_iter().collect(), title: self.title.clone() }
    }

    fn add_piece(&mut self, place: &str, line: u64, text: &str) {
        let rank = (Tally::of(text).numbers.len(), Reverse(line), text.len());
        if self.example.as_ref().is_none_or(|(best, _)| rank > *best) {
            self.example = Some((rank, format!("{place} {line}: {}", quote(text))));
        }
        if !self.recent.contains(&line) {
            self.lines += 1;
            self.recent.truncate(RECENT_LINES - 1);
            self.recent.push_front(line);
        }
    }
}
