//! Decides whether a line of text could be a row. A row with a typo, a label or a remark in it
//! looks like text, and skipping it would change the grid.

use super::FORMS;
use super::labels::is_header_with_corner;
use super::mention::lists_numbers_for;
use super::parsed_row::{Role, Row};
use super::tally::Tally;
use super::token::{Entries, Token, is_a_number};
use crate::{Error, ErrorKind, Grid};

const BARS: [char; 2] = ['|', '│'];
const FIELD_ENDS: [char; 5] = ['|', '│', ',', ';', '\t'];

/// What a line of text stands beside, which sets how like a row it must be.
#[derive(Clone, Copy)]
pub enum Beside<'a> {
    /// Only other text.
    Text,
    /// Rows of this width that make no square, or the rings of a circle.
    Rows(usize),
    /// Rows of this width that make a square once their labels are off.
    LabelledRows(usize),
    /// A puzzle of this `order`, in a table whose `widest` row may be wider.
    Sheet { order: usize, widest: usize, is_tabbed: bool },
    /// A whole puzzle, which was read with these entries.
    Puzzle(&'a Grid<Token>, Entries),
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
        Beside::Sheet { order: order @ 3.., .. } if lists_numbers_for(order, line) => false,
        Beside::LabelledRows(width) => {
            // `0 ab cd 6` has its label, but `,V1,V2,V3` only fits.
            let has_label = matches!(text.cells[..], [Token::Number(_), ..]);
            // `ab ? ? ?` has one typo, and `4x ? 5y ?` has two.
            let names = text.words.lines().filter(|word| word.starts_with(char::is_alphabetic));
            let has_typos = text.cells.len() == width && names.count() <= 1 && !line.contains('=');
            has_typos || (is_numeric || has_label) && fits(width)
        }
        Beside::Sheet { order, widest, is_tabbed } => {
            // With `ab,,` as a row, the `8,1,` and `4,,` below it are no puzzle of order 2.
            let leaves_room = text.fields > order && (is_tabbed || widest > order);
            // A row separated by tabs may have any width: `8\tab`, `8 1 ab`, `4.5` or `4x`.
            let has_given = text.role == Role::Tabbed && has_a_given(text);
            let stem = text.words.trim().trim_end_matches(|c: char| c.is_ascii_alphabetic());
            let is_typo = text.cells.len() == 1 && stem.parse::<f64>().is_ok();
            let is_short_row = has_given || numbers > 1 && is_numeric || is_typo;
            leaves_room || is_tabbed && is_short_row
        }
        // With `a) 4 ? 2` as text, a border of dashes below the puzzle would pass for its last row.
        Beside::Puzzle(square, entries) => {
            let mut between_words = text.cells.split(|&cell| !entries.allows(cell));
            between_words.any(|cells| are_a_row(cells, text, square))
                && !is_header_with_corner(text)
        }
    }
}

/// The title `Puzzle 1,,` has no number in a cell of its own.
fn has_a_given(text: &Row) -> bool {
    text.without_comment().split(FIELD_ENDS).any(is_a_number)
}

/// Whether these `cells` of a line of `text` are like a row of `square`.
fn are_a_row(cells: &[Token], text: &Row, square: &Grid<Token>) -> bool {
    let numbers: Vec<i64> = cells.iter().filter_map(|cell| cell.number()).collect();
    let has_givens = match numbers[..] {
        [] => false,
        // `Sum,15,,` has a number too large for the square, among a spreadsheet's empty cells.
        [only] => {
            let is_padded =
                cells.iter().all(|cell| matches!(cell, Token::Number(_) | Token::Empty));
            !is_padded || (1..=square.cells().len() as i64).contains(&only)
        }
        // `3 * 3` is a size, and `15 | 15 | 15` are totals.
        [first, ..] => numbers.iter().any(|&number| number != first),
    };
    // Mere numbers, as in `Use these: 3, 5, 7`, show no row.
    let has_bars = || text.without_comment().contains(BARS) && has_a_given(text);
    let has_its_blank = |blank: &Token| match blank {
        Token::Empty => square.cells().contains(blank) && has_a_given(text),
        Token::Blank(_) => square.cells().contains(blank),
        _ => false,
    };
    cells.len() >= square.order() && has_givens && (has_bars() || cells.iter().any(has_its_blank))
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
