//! Separates text from the rows of grids. Text around a grid is skipped. A grid is never skipped.
//!
//! A line is text if it holds anything that the wanted grid cannot. So a row with a typo in it is
//! text too: each row carries the text above it, to be blamed if the rows make no grid, and all
//! text must pass the guard.

use std::collections::VecDeque;
use std::io::Read;

use super::guard::Guard;
use super::notation::Parser;
use super::parsed_row::{Role, Row};
use super::thousands::Thousands;
use super::token::Entries;
use super::token::Token::{self, Blank, Empty, Letter, Number};
use super::{formula, past_limit};
use crate::Result;

const MAX_TEXT_LINES: usize = 100;

/// The rows of grids, each with the text above it. Past the last come rows with no cells.
pub struct Rows<R> {
    pub parser: Parser<R>,
    pub entries: Entries,
    ahead: VecDeque<Row>,
    thousands: Thousands,
}

impl<R: Read> Rows<R> {
    pub fn new(source: R, entries: Entries) -> Self {
        let parser = Parser::new(source, entries);
        Self { parser, entries, ahead: VecDeque::new(), thousands: Thousands::default() }
    }

    pub fn next(&mut self) -> Result<Row> {
        self.peek(0)?;
        Ok(self.ahead.pop_front().unwrap_or_default())
    }

    /// The row that comes after `skipped` others.
    pub fn peek(&mut self, skipped: usize) -> Result<&Row> {
        while self.ahead.len() <= skipped {
            let row = self.past_text()?;
            self.thousands.check(&row)?;
            self.ahead.push_back(row);
        }
        Ok(&self.ahead[skipped])
    }

    fn past_text(&mut self) -> Result<Row> {
        let (mut text_above, mut guard) = (Vec::new(), Guard::default());
        while let Some(mut row) = self.parser.next()? {
            if row.is_numbers {
                return Ok(Row { text_above, ..row });
            }
            if !self.entries.allows_blanks() {
                drop_empty_cells(&mut row);
            }
            let is_rule = row.is_dashed() && row.group.is_none() && self.entries < Entries::Marks;
            if row.cells.is_empty() || is_rule {
                continue;
            } else if !self.is_text(&row) {
                return Ok(Row { text_above, ..row });
            }
            formula::check_title(row.without_comment(), row.line)?;
            if was_meant_as_row(&row) {
                return Err(row.complaint());
            } else if text_above.len() == MAX_TEXT_LINES {
                return Err(past_limit(row.line, format!("{MAX_TEXT_LINES} lines of text")));
            }
            self.parser.left_out.add(row.line, &row.whole_line);
            text_above.push(row);
            guard.check(&text_above)?;
        }
        Ok(Row { text_above, ..Row::default() })
    }

    fn is_text(&self, row: &Row) -> bool {
        // R heads a layer with `, , 2`, which could also be the row of a puzzle.
        let is_heading = row.is_layer && row.group.is_none() && !self.entries.allows_blanks();
        // `3 x 3` is no row, even where letters are cells.
        let is_size = matches!(row.cells[..], [Number(a), Letter('x'), Number(b)] if a == b);
        let is_foreign = !row.written().all(|token| self.entries.allows(token));
        is_heading || is_size || is_foreign
    }
}

/// Whether `text` is like `[[8, 1, six], …` or `8 ? 6`, which nobody writes as a title.
fn was_meant_as_row(text: &Row) -> bool {
    let is_listed = text.group.is_some() && text.numbers() > 0;
    let has_blank = text.cells.iter().any(|cell| matches!(cell, Blank(_)));
    is_listed || has_blank && text.has_only_cells() && text.cells.len() > 1
}

fn drop_empty_cells(row: &mut Row) {
    if row.cells.contains(&Empty) {
        // Tabs also indent, so there a row starts with its first full cell.
        let is_indent = |cell: &&Token| row.role == Role::Tabbed && **cell == Empty;
        let cells = row.cells.iter().skip_while(is_indent).enumerate();
        row.columns = cells.filter(|(_, cell)| **cell != Empty).map(|(at, _)| at).collect();
        row.cells.retain(|&cell| cell != Empty);
    }
}
