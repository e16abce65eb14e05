//! Rows in which every cell must hold something: margins and labels are taken off, and rows that
//! do not make the shape wanted are described.

use std::io::Read;

use super::assembler::Row;
use super::heading::Title;
use super::rows::Rows;
use super::{Cell, Kind, NO_COMMAS, bad, counts_up, decimal_commas, past_limit};
use crate::parts::words::count;
use crate::{Error, Result};

pub const MAX_SIDE: usize = 10_000;

/// Where the cells of a row stood before its empty ones were dropped, if it had any.
type Layout = Option<Vec<usize>>;

/// The latest rows of one width.
#[derive(Clone, Copy, Default)]
struct Run {
    line: u64,
    rows: usize,
    width: usize,
    after_lone_number: bool,
    /// Whether its first row counts up, as labels would.
    top_counts_up: bool,
    /// What its first column starts with, for as long as that counts up.
    first_label: Option<i64>,
    mixes_commas: bool,
}

pub struct Table<R> {
    rows: Rows<R>,
    kind: Kind,
    ahead: Option<(Row, Layout)>,
    /// That of the last row.
    layout: Layout,
    /// The label that the next row must have, in a table that has labels.
    next_label: Option<i64>,
    run: Run,
    /// A title that may have been meant as the first row.
    doubt: Option<Title>,
}

impl<R: Read> Table<R> {
    pub fn new(source: R, kind: Kind) -> Self {
        let rows = Rows::new(source, kind);
        Self {
            rows,
            kind,
            ahead: None,
            layout: None,
            next_label: None,
            run: Run::default(),
            doubt: None,
        }
    }

    pub fn peek(&mut self) -> Result<Option<&Row>> {
        while self.ahead.is_none() {
            let Some(mut row) = self.rows.next()? else { break };
            if !row.is_empty() {
                let layout = drop_empty_cells(&mut row);
                self.ahead = Some((row, layout));
            }
        }
        Ok(self.ahead.as_ref().map(|(row, _)| row))
    }

    /// The next row. Only one that `starts_grid` may have a title above it.
    pub fn next(&mut self, starts_grid: bool) -> Result<Option<Row>> {
        self.peek()?;
        let Some((mut row, layout)) = self.ahead.take() else { return Ok(None) };
        let is_first = self.run.rows == 0;
        match row.title.take() {
            Some(title) if !starts_grid || title.looks_like_row && !is_first => {
                return Err(title.complaint);
            }
            Some(title) if title.looks_like_row || title.width == Some(row.cells.len()) => {
                self.doubt = Some(title)
            }
            _ => {}
        }
        // Two squares with a decimal comma in every entry would pass for one of twice the order.
        if row.may_have_decimal_commas() {
            return Err(decimal_commas(row.line));
        }
        // Dropping empty cells is safe only where they make up whole columns.
        let above = std::mem::replace(&mut self.layout, layout);
        if !starts_grid && !is_first && above != self.layout {
            let column = |layout: &Layout, at: usize| {
                layout.as_ref().map_or(Some(at), |columns| columns.get(at).copied())
            };
            if (0..row.cells.len().min(self.run.width))
                .any(|at| column(&above, at) != column(&self.layout, at))
            {
                return Err(bad(
                    row.line,
                    "this row or the one above has an empty cell (`magic solve` fills in blanks)",
                ));
            }
        }
        // pandas puts 0 1 2… above the columns, and 0, 1, 2… before the rows.
        if is_first
            && self.next_label.is_none()
            && row.cells.len() > 1
            && counts_up(row.cells.iter().copied())
        {
            let labelled = |below: &Row| {
                below.cells.len() == row.cells.len() + 1 && below.cells[0] == row.cells[0]
            };
            if let (true, Cell::Number(first)) = (self.peek()?.is_some_and(labelled), row.cells[0])
            {
                self.next_label = Some(first);
                return self.next(false);
            }
        }
        if let Some(label) = &mut self.next_label {
            if row.cells.len() < 2 || row.cells.remove(0) != Cell::Number(*label) {
                return Err(bad(row.line, format!("expected the row label {label}, then the row")));
            }
            *label += 1;
        }
        if row.cells.len() > MAX_SIDE {
            return Err(past_limit(row.line, format!("{MAX_SIDE} cells in a row")));
        }
        self.extend_run(&row);
        Ok(Some(row))
    }

