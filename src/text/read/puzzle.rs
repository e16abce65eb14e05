//! Puzzles. What a row means can depend on all the others, so they are held first.

use std::io::Read;

use super::assembler::Row;
use super::heading::Title;
use super::margins::{MAX_ORDER, Written, cell, cut_square, span, widest};
use super::rows::Rows;
use super::{Cell, Kind, bad, counts_up, decimal_commas, no_grid, past_limit};
use crate::{Grid, Result};

/// Reads one square with blanks, up to order 32.
///
/// A blank is `?`, `_`, `.`, `*`, `NA`, `NaN`, `null` or `None` in any letter case, or an empty
/// cell between separators. Rows parted by tabs may be short: their missing cells are blanks.
///
/// ```
/// let puzzle = magic_squares::text::read_puzzle("8\t1\n\t?\n4\n".as_bytes())?;
/// assert_eq!((puzzle.order(), puzzle.cell(2, 0), puzzle.cell(2, 1)), (3, Some(Some(4)), Some(None)));
/// # Ok::<(), magic_squares::Error>(())
/// ```
pub fn read_puzzle(source: impl Read) -> Result<Grid<Option<i64>>> {
    let mut rows = all_rows(source)?;
    let tabbed = rows.iter().any(|row| row.tabbed);
    let is_in_doubt = |row: &&Row| row.may_have_decimal_commas() || tabbed && row.commas > 0;
    if let Some(row) = rows.iter().find(is_in_doubt) {
        return Err(decimal_commas(row.line));
    }
    drop_order(&mut rows, tabbed)?;
    let top = top_row(&rows);
    let title = rows[top].title.take();
    if let Some(among_rows) = rows.iter_mut().find_map(|row| row.title.take()) {
        return Err(among_rows.complaint);
    }
    let grid = refuse_labels(&rows, title.is_some())
        .and_then(|()| if tabbed { restore_empty_rows(&mut rows) } else { Ok(()) })
        .and_then(|()| cut_square(&rows, tabbed));
    match (title, grid) {
        (Some(title), Ok(grid)) if may_be_a_row(&title, &rows, grid.order(), tabbed) => {
            Err(title.complaint)
        }
        (Some(title), Err(error)) if title.looks_like_row || title.columns > 1 => {
            Err(title.explain(&error))
        }
        (_, grid) => grid,
    }
}

/// A row with a slip in it passes for a title. The square of order `n` below it vouches for the
/// title only if it leaves no room for a larger square, and short rows vouch for nothing.
fn may_be_a_row(title: &Title, rows: &[Row], n: usize, tabbed: bool) -> bool {
    let is_plainly_whole = n > 2 && Written::of(rows).is_marked_square();
    let leaves_room = title.columns > n && (tabbed || widest(rows) > n) && !is_plainly_whole;
    leaves_room || tabbed && title.looks_like_row
}

/// The first row with anything written in it, or else the very first.
fn top_row(rows: &[Row]) -> usize {
    rows.iter().position(|row| !row.is_empty()).unwrap_or(0)
}

fn all_rows(source: impl Read) -> Result<Vec<Row>> {
    let (mut source, mut rows) = (Rows::new(source, Kind::Puzzle), Vec::<Row>::new());
    let (mut full_rows, mut empty_in_a_row) = (0, 0);
    while let Some(mut row) = source.next()? {
        if let Some(title) = &row.title {
            rows.retain(|above| above.line > title.line || !above.is_empty());
        }
        (full_rows, empty_in_a_row) =
            if row.is_empty() { (full_rows, empty_in_a_row + 1) } else { (full_rows + 1, 0) };
        if full_rows > MAX_ORDER + 1 {
            return Err(past_limit(row.line, format!("order {MAX_ORDER} for a puzzle")));
        }
        // More empty rows than a puzzle could use say nothing new.
        if empty_in_a_row <= MAX_ORDER + 1 {
            row.cells.shrink_to_fit();
            rows.push(row);
        }
    }
    let first = rows.first().ok_or_else(no_grid)?;
    // Markdown needs a header, so an empty one is no row of the square.
    if first.is_empty()
        && source.rule_line() == Some(first.line + 1)
        && rows.len() > first.cells.len()
    {
        rows.remove(0);
    }
    if let Some(title) = source.into_unclaimed_title() {
        rows.retain(|row| row.line > title.line);
        let Some(top) = rows.first_mut() else { return Err(title.complaint) };
        top.title = Some(title);
    }
    // Outer bars are a border only if every row has them; otherwise they part off empty cells.
    if rows.iter().any(|row| !row.is_bordered && row.cells.len() > 1) {
        for row in rows.iter_mut().filter(|row| row.is_bordered) {
            row.cells = [&[Cell::Empty], &row.cells[..], &[Cell::Empty]].concat();
        }
    }
    Ok(rows)
}

