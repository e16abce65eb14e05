//! One square after another, less the lone cells that frame them: a count of squares, the order
//! above each, a final `0` or `-1`, or a name. What a lone cell is shows from the row below it.

use std::io::Read;

use super::cell::Cell;
use super::row::{Role, Row};
use super::rows::{Rows, no_grid};
use super::{bad, table};
use crate::error::Kind;
use crate::parts::words::count;
use crate::{Error, ErrorKind, Grid, Result};

const LONE: &str = "this cell stands alone, and is not the order of a square below it";
const LEFT_OVER: &str = "the rows just above already make a square";

pub struct Framed<R> {
    rows: Rows<R>,
    max_order: usize,
    squares: usize,
    /// The line and the number that gave the count of squares.
    promised: Option<(u64, i64)>,
    /// The order that stood above the last square.
    order: Option<usize>,
    /// The first row of the last square.
    pub top: Row,
}

impl<R: Read> Framed<R> {
    pub fn new(rows: Rows<R>, max_order: usize) -> Self {
        Self { rows, max_order, squares: 0, promised: None, order: None, top: Row::default() }
    }

    /// The next square. There is at least one.
    pub fn next<T: Copy + From<Cell>>(&mut self) -> Result<Option<Grid<T>>> {
        let top = self.top_row()?;
        if top.cells.is_empty() {
            let found = count(self.squares, "square");
            return match self.promised {
                _ if self.squares == 0 => Err(no_grid(&top.text_above)),
                Some((line, promised)) if promised != self.squares as i64 => {
                    Err(bad(line, format!("the count is {promised}, for {found}")))
                }
                _ => Ok(None),
            };
        }
        let runs_on = table::continues(&self.top, &top);
        let is_left_over = |error: &Error| runs_on && error.kind() == ErrorKind::BadInput;
        let square = table::square(&mut self.rows, &top, self.squares == 0, self.max_order)
            .map_err(|error| if is_left_over(&error) { error.and(LEFT_OVER) } else { error })?;
        let order = square.order();
        if self.order != Some(order) && (self.order.is_some() || self.promised.is_some()) {
            return Err(bad(top.line, format!("this square is not under its order, {order}")));
        }
        self.squares += 1;
        self.top = top;
        Ok(Some(square))
    }

    /// The one square of the input, or an error that says `why` there may be no second.
    pub fn only<T: Copy + From<Cell>>(mut self, why: &str) -> Result<Grid<T>> {
        let first = self.next()?.ok_or_else(|| no_grid(&[]))?;
        match self.next::<T>()? {
            Some(_) => Err(bad(self.top.line, why)),
            None => Ok(first),
        }
    }

    /// The first row of the next square, past any lone cells.
    fn top_row(&mut self) -> Result<Row> {
        let was_under_order = self.order.take().is_some();
        loop {
            let row = self.rows.next()?;
            let [lone] = row.cells[..] else { return Ok(row) };
            let below = self.rows.peek(0)?;
            let width = below.cells.len();
            let is_first = self.squares == 0 && self.promised.is_none();
            let is_order = |order: i64| match width {
                0 | 1 => width == 1 && order == 1 && (was_under_order || self.promised.is_some()),
                // The row may have a label.
                _ => order > 1 && (order == width as i64 || order == width as i64 - 1),
            };
            let is_count = |squares: i64| match below.cells[..] {
                [Cell::Number(order)] => is_first && squares > 0 && (order > 1 || squares > 1),
                _ => false,
            };
            let is_name = row.role == Role::Numbering || lone.letter().is_some();
            match lone.number().filter(|_| row.group.is_none()) {
                _ if is_name && width > 1 => {}
                Some(order) if is_order(order) => {
                    self.order = Some(order as usize);
                    return self.rows.next();
                }
                Some(0 | -1) if was_under_order && width == 0 => {}
                Some(squares) if is_count(squares) => self.promised = Some((row.line, squares)),
                // A square of order 1 is the judges' single 1, or a layer, or all there is.
                _ if lone == Cell::Number(1) || row.is_layer => return Ok(row),
                _ if is_first && width == 0 => {
                    let above = row.text_above.first().filter(|_| lone.number().is_none());
                    let complaint = below.text_above.first().or(above).map(Row::complaint);
                    return complaint.map_or(Ok(row), Err);
                }
                _ if width > 1 => return Err(bad(row.line, LONE).suggesting(Kind::Circle)),
                _ => return Err(bad(row.line, LONE).and("part cells with spaces or commas")),
            }
        }
    }
}
