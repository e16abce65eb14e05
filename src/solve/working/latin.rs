//! Holds the rules that fill a cell of a Latin square.

use super::page::{Page, Step, in_words, name, only};
use crate::parts::line::Line;
use crate::solve::values::Values;

/// Here a value is the number itself, from 1 to the order.
type Numbers = Values<1>;

/// A blank whose lines hold every number but one.
pub fn one_number_left(page: &Page) -> Option<Step> {
    let (fitting, mut lines) = (fitting(page), page.fullest_lines());
    let mut blanks = lines.iter().flat_map(|&line| page.blanks(line));
    let (at, number) = blanks.find_map(|at| Some((at, only(fitting[at].iter())?)))?;

    // Each number is named once, in the fullest line that has it.
    lines.retain(|&line| page.passes_through(line, at));
    let (mut clauses, mut named) = (Vec::new(), Numbers::NONE);
    for line in lines {
        let new = held(page, line) - named;
        if !new.is_empty() {
            clauses.push(format!("{} already has {}. ", name(line), in_words(new.iter(), "and")));
        }
        named = named | new;
    }
    let reason = match &clauses[..] {
        [] => format!("the only number is {number}, so"),
        _ => format!("{}Only {number} is left, so", clauses.concat()),
    };
    Some(Step::Fill { reason, at, number: number.into() })
}

/// A number that fits only one blank of a line.
pub fn one_place_left(page: &Page) -> Option<Step> {
    let fitting = fitting(page);
    let (line, number) = page.lines.iter().find_map(|&line| {
        // The numbers that fit at least one of its blanks, and at least two.
        let (mut fit_one, mut fit_two) = (Numbers::NONE, Numbers::NONE);
        for at in page.blanks(line) {
            fit_two = fit_two | (fit_one & fitting[at]);
            fit_one = fit_one | fitting[at];
        }
        Some((line, (fit_one - fit_two).iter().next()?))
    })?;
    let at = page.blanks(line).find(|&at| fitting[at].contains(number))?;

    let obstacle = |blank: usize| {
        let mut lines = page.lines.iter().copied();
        lines.find(|&line| page.passes_through(line, blank) && held(page, line).contains(number))
    };
    let obstacles = in_words(page.blanks(line).filter_map(obstacle).map(name), "or");
    let reason = format!(
        "{} still needs the number {number}. A second {number} cannot go in {obstacles}. Only one place is \
         left, so",
        name(line)
    );
    Some(Step::Fill { reason, at, number: number.into() })
}

/// For each cell, the numbers that none of its lines holds.
fn fitting(page: &Page) -> Vec<Numbers> {
    let all = Numbers::below(page.order as i32 + 1) - Numbers::only(0);
    let mut fitting = vec![all; page.cells.len()];
    for &line in &page.lines {
        let held = held(page, line);
        line.cells(page.order).for_each(|at| fitting[at] = fitting[at] - held);
    }
    fitting
}

fn held(page: &Page, line: Line) -> Numbers {
    page.numbers(line).fold(Numbers::NONE, |held, number| held | Numbers::only(number as i32))
}
