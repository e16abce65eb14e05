//! Cuts a puzzle out of a spreadsheet's table, in steps: its order, its place, then its labels.
//! An empty cell may be a blank or part of a margin. Only the shape of the whole table shows which.

use std::ops::Range;

use super::bad;
use super::cut_square::Wanted;
use super::labels::are_labels;
use super::parsed_row::{Role, Row};
use super::token::Token;
use crate::{Error, Grid, Result};

pub const MAX_ORDER: usize = 32;
const MARK_BLANKS: &str = "write ? in each blank cell";

/// No puzzle is smaller. So if less than this is written, the empty cells around it are blanks.
pub const LEAST_ORDER: usize = 3;

pub struct Sheet<'a> {
    pub rows: &'a [Row],
    pub is_tabbed: bool,
    pub widest: usize,
    /// The rectangle around all that is written, and how many of its rows are full.
    pub down: Range<usize>,
    pub across: Range<usize>,
    full_rows: usize,
    /// Whether any blank is marked, if only by a 0.
    has_marks: bool,
}

/// Where a square lies in a sheet.
#[derive(Clone, Copy)]
struct Window {
    top: usize,
    left: usize,
    order: usize,
}

impl<'a> Sheet<'a> {
    pub fn of(rows: &'a [Row]) -> Self {
        let is_tabbed = rows.iter().any(|row| row.role == Role::Tabbed);
        let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let down = span(rows.len(), |at| !rows[at].is_empty());
        let across = span(widest, |at| rows.iter().any(|row| cell(row, at) != Token::Empty));
        let full_rows = rows.iter().filter(|row| row.written().count() == across.len()).count();
        let has_marks = rows.iter().flat_map(Row::written).any(|cell| i64::from(cell) == 0);
        Self { rows, is_tabbed, widest, down, across, full_rows, has_marks }
    }

    /// Whether what is written is a square with every blank marked, so empty cells are margins.
    pub fn is_marked_square(&self) -> bool {
        let n = self.down.len();
        self.has_marks && n > 1 && self.across.len() == n && self.full_rows == n
    }

