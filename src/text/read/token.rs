//! Decides what one word is: a number, a letter, a blank or something else.

use super::number::{self, Flaw};
use crate::text::Symbol;

pub const OPENERS: [char; 3] = ['[', '{', '('];
pub const CLOSERS: [char; 3] = [']', '}', ')'];
/// What may separate two words, in one notation or another.
pub const SEPARATORS: [char; 7] = [' ', '\t', ',', ';', '|', '&', '、'];

/// A cell of a grid, or a word of the text around it.
#[derive(Clone, Copy, PartialEq)]
pub enum Token {
    Number(i64),
    Letter(char),
    /// `?`, `NA` or the like, which can be nothing else. It has its sign, unless it is a word.
    Blank(Option<char>),
    /// Other signs, such as `□` or `--`, by the first: a blank, or part of a title or a rule.
    Mark(char),
    /// Nothing between two separators: a blank, or a spreadsheet's margin.
    Empty,
    /// Anything else.
    Word,
}

const BLANKS: &[&str] =
    &["?", "??", "_", "__", ".", "*", "NA", "<NA>", "NaN", "null", "None", "\\cdot"];
pub const BOXED_BLANKS: [&str; 7] = ["( )", "()", "(?)", "[ ]", "[]", "[?]", "[_]"];

impl Token {
    pub fn parse(word: &str) -> Result<Self, Flaw> {
        let word = undressed(word);
        let Some(first) = word.chars().next() else { return Ok(Self::Empty) };
        // Stray brackets and undecodable bytes may be what is left of a number; `>` is a prompt.
        let is_sign = |c: char| !c.is_alphanumeric() && !"[]{}()\">\u{fffd}".contains(c);
        let is_dot = |c: char| ".…⋮⋯⋱".contains(c);
        match number::parse(word) {
            Ok(number) => Ok(Self::Number(number)),
            _ if BLANKS.iter().any(|blank| blank.eq_ignore_ascii_case(word)) => {
                Ok(Self::Blank(word.chars().all(is_sign).then_some(first)))
            }
            _ if word.chars().all(is_dot) => Err(Flaw::Elision),
            _ if word.chars().all(is_sign) => Ok(Self::Mark(first)),
            _ if first.is_alphabetic() && word.len() == first.len_utf8() => Ok(Self::Letter(first)),
            Err(flaw) => Err(flaw),
        }
    }

    pub fn number(self) -> Option<i64> {
        if let Self::Number(number) = self { Some(number) } else { None }
    }

    pub fn letter(self) -> Option<char> {
        if let Self::Letter(letter) = self { Some(letter) } else { None }
    }
}

/// Any cell but a number gives 0.
impl From<Token> for i64 {
    fn from(cell: Token) -> Self {
        cell.number().unwrap_or(0)
    }
}

impl From<Token> for Symbol {
    fn from(cell: Token) -> Self {
        cell.letter().map_or(Self::Number(cell.into()), Self::Letter)
    }
}

/// Whether a `field` between two separators holds one number and nothing else.
pub fn is_a_number(field: &str) -> bool {
    matches!(Token::parse(field.trim()), Ok(Token::Number(_)))
}

/// A word less its quotes, Markdown's emphasis and LaTeX's dollars.
pub fn undressed(mut word: &str) -> &str {
    for quote in ["\"", "'", "**", "`", "$"] {
        let inner = word.strip_prefix(quote).and_then(|rest| rest.strip_suffix(quote));
        word = inner.filter(|inner| !inner.contains(quote)).map_or(word, str::trim);
    }
    word
}

/// What the cells of the wanted grid may hold. From `Blanks` on, each allows more than the last.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Entries {
    Numbers,
    /// Numbers and letters.
    Symbols,
    /// Numbers, empty cells, and blanks such as `?`.
    Blanks,
    /// Those, and letters and marks such as `□` as blanks too.
    Marks,
    /// Those, and even the signs that start a comment.
    AnyMarks,
}

impl Entries {
    pub fn allows_blanks(self) -> bool {
        self >= Self::Blanks
    }

    pub fn allows(self, token: Token) -> bool {
        match token {
            Token::Number(_) | Token::Empty => true,
            // `n = 3` and `8 + 1 + 6 = 15` are text, even where marks and letters are cells.
            Token::Word | Token::Mark('=') => false,
            Token::Blank(_) => self.allows_blanks(),
            Token::Mark(_) => self >= Self::Marks,
            Token::Letter(_) => self == Self::Symbols || self >= Self::Marks,
        }
    }
}
