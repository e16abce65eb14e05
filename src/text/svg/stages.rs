//! Draws the stages of a method side by side, each under its explanation.

use super::drawing::{Drawing, GAP, HIGHLIGHT, INK, PLAIN, room_for};
use super::layout::largest;
use super::path;
use crate::figure::stage::{Move, Overlay, Stage, Tile};
use crate::{Figure, Square};

const FRESH: &str = "#dcecfb";
/// Narrower sentences would be mostly line breaks.
const MIN_TEXT_WIDTH: f64 = 340.0;

pub fn explanation(square: &Square, stages: &[Stage]) -> String {
    let path = stages.iter().rev().find_map(|stage| match &stage.overlay {
        Overlay::Path(moves) => Some(moves.as_slice()),
        _ => None,
    });
    let side = room_for(square.longest_entry()) + if path.is_some() { path::ROOM } else { 0.0 };
    let tables: Vec<Drawing> = stages.iter().map(|stage| table(stage, side, path)).collect();

    let sentence = |((number, stage), table): ((usize, &Stage), &Drawing)| {
        let text = format!("{number}. {}", stage.sentence);
        Drawing::paragraph(&text, table.size.0.max(MIN_TEXT_WIDTH), INK)
    };
    let sentences: Vec<Drawing> = (1..).zip(stages).zip(&tables).map(sentence).collect();
    // The tables stand level with each other, however long each sentence is.
    let (text_height, table_height) = (largest(&sentences).1, largest(&tables).1);
    let panel = |(sentence, table): (Drawing, Drawing)| {
        Drawing::stacked(&[sentence.at_top_of(text_height), table.in_middle_of(table_height)])
    };
    let panels: Vec<Drawing> = sentences.into_iter().zip(tables).map(panel).collect();

    let mut parts = vec![Drawing::in_a_row(&panels, 2.0 * GAP)];
    parts.extend(path.map(|_| path::legend()));
    Drawing::stacked(&parts).with_margin(GAP).document(&format!("building a {}", square.shape()))
}

/// One stage. A walk leaves room for its `whole_path`, so that the square stays in one place.
fn table(stage: &Stage, side: f64, whole_path: Option<&[Move]>) -> Drawing {
    let n = stage.cells.order();
    let whole = n as f64 * side;
    let mut drawing = Drawing::new((whole, whole));
    for (index, &cell) in stage.cells.cells().iter().enumerate() {
        let fill = match cell {
            Tile::Outside => continue,
            Tile::Unfilled => "white",
            Tile::Plain(_) => PLAIN,
            Tile::Marked(_) => HIGHLIGHT,
            Tile::Fresh(_) => FRESH,
        };
        let corner = ((index % n) as f64 * side, (index / n) as f64 * side);
        drawing.square(corner, side, fill);
        if let Some(number) = cell.number() {
            drawing.label((corner.0 + side / 2.0, corner.1 + side / 2.0), &number.to_string(), INK);
        }
    }
    match &stage.overlay {
        Overlay::Nothing => {}
        Overlay::Centre(order) => {
            let margin = (n - order) as f64 / 2.0 * side;
            drawing.frame((margin, margin), *order as f64 * side);
        }
        Overlay::Blocks(order) => {
            let starts = (0..n).step_by(*order).map(|at| at as f64 * side);
            for top in starts.clone() {
                starts.clone().for_each(|left| drawing.frame((left, top), *order as f64 * side));
            }
        }
        Overlay::Path(moves) => {
            return path::over(&drawing, n as i64, moves, whole_path.unwrap_or(moves));
        }
    }
    drawing
}
