//! Holds three rules for order 3. With the other rules, they fill every cell that the sums decide.
//!
//! They can be read off the form that every such square has (right), where the cells are numbered
//! as on the left:
//!
//! ```text
//! 0 1 2      c + a       c - a - b   c + b
//! 3 4 5      c - a + b   c           c + a - b
//! 6 7 8      c - b       c + a + b   c - a
//! ```

use super::page::{Page, Step, term};

const CENTRE: usize = 4;
const OPPOSITES: [[usize; 2]; 4] = [[3, 5], [1, 7], [0, 8], [2, 6]];
/// Each corner, and the two edge cells far from it.
const FAR_EDGES: [(usize, [usize; 2]); 4] = [(0, [5, 7]), (2, [3, 7]), (6, [1, 5]), (8, [1, 3])];

pub fn three_times_the_centre(page: &Page) -> Option<Step> {
    let fact = "in any 3 by 3 magic square, a line sums to 3 times the centre";
    match (page.line_sum, cells(page)?[CENTRE]) {
        (Some(sum), None) => {
            let number = sum / 3;
            let reason = format!("{fact}. Here {sum} / 3 = {number}, so");
            Some(Step::Fill { reason, at: CENTRE, number })
        }
        (None, Some(centre)) => {
            let (sum, centre) = (3 * centre, term(centre));
            let sentence = format!(
                "{fact}. Here 3 x {centre} = {sum}, so every row, column and diagonal sums to {sum}"
            );
            Some(Step::LineSum { sentence, sum })
        }
        _ => None,
    }
}

pub fn opposite_cells(page: &Page) -> Option<Step> {
    let fact = "opposite cells add up to twice the centre";
    OPPOSITES.into_iter().find_map(|ends| halfway(page, fact, CENTRE, ends))
}

pub fn corner_and_far_edges(page: &Page) -> Option<Step> {
    let fact = "a corner is half the sum of the two edge cells far from it (a knight's move away)";
    FAR_EDGES.into_iter().find_map(|(corner, ends)| halfway(page, fact, corner, ends))
}

/// By the `fact`, `middle` is halfway between the two `ends`, so any two of them give the third.
fn halfway(page: &Page, fact: &str, middle: usize, ends: [usize; 2]) -> Option<Step> {
    let cells = cells(page)?;
    let from_ends = |first: i128, second: i128| {
        (middle, (first + second) / 2, format!("({first} + {}) / 2", term(second)))
    };
    let from_middle = |at: usize, middle: i128, end: i128| {
        let undone = format!("2 x {} - {}", term(middle), term(end));
        (at, 2 * middle - end, format!("{middle} = ({end} + ?) / 2, and {undone}"))
    };
    let (at, number, arithmetic) = match (cells[middle], ends.map(|at| cells[at])) {
        (None, [Some(first), Some(second)]) => from_ends(first, second),
        (Some(middle), [None, Some(end)]) => from_middle(ends[0], middle, end),
        (Some(middle), [Some(end), None]) => from_middle(ends[1], middle, end),
        _ => return None,
    };
    let reason = format!("in any 3 by 3 magic square, {fact}. Here {arithmetic} = {number}. So");
    Some(Step::Fill { reason, at, number })
}

/// `None` at any other order.
fn cells(page: &Page) -> Option<[Option<i128>; 9]> {
    page.cells[..].try_into().ok()
}
