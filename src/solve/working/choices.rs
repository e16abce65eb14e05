//! Makes free choices, at order 3 with known numbers. If turning or mirroring the square
//! changes no known cell, then two options are equally good. The step takes that of the answer.

use super::page::{Page, Step};
use super::pairs::{self, Need};
use crate::Grid;

const CENTRE: usize = 4;

/// For each cell, its image: left to right, top to bottom, and in the two diagonals.
const MIRRORS: [[usize; 9]; 4] = [
    [2, 1, 0, 5, 4, 3, 8, 7, 6],
    [6, 7, 8, 3, 4, 5, 0, 1, 2],
    [0, 3, 6, 1, 4, 7, 2, 5, 8],
    [8, 5, 2, 7, 4, 1, 6, 3, 0],
];

pub fn free_choice(page: &Page, answer: &Grid) -> Option<Step> {
    if page.order != 3 {
        return None;
    }
    edge_for_the_smallest(page, answer).or_else(|| way_round(page, answer))
}

fn edge_for_the_smallest(page: &Page, answer: &Grid) -> Option<Step> {
    let number = page.stock?.first();
    let at = answer.cells().iter().position(|&cell| cell == number)?;
    let reason = format!(
        "a corner is half the sum of the two edge cells far from it. So the smallest number, \
         {number}, cannot be in a corner. Any edge cell works, because the square can be turned. \
         We make a free choice:"
    );
    known(page).all(|at| at == CENTRE).then(|| Step::Fill { reason, at, number: number.into() })
}

/// Two blanks of a line that are each other's image, and can hold only one pair.
fn way_round(page: &Page, answer: &Grid) -> Option<Step> {
    let mirror = MIRRORS.iter().find(|image| known(page).all(|at| image[at] == at))?;
    let needs = pairs::needs(page);
    let mut crossing_the_mirror = needs.iter().filter_map(|need| {
        let [at, other] = page.blanks(need.line).collect::<Vec<_>>().try_into().ok()?;
        (mirror[at] == other).then_some((need, at))
    });
    crossing_the_mirror.find_map(|(need, at)| {
        let lists = leaving_one_pair(need, &[need])
            .or_else(|| leaving_one_pair(need, &pairs::through(page, &needs, at)))?;
        let reason = format!(
            "{lists}. They can be swapped, because the square can be mirrored. We make a free choice:"
        );
        Some(Step::Fill { reason, at, number: answer.cells()[at].into() })
    })
}

/// The lists of `needs`, if all that they have in common is one pair for the line of `need`.
fn leaving_one_pair(need: &Need, needs: &[&Need]) -> Option<String> {
    let [first, second] = pairs::in_every_list(needs).try_into().ok()?;
    let mut lists = pairs::lists(needs);
    if needs.len() > 1 {
        lists += &format!(". Only {first} and {second} are in every list. They fill {}", need.line);
    }
    (first + second == need.total).then_some(lists)
}

fn known(page: &Page) -> impl Iterator<Item = usize> {
    (0..page.cells.len()).filter(|&at| page.cells[at].is_some())
}
