//! Tells code from comments and literals, as each language does.

use super::syntax::is_in_a_word;
use crate::problems::Language;

/// What starts a raw string of C++, which gcc also has in C.
const RAW_PREFIXES: [&str; 5] = ["R", "LR", "uR", "UR", "u8R"];
const LONGEST_DELIMITER: usize = 16;

/// A comment, a literal, a word, or else one character.
pub struct Piece<'a> {
    pub text: &'a str,
    pub kind: Kind,
    /// Not so a quote or a `/*` that has no end.
    pub is_closed: bool,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Code,
    Comment,
    Literal,
}

impl<'a> Piece<'a> {
    /// The one with which `rest` starts.
    pub fn at(rest: &'a str, language: Language) -> Option<Self> {
        let first = rest.chars().next()?;
        let is_python = language == Language::Python;
        let is_c = matches!(language, Language::C | Language::Cpp);
        let has_long_strings = is_python || language == Language::Java;
        Some(match first {
            '#' if is_python => Self::line_comment(rest, false),
            '/' if !is_python && rest.starts_with("//") => Self::line_comment(rest, is_c),
            '/' if !is_python && rest.starts_with("/*") => {
                Self::up_to(rest, 2, "*/", Kind::Comment)
            }
            '"' | '\'' if has_long_strings && rest.as_bytes().starts_with(&[first as u8; 3]) => {
                Self::up_to(rest, 3, &rest[..3], Kind::Literal)
            }
            '\'' if language == Language::Rust && is_a_label(rest) => Self::code(&rest[..1]),
            '"' | '\'' => Self::literal(rest, first),
            _ if is_c && is_in_a_word(first) => Self::word_of_c(rest),
            _ => Self::code(&rest[..first.len_utf8()]),
        })
    }

    fn code(text: &'a str) -> Self {
        Self { text, kind: Kind::Code, is_closed: true }
    }

    /// It ends with the first `end` after an opening of this length.
    fn up_to(rest: &'a str, opening: usize, end: &str, kind: Kind) -> Self {
        let length = rest[opening..].find(end).map(|at| opening + at + end.len());
        Self { text: &rest[..length.unwrap_or(rest.len())], kind, is_closed: length.is_some() }
    }

    /// In C, a backslash at the end of its line continues it.
    fn line_comment(rest: &'a str, can_continue: bool) -> Self {
        let is_continued =
            |end: usize| can_continue && rest[..end].trim_end_matches([' ', '\t']).ends_with('\\');
        let end = rest.match_indices('\n').map(|(at, _)| at).find(|&at| !is_continued(at));
        Self { text: &rest[..end.unwrap_or(rest.len())], kind: Kind::Comment, is_closed: true }
    }

    /// The quote in `100'000` starts no literal. The `R` of `R"x(…)x"` does.
    fn word_of_c(rest: &'a str) -> Self {
        let is_a_number = rest.starts_with(|first: char| first.is_ascii_digit());
        let belongs = |character| is_in_a_word(character) || is_a_number && character == '\'';
        let (word, after) = rest.split_at(rest.find(|c| !belongs(c)).unwrap_or(rest.len()));
        match raw_delimiter(after).filter(|_| RAW_PREFIXES.contains(&word)) {
            Some(delimiter) => {
                let opening = word.len() + delimiter.len() + "\"(".len();
                Self::up_to(rest, opening, &format!("){delimiter}\""), Kind::Literal)
            }
            None => Self::code(word),
        }
    }

    /// One that is never closed ends with its line, or at a curly quote that was meant to close it.
    fn literal(rest: &'a str, quote: char) -> Self {
        let (mut characters, mut first_curly) = (rest.char_indices().skip(1), None);
        let ending = |end, is_closed| Self { text: &rest[..end], kind: Kind::Literal, is_closed };
        while let Some((at, character)) = characters.next() {
            match character {
                '\\' => drop(characters.next()),
                '\n' => return ending(first_curly.unwrap_or(at), false),
                '‘' | '’' | '“' | '”' => first_curly = first_curly.or(Some(at)),
                _ if character == quote => return ending(at + 1, true),
                _ => {}
            }
        }
        ending(first_curly.unwrap_or(rest.len()), false)
    }
}

/// The `x` of `"x(…`.
fn raw_delimiter(text: &str) -> Option<&str> {
    let text = text.strip_prefix('"')?;
    let end =
        text.bytes().take(LONGEST_DELIMITER + 1).position(|byte| b"(\" \n".contains(&byte))?;
    text[end..].starts_with('(').then(|| &text[..end])
}

/// Rust's `'outer: loop` and `&'a str`, but not `'a'`.
fn is_a_label(rest: &str) -> bool {
    let mut characters = rest.chars().skip(1);
    characters.next().is_some_and(is_in_a_word) && characters.next() != Some('\'')
}
