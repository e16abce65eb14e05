//! Draws any number of figures in one picture.

use super::caption;
use super::drawing::{ACCENT, Drawing, GAP, room_for};
use super::panels::{self, NumberOrBlank};
use crate::parts::line::Line;
use crate::{ErrorKind, Figure, Result, Shape};

const MAX_CELLS: usize = 10_000;
/// A longer product would stretch every cell, so the margin calls it P.
const MAX_MARGIN_DIGITS: usize = 8;
const MIN_CAPTION_WIDTH: f64 = 300.0;

pub fn picture(figures: impl IntoIterator<Item = Result<impl Figure>>) -> Result<String> {
    let (mut drawings, mut title, mut cells_drawn) = (Vec::new(), String::new(), 0_usize);
    for figure in figures {
        let figure = figure?;
        cells_drawn = cells_drawn.saturating_add(cells_to_draw(figure.shape()));
        if cells_drawn > MAX_CELLS {
            let why = format!("a picture holds at most {MAX_CELLS} cells; use another format");
            return Err(ErrorKind::PastLimit.because(why));
        }
        drawings.push(draw(&figure)?);
        title = figure.shape().to_string();
    }
    Ok(Drawing::tiled(&drawings, GAP).document(&title))
}

fn cells_to_draw(shape: Shape) -> usize {
    match shape {
        // The squares of a pair share their cells.
        Shape::Pair(n) => n.saturating_mul(n),
        _ => shape.dimensions().into_iter().fold(1, usize::saturating_mul),
    }
}

/// Anyone may implement [`Figure`], so its rows are not taken on trust.
fn cells_of(figure: &impl Figure) -> Result<Vec<NumberOrBlank>> {
    let shape = figure.shape();
    let in_rows: usize = shape.dimensions().iter().product();
    let wanted = in_rows + usize::from(matches!(shape, Shape::Circle { .. }));
    let rows = (0..).map_while(|index| figure.row(index));
    let cells: Vec<NumberOrBlank> = rows.flatten().take(wanted).map(Into::into).collect();
    if in_rows == 0 || cells.len() < wanted {
        return Err(ErrorKind::BadInput.because(format!("the rows do not fill a {shape}")));
    }
    Ok(cells)
}

fn draw(figure: &impl Figure) -> Result<Drawing> {
    let (cells, side) = (cells_of(figure)?, room_for(figure.longest_entry()));
    // Nothing is claimed of a figure with blanks.
    let numbers: Option<Vec<i64>> = cells.iter().copied().collect();
    let (drawing, caption) = match figure.shape() {
        Shape::Square(n) => match numbers.and_then(|numbers| caption::product(n, numbers)) {
            Some(product) => with_products(n, &cells, side, &product),
            None => (with_sums(n, &cells, side), None),
        },
        Shape::Cube(n) => {
            (panels::cube(n, &cells, side), numbers.and_then(|numbers| caption::cube(n, &numbers)))
        }
        Shape::Circle { rings, radii } => (
            panels::circle(rings, radii, &cells, side),
            numbers.and_then(|numbers| caption::circle(radii, &numbers)),
        ),
        Shape::Latin(n) => (panels::latin(n, &cells, side), None),
        Shape::Pair(n) => (panels::pair(n, &cells, side), None),
    };
    let Some(caption) = caption else { return Ok(drawing) };
    let caption = Drawing::paragraph(&caption, drawing.size.0.max(MIN_CAPTION_WIDTH), ACCENT);
    Ok(Drawing::stacked(&[drawing, caption]))
}

fn with_sums(n: usize, cells: &[NumberOrBlank], side: f64) -> Drawing {
    let sum = |line: Line| line.cells(n).map(|at| cells[at].map(i128::from)).sum::<Option<i128>>();
    panels::square(n, cells, side, |line| Some(sum(line)?.to_string()))
}

fn with_products(
    n: usize,
    cells: &[NumberOrBlank],
    side: f64,
    product: &str,
) -> (Drawing, Option<String>) {
    let (in_margin, in_caption) = match product.len() {
        ..=MAX_MARGIN_DIGITS => (product, product.to_string()),
        _ => ("P", format!("P = {product}")),
    };
    let caption = format!("Each row, column and diagonal has the product {in_caption}.");
    (panels::square(n, cells, side, |_| Some(in_margin.into())), Some(caption))
}
