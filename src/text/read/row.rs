//! What every notation gives: the cells and words of one line or list.

use super::bad;
use super::cell::Cell;
use super::number::Flaw;
use crate::Error;
use crate::error::Kind;
use crate::quote::quote;

#[derive(Clone, Default)]
pub struct Row {
    pub line: u64,
    pub cells: Vec<Cell>,
    /// The spelling of each [`Cell::Word`], a line each.
    pub words: String,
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

/// What a row may be besides its cells. Only the rows round it can tell.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Role {
    #[default]
    Plain,
    /// Parted by tabs, which may indent it, and which editors trim from its end.
    Tabbed,
    /// Between bars, which are a border or else part off two more cells.
    Bordered,
    /// `2.` or `[2]`: a cell, or the number of an exercise.
    Numbering,
}

impl Row {
    pub fn push(&mut self, word: &str) {
        let cell = Cell::parse(word).unwrap_or(Cell::Word);
        if cell == Cell::Word {
            self.words.extend([word, "\n"]);
        }
        self.cells.push(cell);
    }

    pub fn written(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied().filter(|&cell| cell != Cell::Empty)
    }

    pub fn is_empty(&self) -> bool {
        self.written().next().is_none()
    }

    /// Whether it is like `- - -`: a rule, unless a puzzle needs it as a row of blanks.
    pub fn is_dashed(&self) -> bool {
        let is_dash = |cell| matches!(cell, Cell::Mark(mark) if "-—=~+#%/".contains(mark));
        !self.is_empty() && self.written().all(is_dash)
    }

    /// How many of its cells are numbers.
    pub fn numbers(&self) -> usize {
        self.written().filter_map(Cell::number).count()
    }

    /// How many numbers it holds, counting those inside words such as `2/7/6`, if they are two or
    /// more and outnumber the words. Three together also count, however long a remark follows.
    pub fn mostly_numbers(&self) -> Option<usize> {
        // A dot is part of a number or a version, unless the whole line is like `2.7.6`.
        let is_dotted = self.cells.len() == 1 && self.words.matches('.').count() > 1;
        let pieces = self.words.split(|c: char| !c.is_alphanumeric() && (c != '.' || is_dotted));
        let numbers = self.numbers() + pieces.filter(|p| p.starts_with(char::is_numeric)).count();
        let initial = |word: &str| word.chars().find(|c| c.is_alphanumeric());
        let initials = self.words.lines().map(initial).chain(self.written().map(Cell::letter));
        let words = initials.flatten().filter(|c| c.is_alphabetic()).count();
        let has_three = self.cells.split(|cell| cell.number().is_none()).any(|run| run.len() > 2);
        (numbers >= 2 && numbers > words || has_three).then_some(numbers)
    }

    /// Whether this text could be a row of `width` cells with a slip or a remark in it.
    pub fn resembles(&self, width: usize) -> bool {
        let is_as_wide = self.fields == width || self.numbers() > 0 && self.cells.len() == width;
        is_as_wide || self.numbers() >= width
    }

    /// Says why this is no row of numbers.
    pub fn complaint(&self) -> Error {
        let undecoded = self.words.lines().find(|word| word.contains('\u{fffd}'));
        if let Some(word) = undecoded.or(self.words.lines().next()) {
            let cause = match Cell::parse(word) {
                _ if undecoded.is_some() => "is in another encoding; save the file as UTF-8",
                Err(Flaw::Elision) => "stands for cells that were left out; print the whole grid",
                Err(Flaw::MaybeRounded) => "stops short of the units digit and may be rounded",
                Err(Flaw::TooLarge) => "does not fit in a signed 64-bit integer",
                Err(Flaw::Comma) => "seems to hold a decimal or thousands comma; leave it out",
                _ => "is not a whole number",
            };
            return bad(self.line, format!("{} {cause}", quote(word)));
        }
        let no_number = |sign: char| bad(self.line, format!("{sign:?} is not a whole number"));
        match self.written().find(|cell| cell.number().is_none()) {
            Some(Cell::Letter(letter)) => no_number(letter).suggesting(Kind::Latin),
            Some(Cell::Mark(mark)) => no_number(mark),
            Some(_) => bad(self.line, "a cell is blank").suggesting(Kind::Puzzle),
            None => bad(self.line, "a heading stands where a row should"),
        }
    }
}
