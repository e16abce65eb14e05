//! A cube is n squares of order n; a circle is a lone centre above a table of any shape.

use std::io::Read;

use super::cell::Cell;
use super::framing::Framed;
use super::row::Row;
use super::rows::{Entries, Rows, no_grid};
use super::table::{continues, uneven, with_room};
use super::{MAX_CUBE_ORDER, MAX_SIDE, bad, past_limit};
use crate::error::Kind;
use crate::parts::words::count;
use crate::{Circle, Grid, Result};

/// Reads the n layers of a cube of order n.
pub fn read_cube(source: impl Read) -> Result<Vec<Grid>> {
    let mut squares = Framed::new(Rows::new(source, Entries::Numbers), MAX_CUBE_ORDER);
    let mut layers: Vec<Grid> = squares.next()?.into_iter().collect();
    let n = layers.first().map_or(0, Grid::order);
    let found = loop {
        match squares.next()? {
            Some(layer) if layer.order() != n => break format!("one of order {}", layer.order()),
            Some(_) if layers.len() == n => break "more".into(),
            Some(layer) => layers.push(layer),
            None if layers.len() == n => return Ok(layers),
            None => break layers.len().to_string(),
        }
    };
    let why = format!("expected a cube, with {} of order {n}, found {found}", count(n, "layer"));
    Err(bad(squares.top.line, why).suggesting(Kind::Square))
}

/// Reads a circle: its centre alone, then a row for each ring from the inside out.
pub fn read_circle(source: impl Read) -> Result<Circle> {
    let mut rows = Rows::new(source, Entries::Numbers);
    let (top, first) = (rows.next()?, rows.next()?);
    let radii = first.cells.len();
    let wanted = "expected a circle (its centre alone, then a row for each ring)";
    let centre = match (&top.cells[..], first.text_above.first()) {
        ([], _) => return Err(no_grid(&top.text_above)),
        ([_], Some(text)) => return Err(text.complaint()),
        (&[Cell::Number(centre)], None) if radii > 0 => centre,
        _ => return Err(bad(top.line, wanted).suggesting(Kind::Square)),
    };
    let (mut rings, mut row) = (Vec::new(), first.clone());
    while continues(&first, &row) {
        if rings.len() == MAX_SIDE || radii > MAX_SIDE {
            return Err(past_limit(row.line, format!("{MAX_SIDE} rings and radii")));
        }
        rings.push(with_room(&row, radii)?);
        row = rows.next()?;
    }
    // Nothing tells how many rings there should be, so text that could be one is not skipped.
    let may_be_ring = |text: &Row| text.resembles(radii) || text.mostly_numbers().is_some();
    if !row.cells.is_empty() || row.text_above.iter().any(may_be_ring) {
        return Err(uneven(&first, &row));
    }
    Circle::new(centre, rings)
}