/// Drops a lone order n that stands above a square of that order.
fn drop_order(rows: &mut Vec<Row>, tabbed: bool) -> Result<()> {
    let top = top_row(rows);
    let (first, rest) = (&rows[top], &rows[top + 1..]);
    let mut written = first.cells.iter().filter(|&&cell| cell != Cell::Empty);
    let (Some(&Cell::Number(n @ 2..)), None) = (written.next(), written.next()) else {
        return Ok(());
    };
    if rest.is_empty() || !cut_square(rest, tabbed).is_ok_and(|square| square.order() as i64 == n) {
        return Ok(());
    }
    let is_plainly_whole =
        Written::of(rest).is_marked_square() || rest.iter().all(|row| row.cells.len() as i64 == n);
    if !is_plainly_whole && (tabbed || widest(rows) as i64 > n) {
        let doubt = "this could be the order or a short row; remove it, or mark its blanks with ?";
        let slip = rest.iter().find_map(|row| row.title.as_ref());
        return Err(slip.map_or_else(|| bad(first.line, doubt), |title| title.complaint.clone()));
    }
    rows.drain(..=top);
    Ok(())
}

/// Numbered rows and columns would pass for givens.
fn refuse_labels(rows: &[Row], has_title: bool) -> Result<()> {
    let full = span(rows.len(), |at| !rows[at].is_empty());
    let (top, below) = (&rows[full.start], &rows[full.start + 1..]);
    let columns = span(top.cells.len(), |at| top.cells[at] != Cell::Empty);
    let labels = &top.cells[columns.clone()];
    let from_zero = labels.first() == Some(&Cell::Number(0));
    let counts_down =
        |rows: &[Row], column: usize| counts_up(rows.iter().map(|row| cell(row, column)));

    let heads_the_rest = labels.len() > 1 && (full.len() - 1..=below.len()).contains(&labels.len());
    let label_row = heads_the_rest
        && counts_up(labels.iter().copied())
        && match columns.start {
            _ if from_zero => true,
            0 => below.iter().all(|row| row.cells.len() == labels.len()),
            start => counts_down(&below[..labels.len()], start - 1),
        };
    let label_column = rows.len() > 1
        && counts_down(rows, 0)
        && (widest(rows) == rows.len() + 1 || has_title && from_zero);
    if label_row || label_column {
        return Err(bad(
            top.line,
            "these rows or columns look numbered; remove the labels, or any empty margin",
        ));
    }
    Ok(())
}

/// An empty row may have lost its tabs altogether. Blank lines are such rows where the square
/// needs exactly those, and are in doubt where other rows have lost tabs too.
fn restore_empty_rows(rows: &mut Vec<Row>) -> Result<()> {
    let (first, last, width) = (rows[0].line, rows[rows.len() - 1].line, widest(rows));
    let gaps: Vec<u64> = rows
        .windows(2)
        .filter(|pair| pair[1].line > pair[0].line + 1)
        .map(|pair| pair[0].line + 1)
        .collect();
    let is_double_spaced =
        gaps.len() + 1 == rows.len() && gaps.len() > 1 && last - first == 2 * gaps.len() as u64;
    let is_trimmed = rows.len() < 3 || rows.iter().any(|row| row.cells.len() < width);
    if rows.len() < width && last - first + 1 == width as u64 {
        for (at, line) in (first..last).enumerate() {
            if rows[at].line != line {
                rows.insert(at, Row { line, ..Row::default() });
            }
        }
    } else if let (Some(&line), true) = (gaps.first(), is_trimmed && !is_double_spaced) {
        return Err(bad(
            line,
            "among short rows, this could be a row of blanks; remove it, or put ? in it",
        ));
    }
    Ok(())
}
