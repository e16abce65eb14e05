//! Finds two things on a worksheet that can shift a puzzle by a row: a label beside a row, which
//! makes it pass for text, and a border of underscores, which passes for a row of blanks.
//!
//! ```text
//! a) | 4 |   | 2 |
//!    |   | 5 |   |
//!    | 8 |   | 6 |
//!    |___|___|___|
//! ```

use std::iter;

use super::bad;
use super::labels::is_header_with_corner;
use super::parsed_row::Row;
use super::skip_text::Rows;
use super::token::{Entries, Token, is_a_number};
use crate::{Error, ErrorKind, Grid, Result};

const BARS: [char; 2] = ['|', '│'];
const FIELD_ENDS: [char; 5] = ['|', '│', ',', ';', '\t'];

/// Refuses the `square` that was read with these `entries`, if a row of it was left out as text.
pub fn check_text(input: &[u8], entries: Entries, square: &Grid<Token>) -> Result<()> {
    let mut rows = Rows::new(input, entries);
    loop {
        let row = rows.next()?;
        if let Some(text) = row.text_above.iter().find(|text| holds_a_row(text, entries, square)) {
            let advice = "this line looks like a row, so remove any label or remark from it";
            return Err(text.complaint().and(advice));
        } else if row.cells.is_empty() {
            return Ok(());
        }
    }
}

fn holds_a_row(text: &Row, entries: Entries, square: &Grid<Token>) -> bool {
    let line = text.without_comment();
    // The title `Puzzle 1,,` has no number in a cell of its own.
    let has_a_given = line.split(FIELD_ENDS).any(is_a_number);
    // Mere numbers, as in `Use these: 3, 5, 7`, show no row.
    let shows_a_row = |cell: &Token| match cell {
        Token::Number(_) => has_a_given && line.contains(BARS),
        Token::Empty => has_a_given && square.cells().contains(cell),
        Token::Blank(_) => square.cells().contains(cell),
        _ => false,
    };
    let is_a_row = |cells: &[Token]| {
        let numbers: Vec<i64> = cells.iter().filter_map(|cell| cell.number()).collect();
        // `3 * 3` is a size, and `15 | 15 | 15` are totals.
        let repeats = numbers.len() > 1 && numbers.iter().all(|&number| number == numbers[0]);
        // `Sum,15,,` has a number too large for the square, and a spreadsheet's empty cells.
        let is_a_caption = matches!(numbers[..], [it] if !(1..=square.cells().len() as i64).contains(&it))
            && cells.iter().all(|cell| matches!(cell, Token::Number(_) | Token::Empty));
        let has_givens = !numbers.is_empty() && !repeats && !is_a_caption;
        cells.len() >= square.order() && has_givens && cells.iter().any(shows_a_row)
    };
    let mut between_words = text.cells.split(|&cell| !entries.allows(cell));
    between_words.any(is_a_row) && !is_header_with_corner(text)
}

/// Explains the `error` by a line such as `|___|___|___|`, if the `input` has one.
pub fn blame_a_border(input: &[u8], error: Error) -> Error {
    let mut rows = Rows::new(input, Entries::AnyMarks);
    let mut all = iter::from_fn(|| rows.next().ok().filter(|row| !row.cells.is_empty()));
    let is_drawn = |line: &str| line.contains("_|_") && line.chars().all(|c| "_| \t".contains(c));
    match all.find(|row| is_drawn(&row.whole_line)) {
        Some(border) if error.kind() == ErrorKind::BadInput => {
            let why = "these underscores may be a border; if so, remove every line like this one";
            bad(border.line, why).and(format!("if they are blanks, the problem is on {error}"))
        }
        _ => error,
    }
}
