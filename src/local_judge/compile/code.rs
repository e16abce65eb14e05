//! Removes the comments, literals and disabled lines from a source, so that a search finds only code.

use super::Source;
use crate::problems::Language;

#[derive(Default)]
pub struct Code {
    lines: Vec<Line>,
    /// A quote or a `/*` is never closed, so some code may have been taken for text.
    pub has_open_text: bool,
}

struct Line {
    code: String,
    /// It stands between an `#if` and its `#endif`.
    is_conditional: bool,
}

/// A comment or a literal.
struct Text {
    length: usize,
    is_closed: bool,
}

impl Code {
    pub fn of(source: &Source) -> Self {
        let (mut code, mut rest, mut has_open_text) = (String::new(), source.text.as_str(), false);
        while let Some(first) = rest.chars().next() {
            if let Some(Text { length, is_closed }) = Text::at(rest, source.toolchain.language) {
                code.extend(rest[..length].matches('\n'));
                has_open_text |= !is_closed;
                rest = &rest[length..];
            } else {
                code.push(first);
                rest = &rest[first.len_utf8()..];
            }
        }
        Self { lines: with_conditions(&code), has_open_text }
    }

    /// The line of this number, counted from 1.
    pub fn line(&self, number: usize) -> &str {
        self.lines.get(number.wrapping_sub(1)).map_or("", |line| &line.code)
    }

    /// Each line, after its number.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.lines.iter().map(|line| line.code.as_str()))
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
}

/// The lines of `code`. Those under an `#if 0` are left empty.
fn with_conditions(code: &str) -> Vec<Line> {
    // For each `#if` that is open, whether it disables its lines.
    let mut open: Vec<bool> = Vec::new();
    let mut lines = Vec::new();
    for line in code.lines() {
        match directive(line) {
            Some("if" | "ifdef" | "ifndef") => open.push(without_spaces(line) == "#if0"),
            Some("else" | "elif") => open.last_mut().into_iter().for_each(|it| *it = false),
            Some("endif") => drop(open.pop()),
            _ => {}
        }
        let code = if open.contains(&true) { "" } else { line };
        lines.push(Line { code: code.into(), is_conditional: !open.is_empty() });
    }
    lines
}

/// The `include` of `# include <stdio.h>`.
pub fn directive(line: &str) -> Option<&str> {
    words(line.trim_start().strip_prefix('#')?).next()
}

/// The names and numbers in `text`.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_in_a_word(c)).filter(|word| !word.is_empty())
}

pub fn is_in_a_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

pub fn without_spaces(line: &str) -> String {
    line.split_whitespace().collect()
}

pub fn names(line: &str, name: &str) -> bool {
    words(line).any(|word| word == name)
}

/// Whether `line` has this whole `name` just before this `sign`, as in `cin <<`.
pub fn names_before(line: &str, name: &str, sign: &str) -> bool {
    line.match_indices(name).any(|(at, _)| {
        let (before, after) = (&line[..at], &line[at + name.len()..]);
        !before.ends_with(is_in_a_word) && after.trim_start().starts_with(sign)
    })
}

/// What follows the bracket that closes the one with which `code` starts.
pub fn after_brackets(code: &str) -> Option<&str> {
    let mut depth = 0;
    let end = code.find(|character| {
        depth += i32::from("([".contains(character)) - i32::from(")]".contains(character));
        depth <= 0
    })?;
    code.starts_with(['(', '[']).then(|| &code[end + 1..])
}

/// In `void prepare();` and `extern int *cells;`, a type and nothing else stands before the name.
pub fn declares(line: &str, name: &str) -> bool {
    let before = line.split(name).next().unwrap_or_default();
    let is_only_words = before.chars().all(|c| c.is_alphanumeric() || " \t_*&:".contains(c));
    let is_a_statement = matches!(words(before).next(), None | Some("return" | "else" | "do"));
    names(line, name) && is_only_words && !is_a_statement && !before.ends_with("::")
}

impl Text {
    /// The one with which `rest` starts, if any.
    fn at(rest: &str, language: Language) -> Option<Self> {
        let is_python = language == Language::Python;
        if rest.starts_with(if is_python { "#" } else { "//" }) {
            return Some(Self { length: rest.find('\n').unwrap_or(rest.len()), is_closed: true });
        }
        let long_ones: &[(&str, &str)] = match language {
            Language::Python => &[("\"\"\"", "\"\"\""), ("'''", "'''")],
            Language::Cpp => &[("/*", "*/"), ("R\"(", ")\"")],
            _ => &[("/*", "*/")],
        };
        if let Some((start, end)) = long_ones.iter().find(|(start, _)| rest.starts_with(start)) {
            let length = rest[start.len()..].find(end).map(|at| start.len() + at + end.len());
            return Some(Self {
                length: length.unwrap_or(rest.len()),
                is_closed: length.is_some(),
            });
        }
        let mut characters = rest.chars();
        let quote = characters.next().filter(|first| matches!(first, '"' | '\''))?;
        // Rust's `'outer: loop` and `&'a str`, but not `'a'`.
        let is_a_label = language == Language::Rust
            && quote == '\''
            && characters.next().is_some_and(is_in_a_word)
            && characters.next() != Some('\'');
        (!is_a_label).then(|| Self::literal(rest, quote))
    }

    /// One that is never closed ends with its line, or at a curly quote that was meant to close it.
    fn literal(rest: &str, quote: char) -> Self {
        let (mut characters, mut first_curly) = (rest.char_indices().skip(1), None);
        let open = |length: usize| Self { length, is_closed: false };
        while let Some((at, character)) = characters.next() {
            match character {
                '\\' => drop(characters.next()),
                '\n' => return open(first_curly.unwrap_or(at)),
                '‘' | '’' | '“' | '”' => first_curly = first_curly.or(Some(at)),
                _ if character == quote => return Self { length: at + 1, is_closed: true },
                _ => {}
            }
        }
        open(first_curly.unwrap_or(rest.len()))
    }
}
