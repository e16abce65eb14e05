//! Draws the arrows of a walk.
//!
//! A move over an edge is drawn twice, as tutorials draw it: out to a ghost of its number beyond
//! the edge, and in again from the opposite side. Long arrows across the square would hide it.

use super::drawing::{ACCENT, Drawing, GAP, INK, Point, RULE, text_width};
use crate::figure::stage::Move;

/// How much wider than usual a cell must be, to leave room for arrows.
pub const ROOM: f64 = 14.0;

const STEP: &str = "#1d6fb8";
const DETOUR: &str = ACCENT;
/// The part of a cell's side that an arrow keeps from its middle, where the number is.
const CLEARANCE: f64 = 0.3;
/// A step of more rows than this passes over numbers, so it is drawn for the first two runs only.
const MAX_CLEAR_STEP: i64 = 2;

/// A row and a column, which may lie outside the square.
type Place = (i64, i64);

/// The `table` of order n with `moves` drawn over it, and a margin that holds the `whole_path`.
pub fn over(table: &Drawing, n: i64, moves: &[Move], whole_path: &[Move]) -> Drawing {
    let side = table.size.0 / n as f64;
    let rows = || whole_path.iter().map(|step| step.to.0);
    let (above, below) = (-rows().min().unwrap_or(0), rows().max().unwrap_or(0) + 1 - n);
    // Half a cell holds the arrows that come back in.
    let (left, top) = (side / 2.0, above as f64 * side);
    let bottom = (below as f64).max(0.5) * side;
    let mut drawing = Drawing::new((left + table.size.0 + side, top + table.size.1 + bottom));
    drawing.place((left, top), table);

    let middle = |(r, c): Place| (left + (c as f64 + 0.5) * side, top + (r as f64 + 0.5) * side);
    let is_crowded = moves.len() as i64 >= 2 * n;
    for (number, &Move { from, to, is_detour }) in (2..).zip(moves) {
        if is_crowded && from.0 - to.0 > MAX_CLEAR_STEP {
            continue;
        }
        let colour = if is_detour { DETOUR } else { STEP };
        let (start, end) = (middle(from), middle(to));
        let length = (end.0 - start.0).hypot(end.1 - start.1);
        // The point this many sides before `point`, along the move.
        let before = |point: Point, sides: f64| {
            let part = sides * side / length;
            (point.0 - (end.0 - start.0) * part, point.1 - (end.1 - start.1) * part)
        };
        drawing.arrow(before(start, -CLEARANCE), before(end, CLEARANCE), colour);

        let wrapped = (to.0.rem_euclid(n), to.1.rem_euclid(n));
        if wrapped != to {
            drawing.label(end, &number.to_string(), RULE);
            let entry = middle(wrapped);
            drawing.dashed_arrow(before(entry, 1.2), before(entry, CLEARANCE), colour);
        }
    }
    drawing
}

/// What each kind of arrow means.
pub fn legend() -> Drawing {
    type Arrow = fn(&mut Drawing, Point, Point, &str);
    let key = |arrow: Arrow, colour: &str, meaning: &str| {
        let (length, width) = (1.5 * GAP, text_width(meaning));
        let mut key = Drawing::new((length + GAP / 2.0 + width, GAP));
        arrow(&mut key, (0.0, GAP / 2.0), (length, GAP / 2.0), colour);
        key.start_of_text((length + GAP / 2.0, GAP / 2.0), meaning, INK);
        key
    };
    let keys = [
        key(Drawing::arrow, STEP, "step"),
        key(Drawing::arrow, DETOUR, "the next cell is taken: go down"),
        key(Drawing::dashed_arrow, STEP, "past the edge (grey): enter on the other side"),
    ];
    Drawing::in_a_row(&keys, GAP)
}
