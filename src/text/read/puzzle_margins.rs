//! Finds a puzzle in a table with empty cells or short rows, as spreadsheets save it. An empty cell
//! may be a blank or part of a margin. Only the shape of the whole table shows which.

use std::io::Read;
use std::ops::Range;

use super::bad;
use super::labels::{are_labels, has_side_labels};
use super::parsed_row::{Role, Row};
use super::skip_text::Rows;
use super::stray_row::{Beside, blame, could_be_row};
use super::token::Token;
use crate::{Grid, Result};

pub const MAX_ORDER: usize = 32;
const MARK_BLANKS: &str = "write ? in each blank cell";

/// Room for the largest puzzle under its labels, with as many empty rows above and below it.
const MAX_ROWS: usize = 3 * (MAX_ORDER + 1);

/// The one square that holds all that is written. `None` if no cell is empty or missing, or if no
/// choice of margins leaves a square.
pub fn square(source: &mut Rows<impl Read>) -> Result<Option<Grid<Token>>> {
    let Some((rows, text)) = table_and_text(source)? else { return Ok(None) };
    let rows = within_borders(rows);
    let sheet = Sheet::of(if has_empty_header(&rows) { &rows[1..] } else { &rows });
    let Sheet { is_tabbed, widest, .. } = sheet;
    if !is_tabbed && !rows.iter().any(|row| row.cells.contains(&Token::Empty)) {
        return Ok(None);
    }
    let blame = |error| blame(&error, text.iter(), widest).unwrap_or(error);
    let sheet = sheet.without_order().map_err(blame)?;
    let Some(square) = sheet.cut().map_err(blame)? else { return Ok(None) };

    // A square with every blank marked has lost no row to the text, unless it is a mere 2 by 2.
    let order = square.order();
    let is_plainly_whole = order > 2 && sheet.is_marked_square();
    let beside = Beside::Puzzle { order, widest, is_tabbed };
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

struct Sheet<'a> {
    rows: &'a [Row],
    is_tabbed: bool,
    widest: usize,
    /// The rectangle around all that is written, and how many of its rows are full.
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
        let across = span(widest, |at| rows.iter().any(|row| cell(row, at) != Token::Empty));
        let full_rows = rows.iter().filter(|row| row.written().count() == across.len()).count();
        let has_marks = rows.iter().flat_map(Row::written).any(|cell| i64::from(cell) == 0);
        Self { rows, is_tabbed, widest, down, across, full_rows, has_marks }
    }

    /// Whether what is written is a square with every blank marked, so empty cells are margins.
    fn is_marked_square(&self) -> bool {
        let n = self.down.len();
        self.has_marks && n > 1 && self.across.len() == n && self.full_rows == n
    }

    /// The sheet below the first row, if that holds only the order: `3,,`.
    fn without_order(self) -> Result<Self> {
        let [top, rest @ ..] = &self.rows[self.down.start..] else { return Ok(self) };
        let [Token::Number(order)] = top.written().collect::<Vec<_>>()[..] else { return Ok(self) };
        let below = Sheet::of(rest);
        if !matches!(below.cut(), Ok(Some(square)) if square.order() as i64 == order) {
            return Ok(self);
        }
        // Above `8\t1`, `\t?` and `4`, a `3` could as well be the top row of a puzzle of order 4.
        let has_room = self.is_tabbed || self.widest as i64 > order;
        let has_whole_rows = rest.iter().all(|row| row.cells.len() as i64 == order);
        if has_room && !has_whole_rows && !below.is_marked_square() {
            let why = "this number may be the order, or it may be a short row";
            return Err(bad(top.line, why).and(MARK_BLANKS));
        }
        Ok(below)
    }

    /// The square that is left when the margins and labels are off.
    fn cut(&self) -> Result<Option<Grid<Token>>> {
        let Self { rows, down, across, .. } = self;
        if let Some(rows) = self.with_lost_rows()? {
            return Sheet::of(&rows).cut();
        }
        let (height, width) = (rows.len(), self.width());
        let tight = down.len().max(across.len());
        let n = if self.is_marked_square() { tight } else { height.min(width) };
        let holds_all = (tight.max(2)..=MAX_ORDER).contains(&n) && width >= across.end;
        // `1` and `3` above three rows and `0` below them are framing, not a puzzle of order 6.
        let is_framing = n > self.widest + 1 && rows[0].cells.len() == 1;
        if !holds_all || is_framing {
            return Ok(None);
        }
        // The `,,` around `,5,` are blanks, since no puzzle is that small, and `[[,,,],[,1,,],…`
        // has its brackets around the square itself. Other empty rows and columns may be margins.
        let is_framed = |row: &Row| row.group.is_some() || row.role == Role::Bordered;
        let fills_frame = height == width && rows.iter().all(is_framed);
        // Letters are likelier to head columns than to be blanks, as in `,A,B,C` above `,8,1,`.
        let has_letters = rows.iter().flat_map(Row::written).any(|it| it.letter().is_some());
        let spans_square = down.len() == n && across.len() == n;
        let is_certain = spans_square || !has_letters && (tight == n || tight < 3 || fills_frame);
        let only_start = |written: &Range<usize>, length: usize| {
            let (earliest, latest) = (written.end.saturating_sub(n), written.start.min(length - n));
            (earliest == latest && is_certain).then_some(earliest)
        };
        let refuse = |why| Err(bad(rows[down.start].line, why).and(MARK_BLANKS));
        let (Some(top), Some(left)) = (only_start(down, height), only_start(across, width)) else {
            return refuse("an empty row or column at the edge may be blanks or a margin");
        };
        // Above `0,8,1,?`, where blanks are marked, the empty corner of `,0,1,2` is no blank.
        let is_above_number = cell(&rows[top + 1], left).number().is_some();
        let is_corner_empty = cell(&rows[top], left) == Token::Empty && is_above_number;
        let has_bare_corner = self.has_marks && self.full_rows + 1 == n && is_corner_empty;
        let (top, left, n) = match self.has_labels() {
            false => (top, left, n),
            true if has_bare_corner => (top + 1, left + 1, n - 1),
            true => {
                return refuse(
                    "the first row or column may be labels or givens; remove any labels",
                );
            }
        };
        let cells = |row| (left..left + n).map(move |column| cell(row, column));
        Ok(Some(Grid::new(n, rows[top..top + n].iter().flat_map(cells).collect())))
    }

    /// The width of the table, counting the cells that rows separated by tabs leave out.
    fn width(&self) -> usize {
        let Self { rows, widest, down, across, full_rows, .. } = self;
        // Editors trim `8\t1\t` to `8\t1`, and `4\t\t` to `4`. But `8,1,` keeps its width.
        let may_be_short = |row: &&Row| {
            let has_only_tabs = row.role == Role::Tabbed || row.cells.len() <= 1;
            let is_empty_among_full = row.is_empty() && !down.is_empty();
            self.is_tabbed && has_only_tabs || is_empty_among_full
        };
        let exact = rows.iter().filter(|row| !may_be_short(row)).map(|row| row.cells.len()).min();
        // Rows such as `8\t1\t?` mark their blanks, so none is missing.
        let is_marked = self.has_marks && *widest == across.end && across.len() <= *full_rows;
        // Six rows of three are two puzzles, not one of order 6.
        let has_blanks = self.has_marks || *full_rows < down.len();
        let is_stack = down.len() >= 2 * widest && has_blanks;
        // Where tabs were trimmed, or little is written, a last row of `\t` counts too.
        let is_ragged = rows.iter().any(|row| row.cells.len() < *widest);
        let is_small = down.len().max(across.len()) < 3;
        match exact {
            Some(width) => width,
            None if across.len() > 2 && (is_marked || is_stack) => *widest,
            None if is_ragged || is_small => rows.len().max(*widest),
            None => down.len().max(*widest),
        }
    }

    /// Whether the rows could also be a square under a header, beside labels, or both.
    fn has_labels(&self) -> bool {
        let rows = &self.rows[self.down.start..];
        let top: Vec<Token> = rows[0].written().collect();
        let side: Vec<Token> = rows.iter().map(|row| cell(row, self.across.start)).collect();
        let Some(below) = side.get(1..=top.len()).filter(|_| are_labels(&top)) else {
            return self.down.start == 0 && has_side_labels(&side, self.widest);
        };
        // `0,1,2` above `8,1,`, perhaps beside a margin, or `,a,b,c` above `0,8,1,`
        let is_header = rows.iter().all(|row| row.cells.len() == self.across.start + top.len());
        let has_both = are_labels(below) && self.down.len() == below.len() + 1;
        is_header || has_both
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
        // After `16\t\t3` and above `\t7`, a blank line could be a row, or only spacing.
        let is_in_doubt = is_trimmed && !is_double_spaced;
        if rows.len() < 3 || is_in_doubt {
            let why = "this empty line may be a row of blanks, or it may separate two puzzles";
            return Err(bad(above.line + 1, why).and("remove it, or put ? in it"));
        }
        Ok(None)
    }
}

/// Outer bars are a border only if every row has them. Below `8|1|6`, `|5|` has two empty cells.
fn within_borders(mut rows: Vec<Row>) -> Vec<Row> {
    if rows.iter().any(|row| row.role != Role::Bordered && row.cells.len() > 1) {
        for row in rows.iter_mut().filter(|row| row.role == Role::Bordered) {
            row.cells = [&[Token::Empty], &row.cells[..], &[Token::Empty]].concat();
        }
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

/// The positions from the first to the last for which `is_full` holds.
fn span(length: usize, is_full: impl Fn(usize) -> bool) -> Range<usize> {
    let start = (0..length).find(|&at| is_full(at)).unwrap_or(0);
    start..(0..length).rfind(|&at| is_full(at)).map_or(0, |last| last + 1)
}

fn cell(row: &Row, column: usize) -> Token {
    row.cells.get(column).copied().unwrap_or(Token::Empty)
}
