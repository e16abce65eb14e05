//! A picture of each kind of figure.

use std::f64::consts::{PI, TAU};

use super::drawing::{ACCENT, Drawing, INK, Point, colour, room_for};
use crate::parts::line::Line;
use crate::{ErrorKind, Figure, Result, Shape};

const MAX_CELLS: usize = 10_000;
const GAP: f64 = 24.0;
const PLAIN: &str = "#f5f7fa";
const HIGHLIGHT: &str = "#fde8d7";

type Cell = Option<i64>;

pub fn picture(figures: impl IntoIterator<Item = Result<impl Figure>>) -> Result<String> {
    let (mut panels, mut title, mut room) = (Vec::new(), String::new(), MAX_CELLS);
    for figure in figures {
        let figure = figure?;
        let shape = figure.shape();
        let [layers, rows, columns] = shape.dimensions();
        // The squares of a pair share their cells.
        let drawn = if let Shape::Pair(_) = shape { 1 } else { layers };
        room = room.checked_sub(drawn.saturating_mul(rows).saturating_mul(columns)).ok_or_else(
            || {
                ErrorKind::PastLimit.because(format!(
                    "a picture holds at most {MAX_CELLS} cells; use another format"
                ))
            },
        )?;
        let cells: Vec<Cell> =
            (0..).map_while(|row| figure.row(row)).flatten().map(Into::into).collect();
        if rows * columns == 0
            || cells.len()
                < layers * rows * columns + usize::from(matches!(shape, Shape::Circle { .. }))
        {
            return Err(ErrorKind::BadInput.because(format!("the rows do not fill a {shape}")));
        }
        let side = room_for(figure.longest_entry());
        match shape {
            Shape::Square(n) => panels.push(square(n, &cells, side)),
            Shape::Cube(n) => panels.extend(
                (1..).zip(cells.chunks_exact(n * n)).map(|(at, cells)| layer(n, at, cells, side)),
            ),
            Shape::Circle { rings, radii } => panels.push(circle(rings, radii, &cells, side)),
            Shape::Latin(n) => {
                panels.push(table(n, &cells, side, |at| colour(cells[at].unwrap_or(0), 40.0)))
            }
            Shape::Pair(n) => panels.push(pair(n, &cells, side)),
        }
        title = shape.to_string();
    }
    Ok(side_by_side(&panels).document(&title))
}

/// Panels in rows; more than five wrap, to keep about the proportions of a slide.
fn side_by_side(panels: &[Drawing]) -> Drawing {
    let count = panels.len();
    let across = if count <= 5 { count.max(1) } else { (2 * count).isqrt() };
    let (width, height) = panels.iter().fold((0.0, 0.0), |(width, height): Point, panel| {
        (width.max(panel.size.0 + GAP), height.max(panel.size.1 + GAP))
    });
    let corner =
        |column: usize, row: usize| (GAP + column as f64 * width, GAP + row as f64 * height);
    let mut sheet = Drawing::new(corner(across, count.div_ceil(across)));
    for (index, panel) in panels.iter().enumerate() {
        sheet.place(corner(index % across, index / across), panel);
    }
    sheet
}

fn entry(cell: Cell) -> String {
    cell.map_or("?".into(), |number| number.to_string())
}

fn table(n: usize, cells: &[Cell], side: f64, fill: impl Fn(usize) -> String) -> Drawing {
    let mut drawing = Drawing::new((n as f64 * side, n as f64 * side));
    for (index, &cell) in cells[..n * n].iter().enumerate() {
        let (x, y) = ((index % n) as f64 * side, (index / n) as f64 * side);
        drawing.square((x, y), side, &fill(index));
        drawing.label((x + side / 2.0, y + side / 2.0), &entry(cell), INK);
    }
    drawing
}

/// A table with its diagonals tinted, and each line's sum where the line leaves it.
fn square(n: usize, cells: &[Cell], side: f64) -> Drawing {
    let sum = |line: Line| {
        Some((
            line,
            line.cells(n).map(|at| cells[at].map(i128::from)).sum::<Option<i128>>()?.to_string(),
        ))
    };
    let sums: Vec<(Line, String)> = Line::all(n).into_iter().filter_map(sum).collect();
    let side = sums.iter().map(|(_, sum)| room_for(sum.len())).fold(side, f64::max);
    let on_diagonal = |at: usize| at / n == at % n || at / n + at % n == n - 1;
    let table = table(n, cells, side, |at| if on_diagonal(at) { HIGHLIGHT } else { PLAIN }.into());

    let middle = |at: usize| (at as f64 + 0.5) * side;
    let below = table.size.1 + GAP;
    let mut drawing = Drawing::new((table.size.0 + 2.0 * side, below + GAP / 2.0));
    drawing.place((side, 0.0), &table);
    for (line, sum) in sums {
        let point = match line {
            Line::Row(row) => (middle(n + 1), middle(row)),
            Line::Column(column) => (middle(column + 1), below),
            Line::MainDiagonal => (middle(n + 1), below),
            Line::OtherDiagonal => (middle(0), below),
        };
        drawing.label(point, &sum, ACCENT);
    }
    drawing
}

fn layer(n: usize, number: usize, cells: &[Cell], side: f64) -> Drawing {
    let table = table(n, cells, side, |_| PLAIN.into());
    let mut drawing = Drawing::new((table.size.0, table.size.1 + 1.5 * GAP));
    drawing.label((table.size.0 / 2.0, GAP / 2.0), &format!("layer {number}"), ACCENT);
    drawing.place((0.0, 1.5 * GAP), &table);
    drawing
}

/// The first square's symbol colours a cell, and the second's a disc within it.
fn pair(n: usize, cells: &[Cell], room: f64) -> Drawing {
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
fn circle(rings: usize, radii: usize, cells: &[Cell], bead: f64) -> Drawing {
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
