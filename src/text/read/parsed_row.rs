//! Defines a row: the cells and words of one line or list. Every notation is turned into rows.

use super::bad;
use super::number::Flaw;
use super::token::Token;
use crate::Error;
use crate::error::Kind;
use crate::quote::quote;

#[derive(Clone, Default)]
pub struct Row {
    pub line: u64,
    pub cells: Vec<Token>,
    /// The spelling of each [`Token::Word`], a line each.
    pub words: String,
    /// The line as it was written, with its comment. In a list, the text between two brackets.
    pub whole_line: String,
    /// How many bytes of that the comment takes.
    pub comment_length: usize,
    /// How many columns of a spreadsheet it would fill.
    pub fields: usize,
    /// Whether it is already known to hold only numbers, which spares large inputs a second look.
    pub is_numbers: bool,
    pub role: Role,
    /// The serial number of the list of rows that it stands in.
    pub group: Option<u64>,
    /// Whether that list stands in another, or it is a heading such as Octave's `ans(:,:,2) =`.
    pub is_layer: bool,
    /// The lines of text since the row before.
    pub text_above: Vec<Row>,
    /// If its empty cells were dropped, the columns in which the others stood.
    pub columns: Vec<usize>,
}

/// What a row may be besides its cells. Only the rows around it can tell.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Role {
    #[default]
    Plain,
    /// Separated by tabs, which may indent it, and which editors trim from its end.
    Tabbed,
    /// Between bars, which are a border or else set off two more cells.
    Bordered,
    /// `2.` or `[2]`: a cell, or the number of an exercise.
    Numbering,
}

impl Row {
    pub fn push(&mut self, word: &str) {
        let cell = Token::parse(word).unwrap_or(Token::Word);
        if cell == Token::Word {
            self.words.extend([word, "\n"]);
        }
        self.cells.push(cell);
    }

    pub fn without_comment(&self) -> &str {
        &self.whole_line[..self.whole_line.len() - self.comment_length]
    }

    pub fn written(&self) -> impl Iterator<Item = Token> {
        self.cells.iter().copied().filter(|&cell| cell != Token::Empty)
    }

    pub fn is_empty(&self) -> bool {
        self.written().next().is_none()
    }

    /// Whether it is like `- - -`: a rule, unless a puzzle needs it as a row of blanks.
    pub fn is_dashed(&self) -> bool {
        let is_dash = |cell| matches!(cell, Token::Mark(mark) if "-—=~+#%/".contains(mark));
        !self.is_empty() && self.written().all(is_dash)
    }

    /// How many of its cells are numbers.
    pub fn numbers(&self) -> usize {
        self.written().filter_map(Token::number).count()
    }

    /// Whether it has no word, and is no equation or sum such as `n = 3` or `8 + 1 + 6`.
    pub fn has_only_cells(&self) -> bool {
        let is_arithmetic = |token| matches!(token, Token::Mark('=' | '+'));
        self.words.is_empty() && !self.written().any(is_arithmetic)
    }

    /// Says why this is no row of numbers.
    pub fn complaint(&self) -> Error {
        let undecoded = self.words.lines().find(|word| word.contains('\u{fffd}'));
        if let Some(word) = undecoded.or(self.words.lines().next()) {
            let cause = match Token::parse(word) {
                _ if undecoded.is_some() => "is not valid UTF-8; save the file as UTF-8",
                Err(Flaw::Elision) => "means that some cells are not shown; print the whole grid",
                Err(Flaw::MaybeRounded) => "may be rounded; print all of its digits",
                Err(Flaw::TooLarge) => "does not fit in a signed 64-bit integer",
                Err(Flaw::Comma) => "has a comma in it; write whole numbers with digits only",
                _ => "is not a whole number",
            };
            return bad(self.line, format!("{} {cause}", quote(word)));
        }
        let no_number = |sign: char| bad(self.line, format!("{sign:?} is not a whole number"));
        // Letters come last: in `a b / b a` they may be symbols, and only the slash is wrong.
        let other = self.written().find(|cell| matches!(cell, Token::Mark(_) | Token::Blank(_)));
        match (other, self.written().find_map(Token::letter)) {
            (Some(Token::Mark(mark)), _) => no_number(mark),
            (Some(_), None) => bad(self.line, "a cell is blank").suggesting(Kind::Puzzle),
            (Some(_), Some(_)) => bad(self.line, "a cell is blank"),
            (None, Some(letter)) if self.numbers() == 0 => {
                no_number(letter).suggesting(Kind::Latin)
            }
            (None, Some(letter)) => no_number(letter),
            (None, None) => bad(self.line, "expected a row, but this line is a heading"),
        }
    }
}
