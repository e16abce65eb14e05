//! Puzzles. An empty cell may be a blank or a spreadsheet's margin, and only the shape of the
//! whole tells which, so all the rows are held first.

use std::io::Read;
use std::ops::Range;

use super::assembler::Row;
use super::rows::Rows;
use super::{Cell, Kind, bad, counts_up, no_grid, past_limit};
use crate::parts::words::count;
use crate::{Grid, Result};

const MAX_ORDER: usize = 32;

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
    drop_order(&mut rows, tabbed)?;
    let mut titles = rows.iter_mut().filter(|row| !row.is_empty()).map(|row| row.title.take());
    let doubt = titles.next().flatten().filter(|title| title.looks_like_row);
    if let Some(among_rows) = titles.flatten().next() {
        return Err(among_rows.complaint);
    }
    refuse_labels(&rows)?;
    if tabbed {
        restore_empty_rows(&mut rows);
    }
    let grid = cut_square(&rows, tabbed);
    match doubt {
        // Short rows make a square of almost anything, so the shape cannot vouch for them.
        Some(title) if tabbed || grid.is_err() => Err(title.complaint),
        _ => grid,
    }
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
    Ok(rows)
}

/// The positions from the first to the last for which `is_full` holds.
fn span(length: usize, is_full: impl Fn(usize) -> bool) -> Range<usize> {
    let start = (0..length).find(|&at| is_full(at)).unwrap_or(0);
    start..(0..length).rfind(|&at| is_full(at)).map_or(0, |last| last + 1)
}

fn cell(row: &Row, column: usize) -> Cell {
    row.cells.get(column).copied().unwrap_or(Cell::Empty)
}

fn widest(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

/// Drops a lone order n that stands above n rows.
fn drop_order(rows: &mut Vec<Row>, tabbed: bool) -> Result<()> {
    let (first, rest) = (&rows[0], &rows[1..]);
    let n = rest.len();
    if n > 1 && first.cells == [Cell::Number(n as i64)] && (widest(rest) <= n || !tabbed) {
        if tabbed && rest.iter().any(|row| row.cells.len() != n) {
            return Err(bad(
                first.line,
                "this could be the order or a short row; remove it, or mark its blanks with ?",
            ));
        }
        rows.remove(0);
    }
    Ok(())
}

/// Numbered rows and columns would pass for givens.
fn refuse_labels(rows: &[Row]) -> Result<()> {
    let full = span(rows.len(), |at| !rows[at].is_empty());
    let [top, below @ ..] = &rows[full] else { return Ok(()) };
    let columns = span(top.cells.len(), |at| top.cells[at] != Cell::Empty);
    let (labels, corner) = (&top.cells[columns.clone()], columns.start.checked_sub(1));
    if labels.len() < 2 || labels.len() != below.len() || !counts_up(labels.iter().copied()) {
        return Ok(());
    }
    let side = |column: usize| below.iter().map(move |row| cell(row, column));
    let from_zero = labels[0] == Cell::Number(0);
    let labelled = match corner {
        Some(column) => from_zero || counts_up(side(column)),
        None => from_zero || below.iter().all(|row| row.cells.len() == labels.len()),
    };
    if labelled {
        Err(bad(
            top.line,
            "this looks like a row of labels; remove the labels, or mark blanks with ?",
        ))
    } else {
        Ok(())
    }
}

/// Tabs may be trimmed from an empty row altogether. Blank lines are such rows where the square
/// needs exactly those.
fn restore_empty_rows(rows: &mut Vec<Row>) {
    let (first, last, width) = (rows[0].line, rows[rows.len() - 1].line, widest(rows));
    if rows.len() < width && last - first + 1 == width as u64 {
        for (at, line) in (first..last).enumerate() {
            if rows[at].line != line {
                rows.insert(at, Row { line, ..Row::default() });
            }
        }
    }
}

/// Finds the one square in the table that holds everything written in it.
fn cut_square(rows: &[Row], tabbed: bool) -> Result<Grid<Option<i64>>> {
    let down = span(rows.len(), |at| !rows[at].is_empty());
    let across = span(widest(rows), |at| rows.iter().any(|row| cell(row, at) != Cell::Empty));
    let (line, height, tight) = (rows[down.start].line, rows.len(), down.len().max(across.len()));
    let written =
        || rows[down.clone()].iter().flat_map(|row| across.clone().map(|at| cell(row, at)));

    let may_be_short = |row: &&Row| {
        tabbed && (row.tabbed || row.cells.len() <= 1) || row.is_empty() && !down.is_empty()
    };
    let shortest = rows.iter().filter(|row| !may_be_short(row)).min_by_key(|row| row.cells.len());
    let width = match shortest {
        Some(row) if row.cells.len() < across.end => {
            let found = count(row.cells.len(), "cell");
            return Err(bad(
                row.line,
                format!("this row has {found}, but another has {}", across.end),
            ));
        }
        Some(row) => row.cells.len(),
        None if tight < 3 || rows.iter().any(|row| row.cells.len() < widest(rows)) => {
            widest(rows).max(height)
        }
        None => widest(rows).max(down.len()),
    };

    // Where every blank is marked, empty cells can only be margins.
    let all_marked = written().all(|cell| cell != Cell::Empty)
        && written().any(|cell| matches!(cell, Cell::Blank | Cell::Number(0)));
    let n = if all_marked && down.len() == across.len() && tight > 1 {
        tight
    } else {
        height.min(width)
    };
    if n < tight || n == 1 && height + width > 2 && !tabbed && height != width {
        let found = format!("{} of {}", count(height, "row"), count(width, "cell"));
        return Err(bad(line, format!("expected a square (n rows of n), found {found}")));
    }
    if n > MAX_ORDER {
        return Err(past_limit(line, format!("order {MAX_ORDER} for a puzzle")));
    }
    let start = |full: &Range<usize>, length: usize| {
        let (earliest, latest) = (full.end.saturating_sub(n), full.start.min(length - n));
        (earliest == latest).then_some(earliest)
    };
    match (start(&down, height), start(&across, width)) {
        (Some(top), Some(left)) if tight == n || tight < 3 => {
            let given = |row: &Row, at: usize| {
                if let Cell::Number(number) = cell(row, at) { Some(number) } else { None }
            };
            Ok(Grid::new(
                n,
                rows[top..top + n]
                    .iter()
                    .flat_map(|row| (left..left + n).map(move |at| given(row, at)))
                    .collect(),
            ))
        }
        _ => Err(bad(
            line,
            "the empty rows and columns could be blanks or margins; mark the blanks with ?",
        )),
    }
}