    /// The next row of a grid of this `width`, or `None` at the end of input.
    pub fn next_of_width(&mut self, width: usize) -> Result<Option<Row>> {
        let above = self.run;
        match self.next(false)? {
            Some(row) if row.cells.len() != width => {
                let (found, first) = (count(row.cells.len(), "cell"), above.line);
                let hint =
                    Run { mixes_commas: above.mixes_commas || row.mixes_commas, ..above }.hint();
                Err(self.explain(bad(
                    row.line,
                    format!("this row has {found}, but the one on line {first} has {width}{hint}"),
                )))
            }
            row => Ok(row),
        }
    }

    fn extend_run(&mut self, row: &Row) {
        let run = &mut self.run;
        if run.width != row.cells.len() {
            *run = Run {
                line: row.line,
                width: row.cells.len(),
                after_lone_number: (run.rows, run.width) == (1, 1),
                top_counts_up: counts_up(row.cells.iter().copied()),
                first_label: [0, 1].into_iter().find(|&first| row.cells[0] == Cell::Number(first)),
                ..Run::default()
            };
        }
        run.first_label =
            run.first_label.filter(|first| row.cells[0] == Cell::Number(first + run.rows as i64));
        run.mixes_commas |= row.mixes_commas;
        run.rows += 1;
    }

    fn explain(&self, error: Error) -> Error {
        self.doubt.as_ref().map(|title| title.explain(&error)).unwrap_or(error)
    }

    /// Reads on through the rows of this width, and says what they make instead of `wanted`.
    pub fn wrong_shape(&mut self, wanted: &str) -> Error {
        let (width, mut more) = (self.run.width, "");
        for read in 0.. {
            match self.peek() {
                Err(error) => return error,
                Ok(Some(row)) if row.cells.len() == width => self.run.rows += 1,
                Ok(_) => break,
            }
            self.ahead = None;
            if read * width > 1_000_000 {
                more = "at least ";
                break;
            }
        }
        let Run { line, rows, after_lone_number, .. } = self.run;
        let suits = match self.kind {
            _ if !more.is_empty() => "",
            kind if after_lone_number && kind != Kind::Circle => "; `check circle` reads that",
            kind if width > 1 && rows == width * width && kind != Kind::Cube => {
                "; `check cube` reads that"
            }
            Kind::Cube | Kind::Circle if rows.is_multiple_of(width) => {
                "; `check square` or `check latin` reads that"
            }
            _ => self.run.hint(),
        };
        let lone = if after_lone_number { "a lone number, then " } else { "" };
        let found = format!("{lone}{more}{} of {}", count(rows, "row"), count(width, "cell"));
        self.explain(bad(line, format!("expected {wanted}, found {found}{suits}")))
    }
}

fn drop_empty_cells(row: &mut Row) -> Layout {
    let is_empty = |cell: &Cell| matches!(cell, Cell::Empty);
    (!row.is_plain && row.cells.iter().any(is_empty)).then(|| {
        // Tabs also indent, so there a row starts with its first full cell.
        let cells = row.cells.iter().skip_while(|cell| row.tabbed && is_empty(cell));
        let layout =
            (0..).zip(cells).filter(|(_, cell)| !is_empty(cell)).map(|(at, _)| at).collect();
        row.cells.retain(|cell| !is_empty(cell));
        layout
    })
}

impl Run {
    /// A guess at why these rows make no square.
    fn hint(self) -> &'static str {
        if self.mixes_commas && self.rows == 1 {
            "; give each row its own line or brackets, and write numbers without commas"
        } else if self.mixes_commas {
            NO_COMMAS
        } else if self.first_label.is_some() && self.rows > 1 && self.rows + 1 == self.width {
            "; if the first column holds labels, remove it"
        } else if self.top_counts_up
            && self.width > 1
            && (self.rows == 1 || self.rows == self.width + 1)
        {
            "; if the first row holds labels, remove it"
        } else {
            ""
        }
    }
}
