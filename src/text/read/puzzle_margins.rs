//! Finds a table with empty cells or short rows, as spreadsheets save it, among the text around
//! it. `sheet` then cuts the puzzle out of that table.

use std::io::Read;

use super::bad;
use super::cut_square::Wanted;
use super::parsed_row::{Role, Row};
use super::sheet::{MAX_ORDER, Sheet, cell};
use super::skip_text::Rows;
use super::stray_row::{Beside, blame, could_be_row};
use super::token::Token;
use crate::{Grid, Result};

/// Room for the largest puzzle under its labels, with as many empty rows above and below it.
const MAX_ROWS: usize = 3 * (MAX_ORDER + 1);

/// The one square that holds all that is written. `None` if no cell is empty or missing, or if no
/// choice of margins leaves a square.
pub fn square(source: &mut Rows<impl Read>, wanted: Wanted) -> Result<Option<Grid<Token>>> {
    let Some((rows, text)) = table_and_text(source)? else { return Ok(None) };
    let unbordered = first_without_border(&rows);
    let rows = if unbordered.is_some() { with_outer_cells(rows) } else { rows };
    let sheet = Sheet::of(if has_empty_header(&rows) { &rows[1..] } else { &rows });
    let Sheet { is_tabbed, widest, .. } = sheet;
    if !is_tabbed && !rows.iter().any(|row| row.cells.contains(&Token::Empty)) {
        return Ok(None);
    }
    let blame = |error| blame(&error, text.iter(), widest).unwrap_or(error);
    let sheet = sheet.without_order(wanted).map_err(blame)?;
    let Some(square) = sheet.cut().map_err(blame)? else { return Ok(None) };

    // Beside `1. | 4 |   | 2 |`, the bars are a border after all, and set off a column too many.
    let order = square.order();
    if let Some(line) = unbordered.filter(|_| widest > order && order > 2) {
        let why = "other rows start and end with a bar, but this one does not; remove any label";
        return Err(bad(line, why));
    }
    // A square with every blank marked has lost no row to the text, unless it is a mere 2 by 2.
    let is_plainly_whole = order > 2 && sheet.is_marked_square();
    let beside = Beside::Sheet { order, widest, is_tabbed };
    if let Some(line) = text.iter().find(|line| !is_plainly_whole && could_be_row(line, beside)) {
        return Err(line.complaint());
    }
    // Only a header makes the square shorter than what is written, and only with labels below it.
    if order < sheet.down.len() {
        let table = &sheet.rows[sheet.down.clone()];
        source.parser.left_out.add_labels(table[0].line, &table[0].cells);
        for row in &table[1..] {
            source.parser.left_out.add_labels(row.line, &[cell(row, sheet.across.start)]);
        }
    }
    Ok(Some(square))
}

/// The rows of the one table, and the text around it. `None` if there are too many, or two tables.
fn table_and_text(source: &mut Rows<impl Read>) -> Result<Option<(Vec<Row>, Vec<Row>)>> {
    let (mut rows, mut text, mut has_ended) = (Vec::<Row>::new(), Vec::new(), false);
    loop {
        let mut row = source.next()?;
        // Empty rows above a title or below a footer are no part of the table.
        if !row.text_above.is_empty() {
            has_ended = !rows.iter().all(Row::is_empty);
            rows.retain(|_| has_ended);
            text.append(&mut row.text_above);
        }
        // More empty rows than a puzzle could use say nothing new.
        let is_spare = rows.iter().rev().take_while(|row| row.is_empty()).count() > MAX_ORDER;
        match row.is_empty() {
            _ if row.cells.is_empty() => return Ok(Some((rows, text))),
            true if has_ended || is_spare => {}
            _ if has_ended || rows.len() > MAX_ROWS => return Ok(None),
            _ => rows.push(row),
        }
    }
}

/// The line of the first row that has no outer bars, if others have them.
fn first_without_border(rows: &[Row]) -> Option<u64> {
    let has_none = rows.iter().find(|row| row.role != Role::Bordered && row.cells.len() > 1)?;
    rows.iter().any(|row| row.role == Role::Bordered).then_some(has_none.line)
}

/// Outer bars are a border only if every row has them. Below `8|1|6`, `|5|` has two empty cells.
fn with_outer_cells(mut rows: Vec<Row>) -> Vec<Row> {
    for row in rows.iter_mut().filter(|row| row.role == Role::Bordered) {
        row.cells = [&[Token::Empty], &row.cells[..], &[Token::Empty]].concat();
    }
    rows
}

/// Markdown needs a header above its rule, so `|   |   |` there is no row of the square.
fn has_empty_header(rows: &[Row]) -> bool {
    let [header, below, ..] = rows else { return false };
    let is_above_rule = header.role == Role::Bordered && below.line == header.line + 2;
    let is_spare = rows.len() > header.cells.len();
    header.is_empty() && is_above_rule && is_spare
}
