//! Where a puzzle lies in a table with empty cells or short rows, as spreadsheets save it. An empty
//! cell may be a blank or a margin, and only the shape of the whole tells which.

use std::io::Read;
use std::ops::Range;

use super::bad;
use super::cell::Cell;
use super::row::{Role, Row};
use super::rows::{Rows, blame};
use super::table::{counts_up, has_side_labels};
use crate::{Grid, Result};

pub const MAX_ORDER: usize = 32;

/// The one square that holds all that is written. `None` if no cell is empty or missing, or if no
/// choice of margins leaves a square.
pub fn square(mut source: Rows<impl Read>) -> Result<Option<Grid<Cell>>> {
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
            _ if row.cells.is_empty() => break,
            true if has_ended || is_spare => {}
            _ if has_ended || rows.len() > 3 * (MAX_ORDER + 1) => return Ok(None),
            _ => rows.push(row),
        }
    }
    let rows = within_borders(rows);
    let sheet = Sheet::of(&rows);
    if !sheet.is_tabbed && !rows.iter().any(|row| row.cells.contains(&Cell::Empty)) {
        return Ok(None);
    }
    let found = match sheet.under_order() {
        Ok(None) => sheet.cut(),
        found => found,
    };
    let found = found.map_err(|error| blame(error, text.iter(), sheet.widest))?;
    let Some(n) = found.as_ref().map(Grid::order) else { return Ok(None) };
    // A row with a slip in it passes for text. The square vouches for that text only if it leaves
    // no room for a larger square, and short rows vouch for nothing.
    let may_be_row = |line: &&Row| {
        let leaves_room = line.fields > n && (sheet.is_tabbed || sheet.widest > n);
        let has_cells = line.role == Role::Tabbed && line.numbers() > 0
            || line.numbers() > 1 && line.mostly_numbers().is_some()
            || line.words.trim().parse::<f64>().is_ok() && line.cells.len() == 1;
        leaves_room || sheet.is_tabbed && has_cells
    };
    match text.iter().find(may_be_row) {
        Some(line) if n < 3 || !sheet.is_marked_square() => Err(line.complaint()),
        _ => Ok(found),
    }
}

struct Sheet<'a> {
    rows: &'a [Row],
    is_tabbed: bool,
    widest: usize,
    /// The rectangle round all that is written, and how many of its rows are full.
    down: Range<usize>,
    across: Range<usize>,
    full_rows: usize,
    /// Whether any blank is marked, if only by a 0.
    has_marks: bool,
}

impl<'a> Sheet<'a> {
    fn of(rows: &'a [Row]) -> Self {
        let is_tabbed = rows.iter().any(|row| row.role == Role::Tabbed);
        let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let down = span(rows.len(), |at| !rows[at].is_empty());
        let across = span(widest, |at| rows.iter().any(|row| cell(row, at) != Cell::Empty));
        let full_rows = rows.iter().filter(|row| row.written().count() == across.len()).count();
        let has_marks = rows.iter().flat_map(Row::written).any(|cell| i64::from(cell) == 0);
        Self { rows, is_tabbed, widest, down, across, full_rows, has_marks }
    }

    /// Whether what is written is a square with every blank marked, so empty cells are margins.
    fn is_marked_square(&self) -> bool {
        let n = self.down.len();
        self.has_marks && n > 1 && self.across.len() == n && self.full_rows == n
    }

    /// The square below the first row, if that holds only its order.
    fn under_order(&self) -> Result<Option<Grid<Cell>>> {
        let [top, rest @ ..] = &self.rows[self.down.start..] else { return Ok(None) };
        let written: Vec<Cell> = top.written().collect();
        let [Cell::Number(order)] = written[..] else { return Ok(None) };
        let below = Sheet::of(rest);
        let square = below.cut().ok().flatten().filter(|square| square.order() as i64 == order);
        let is_whole = rest.iter().all(|row| row.cells.len() as i64 == order);
        let may_be_row = self.is_tabbed || self.widest as i64 > order;
        if square.is_some() && may_be_row && !is_whole && !below.is_marked_square() {
            let why = "this could be the order or a short row; remove it, or mark blanks with ?";
            return Err(bad(top.line, why));
        }
        Ok(square)
    }

    fn cut(&self) -> Result<Option<Grid<Cell>>> {
        let Self { rows, down, across, .. } = self;
        if let Some(rows) = self.with_lost_rows()? {
            return Sheet::of(&rows).cut();
        }
        let (height, width) = (rows.len(), self.width());
        let tight = down.len().max(across.len());
        let n = if self.is_marked_square() { tight } else { height.min(width) };
        // Lone cells that would widen the square by two or more are likelier to be framing.
        let is_framing = n > self.widest + 1 && rows[0].cells.len() == 1;
        if !(tight.max(2)..=MAX_ORDER).contains(&n) || width < across.end || is_framing {
            return Ok(None);
        }
        // Brackets and borders are drawn round the square itself.
        let is_framed = |row: &Row| row.group.is_some() || row.role == Role::Bordered;
        let is_certain = tight == n || tight < 3 || height == width && rows.iter().all(is_framed);
        let only_start = |written: &Range<usize>, length: usize| {
            let (earliest, latest) = (written.end.saturating_sub(n), written.start.min(length - n));
            (earliest == latest && is_certain).then_some(earliest)
        };
        let refuse = |why| Err(bad(rows[down.start].line, why));
        let (Some(top), Some(left)) = (only_start(down, height), only_start(across, width)) else {
            return refuse("empty rows and columns could be blanks or margins; mark blanks with ?");
        };
        // Where the other blanks are marked, an empty corner is no blank.
        let has_bare_corner =
            self.has_marks && self.full_rows + 1 == n && cell(&rows[top], left) == Cell::Empty;
        let (top, left, n) = match self.has_labels() {
            false => (top, left, n),
            true if has_bare_corner => (top + 1, left + 1, n - 1),
            true => return refuse("these could be labels or givens; remove them, or any margin"),
        };
        let cells = |row| (left..left + n).map(move |column| cell(row, column));
        Ok(Some(Grid::new(n, rows[top..top + n].iter().flat_map(cells).collect())))
    }