    /// The sheet below the first row, if that holds only the order: `3,,`.
    pub fn without_order(self, wanted: Wanted) -> Result<Self> {
        let [top, rest @ ..] = &self.rows[self.down.start..] else { return Ok(self) };
        let [Token::Number(order)] = top.written().collect::<Vec<_>>()[..] else { return Ok(self) };
        // No magic square has order 2, so the 2 of `2,,` is a given.
        if order == 2 && !wanted.is_latin && self.widest > 2 {
            return Ok(self);
        }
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
    pub fn cut(&self) -> Result<Option<Grid<Token>>> {
        if let Some(rows) = self.with_lost_rows()? {
            return Sheet::of(&rows).cut();
        }
        let Some(order) = self.order() else { return Ok(None) };
        let Window { top, left, order } = self.without_labels(self.place(order)?)?;
        let cells = |row| (left..left + order).map(move |column| cell(row, column));
        Ok(Some(Grid::new(order, self.rows[top..top + order].iter().flat_map(cells).collect())))
    }

    /// That of the square, with any labels. `None` if no square holds all that is written.
    fn order(&self) -> Option<usize> {
        let width = self.width();
        let order =
            if self.is_marked_square() { self.extent() } else { self.rows.len().min(width) };
        let holds_all = order >= self.extent() && width >= self.across.end;
        // `1` and `3` above three rows and `0` below them are framing, not a puzzle of order 6.
        let is_framing = order > self.widest + 1 && self.rows[0].cells.len() == 1;
        ((2..=MAX_ORDER).contains(&order) && holds_all && !is_framing).then_some(order)
    }

    /// The longer side of what is written.
    fn extent(&self) -> usize {
        self.down.len().max(self.across.len())
    }

    /// The one place where a square of this `order` holds all that is written.
    fn place(&self, order: usize) -> Result<Window> {
        let only_start = |written: &Range<usize>, length: usize| {
            let earliest = written.end.saturating_sub(order);
            let latest = written.start.min(length - order);
            (earliest == latest).then_some(earliest)
        };
        match (only_start(&self.down, self.rows.len()), only_start(&self.across, self.width())) {
            (Some(top), Some(left)) if !self.edges_may_be_margins(order) => {
                Ok(Window { top, left, order })
            }
            _ => Err(self.refusal("an empty row or column at the edge may be blanks or a margin")),
        }
    }

    /// Whether a smaller square than one of this `order` could be meant.
    fn edges_may_be_margins(&self, order: usize) -> bool {
        if self.down.len() == order && self.across.len() == order {
            return false;
        }
        // Letters are likelier to head columns than to be blanks, as in `,A,B,C` above `,8,1,`.
        if self.rows.iter().flat_map(Row::written).any(|cell| cell.letter().is_some()) {
            return true;
        }
        (LEAST_ORDER..order).contains(&self.extent()) && !self.fills_its_frame()
    }

    /// `[[,,,],[,1,,],…` has its brackets around the square itself.
    fn fills_its_frame(&self) -> bool {
        let is_framed = |row: &Row| row.group.is_some() || row.role == Role::Bordered;
        self.rows.len() == self.width() && self.rows.iter().all(is_framed)
    }

    /// Takes off a header and row labels, and refuses those that could be givens.
    fn without_labels(&self, window: Window) -> Result<Window> {
        let Window { top, left, order } = window;
        if !self.may_have_labels() {
            Ok(window)
        } else if self.has_bare_corner(window) {
            Ok(Window { top: top + 1, left: left + 1, order: order - 1 })
        } else {
            Err(self.refusal("the first row or column may be labels or givens; remove any labels"))
        }
    }

    /// Above `0,8,1,?`, where blanks are marked, the empty corner of `,0,1,2` is no blank.
    fn has_bare_corner(&self, Window { top, left, order }: Window) -> bool {
        let is_the_only_gap = self.has_marks && self.full_rows + 1 == order;
        let [corner, below] = [top, top + 1].map(|row| cell(&self.rows[row], left));
        is_the_only_gap && corner == Token::Empty && below.number().is_some()
    }

    fn refusal(&self, why: &str) -> Error {
        bad(self.rows[self.down.start].line, why).and(MARK_BLANKS)
    }

    /// The width of the table, counting the cells that rows separated by tabs leave out.
    fn width(&self) -> usize {
        if let Some(width) = self.exact_width() {
            width
        } else if self.has_lost_no_column() {
            self.widest
        } else {
            self.filled_height().max(self.widest)
        }
    }

    /// Editors trim `8\t1\t` to `8\t1`, and `4\t\t` to `4`. But `8,1,` keeps its width.
    fn exact_width(&self) -> Option<usize> {
        let may_be_short = |row: &Row| {
            let has_only_tabs = row.role == Role::Tabbed || row.cells.len() <= 1;
            let is_empty_among_full = row.is_empty() && !self.down.is_empty();
            self.is_tabbed && has_only_tabs || is_empty_among_full
        };
        self.rows.iter().filter(|row| !may_be_short(row)).map(|row| row.cells.len()).min()
    }

    /// Whether the widest row is whole, although it could have been trimmed.
    fn has_lost_no_column(&self) -> bool {
        let Self { widest, down, across, full_rows, .. } = self;
        // Rows such as `8\t1\t?` mark their blanks, so none is missing.
        let is_marked = self.has_marks && *widest == across.end && across.len() <= *full_rows;
        // Six rows of three are two puzzles, not one of order 6.
        let has_blanks = self.has_marks || *full_rows < down.len();
        let is_stack = down.len() >= 2 * widest && has_blanks;
        across.len() >= LEAST_ORDER && (is_marked || is_stack)
    }

    /// The rows that are written. Where tabs were trimmed, or little is written, a last row of `\t`
    /// counts too.
    fn filled_height(&self) -> usize {
        if self.is_trimmed() || self.extent() < LEAST_ORDER {
            self.rows.len()
        } else {
            self.down.len()
        }
    }

    fn is_trimmed(&self) -> bool {
        self.rows.iter().any(|row| row.cells.len() < self.widest)
    }

    /// Whether the rows could also be a square under a header, beside labels, or both.
    fn may_have_labels(&self) -> bool {
        let rows = &self.rows[self.down.start..];
        let top: Vec<Token> = rows[0].written().collect();
        let side: Vec<Token> = rows.iter().map(|row| cell(row, self.across.start)).collect();
        // `X,2,,` above `Y,,,` and `Z,,3,` has one column too many.
        if self.down.start == 0 && side.len() + 1 == self.widest && are_labels(&side) {
            return true;
        }
        let Some(below) = side.get(1..=top.len()).filter(|_| are_labels(&top)) else {
            return false;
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
        // After `16\t\t3` and above `\t7`, a blank line could be a row, or only spacing.
        let is_in_doubt = self.is_trimmed() && !is_double_spaced;
        if rows.len() < 3 || is_in_doubt {
            let why = "this empty line may be a row of blanks, or it may separate two puzzles";
            return Err(bad(above.line + 1, why).and("remove it, or put ? in it"));
        }
        Ok(None)
    }
}

/// The positions from the first to the last for which `is_full` holds.
fn span(length: usize, is_full: impl Fn(usize) -> bool) -> Range<usize> {
    let start = (0..length).find(|&at| is_full(at)).unwrap_or(0);
    start..(0..length).rfind(|&at| is_full(at)).map_or(0, |last| last + 1)
}

pub fn cell(row: &Row, column: usize) -> Token {
    row.cells.get(column).copied().unwrap_or(Token::Empty)
}
