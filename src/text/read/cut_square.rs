//! Cuts the next square from a stream of rows. Their width gives its order, since the judges print
//! one square under another with nothing between.
//!
//! A table that is no square as it stands may be one with a header, with labels, or with both.
//! Each of those readings needs a shape of its own, so at most one fits.

use std::io::{self, Read};

use super::labels::{counts_up, has_side_labels, is_header_with_corner};
use super::parsed_row::Row;
use super::skip_text::Rows;
use super::stray_row::{Beside, blame, could_be_row};
use super::token::Token;
use super::{bad, delimited, past_limit};
use crate::error::Kind;
use crate::parts::words::count;
use crate::{Error, Grid, Result};

/// Reads the square of this `order` that is written as one `row`, above the `next`.
pub fn folded<T: Copy + From<Token>>(row: &Row, order: usize, next: &Row) -> Result<Grid<T>> {
    if has_lost_row(row, next) {
        return Err(misshapen(row, 1, next));
    } else if delimited::is_ragged(row.without_comment(), order) {
        return Err(bad(row.line, format!("the rows on this line do not all have {order} cells")));
    }
    Ok(Grid::new(order, with_room(row, order * order)?))
}

/// Reads the square whose first row is `top`.
pub fn square<T: Copy + From<Token>>(
    rows: &mut Rows<impl Read>,
    top: &Row,
    max_order: usize,
) -> Result<Grid<T>> {
    let below = rows.peek(0)?;
    // pandas leaves the corner empty, so its header `0 1 2` is a cell short of `0 8 1 6`.
    let has_corner = below.cells.len() == top.cells.len() + 1 && below.text_above.is_empty();
    let is_short_header = has_corner && counts_up(&top.cells);
    let under_header = if is_short_header { Some(rows.next()?) } else { None };
    let first = under_header.as_ref().unwrap_or(top);
    let width = first.cells.len();
    let height = width - usize::from(is_short_header);

    if least_order(first, rows.peek(0)?) > max_order {
        return Err(past_limit(top.line, format!("order {max_order}")));
    }
    let mut entries = with_room(first, (width + 1) * width)?;
    let (mut side, mut line) = (vec![first.cells[0]], first.line);
    while continues(first, rows.peek(0)?) {
        let is_full = side.len() >= height;
        let has_one_more = side.len() == width && is_under_header(rows, first, line)?;
        if is_full && !has_one_more {
            break;
        }
        let row = rows.next()?;
        entries.extend(row.cells.iter().copied().map(T::from));
        side.push(row.cells[0]);
        line = row.line;
    }

    let next = rows.peek(0)?;
    // A row with a slip in it passes for text, and may leave the rest the shape of labelled rows.
    let is_whole = is_short_header || !has_lost_row(first, next);
    let has_labels = is_whole && has_side_labels(&side, width);
    if has_labels {
        let mut columns = (0..width).cycle();
        entries.retain(|_| columns.next() != Some(0));
    } else if side.len() > width {
        entries.drain(..width);
    } else if side.len() < width {
        return Err(misshapen(first, side.len(), next));
    }
    Ok(Grid::new(width - usize::from(has_labels), entries))
}

/// The smallest order that a table with these two rows on top can have. It lets one that is too
/// large be refused before it is held.
fn least_order(first: &Row, second: &Row) -> usize {
    let side: Vec<Token> =
        first.cells.iter().take(1).chain(second.cells.first()).copied().collect();
    first.cells.len() - usize::from(counts_up(&side))
}

/// Whether `first` is a header such as `1 2 3`: it counts up, and its table has just one row more
/// than the square that ends on `line`.
fn is_under_header(rows: &mut Rows<impl Read>, first: &Row, line: u64) -> Result<bool> {
    let last_line = rows.peek(0)?.line;
    let after = rows.peek(1)?;
    // A blank line parts two such tables, unless all their rows are double-spaced.
    let is_parted = || after.line - last_line > last_line - line;
    let ends = !continues(first, after) || is_parted();
    Ok(ends && counts_up(&first.cells))
}

/// The entries of `row`, with room for `count`. Lack of memory is an error, not an abort.
pub fn with_room<T: From<Token>>(row: &Row, count: usize) -> Result<Vec<T>> {
    let mut entries = Vec::new();
    let out_of_memory = |_| Error::io("hold the grid", &io::ErrorKind::OutOfMemory.into());
    entries.try_reserve_exact(count).map_err(out_of_memory)?;
    entries.extend(row.cells.iter().copied().map(T::from));
    Ok(entries)
}

/// Whether `next` is another row of the table that `first` starts.
pub fn continues(first: &Row, next: &Row) -> bool {
    let is_alike = next.group == first.group && next.cells.len() == first.cells.len();
    is_alike && next.text_above.is_empty() && is_aligned(first, next)
}

/// Whether the empty cells dropped from two rows are parts of whole columns.
fn is_aligned(first: &Row, next: &Row) -> bool {
    // `8,1,6,` and `3,5,7` differ only in their margins.
    let is_solid = |row: &Row| row.columns.last().is_none_or(|last| last + 1 == row.cells.len());
    first.columns == next.columns || is_solid(first) && is_solid(next)
}

/// Whether the text just above or below a table is more like one of its rows than a header.
fn has_lost_row(first: &Row, next: &Row) -> bool {
    let above = first.text_above.last().filter(|text| !is_header_with_corner(text));
    let beside = Beside::LabelledRows(first.cells.len());
    above.into_iter().chain(next.text_above.first()).any(|text| could_be_row(text, beside))
}

/// Says why the `height` rows from `first` make no square, given the row that comes `next`.
fn misshapen(first: &Row, height: usize, next: &Row) -> Error {
    let width = first.cells.len();
    if next.cells.len() > 1 && next.group == first.group && !continues(first, next) {
        return uneven(first, next);
    }
    let found = format!("{} of {}", count(height, "row"), count(width, "cell"));
    let advice = if height + 1 == width { "; remove any totals or labels" } else { "" };
    let error = bad(first.line, format!("expected a square (n rows of n), found {found}{advice}"));
    blame(error, next.text_above.first().into_iter().chain(first.text_above.last()), width)
}

/// Says why `next` does not continue the table that `first` starts.
pub fn uneven(first: &Row, next: &Row) -> Error {
    let (line, width) = (first.line, first.cells.len());
    if let Some(text) = next.text_above.first() {
        text.complaint().and(format!("as text, it may cut short the grid on line {line}"))
    } else if next.group != first.group {
        bad(next.line, format!("more numbers follow the list on line {line}"))
    } else if !is_aligned(first, next) {
        let why = format!("this row or the one on line {line} has an empty cell");
        bad(next.line, why).suggesting(Kind::Puzzle)
    } else {
        let found = count(next.cells.len(), "cell");
        bad(next.line, format!("this row has {found}, but the one on line {line} has {width}"))
    }
}
