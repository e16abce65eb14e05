//! Squares, cubes and circles from the rows of a table. The width of a row gives the order.

use std::io::Read;
use std::iter;

use super::assembler::Row;
use super::brackets::Block;
use super::table::{MAX_SIDE, Table};
use super::{Cell, Kind, Symbol, bad, no_grid, past_limit};
use crate::parts::seen::Seen;
use crate::{Circle, ErrorKind, Grid, Result};

/// The largest cube within 100 million cells.
const MAX_CUBE_ORDER: usize = 464;

/// Reads one square after another, holding one at a time. There is at least one item.
///
/// An error is the last item, and casts doubt on those before it: rows left over, or squares that
/// turn out to be the layers of a cube, are only found at the end.
pub fn read_squares(source: impl Read) -> impl Iterator<Item = Result<Grid>> {
    Squares::new(source, Kind::Square).into_iter(number)
}

/// Like [`read_squares`], but a cell may also be a single letter.
pub fn read_latin_squares(source: impl Read) -> impl Iterator<Item = Result<Grid<Symbol>>> {
    Squares::new(source, Kind::Latin).into_iter(|cell| match cell {
        Cell::Letter(letter) => Symbol::Letter(letter),
        _ => Symbol::Number(number(cell)),
    })
}

/// Reads the n layers of a cube of order n.
pub fn read_cube(source: impl Read) -> Result<Vec<Grid>> {
    let (mut squares, mut layers) = (Squares::new(source, Kind::Cube), Vec::<Grid>::new());
    while let Some(layer) = squares.next(&number)? {
        let n = layers.first().unwrap_or(&layer).order();
        if layer.order() != n {
            let why = format!(
                "this layer has order {}, but the first has {n}; `check square` reads that",
                layer.order()
            );
            return Err(bad(squares.line, why));
        }
        layers.push(layer);
        if layers.len() > n {
            break;
        }
    }
    if layers.len() != layers[0].order() {
        return Err(squares.table.wrong_shape(squares.wanted()));
    }
    Ok(layers)
}

/// Reads a circle: its centre alone, then a row for each ring from the inside out.
pub fn read_circle(source: impl Read) -> Result<Circle> {
    let mut table = Table::new(source, Kind::Circle);
    let centre = table.next(true)?.ok_or_else(no_grid)?;
    let first_ring = if centre.cells.len() == 1 { table.next(false)? } else { None };
    let Some(mut ring) = first_ring else {
        return Err(table.wrong_shape("a circle (its centre alone, then a row for each ring)"));
    };
    let mut rings = Vec::new();
    loop {
        if rings.len() == MAX_SIDE {
            return Err(past_limit(ring.line, format!("{MAX_SIDE} rings")));
        }
        rings.push(full(&ring)?.iter().copied().map(number).collect());
        match table.next_of_width(ring.cells.len())? {
            Some(next) if next.block == ring.block => ring = next,
            Some(next) => return Err(bad(next.line, "more numbers follow the list of rings")),
            None => return Circle::new(number(full(&centre)?[0]), rings),
        }
    }
}

/// A cell's number, or 0 for a letter.
fn number(cell: Cell) -> i64 {
    if let Cell::Number(number) = cell { number } else { 0 }
}

fn full(row: &Row) -> Result<&[Cell]> {
    let doubtful = if row.is_plain { &[] } else { &row.cells[..] };
    match doubtful.iter().position(|cell| matches!(cell, Cell::Blank)) {
        Some(at) => {
            Err(bad(row.line, format!("cell {} is blank (`magic solve` fills in blanks)", at + 1)))
        }
        None => Ok(&row.cells),
    }
}

struct Squares<R> {
    table: Table<R>,
    kind: Kind,
    /// Where the last square started, and its block.
    line: u64,
    block: Option<Block>,
    count: usize,
    first_order: usize,
    /// Whether all squares so far are marked as layers, and of one order.
    layered: bool,
    /// The numbers so far, while all differ as those of one cube or circle would.
    seen: Option<Seen>,
    cells: usize,
}

impl<R: Read> Squares<R> {
    fn new(source: R, kind: Kind) -> Self {
        let table = Table::new(source, kind);
        Self {
            table,
            kind,
            line: 0,
            block: None,
            count: 0,
            first_order: 0,
            layered: true,
            seen: None,
            cells: 0,
        }
    }

