//! Cuts the next square from a stream of rows. Their width gives its order, since the judges print
//! one square under another with nothing between.
//!
//! A table that is no square as it stands may be one with labels, or one written as a single row.
//! Each of those readings needs a shape of its own, so at most one fits.

use std::io::{self, Read};

use super::cell::Cell;
use super::row::Row;
use super::rows::{Rows, blame};
use super::{bad, past_limit};
use crate::error::Kind;
use crate::parts::words::count;
use crate::{Error, Grid, Result};

/// Reads the square whose first row is `top`, which `is_first` in the input or not.
pub fn square<T: Copy + From<Cell>>(
    rows: &mut Rows<impl Read>,
    top: &Row,
    is_first: bool,
    max_order: usize,
) -> Result<Grid<T>> {
    let below = rows.peek(0)?;
    let folded = folded_order(top.cells.len()).filter(|_| is_first && below.cells.is_empty());
    let too_large = || Err(past_limit(top.line, format!("order {max_order}")));
    if folded.unwrap_or(top.cells.len()) > max_order + 1 {
        return too_large();
    }
    // pandas leaves the corner empty, so its header is a cell short.
    let has_corner = below.cells.len() == top.cells.len() + 1 && below.text_above.is_empty();
    let under_header = (has_corner && counts_up(&top.cells)).then(|| rows.next()).transpose()?;
    let first = under_header.as_ref().unwrap_or(top);
    let width = first.cells.len();
    let height = width - usize::from(under_header.is_some());

    let mut entries = with_room(first, if folded.is_some() { width } else { (width + 1) * width })?;
    let (mut side, mut line) = (vec![first.cells[0]], first.line);
    while continues(first, rows.peek(0)?)
        && (side.len() < height || side.len() == width && is_under_header(rows, first, line)?)
    {
        let row = rows.next()?;
        entries.extend(row.cells.iter().copied().map(T::from));
        side.push(row.cells[0]);
        line = row.line;
    }

    let next = rows.peek(0)?;
    // A row with a slip in it passes for text, and may leave the rest the shape of labelled rows.
    let is_whole = under_header.is_some() || !has_lost_row(first, next);
    let order = match folded {
        _ if side.len() == width => width,
        Some(order) if is_whole => order,
        _ if is_whole && has_side_labels(&side, width) => {
            let mut columns = (0..width).cycle();
            entries.retain(|_| columns.next() != Some(0));
            width - 1
        }
        _ if side.len() > width => {
            entries.drain(..width);
            width
        }
        _ => return Err(misshapen(first, side.len(), next)),
    };
    if order > max_order { too_large() } else { Ok(Grid::new(order, entries)) }
}

/// Whether `first` is a header: it counts up, and its table has just one row more than the square
/// that ends on `line`. A wider gap than that between its rows also ends a table.
fn is_under_header(rows: &mut Rows<impl Read>, first: &Row, line: u64) -> Result<bool> {
    let last_line = rows.peek(0)?.line;
    let after = rows.peek(1)?;
    let ends = !continues(first, after) || after.line - last_line > last_line - line;
    Ok(ends && counts_up(&first.cells))
}

/// The entries of `row`, with room for `count`. Lack of memory is an error, not an abort.
pub fn with_room<T: From<Cell>>(row: &Row, count: usize) -> Result<Vec<T>> {
    let mut entries = Vec::new();
    let out_of_memory = |_| Error::io("hold the grid", &io::ErrorKind::OutOfMemory.into());
    entries.try_reserve_exact(count).map_err(out_of_memory)?;
    entries.extend(row.cells.iter().copied().map(T::from));
    Ok(entries)
}

/// Whether two or more `cells` count up from 0 or 1.
pub fn counts_up(cells: &[Cell]) -> bool {
    let [Cell::Number(first @ (0 | 1)), _, ..] = *cells else { return false };
    cells.iter().zip(first..).all(|(&cell, label)| cell == Cell::Number(label))
}

/// Whether the first cells of rows of this `width` are labels beside a square.
pub fn has_side_labels(side: &[Cell], width: usize) -> bool {
    side.len() + 1 == width && counts_up(side)
}

/// The order of the square that one row of so many `cells` folds into.
pub fn folded_order(cells: usize) -> Option<usize> {
    Some(cells.isqrt()).filter(|&order| order >= 3 && order * order == cells)
}

/// Whether `next` is another row of the table that `first` starts.
pub fn continues(first: &Row, next: &Row) -> bool {
    let is_alike = next.group == first.group && next.cells.len() == first.cells.len();
    is_alike && next.text_above.is_empty() && is_aligned(first, next)
}

/// Whether the empty cells dropped from two rows are parts of whole columns.
fn is_aligned(first: &Row, next: &Row) -> bool {
    let is_solid = |row: &Row| row.columns.last().is_none_or(|last| last + 1 == row.cells.len());
    first.columns == next.columns || is_solid(first) && is_solid(next)
}

/// Whether the text just above or below a table is more like one of its rows than a header.
fn has_lost_row(first: &Row, next: &Row) -> bool {
    let above = first.text_above.last().filter(|text| !counts_up(&text.cells[1..]));
    above.into_iter().chain(next.text_above.first()).any(|text| {
        let is_numeric = text.mostly_numbers().is_some() || text.cells[0].number().is_some();
        is_numeric && text.resembles(first.cells.len())
    })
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
