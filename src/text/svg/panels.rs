//! Draws each kind of figure from its cells, which come row by row.

use std::f64::consts::{PI, TAU};

use super::drawing::{ACCENT, Drawing, GAP, HIGHLIGHT, INK, PLAIN, colour, room_for};
use crate::parts::line::Line;

pub type NumberOrBlank = Option<i64>;

fn entry(cell: NumberOrBlank) -> String {
    cell.map_or("?".into(), |number| number.to_string())
}

fn table(n: usize, cells: &[NumberOrBlank], side: f64, fill: impl Fn(usize) -> String) -> Drawing {
    let mut drawing = Drawing::new((n as f64 * side, n as f64 * side));
    for (index, &cell) in cells[..n * n].iter().enumerate() {
        let (x, y) = ((index % n) as f64 * side, (index / n) as f64 * side);
        drawing.square((x, y), side, &fill(index));
        drawing.label((x + side / 2.0, y + side / 2.0), &entry(cell), INK);
    }
    drawing
}

/// A table with its diagonals tinted, and each line's `total`, if any, where the line leaves it.
pub fn square(
    n: usize,
    cells: &[NumberOrBlank],
    side: f64,
    total: impl Fn(Line) -> Option<String>,
) -> Drawing {
    let totals: Vec<(Line, String)> =
        Line::all(n).into_iter().filter_map(|line| Some((line, total(line)?))).collect();
    let side = totals.iter().map(|(_, total)| room_for(total.len())).fold(side, f64::max);
    let on_diagonal = |at: usize| at / n == at % n || at / n + at % n == n - 1;
    let table = table(n, cells, side, |at| if on_diagonal(at) { HIGHLIGHT } else { PLAIN }.into());

    let middle = |at: usize| (at as f64 + 0.5) * side;
    let below = table.size.1 + GAP;
    let mut drawing = Drawing::new((table.size.0 + 2.0 * side, below + GAP / 2.0));
    drawing.place((side, 0.0), &table);
    for (line, total) in totals {
        let point = match line {
            Line::Row(row) => (middle(n + 1), middle(row)),
            Line::Column(column) => (middle(column + 1), below),
            Line::MainDiagonal => (middle(n + 1), below),
            Line::OtherDiagonal => (middle(0), below),
        };
        drawing.label(point, &total, ACCENT);
    }
    drawing
}

/// Each symbol has a colour.
pub fn latin(n: usize, cells: &[NumberOrBlank], side: f64) -> Drawing {
    table(n, cells, side, |at| colour(cells[at].unwrap_or(0), 40.0))
}

/// The layers side by side, each under its number.
pub fn cube(n: usize, cells: &[NumberOrBlank], side: f64) -> Drawing {
    let layer = |(number, cells): (usize, &[NumberOrBlank])| {
        let table = table(n, cells, side, |_| PLAIN.into());
        let heading = Drawing::paragraph(&format!("layer {number}"), 4.0 * GAP, ACCENT);
        Drawing::stacked(&[heading, table])
    };
    let layers: Vec<Drawing> = (1..).zip(cells.chunks_exact(n * n)).map(layer).collect();
    Drawing::tiled(&layers, 0.0)
}

/// The first square's symbol colours a cell, and the second's a disc within it.
pub fn pair(n: usize, cells: &[NumberOrBlank], room: f64) -> Drawing {
    let side = 1.5 * room;
    let mut drawing = Drawing::new((n as f64 * side, n as f64 * side));
    for (index, (&first, &second)) in cells.iter().zip(&cells[n * n..]).enumerate() {
        let (x, y) = ((index % n) as f64 * side, (index / n) as f64 * side);
        let disc = (x + 0.66 * side, y + 0.66 * side);
        drawing.square((x, y), side, &colour(first.unwrap_or(0), 35.0));
        drawing.label((x + 0.28 * side, y + 0.22 * side), &entry(first), INK);
        drawing.disc(disc, 0.29 * side, &colour(second.unwrap_or(0), 60.0));
        drawing.label(disc, &entry(second), INK);
    }
    drawing
}

/// Beads where the rings cross the spokes, clockwise from the top.
pub fn circle(rings: usize, radii: usize, cells: &[NumberOrBlank], bead: f64) -> Drawing {
    // The innermost ring is wide enough for all its beads, with a space between them.
    let pitch = 1.25 * bead;
    let innermost = pitch.max(pitch / 2.0 / (PI / radii.max(2) as f64).sin());
    let distance = |ring: usize| innermost + ring as f64 * pitch;
    let middle = (distance(rings - 1) + bead / 2.0).ceil();
    let point = |ring: usize, radius: usize| {
        let (sin, cos) = (TAU * radius as f64 / radii as f64).sin_cos();
        (middle + distance(ring) * sin, middle - distance(ring) * cos)
    };
    let (centre, mut drawing) = ((middle, middle), Drawing::new((2.0 * middle, 2.0 * middle)));
    (0..rings).for_each(|ring| drawing.disc(centre, distance(ring), "none"));
    (0..radii).for_each(|radius| drawing.line(centre, point(rings - 1, radius)));
    let beads = (0..rings * radii).map(|at| (point(at / radii, at % radii), PLAIN));
    for ((point, fill), &cell) in [(centre, HIGHLIGHT)].into_iter().chain(beads).zip(cells) {
        drawing.disc(point, bead / 2.0, fill);
        drawing.label(point, &entry(cell), INK);
    }
    drawing
}
