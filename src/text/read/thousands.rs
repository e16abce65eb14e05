//! Refuses `1.000` where it may mean a thousand. It is read as 1 only if every cell has a point and
//! no `;` separates the cells, as when a program prints three decimals.

use super::bad;
use super::labels::counts_up;
use super::parsed_row::Row;
use super::token::Token;
use crate::{Error, Result};

/// Watches the rows since the last line of text.
#[derive(Default)]
pub struct Thousands {
    /// The error for the first cell like `1.000`.
    doubt: Option<Error>,
    /// Whether a `;` or a cell with no point was seen.
    has_evidence: bool,
}

impl Thousands {
    pub fn check(&mut self, row: &Row) -> Result<()> {
        if !row.text_above.is_empty() {
            *self = Self::default();
        }
        let text = row.without_comment();
        if self.doubt.is_none() && !row.is_numbers && text.contains(".000") {
            self.doubt = numerals(text).find_map(thousands).map(|n| {
                bad(row.line, format!("{n}.000 may mean {n} or {n} thousand; write {n} or {n}000"))
            });
        }
        self.has_evidence = self.has_evidence || text.contains(';') || has_cell_without_point(row);
        self.doubt.take_if(|_| self.has_evidence).map_or(Ok(()), Err)
    }
}

fn numerals(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !c.is_alphanumeric() && !".+-".contains(c));
    words
        .map(|word| word.trim_start_matches(['+', '-']))
        .filter(|word| word.starts_with(char::is_numeric))
}

/// The `12` of `12.000`. A separator of thousands follows at most three digits, and never `0`.
fn thousands(word: &str) -> Option<u16> {
    word.strip_suffix(".000")?.parse().ok().filter(|whole| (1..1000).contains(whole))
}

/// An order, a header and a label are not cells, and have no points even beside `8.000`.
fn has_cell_without_point(row: &Row) -> bool {
    let written: Vec<Token> = row.written().collect();
    let is_order_or_header = row.cells.len() == 1 || counts_up(&written);
    let mut numerals = numerals(row.without_comment()).peekable();
    let is_label = |word: &&str| word.parse().is_ok_and(|label: usize| label <= row.cells.len());
    numerals.next_if(is_label);
    !is_order_or_header && (row.is_numbers || numerals.any(|word| !word.contains('.')))
}
