//! Reads one square after another, and removes the single cells around them. Such a cell is a count
//! of squares, an order, a final `0` or `-1`, or a name. The row below it shows which.

use std::collections::HashSet;
use std::io::Read;

use super::cut_square::{self, Wanted, continues};
use super::parsed_row::{Role, Row};
use super::skip_text::Rows;
use super::stray_row::no_grid;
use super::token::Token;
use super::{bad, folded_order};
use crate::error::Kind;
use crate::parts::words::count;
use crate::{Error, ErrorKind, Grid, Result};

const LONE: &str =
    "this line has only one cell. It is not a row, and not the size of a square below";
const USE_SPACES: &str = "write each row on one line, with spaces between its cells";
const SIDE_BY_SIDE: &str = "these may be squares side by side; put one below the other";
const LEFT_OVER: &str = "the rows above that line already form a whole square";

/// As many rings as `magic circle` builds.
const MAX_RINGS_AHEAD: usize = 100;

pub struct Framed<R> {
    pub rows: Rows<R>,
    wanted: Wanted,
    squares: usize,
    /// The line and the number that gave the count of squares.
    promised: Option<(u64, i64)>,
    /// The order that stood above the last square.
    order: Option<usize>,
    /// The first row of the last square.
    pub top: Row,
}

impl<R: Read> Framed<R> {
    pub fn new(rows: Rows<R>, wanted: Wanted) -> Self {
        Self { rows, wanted, squares: 0, promised: None, order: None, top: Row::default() }
    }

    /// The next square. There is at least one.
    pub fn next<T: Copy + PartialEq + From<Token>>(&mut self) -> Result<Option<Grid<T>>> {
        let top = self.top_row()?;
        if top.cells.is_empty() {
            let found = count(self.squares, "square");
            return match self.promised {
                _ if self.squares == 0 => Err(no_grid(&top.text_above)),
                Some((line, promised)) if promised != self.squares as i64 => Err(bad(
                    line,
                    format!("the count here is {promised}, but the input has {found}"),
                )),
                _ => Ok(None),
            };
        }
        let square = self.cut(&top)?;
        let order = square.order();
        self.wanted.check_order(order, top.line)?;
        let expects_order = self.order.is_some() || self.promised.is_some();
        if expects_order && self.order != Some(order) {
            return Err(bad(top.line, format!("expected the order, {order}, above this square")));
        }
        self.squares += 1;
        self.top = top;
        Ok(Some(square))
    }

    /// The square whose first row is `top`.
    fn cut<T: Copy + PartialEq + From<Token>>(&mut self, top: &Row) -> Result<Grid<T>> {
        let below = self.rows.peek(0)?;
        // `8 1 6 3 5 7 4 9 2` is a square under its order, or where it is all there is.
        let is_only_row = self.squares == 0 && below.cells.is_empty();
        let folded = folded_order(top.cells.len());
        if let Some(order) = folded.filter(|_| is_only_row || self.order == folded) {
            return cut_square::folded(top, order, below);
        }
        let shares_line = top.group.is_none() && below.line == top.line;
        let is_left_over =
            |error: &Error| error.kind() == ErrorKind::BadInput && continues(&self.top, top);
        let square = cut_square::square(&mut self.rows, top, self.wanted)
            .map_err(|error| if is_left_over(&error) { error.and(LEFT_OVER) } else { error })?;
        // `[2 7 6] [9 5 1] [4 3 8]` is a square, but above more lists it may be three top rows.
        if shares_line && continues(top, self.rows.peek(0)?) {
            return Err(bad(top.line, SIDE_BY_SIDE));
        }
        Ok(square)
    }

    /// The first row of the next square, past any lone cells.
    fn top_row(&mut self) -> Result<Row> {
        let was_under_order = self.order.take().is_some();
        loop {
            let row = self.rows.next()?;
            let is_lone = row.cells.len() == 1 && self.order.is_none();
            if !is_lone || !self.take_framing(&row, was_under_order)? {
                return Ok(row);
            }
        }
    }

    /// Takes a `row` of one cell as framing. False if it is a whole square.
    fn take_framing(&mut self, row: &Row, was_under_order: bool) -> Result<bool> {
        let (cell, below) = (row.cells[0], self.rows.peek(0)?.clone());
        let width = below.cells.len() as i64;
        let is_first = self.squares == 0 && self.promised.is_none();
        let expects_order = was_under_order || self.promised.is_some();
        // `2.`, `[2]` or `A`
        let is_name = row.role == Role::Numbering || cell.letter().is_some();
        // The row below may have a label, or hold the whole square.
        let is_order = |n: i64| n <= width && [n, n + 1, n * n].contains(&width);
        // Two 1s are likelier to be two squares of order 1, as the judges print them.
        let is_count = |squares: i64, order: i64| is_first && squares.max(order) > 1;
        match (cell.number().filter(|_| row.group.is_none()), &below.cells[..]) {
            (_, [_, _, ..]) if is_name => self.rows.parser.left_out.add(row.line, &row.whole_line),
            (Some(n @ 2..), _) if is_order(n) => self.order = Some(n as usize),
            (Some(1), [_]) if expects_order => self.order = Some(1),
            (Some(0 | -1), []) if was_under_order => {}
            (Some(squares @ 1..), &[Token::Number(n)]) if is_count(squares, n) => {
                self.promised = Some((row.line, squares));
            }
            (Some(centre), [_, _, ..]) if is_first && is_above_rings(&mut self.rows, centre)? => {
                return Err(bad(row.line, LONE).suggesting(Kind::Circle));
            }
            // `1` and `[[[5]]]` are whole squares.
            _ if cell == Token::Number(1) || row.is_layer => return Ok(false),
            // It is all there is, unless the rest of a grid has passed for text.
            (_, []) if is_first => {
                let above = row.text_above.first().filter(|_| cell.number().is_none());
                let complaint = below.text_above.first().or(above).map(Row::complaint);
                return complaint.map_or(Ok(false), Err);
            }
            (_, [_]) => return Err(bad(row.line, LONE).and(USE_SPACES)),
            _ => return Err(bad(row.line, LONE)),
        }
        Ok(true)
    }
}

/// Whether the rest of the input is one table in which no number comes twice, nor the `centre`.
fn is_above_rings(rows: &mut Rows<impl Read>, centre: i64) -> Result<bool> {
    let (first, mut seen) = (rows.peek(0)?.clone(), HashSet::from([centre]));
    for at in 0..=MAX_RINGS_AHEAD {
        let ring = rows.peek(at)?;
        if !continues(&first, ring) || !ring.cells.iter().all(|&cell| seen.insert(cell.into())) {
            return Ok(ring.cells.is_empty());
        }
    }
    Ok(false)
}
