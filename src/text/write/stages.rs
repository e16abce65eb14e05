//! Writes the stages of a method as text, with the column width of the finished square.

use super::lines::column_width;
use crate::figure::stage::{Overlay, Stage, Tile};
use crate::{Grid, Square};

pub fn explanation(square: &Square, stages: &[Stage]) -> String {
    let width = column_width(square);
    let section = |(number, stage): (usize, &Stage)| {
        let mut lines = lines(&stage.cells, width);
        // Without its frame, the square inside a diamond is hard to see.
        if let (Overlay::Centre(order), true) = (&stage.overlay, has(&stage.cells, is_outside)) {
            frame(&mut lines, *order);
        }
        let table: String = lines.iter().map(|line| format!("{}\n", line.trim_end())).collect();
        format!("Stage {number}: {}\n{table}", stage.sentence)
    };
    (1..).zip(stages).map(section).collect::<Vec<_>>().join("\n")
}

/// The rows, all of one length.
fn lines(cells: &Grid<Tile>, width: usize) -> Vec<String> {
    // Marks get a column of their own, so that they never join two numbers.
    let no_mark = if has(cells, |cell| matches!(cell, Tile::Marked(_))) { " " } else { "" };
    let field = |cell: &Tile| match cell {
        Tile::Outside => format!("{:width$}{no_mark}", ""),
        Tile::Unfilled => format!("{:>width$}{no_mark}", "."),
        Tile::Plain(number) | Tile::Fresh(number) => format!("{number:width$}{no_mark}"),
        Tile::Marked(number) => format!("{number:width$}*"),
    };
    cells.rows().map(|row| row.iter().map(field).collect()).collect()
}

/// Draws a box round the central square of this `order`.
fn frame(lines: &mut Vec<String>, order: usize) {
    let (field, margin) = (lines[0].len() / lines.len(), (lines.len() - order) / 2);
    let (left, right) = (margin * field, (margin + order) * field);
    for (row, line) in lines.iter_mut().enumerate() {
        let side = if (margin..margin + order).contains(&row) { " |" } else { "  " };
        line.insert_str(right, side);
        line.insert_str(left, side);
    }
    let rule = format!("{:left$} +{}-+", "", "-".repeat(right - left));
    lines.insert(margin + order, rule.clone());
    lines.insert(margin, rule);
}

fn has(cells: &Grid<Tile>, test: fn(Tile) -> bool) -> bool {
    cells.cells().iter().copied().any(test)
}

fn is_outside(cell: Tile) -> bool {
    cell == Tile::Outside
}