    fn into_iter<T: Copy>(
        self,
        entry: impl Fn(Cell) -> T,
    ) -> impl Iterator<Item = Result<Grid<T>>> {
        let mut squares = Some(self);
        iter::from_fn(move || {
            let item = squares.as_mut()?.next(&entry).transpose();
            squares.take_if(|_| !matches!(item, Some(Ok(_))));
            item
        })
    }

    fn wanted(&self) -> &'static str {
        if self.kind == Kind::Cube {
            "a cube (n layers of n rows of n)"
        } else {
            "a square (n rows of n)"
        }
    }

    fn next<T: Copy>(&mut self, entry: &impl Fn(Cell) -> T) -> Result<Option<Grid<T>>> {
        let Some(mut row) = self.first_row()? else { return self.end().map(|()| None) };
        let n = row.cells.len();
        if self.kind == Kind::Cube && n > MAX_CUBE_ORDER {
            return Err(past_limit(row.line, format!("order {MAX_CUBE_ORDER} for a cube")));
        }
        // A block is one square, though a cube may be one block of n² rows. Squares in no block
        // never share a line.
        let runs_on = if row.block.is_some() {
            row.block == self.block && self.kind != Kind::Cube
        } else {
            row.line == self.line
        };
        if runs_on {
            return Err(self.table.wrong_shape(self.wanted()));
        }
        self.start(&row);
        let mut cells = Vec::new();
        loop {
            cells.extend(full(&row)?.iter().copied().map(entry));
            self.seen.take_if(|seen| !row.cells.iter().all(|&cell| seen.insert(number(cell))));
            if cells.len() == n * n {
                return Ok(Some(Grid::new(n, cells)));
            }
            row = match self.table.next_of_width(n)? {
                Some(next) if next.block == self.block => next,
                Some(next) => {
                    return Err(bad(
                        next.line,
                        format!(
                            "a new grid starts before the one on line {} has its {n} rows",
                            self.line
                        ),
                    ));
                }
                None => return Err(self.table.wrong_shape(self.wanted())),
            };
        }
    }

    /// The first row of the next square, past its order or a one-letter name if that stands alone above it.
    fn first_row(&mut self) -> Result<Option<Row>> {
        let Some(row) = self.table.next(true)? else { return Ok(None) };
        let [lone] = row.cells[..] else { return Ok(Some(row)) };
        let below = self.table.peek()?.map_or(0, |below| below.cells.len());
        match lone {
            Cell::Number(order) if below > 1 && below as i64 == order => self.table.next(true),
            Cell::Letter(_name) if below > 1 => self.table.next(true),
            // A square of order 1 stands alone, or is the judges' single 1 among others.
            _ if below == 0 && self.count == 0 => Ok(Some(row)),
            Cell::Number(1) if row.is_plain || below <= 1 => Ok(Some(row)),
            _ if row.block.is_some_and(|block| block.is_layer) => Ok(Some(row)),
            _ => {
                self.table.next(true)?;
                Err(self.table.wrong_shape(self.wanted()))
            }
        }
    }

    fn start(&mut self, row: &Row) {
        let n = row.cells.len();
        if self.count == 0 {
            self.first_order = n;
            let largest = if n == 1 { MAX_SIDE + 1 } else { n.pow(3) };
            self.seen = (n <= MAX_CUBE_ORDER).then(|| Seen::new(largest));
        }
        self.layered &= n == self.first_order && row.block.is_some_and(|block| block.is_layer);
        (self.line, self.block) = (row.line, row.block);
        self.count += 1;
        self.cells += n * n;
    }

    /// Refuses squares that, taken together, are plainly one object of another kind.
    fn end(&self) -> Result<()> {
        let n = self.first_order;
        let counts_through =
            |seen: &Seen| seen.first_missing().is_none_or(|missing| missing > self.cells);
        let one_object = self.count > 1 && self.seen.as_ref().is_some_and(counts_through);
        // JSON marks the squares of a Latin pair just as it marks layers.
        let layered = self.layered && self.kind == Kind::Square;
        let why = match self.kind {
            _ if self.count == 0 => return Err(no_grid()),
            Kind::Cube => return Ok(()),
            _ if (one_object || layered) && self.count == n && self.cells == n.pow(3) => {
                format!("these are the layers of a cube of order {n}; `check cube` reads that")
            }
            _ if one_object && n == 1 => {
                "this is a circle round 1; `check circle` reads that".into()
            }
            _ => return Ok(()),
        };
        Err(ErrorKind::BadInput.because(why))
    }
}
