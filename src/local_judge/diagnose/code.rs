//! Removes the comments and literals from a source, so that a search finds only code.

use crate::local_judge::compile::Source;
use crate::problems::Language;

pub struct Code(String);

impl Code {
    pub fn of(source: &Source) -> Self {
        let is_python = source.toolchain.language == Language::Python;
        let (mut code, mut rest) = (String::new(), source.text.as_str());
        while let Some(first) = rest.chars().next() {
            let left_out = if rest.starts_with(if is_python { "#" } else { "//" }) {
                rest.find('\n').unwrap_or(rest.len())
            } else if rest.starts_with("/*") && !is_python {
                rest.find("*/").map_or(rest.len(), |end| end + 2)
            } else if rest.starts_with("R\"(") && source.toolchain.language == Language::Cpp {
                rest.find(")\"").map_or(rest.len(), |end| end + 2)
            } else if rest.starts_with("#if 0") {
                // Up to its `#else` or `#endif`.
                rest.find("#e").unwrap_or(rest.len())
            } else if matches!(first, '"' | '\'') {
                literal_length(rest, first)
            } else {
                code.push(first);
                rest = &rest[first.len_utf8()..];
                continue;
            };
            code.extend(rest[..left_out].matches('\n'));
            rest = &rest[left_out..];
        }
        Self(code)
    }

    /// The line of this number, counted from 1.
    pub fn line(&self, number: usize) -> &str {
        self.0.lines().nth(number.wrapping_sub(1)).unwrap_or_default()
    }

    /// Each line, after its number.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..).zip(self.0.lines())
    }

    /// The first line that holds all of `wanted` as whole words.
    pub fn first_with(&self, wanted: &[&str]) -> Option<usize> {
        let holds_all = |line: &str| wanted.iter().all(|name| names(line, name));
        self.lines().find(|(_, line)| holds_all(line)).map(|(number, _)| number)
    }
}

/// The names and numbers in `text`.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

pub fn names(line: &str, name: &str) -> bool {
    words(line).any(|word| word == name)
}

/// In `void prepare();` and `extern int *cells;`, a type and nothing else stands before the name.
pub fn declares(line: &str, name: &str) -> bool {
    let before = line.split(name).next().unwrap_or_default();
    let is_only_words = before.chars().all(|c| c.is_alphanumeric() || " \t_*&:".contains(c));
    let is_a_statement = matches!(words(before).next(), None | Some("return" | "else" | "do"));
    names(line, name) && is_only_words && !is_a_statement && !before.ends_with("::")
}

/// One that is never closed ends with its line, or at a curly quote that was meant to close it.
fn literal_length(text: &str, quote: char) -> usize {
    let (mut characters, mut first_curly) = (text.char_indices().skip(1), None);
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => drop(characters.next()),
            '\n' => return first_curly.unwrap_or(at),
            '‘' | '’' | '“' | '”' => first_curly = first_curly.or(Some(at)),
            _ if character == quote => return at + 1,
            _ => {}
        }
    }
    first_curly.unwrap_or(text.len())
}
