//! Decides whether a line of text could be a row. A row with a typo or a remark in it looks like
//! text, and skipping it would change the grid.

use super::FORMS;
use super::mention::lists_numbers_for;
use super::parsed_row::{Role, Row};
use super::tally::Tally;
use super::token::{Token, is_a_number};
use crate::{Error, ErrorKind};

/// What a line of text stands beside, which sets how like a row it must be.
#[derive(Clone, Copy)]
pub enum Beside {
    /// Only other text.
    Text,
    /// Rows of this width that make no square, or the rings of a circle.
    Rows(usize),
    /// Rows of this width that make a square once their labels are off.
    LabelledRows(usize),
    /// A puzzle of this `order`, in a table whose `widest` row may be wider.
    Puzzle { order: usize, widest: usize, is_tabbed: bool },
}

/// Whether `text` could be a row of the table that it stands `beside`.
pub fn could_be_row(text: &Row, beside: Beside) -> bool {
    // `Row # 6 1 8` may hide a row, but beside a table `S = 15 # 3 * 5` is judged as `S = 15`.
    let line =
        if matches!(beside, Beside::Text) { &text.whole_line } else { text.without_comment() };
    let tally = Tally::of(line).without_sums();
    let (numbers, is_numeric) = (tally.alone(), tally.is_mostly_numbers());
    // Beside rows of three: `ab,,`, `8 l0 6` and `8 1 6 is the top`.
    let fits = |width: usize| {
        let has_as_many_words = numbers > 0 && text.cells.len() == width;
        text.fields == width || has_as_many_words || numbers >= width
    };
    match beside {
        Beside::Text => is_numeric || text.has_only_cells(),
        Beside::Rows(width) => is_numeric || fits(width),
        // A title that lists all the numbers of a square is longer than any row.
        Beside::LabelledRows(width @ 4..) if lists_numbers_for(width - 1, line) => false,
        Beside::Puzzle { order: order @ 3.., .. } if lists_numbers_for(order, line) => false,
        Beside::LabelledRows(width) => {
            // `0 ab cd 6` has its label, but `,V1,V2,V3` only fits.
            let has_label = matches!(text.cells[..], [Token::Number(_), ..]);
            // `ab ? ? ?` has one typo, and `4x ? 5y ?` has two.
            let names = text.words.lines().filter(|word| word.starts_with(char::is_alphabetic));
            let has_typos = text.cells.len() == width && names.count() <= 1 && !line.contains('=');
            has_typos || (is_numeric || has_label) && fits(width)
        }
        Beside::Puzzle { order, widest, is_tabbed } => {
            // With `ab,,` as a row, the `8,1,` and `4,,` below it are no puzzle of order 2.
            let leaves_room = text.fields > order && (is_tabbed || widest > order);
            // A row separated by tabs may have any width: `8\tab`, `8 1 ab`, `4.5` or `4x`. But
            // the title `Puzzle 1\t\t` has no number in a cell of its own.
            let has_given = text.role == Role::Tabbed && line.split('\t').any(is_a_number);
            let stem = text.words.trim().trim_end_matches(|c: char| c.is_ascii_alphabetic());
            let is_typo = text.cells.len() == 1 && stem.parse::<f64>().is_ok();
            let is_short_row = has_given || numbers > 1 && is_numeric || is_typo;
            leaves_room || is_tabbed && is_short_row
        }
    }
}

/// Explains the `error` in rows of this `width` by a line of `text` that may be one of them.
pub fn blame<'a>(
    error: &Error,
    mut text: impl Iterator<Item = &'a Row>,
    width: usize,
) -> Option<Error> {
    // In `1.5 ? ?`, the only given is the typo.
    let has_a_rows_shape = |line: &Row| {
        line.cells.len() == width && line.cells.iter().any(|&cell| cell != Token::Word)
    };
    let line =
        text.find(|line| could_be_row(line, Beside::Rows(width)) || has_a_rows_shape(line))?;
    Some(line.complaint().and(format!("if that line is only a title, the problem is on {error}")))
}

/// The error for an input that is only `text`.
pub fn no_grid(text: &[Row]) -> Error {
    match text.iter().find(|line| could_be_row(line, Beside::Text)).or(text.first()) {
        Some(line) => line.complaint().and("no grid was found").and(advice_on(text)),
        None => ErrorKind::BadInput.because("the input has no grid"),
    }
}

/// What would make these lines of `text` a grid.
pub fn advice_on(text: &[Row]) -> &'static str {
    // `| Row 1 | 8 | 1 | 6 |`
    let has_a_label = |line: &&Row| {
        let after = line.cells.iter().rev().take_while(|&&cell| cell != Token::Word).count();
        let is_named = line.words.lines().next().is_some_and(|it| it.contains(char::is_alphabetic));
        line.cells[0] == Token::Word && is_named && after > 2
    };
    let labelled = text.iter().filter(has_a_label).count();
    if labelled > 1 { "if the rows start with labels, remove the labels" } else { FORMS }
}
