//! Takes the next square from a stream of rows. The width of the rows gives the order, because the
//! judges print squares one below another with no empty line between them.
//!
//! A table that is no square as it stands may be one with a header, with labels, or with both.
//! Each of those readings needs a shape of its own, so at most one fits.

use std::io::{self, Read};

use super::labels::{are_labels, counts_up, has_side_labels, is_header_with_corner, names_columns};
use super::parsed_row::Row;
use super::skip_text::Rows;
use super::stray_row::{Beside, blame, could_be_row};
use super::token::Token;
use super::{bad, delimited, past_limit};
use crate::error::Kind;
use crate::parts::words::count;
use crate::{Error, Grid, Result};

const HEADER_OR_ROW: &str = "this row may be a header, or the Latin square may have one row too \
    many; remove the header or the extra row";
const LABELS_OR_CELLS: &str = "the first column may be row labels, or the Latin square may be \
    missing a row; remove the labels or add the row";
const SEVERAL_TABLES: &str =
    "a header or row labels seem to repeat; if these are several tables, put a title above each";

/// The kind of square that the caller wants.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub max_order: usize,
    pub is_latin: bool,
}

impl Wanted {
    pub fn check_order(self, order: usize, line: u64) -> Result<()> {
        let limit = self.max_order;
        if order > limit { Err(past_limit(line, format!("order {limit}"))) } else { Ok(()) }
    }
}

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
pub fn square<T: Copy + PartialEq + From<Token>>(
    rows: &mut Rows<impl Read>,
    top: &Row,
    wanted: Wanted,
) -> Result<Grid<T>> {
    let below = rows.peek(0)?;
    // pandas leaves the corner empty, so its header `0 1 2` is a cell short of `0 8 1 6`.
    let has_corner = below.cells.len() == top.cells.len() + 1 && below.text_above.is_empty();
    let is_latin_header = wanted.is_latin && are_labels(&top.cells) && !are_labels(&below.cells);
    let is_short_header = has_corner && (counts_up(&top.cells) || is_latin_header);
    let under_header = if is_short_header { Some(rows.next()?) } else { None };
    let first = under_header.as_ref().unwrap_or(top);
    let width = first.cells.len();
    let height = width - usize::from(is_short_header);
    wanted.check_order(least_order(first, rows.peek(0)?), top.line)?;

    let mut entries = with_room(first, (width + 1) * width)?;
    let (mut side, mut lines) = (vec![first.cells[0]], vec![first.line]);
    while continues(first, rows.peek(0)?) {
        let has_one_more = side.len() == width && is_under_header(rows, first, &side, &lines)?;
        if side.len() >= height && !has_one_more {
            break;
        }
        let row = rows.next()?;
        entries.extend(row.cells.iter().copied().map(T::from));
        side.push(row.cells[0]);
        lines.push(row.line);
    }

    let next = rows.peek(0)?;
    // A row with a typo in it passes for text, and may leave the rest the shape of labelled rows.
    let is_whole = is_short_header || !has_lost_row(first, next);
    let has_labels = is_whole && has_side_labels(&side, width);
    let has_header = is_short_header || side.len() > width;
    if has_labels {
        let mut columns = (0..width).cycle();
        entries.retain(|_| columns.next() != Some(0));
        for (&line, &label) in lines.iter().zip(&side) {
            rows.parser.left_out.add_labels(line, &[label]);
        }
    } else if side.len() > width {
        entries.drain(..width);
    } else if side.len() < width {
        return Err(misshapen(first, side.len(), next));
    }
    if has_header {
        rows.parser.left_out.add_labels(top.line, &top.cells);
    }
    let order = width - usize::from(has_labels);

    // A header alone, or labels alone, may be cells of a Latin square with the wrong height.
    let has_names = top.text_above.last().is_some_and(|text| names_columns(text, order));
    let is_given = |label: Token| rows.entries.allows_blanks() && label != Token::Number(0);
    let is_symbol = |label: Token| is_given(label) || entries.contains(&label.into());
    let are_symbols = |labels: &[Token]| is_symbol(labels[0]) && is_symbol(labels[order - 1]);
    match (wanted.is_latin, has_header, has_labels) {
        (true, true, false) if are_symbols(&top.cells) => Err(bad(top.line, HEADER_OR_ROW)),
        (true, false, true) if !has_names && are_symbols(&side) => {
            Err(bad(top.line, LABELS_OR_CELLS))
        }
        _ => Ok(Grid::new(order, entries)),
    }
}

/// The smallest order that a table with these two rows on top can have. It lets one that is too
/// large be refused before it is held.
fn least_order(first: &Row, second: &Row) -> usize {
    let may_be_labels = second.cells.first().is_some_and(|&it| counts_up(&[first.cells[0], it]));
    first.cells.len() - usize::from(may_be_labels)
}

/// Whether `first` is a header such as `1 2 3`: it counts up, and its table has just one row more
/// than the square on these `lines`, whose first column is `side`.
fn is_under_header(
    rows: &mut Rows<impl Read>,
    first: &Row,
    side: &[Token],
    lines: &[u64],
) -> Result<bool> {
    let [.., above, last] = *lines else { return Ok(false) };
    let (width, extra) = (side.len(), rows.peek(0)?);
    let (extra_line, may_be_header) = (extra.line, counts_up(&first.cells));
    // Under `0 1 2 0`, a `1` shows tables with labels, each a row short of a square.
    let labels_repeat =
        counts_up(&side[..width - 1]) && side[..2] == [side[width - 1], extra.cells[0]];

    // A blank line separates two tables, unless all their rows are double-spaced.
    let after = rows.peek(1)?;
    let ends = !continues(first, after) || after.line - extra_line > extra_line - last;
    let follows_closely = extra_line - last <= last - above;
    if labels_repeat || may_be_header && follows_closely && !ends && header_repeats(rows, first)? {
        return Err(bad(first.line, SEVERAL_TABLES));
    }
    Ok(may_be_header && ends)
}

/// Whether the rows past a square complete three tables, each under the same `header`. Enough of
/// those have as many rows as a whole number of squares.
fn header_repeats(rows: &mut Rows<impl Read>, header: &Row) -> Result<bool> {
    let width = header.cells.len();
    for at in width..width.min(3) * (width + 1) {
        let row = rows.peek(at - width)?;
        if !continues(header, row) || at % (width + 1) == 0 && row.cells != header.cells {
            return Ok(false);
        }
    }
    Ok(true)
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
    let error = bad(first.line, format!("a square needs n rows of n cells, but this has {found}"));
    let text = next.text_above.first().into_iter().chain(first.text_above.last());
    match blame(&error, text, width) {
        Some(blamed) => blamed,
        None if height > 1 && height + 1 == width => {
            error.and("add the missing row, or remove any totals or labels")
        }
        None => error,
    }
}

/// Says why `next` does not continue the table that `first` starts.
pub fn uneven(first: &Row, next: &Row) -> Error {
    let (line, width) = (first.line, first.cells.len());
    if let Some(text) = next.text_above.first() {
        text.complaint().and(format!("this line may be a row of the grid on line {line}"))
    } else if next.group != first.group {
        bad(next.line, format!("there are more numbers after the list on line {line}"))
    } else if !is_aligned(first, next) && first.numbers() == first.written().count() {
        let why = format!("this row or the row on line {line} has an empty cell");
        bad(next.line, why).suggesting(Kind::Puzzle)
    } else {
        let found = count(next.cells.len(), "cell");
        bad(next.line, format!("this row has {found}, but the row on line {line} has {width}"))
    }
}
