//! Tells text from the rows of grids. Text round a grid is skipped; a grid never is.
//!
//! A line is text if it holds anything that the wanted grid cannot. So a row with a slip in it is
//! text too: each row carries the text above it, to be blamed if the rows make no grid, and text
//! that could be a whole square is refused.

use std::collections::VecDeque;
use std::io::Read;

use super::cell::Cell::{self, Blank, Empty, Letter, Mark, Number, Word};
use super::notation::Parser;
use super::row::{Role, Row};
use super::table::folded_order;
use super::{FORMS, past_limit};
use crate::{Error, ErrorKind, Result};

const MAX_TEXT_LINES: usize = 100;

/// What the cells of the wanted grid may hold.
#[derive(Clone, Copy, PartialEq)]
pub enum Entries {
    Numbers,
    /// Numbers and letters.
    Symbols,
    /// Numbers, empty cells, and `?` and its kin.
    Blanks,
    /// Those, and any letter or mark as a blank too.
    Signs,
}

/// The rows of grids, each with the text above it. Past the last come rows with no cells.
pub struct Rows<R> {
    parser: Parser<R>,
    entries: Entries,
    ahead: VecDeque<Row>,
}

impl<R: Read> Rows<R> {
    pub fn new(source: R, entries: Entries) -> Self {
        Self { parser: Parser::new(source), entries, ahead: VecDeque::new() }
    }

    pub fn next(&mut self) -> Result<Row> {
        self.ahead.pop_front().map_or_else(|| self.read(), Ok)
    }

    /// The row that comes after `skipped` others.
    pub fn peek(&mut self, skipped: usize) -> Result<&Row> {
        while self.ahead.len() <= skipped {
            let row = self.read()?;
            self.ahead.push_back(row);
        }
        Ok(&self.ahead[skipped])
    }

    fn read(&mut self) -> Result<Row> {
        let (mut text_above, mut sizes) = (Vec::new(), Vec::new());
        while let Some(mut row) = self.parser.next()? {
            if !row.is_numbers && self.entries != Entries::Signs {
                drop_remark(&mut row);
                if self.entries != Entries::Blanks {
                    drop_empty_cells(&mut row);
                }
                if row.cells.is_empty() || row.is_dashed() && row.group.is_none() {
                    continue;
                }
            }
            if row.is_numbers || !self.is_text(&row) {
                return Ok(Row { text_above, ..row });
            }
            // A row in a list, or one with blanks and no word, was never meant as text.
            let is_listed = row.group.is_some() && row.numbers() > 0;
            let is_cells = row.words.is_empty() && !row.cells.contains(&Mark('='));
            if is_listed || is_cells && row.cells.len() > 1 && row.cells.contains(&Blank) {
                return Err(row.complaint());
            } else if text_above.len() == MAX_TEXT_LINES {
                return Err(past_limit(row.line, format!("{MAX_TEXT_LINES} lines of text")));
            }
            sizes.push(if is_cells { Some(row.cells.len()) } else { row.mostly_numbers() });
            text_above.push(row);
            refuse_hidden_square(&text_above, &sizes)?;
        }
        Ok(Row { text_above, ..Row::default() })
    }

    fn is_text(&self, row: &Row) -> bool {
        let has_blanks = matches!(self.entries, Entries::Blanks | Entries::Signs);
        let is_foreign = |cell| match cell {
            Number(_) | Empty => false,
            Letter(_) => matches!(self.entries, Entries::Numbers | Entries::Blanks),
            Blank => !has_blanks,
            Mark(_) => self.entries != Entries::Signs,
            Word => true,
        };
        // R heads a layer with `, , 2`, which could also be the row of a puzzle.
        let is_heading = row.is_layer && row.group.is_none() && !has_blanks;
        let is_equation = matches!(row.cells[..], [Letter(_), Mark('='), ..]);
        let is_size = matches!(row.cells[..], [Number(a), Letter('x'), Number(b)] if a == b);
        is_heading || is_equation || is_size || row.written().any(is_foreign)
    }
}

/// Where marks are no blanks, the `#` in `8 1 6 # 15` can only start a remark.
fn drop_remark(row: &mut Row) {
    let is_sign = |cell: &Cell| matches!(cell, Mark('#' | '%' | '/'));
    if let Some(at) = row.cells.iter().position(is_sign)
        && (at > 1 || at == 0 && row.numbers() < 2)
        && row.words.is_empty()
        && !row.cells[at + 1..].iter().any(is_sign)
    {
        row.cells.truncate(at);
    }
}

fn drop_empty_cells(row: &mut Row) {
    if row.cells.contains(&Empty) {
        // Tabs also indent, so there a row starts with its first full cell.
        let is_indent = |cell: &&Cell| row.role == Role::Tabbed && **cell == Empty;
        let cells = row.cells.iter().skip_while(is_indent).enumerate();
        row.columns = cells.filter(|(_, cell)| **cell != Empty).map(|(at, _)| at).collect();
        row.cells.retain(|&cell| cell != Empty);
    }
}

/// Refuses `text` whose last n lines could hold a square of order n, perhaps with a label and a
/// total on each. `sizes` counts the cells on each line that has no words, or mostly numbers.
fn refuse_hidden_square(text: &[Row], sizes: &[Option<usize>]) -> Result<()> {
    let has_label =
        |line: &Row| line.words.lines().any(|word| word.starts_with(char::is_alphabetic));
    let has_two_cells =
        |line: &Row| line.numbers() >= 2 || line.cells.len() == 2 && !has_label(line);
    let (mut largest, mut count) = (0, 0);
    for (order, size) in (1..).zip(sizes.iter().rev().map_while(|&size| size)) {
        largest = size.max(largest);
        let lines = &text[text.len() - order..];
        let numbers = || lines.iter().flat_map(Row::written).filter_map(Cell::number);
        count += lines[0].numbers();
        let could_hold_square = match order {
            // A whole square may stand on one line, but so may column labels, which count up.
            1 => folded_order(size).or(folded_order(count)).is_some() && !numbers().is_sorted(),
            // A date above a time is likelier than a square of order 2 with odd separators.
            2 => largest <= 4 && lines.iter().all(has_two_cells),
            _ => (3..=order + 2).contains(&largest),
        };
        // One number over and over, in no square's shape, is a list of line sums.
        let is_no_square = count > 2 * order && count != order * order;
        if could_hold_square && !(is_no_square && numbers().min() == numbers().max()) {
            let why = "the lines from there may hold a square, so they are not skipped";
            return Err(lines[0].complaint().and(why).and(FORMS));
        }
    }
    Ok(())
}

/// Adds to the `error` in rows of this `width` that a line of the `text` round them may be one too.
pub fn blame<'a>(error: Error, mut text: impl Iterator<Item = &'a Row>, width: usize) -> Error {
    match text.find(|line| line.resembles(width) || line.mostly_numbers().is_some()) {
        Some(line) => line.complaint().and(format!("with that line as text, {error}")),
        None => error,
    }
}

/// The error for an input that is only `text`.
pub fn no_grid(text: &[Row]) -> Error {
    let is_rowlike = |line: &&Row| line.mostly_numbers().is_some() || line.words.is_empty();
    match text.iter().find(is_rowlike).or(text.first()) {
        Some(line) => line.complaint().and("no grid was found").and(FORMS),
        None => ErrorKind::BadInput.because("the input holds no grid"),
    }
}
