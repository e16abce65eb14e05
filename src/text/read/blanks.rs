//! Looks at a puzzle as it was read, for blanks that may have been meant as something else: a
//! value, a comment, the corner of a table, or what is left of a larger square.

use std::fmt::Display;

use super::comment;
use super::cut_square::Wanted;
use super::labels::counts_up;
use super::sheet::LEAST_ORDER;
use super::token::Token;
use crate::{Error, ErrorKind, Grid, Result};

const NUMERALS: &str = "一二三四五六七八九十";

/// These marks only fill a gap. Any other is a shape, such as `★`, which can name an unknown.
const FILLERS: &str = "-‐–—―−－~～#＃/／\\?？_＿*＊.．·・•×";

pub const ONLY_NUMBERS: &str = "write only numbers, with ? for each blank";

/// The square within the labels, if `table` is like `# 1 2 3` above rows that count from 1.
pub fn within_labels(table: &Grid<Token>, wanted: Wanted) -> Result<Option<Grid<Token>>> {
    let (cells, order) = (table.cells(), table.order());
    let sign = match cells[0] {
        // `magic` writes `?` itself, so that is always a cell.
        Token::Blank(Some('?')) => return Ok(None),
        Token::Mark(sign) | Token::Blank(Some(sign)) | Token::Letter(sign) => sign,
        _ => return Ok(None),
    };
    let side: Vec<Token> = table.rows().skip(1).map(|row| row[0]).collect();
    let inner: Vec<Token> = table.rows().skip(1).flat_map(|row| &row[1..]).copied().collect();
    if order <= LEAST_ORDER || !are_both_labels(&cells[1..order], &side, cells) {
        return Ok(None);
    }
    // Below `_ 1 2 3`, a 4 fits only a Latin square of order 4, which needs a blank to fill.
    let needs_the_edges = wanted.is_latin && inner.contains(&Token::Number(order as i64));
    if needs_the_edges && inner.iter().all(|&cell| i64::from(cell) != 0) {
        return Ok(None);
    } else if needs_the_edges || cells[1..].contains(&cells[0]) {
        let why = format!("{sign:?} may be a blank, or the corner of a table with labels");
        let advice = "remove any labels, or write ? in the corner if it is a blank";
        return Err(in_row(1, why).and(advice));
    }
    Ok(Some(Grid::new(order - 1, inner)))
}

/// Whether `top` and `side` are labels, and not a part of a puzzle of all these `cells`.
fn are_both_labels(top: &[Token], side: &[Token], cells: &[Token]) -> bool {
    let has_only_letters = |edge: &[Token]| edge.iter().all(|cell| cell.letter().is_some());
    let all_differ = |edge: &[Token]| edge.iter().all(|&cell| occurrences(cell, edge) == 1);
    let is_labels = |edge: &[Token]| counts_up(edge) || has_only_letters(edge) && all_differ(edge);
    let are_blanks = match (has_only_letters(top), has_only_letters(side)) {
        (true, true) => are_lettered_in_turn(&cells[1..]),
        (false, false) => false,
        // `# A B C` above `1 8 D 6` is a header, but `a b c d` above `1 8 e 6` is a row.
        _ => are_lettered_in_turn(cells),
    };
    is_labels(top) && is_labels(side) && !are_blanks
}

/// Whether all the blanks among `cells` are one stretch of the alphabet, as in `a b c` above
/// `d 10 11 8`. People skip a letter that looks like a digit, such as `l` or `o`.
fn are_lettered_in_turn(cells: &[Token]) -> bool {
    let zeros_are_blanks = occurrences(Token::Number(0), cells) > 1;
    let blanks =
        cells.iter().filter(|cell| cell.number().is_none_or(|it| it == 0 && zeros_are_blanks));
    let letters: Option<Vec<u32>> = blanks.map(|cell| cell.letter().map(u32::from)).collect();
    let Some(mut letters) = letters else { return false };
    letters.sort_unstable();
    letters.windows(2).all(|two| matches!(two[1] - two[0], 1 | 2))
}

/// Refuses a puzzle in which a blank may be more than a blank.
pub fn check(square: &Grid<Token>, wanted: Wanted) -> Result<()> {
    let cells = square.cells();
    for (number, row) in (1..).zip(square.rows()) {
        if let Some(why) = row.iter().find_map(|&cell| doubt(cell, cells, wanted)) {
            return Err(in_row(number, why).and(ONLY_NUMBERS));
        }
    }
    // No magic square has order 2, and a spreadsheet saves no empty row or column at the edge.
    if !wanted.is_latin && square.order() == 2 && cells.contains(&Token::Empty) {
        let why = "this has only 2 rows and 2 columns, so an empty row and column may be lost";
        return Err(ErrorKind::BadInput.because(why).and("write ? in each blank cell"));
    }
    Ok(())
}

/// Why `cell`, among `all` those of the puzzle, may be more than a blank.
fn doubt(cell: Token, all: &[Token], wanted: Wanted) -> Option<String> {
    match cell {
        Token::Letter(it)
            if wanted.is_latin || ties_letters(cell, all) || NUMERALS.contains(it) =>
        {
            Some(format!("the letter {it:?} may mean a value and not a blank"))
        }
        // Where empty cells are the blanks, `# 15` is likelier to be a comment.
        Token::Mark(sign) if comment::SIGNS.contains(&sign) && all.contains(&Token::Empty) => {
            Some(format!("{sign:?} may be a blank, or it may start a comment"))
        }
        Token::Mark(shape) if !FILLERS.contains(shape) && ties_shapes(cell, all) => {
            Some(format!("each {shape:?} may mean the same value, and not a blank"))
        }
        _ => None,
    }
}

/// In `a 1 a` above `b 5 c`, the two `a`s may be meant to be equal.
fn ties_letters(letter: Token, all: &[Token]) -> bool {
    let letters = all.iter().filter(|other| other.letter().is_some()).count();
    (2..letters).contains(&occurrences(letter, all))
}

/// So may the stars in `★ 7 2` above `△ ★ △`. But one `★` among many `□` is only the cell to find.
fn ties_shapes(shape: Token, all: &[Token]) -> bool {
    let is_repeated = |cell: Token| occurrences(cell, all) > 1;
    let mut other_blanks = all.iter().filter(|&&cell| cell != shape && cell.number().is_none());
    is_repeated(shape) && other_blanks.any(|&blank| is_repeated(blank))
}

fn occurrences(cell: Token, all: &[Token]) -> usize {
    all.iter().filter(|&&other| other == cell).count()
}

fn in_row(number: usize, why: impl Display) -> Error {
    ErrorKind::BadInput.because(format!("row {number}: {why}"))
}
