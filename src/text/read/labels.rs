//! Numbers that label the rows or columns of a table, as pandas and spreadsheets print them.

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
