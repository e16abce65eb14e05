//! Reads cubes and circles. A cube is n squares of order n. A circle is its centre on one line, and
//! then a row for each ring.

use std::io::Read;

use super::cut_square::{Wanted, continues, uneven, with_room};
use super::framing::Framed;
use super::left_out::Noted;
use super::parsed_row::Row;
use super::skip_text::Rows;
use super::stray_row::{Beside, could_be_row, no_grid};
use super::token::{Entries, Token};
use super::{MAX_CUBE_ORDER, MAX_SIDE, bad, past_limit};
use crate::error::Kind;
use crate::parts::words::count;
use crate::{Circle, Grid, Result};

/// Reads the n layers of a cube of order n.
pub fn read_cube(source: impl Read) -> Result<Vec<Grid>> {
    Ok(read_cube_noted(source)?.value)
}

/// Like [`read_cube`], and says what it left out.
pub fn read_cube_noted(source: impl Read) -> Result<Noted<Vec<Grid>>> {
    let wanted = Wanted { max_order: MAX_CUBE_ORDER, is_latin: false };
    let mut squares = Framed::new(Rows::new(source, Entries::Numbers), wanted);
    let mut layers: Vec<Grid> = squares.next()?.into_iter().collect();
    let n = layers.first().map_or(0, Grid::order);
    let found = loop {
        match squares.next()? {
            Some(layer) if layer.order() != n => {
                break format!("a layer of order {}", layer.order());
            }
            Some(_) if layers.len() == n => break "more".into(),
            Some(layer) => layers.push(layer),
            None if layers.len() == n => return Ok(squares.rows.parser.left_out.beside(layers)),
            None => break layers.len().to_string(),
        }
    };
    let why = format!("a cube needs {} of order {n}, but this has {found}", count(n, "layer"));
    Err(bad(squares.top.line, why).suggesting(Kind::Square))
}

/// Reads a circle: its centre alone, then a row for each ring from the inside out.
pub fn read_circle(source: impl Read) -> Result<Circle> {
    Ok(read_circle_noted(source)?.value)
}

/// Like [`read_circle`], and says what it left out.
pub fn read_circle_noted(source: impl Read) -> Result<Noted<Circle>> {
    let mut rows = Rows::new(source, Entries::Numbers);
    let (top, first) = (rows.next()?, rows.next()?);
    let radii = first.cells.len();
    let wanted = "a circle needs its centre alone on one line, and then a row for each ring";
    let centre = match (&top.cells[..], first.text_above.first()) {
        ([], _) => return Err(no_grid(&top.text_above)),
        ([_], Some(text)) => return Err(text.complaint()),
        (&[Token::Number(centre)], None) if radii > 0 => centre,
        _ if continues(&top, &first) => return Err(bad(top.line, wanted).suggesting(Kind::Square)),
        _ => return Err(bad(top.line, wanted)),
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
    let may_be_ring = |text: &Row| could_be_row(text, Beside::Rows(radii));
    if !row.cells.is_empty() || row.text_above.iter().any(may_be_ring) {
        return Err(uneven(&first, &row));
    }
    Ok(rows.parser.left_out.beside(Circle::new(centre, rings)?))
}
