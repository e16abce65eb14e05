//! Recognises the labels of rows and columns, as pandas, R and spreadsheets print them.

use super::parsed_row::Row;
use super::token::Token;

/// Whether two or more `cells` count up from 0 or 1.
pub fn counts_up(cells: &[Token]) -> bool {
    let [Token::Number(first @ (0 | 1)), _, ..] = *cells else { return false };
    cells.iter().zip(first..).all(|(&cell, label)| cell == Token::Number(label))
}

/// Whether the first cells of rows of this `width` are labels beside a square.
pub fn has_side_labels(side: &[Token], width: usize) -> bool {
    side.len() + 1 == width && counts_up(side)
}

/// Whether `cells` are like `0 1 2` or `A B C`. The letters in `x x x` are blanks.
pub fn are_labels(cells: &[Token]) -> bool {
    let are_letters = cells.iter().all(|cell| cell.letter().is_some());
    counts_up(cells) || are_letters && cells.first() != cells.last()
}

/// Whether `text` is like `id 0 1 2` or `,A,B,C`. But `3x 0 1 2` is a row with a typo.
pub fn is_header_with_corner(text: &Row) -> bool {
    let has_typo = text.words.contains(char::is_numeric);
    !has_typo && are_labels(&text.cells[1..])
}

/// Whether `text` names the columns of a square of this `order` that has row labels: `  A B C`,
/// `id,V1,V2,V3` or `,Mon,Tue,Wed`. A title of as many words does not.
pub fn names_columns(text: &Row, order: usize) -> bool {
    let line = text.without_comment();
    let words = || line.rsplit(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_name = |word: &&str| word.chars().count() == 1 || word.ends_with(char::is_numeric);
    let ends_in_names = words().take_while(is_name).count() == order;
    let has_corner = words().count() == order + 1;
    let has_empty_corner = words().count() == order && !line.starts_with(char::is_alphanumeric);
    ends_in_names && has_corner || has_empty_corner && (ends_in_names || text.fields > order)
}
