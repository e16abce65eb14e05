//! The one reading of a source, through which every search and every rewrite goes.
//!
//! It keeps a masked copy, in which each byte has the place that it has in the original:
//!
//! ```text
//! original    puts("a; b"); // why
//! masked      puts("""""");
//! ```

use std::ops::Range;

use super::scanner::{Kind, Piece};
use super::syntax::{directive, is_in_a_word, names, without_spaces};
use crate::problems::Language;

/// What masks a comment or a line under `#if 0`, and what masks a literal.
const IGNORED: u8 = b' ';
const LITERAL: u8 = b'"';

#[derive(Clone, Default)]
pub struct Code {
    original: String,
    masked: String,
    lines: Vec<Line>,
    /// A quote or a `/*` is never closed, so some code may have been taken for text.
    pub has_open_text: bool,
}

#[derive(Clone)]
struct Line {
    /// Without its newline.
    place: Range<usize>,
    /// It stands between an `#if` and its `#endif`.
    is_conditional: bool,
}

/// Some bytes of the original, and what is to stand in their place.
pub type Edit = (Range<usize>, String);

impl Code {
    pub fn of(text: &str, language: Language) -> Self {
        let (mut masked, mut has_open_text) = (String::new(), false);
        while let Some(piece) = Piece::at(&text[masked.len()..], language) {
            match piece.kind {
                Kind::Code => masked.push_str(piece.text),
                Kind::Comment => masked.extend(hidden(piece.text, IGNORED)),
                Kind::Literal => masked.extend(hidden(piece.text, LITERAL)),
            }
            has_open_text |= !piece.is_closed;
        }
        let (masked, lines) = with_conditions(&masked);
        Self { original: text.into(), masked, lines, has_open_text }
    }

    pub fn original(&self) -> &str {
        &self.original
    }

    pub fn masked(&self) -> &str {
        &self.masked
    }

    /// The bytes of the line of this number, counted from 1.
    pub fn place(&self, number: usize) -> Option<Range<usize>> {
        Some(self.lines.get(number.checked_sub(1)?)?.place.clone())
    }

    /// That line as the person wrote it.
    pub fn original_line(&self, number: usize) -> Option<&str> {
        Some(&self.original[self.place(number)?])
    }

    /// That line, masked.
    pub fn line(&self, number: usize) -> &str {
        self.place(number).map_or("", |place| &self.masked[place])
    }

    /// Each masked line, after its number.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..=self.lines.len()).map(|number| (number, self.line(number)))
    }

    /// Whether an `#if` decides if this line is compiled.
    pub fn is_conditional(&self, number: usize) -> bool {
        self.lines.get(number.wrapping_sub(1)).is_some_and(|line| line.is_conditional)
    }

    /// The first line that holds all of `wanted` as whole words.
    pub fn first_with(&self, wanted: &[&str]) -> Option<usize> {
        let holds_all = |line: &str| wanted.iter().all(|name| names(line, name));
        self.lines().find(|(_, line)| holds_all(line)).map(|(number, _)| number)
    }

    /// Wherever the code has this whole `name`.
    pub fn uses_of(&self, name: &str) -> impl Iterator<Item = Range<usize>> {
        let places = self.masked.match_indices(name).map(|(at, name)| at..at + name.len());
        places.filter(|place| {
            let (before, after) = (&self.masked[..place.start], &self.masked[place.end..]);
            !before.ends_with(is_in_a_word) && !after.starts_with(is_in_a_word)
        })
    }

    /// Wherever a literal has this `sign`.
    pub fn in_literals(&self, sign: &str) -> impl Iterator<Item = usize> {
        let places = self.original.match_indices(sign).map(|(at, _)| at);
        places.filter(|&at| self.masked.as_bytes()[at] == LITERAL)
    }

    /// Whether the code or a literal has this `text`.
    pub fn mentions(&self, text: &str) -> bool {
        self.masked.contains(text) || self.in_literals(text).next().is_some()
    }

    /// The name of each header that is included, after the number of its line.
    pub fn includes(&self) -> impl Iterator<Item = (usize, &str)> {
        self.include_places().map(|(number, place)| (number, &self.original[place]))
    }

    /// Where each of those names stands.
    pub fn include_places(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        let lines = self.lines().filter(|(_, line)| directive(line) == Some("include"));
        lines.filter_map(|(number, line)| {
            let Range { start, end } = self.place(number)?;
            let start = start + line.find(['<', '"'])? + 1;
            let name = self.original[start..end].split(['>', '"']).next()?;
            Some((number, start..start + name.len()))
        })
    }

    /// The original after these `edits`. One that lies within another is dropped.
    pub fn edited(&self, mut edits: Vec<Edit>) -> String {
        edits.sort_by_key(|(place, _)| place.start);
        let (mut text, mut copied) = (String::new(), 0);
        for (place, new) in edits {
            if place.start >= copied {
                text.extend([&self.original[copied..place.start], &new]);
                copied = place.end;
            }
        }
        text + &self.original[copied..]
    }
}

/// `mask` for each byte but a newline.
fn hidden(text: &str, mask: u8) -> impl Iterator<Item = char> {
    text.bytes().map(move |byte| char::from(if byte == b'\n' { byte } else { mask }))
}

/// The same `code` with all under an `#if 0` masked, and its lines.
fn with_conditions(code: &str) -> (String, Vec<Line>) {
    let (mut masked, mut lines) = (String::new(), Vec::new());
    // How many `#if` are open, and which of them is the outermost `#if 0`.
    let (mut depth, mut disabled_at) = (0_usize, None);
    for line in code.split_inclusive('\n') {
        let word = directive(line);
        if matches!(word, Some("if" | "ifdef" | "ifndef")) {
            depth += 1;
            disabled_at = disabled_at.or((without_spaces(line) == "#if0").then_some(depth));
        } else if matches!(word, Some("else" | "elif" | "elifdef" | "elifndef" | "endif")) {
            disabled_at = disabled_at.filter(|&at| at != depth);
            depth = depth.saturating_sub(usize::from(word == Some("endif")));
        }
        let place = masked.len()..masked.len() + line.trim_end_matches('\n').len();
        lines.push(Line { place, is_conditional: depth > 0 });
        match disabled_at {
            Some(_) => masked.extend(hidden(line, IGNORED)),
            None => masked.push_str(line),
        }
    }
    (masked, lines)
}
