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

/// What a cell alone on its line turns out to be.
enum Lone {
    NameOrEnd,
    Count(i64),
    Order(i64),
    Square,
}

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

    /// The first row of the next square, past any lone cells.
    fn top_row(&mut self) -> Result<Row> {
        let was_under_order = self.order.take().is_some();
        loop {
            let row = self.rows.next()?;
            let [cell] = row.cells[..] else { return Ok(row) };
            match self.meaning(cell, &row, was_under_order)? {
                Lone::NameOrEnd => {}
                Lone::Count(squares) => self.promised = Some((row.line, squares)),
                Lone::Order(order) => {
                    self.order = Some(order as usize);
                    return self.rows.next();
                }
                Lone::Square => return Ok(row),
            }
        }
    }

    /// What the one `cell` of `row` is. The last square `was_under_order` or not.
    fn meaning(&mut self, cell: Cell, row: &Row, was_under_order: bool) -> Result<Lone> {
        let below = self.rows.peek(0)?;
        let width = below.cells.len() as i64;
        let is_first = self.squares == 0 && self.promised.is_none();
        let expects_order = was_under_order || self.promised.is_some();
        let is_name = row.role == Role::Numbering || cell.letter().is_some();
        match (cell.number().filter(|_| row.group.is_none()), &below.cells[..]) {
            (_, [_, _, ..]) if is_name => Ok(Lone::NameOrEnd),
            // The row below may have a label, or hold the whole square.
            (Some(n @ 2..), _) if n <= width && [n, n + 1, n * n].contains(&width) => {
                Ok(Lone::Order(n))
            }
            (Some(1), [_]) if expects_order => Ok(Lone::Order(1)),
            (Some(0 | -1), []) if was_under_order => Ok(Lone::NameOrEnd),
            // Two 1s are likelier to be two squares of order 1, as the judges print them.
            (Some(squares @ 1..), &[Cell::Number(n)]) if is_first && squares.max(n) > 1 => {
                Ok(Lone::Count(squares))
            }
            _ if cell == Cell::Number(1) || row.is_layer => Ok(Lone::Square),
            // It is all there is, unless the rest of a grid has passed for text.
            (_, []) if is_first => {
                let above = row.text_above.first().filter(|_| cell.number().is_none());
                let complaint = below.text_above.first().or(above).map(Row::complaint);
                complaint.map_or(Ok(Lone::Square), Err)
            }
            (_, [_, _, ..]) => Err(bad(row.line, LONE).suggesting(Kind::Circle)),
            _ => Err(bad(row.line, LONE).and("part cells with spaces or commas")),
        }
    }
}