    /// The width of the table, counting the cells that rows parted by tabs leave out.
    fn width(&self) -> usize {
        let Self { rows, widest, down, across, full_rows, .. } = self;
        let may_be_short = |row: &&Row| {
            let has_only_tabs = row.role == Role::Tabbed || row.cells.len() <= 1;
            self.is_tabbed && has_only_tabs || row.is_empty() && !down.is_empty()
        };
        let exact = rows.iter().filter(|row| !may_be_short(row)).map(|row| row.cells.len()).min();
        // Rows that make a marked square, or several puzzles, are not short.
        let is_marked = self.has_marks && *widest == across.end && across.len() <= *full_rows;
        let is_stack = down.len() >= 2 * widest && (self.has_marks || *full_rows < down.len());
        let is_ragged = rows.iter().any(|row| row.cells.len() < *widest);
        match exact {
            Some(width) => width,
            None if across.len() > 2 && (is_marked || is_stack) => *widest,
            None if is_ragged || down.len().max(across.len()) < 3 => rows.len().max(*widest),
            None => down.len().max(*widest),
        }
    }

    /// Whether the rows could also be a square under a header, beside labels, or both.
    fn has_labels(&self) -> bool {
        let rows = &self.rows[self.down.start..];
        let top: Vec<Cell> = rows[0].written().collect();
        let side: Vec<Cell> = rows.iter().map(|row| cell(row, self.across.start)).collect();
        let is_labels = counts_up(&top) || top.iter().all(|cell| cell.letter().is_some());
        let Some(below) = side.get(1..=top.len()).filter(|_| is_labels) else {
            return self.down.start == 0 && has_side_labels(&side, self.widest);
        };
        let is_header = rows.iter().all(|row| row.cells.len() == top.len());
        is_header || counts_up(below) && self.down.len() == below.len() + 1
    }

    /// An empty row may have lost its tabs altogether. Blank lines are such rows where the square
    /// needs exactly those, and are in doubt where other rows have lost tabs too.
    fn with_lost_rows(&self) -> Result<Option<Vec<Row>>> {
        let rows = self.rows;
        let gap = rows.windows(2).find(|pair| pair[1].line > pair[0].line + 1);
        let Some([above, _]) = gap.filter(|_| self.is_tabbed) else { return Ok(None) };
        let lines = rows[0].line..rows[rows.len() - 1].line + 1;
        if lines.end - lines.start == self.widest as u64 {
            let on_line = |line| rows.iter().find(|row| row.line == line).cloned();
            let or_empty = |line| on_line(line).unwrap_or(Row { line, ..Row::default() });
            return Ok(Some(lines.map(or_empty).collect()));
        }
        let is_double_spaced = rows.windows(2).all(|pair| pair[1].line == pair[0].line + 2);
        let is_trimmed = rows.iter().any(|row| row.cells.len() < self.widest);
        if rows.len() < 3 || is_trimmed && !is_double_spaced {
            let why = "among short rows, this could be a row of blanks or part two puzzles";
            return Err(bad(above.line + 1, why).and("remove it, or put ? in it"));
        }
        Ok(None)
    }
}

/// Outer bars are a border only if every row has them; otherwise they part off empty cells.
fn within_borders(mut rows: Vec<Row>) -> Vec<Row> {
    if rows.iter().any(|row| row.role != Role::Bordered && row.cells.len() > 1) {
        for row in rows.iter_mut().filter(|row| row.role == Role::Bordered) {
            row.cells = [&[Cell::Empty], &row.cells[..], &[Cell::Empty]].concat();
        }
    } else if let [header, below, ..] = &rows[..]
        && header.is_empty()
        && below.line == header.line + 2
        && rows.len() > header.cells.len()
    {
        // Markdown needs a header above its rule, so an empty one is no row of the square.
        rows.remove(0);
    }
    rows
}

/// The positions from the first to the last for which `is_full` holds.
fn span(length: usize, is_full: impl Fn(usize) -> bool) -> Range<usize> {
    let start = (0..length).find(|&at| is_full(at)).unwrap_or(0);
    start..(0..length).rfind(|&at| is_full(at)).map_or(0, |last| last + 1)
}

fn cell(row: &Row, column: usize) -> Cell {
    row.cells.get(column).copied().unwrap_or(Cell::Empty)
}
