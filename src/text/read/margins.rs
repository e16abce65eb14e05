//! Where a puzzle lies in its table. An empty cell may be a blank or a spreadsheet's margin, and
//! only the shape of the whole tells which.

use std::ops::Range;

use super::assembler::Row;
use super::{Cell, bad, past_limit};
use crate::parts::words::count;
use crate::{Grid, Result};

pub const MAX_ORDER: usize = 32;

/// The positions from the first to the last for which `is_full` holds.
pub fn span(length: usize, is_full: impl Fn(usize) -> bool) -> Range<usize> {
    let start = (0..length).find(|&at| is_full(at)).unwrap_or(0);
    start..(0..length).rfind(|&at| is_full(at)).map_or(0, |last| last + 1)
}

pub fn cell(row: &Row, column: usize) -> Cell {
    row.cells.get(column).copied().unwrap_or(Cell::Empty)
}

pub fn widest(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.cells.len()).max().unwrap_or(0)
}

/// The rectangle round everything that is written in a table.
pub struct Written {
    down: Range<usize>,
    across: Range<usize>,
    has_marks: bool,
    /// How many of its rows have no empty cell.
    full_rows: usize,
}

impl Written {
    pub fn of(rows: &[Row]) -> Self {
        let down = span(rows.len(), |at| !rows[at].is_empty());
        let across = span(widest(rows), |at| rows.iter().any(|row| cell(row, at) != Cell::Empty));
        let is_mark = |cell: &Cell| matches!(cell, Cell::Blank | Cell::Number(0));
        let is_full = |row: &&Row| across.clone().all(|at| cell(row, at) != Cell::Empty);
        let full_rows = rows[down.clone()].iter().filter(is_full).count();
        Self {
            down,
            across,
            has_marks: rows.iter().flat_map(|row| &row.cells).any(is_mark),
            full_rows,
        }
    }

    /// Whether it is a square in which every blank is marked, so that empty cells are margins.
    pub fn is_marked_square(&self) -> bool {
        let n = self.down.len();
        self.has_marks && n > 1 && self.across.len() == n && self.full_rows == n
    }
}

/// Finds the one square in the table that holds everything written in it.
pub fn cut_square(rows: &[Row], tabbed: bool) -> Result<Grid<Option<i64>>> {
    let written = Written::of(rows);
    let Written { down, across, .. } = &written;
    let (line, height, tight) = (rows[down.start].line, rows.len(), down.len().max(across.len()));
    let width = width(rows, &written, tabbed)?;
    let n = if written.is_marked_square() { tight } else { height.min(width) };
    if n < tight || n == 1 && height != width && !tabbed {
        let found = format!("{} of {}", count(height, "row"), count(width, "cell"));
        return Err(bad(line, format!("expected a square (n rows of n), found {found}")));
    } else if n > MAX_ORDER {
        return Err(past_limit(line, format!("order {MAX_ORDER} for a puzzle")));
    }
    // Brackets and borders are drawn round the square itself.
    let is_framed =
        height == width && rows.iter().all(|row| row.block.is_some() || row.is_bordered);
    let start = |full: &Range<usize>, length: usize| {
        let (earliest, latest) = (full.end.saturating_sub(n), full.start.min(length - n));
        (earliest == latest).then_some(earliest)
    };
    match (start(down, height), start(across, width)) {
        (Some(top), Some(left)) if tight == n || tight < 3 || is_framed => {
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

/// The width of the table, counting the cells that short rows leave out.
fn width(rows: &[Row], written: &Written, tabbed: bool) -> Result<usize> {
    let Written { down, across, .. } = written;
    let may_be_short = |row: &&Row| {
        tabbed && (row.tabbed || row.cells.len() <= 1) || row.is_empty() && !down.is_empty()
    };
    let widest = widest(rows);
    match rows.iter().filter(|row| !may_be_short(row)).min_by_key(|row| row.cells.len()) {
        Some(row) if row.cells.len() < across.end => {
            let found = count(row.cells.len(), "cell");
            Err(bad(row.line, format!("this row has {found}, but another has {}", across.end)))
        }
        Some(row) => Ok(row.cells.len()),
        // Rows that make a marked square by themselves are not short; some other row is stray.
        None if written.has_marks
            && widest == across.end
            && (3..=written.full_rows).contains(&across.len()) =>
        {
            Ok(across.end)
        }
        None if down.len().max(across.len()) < 3
            || rows.iter().any(|row| row.cells.len() < widest) =>
        {
            Ok(widest.max(rows.len()))
        }
        None => Ok(widest.max(down.len())),
    }
}
