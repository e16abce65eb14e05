//! Explains the solution of a puzzle step by step, as a teacher would.
//!
//! It narrates an answer that has already been found. Each step takes the simplest rule that
//! applies, and a rule sees only the `Page`: the givens and the earlier steps. Where none
//! applies and no choice is free, the step says so and copies one cell from the answer.

mod choices;
mod latin;
mod order_3;
mod page;
mod pairs;
mod sums;

use super::{Numbers, Rules};
use crate::Grid;
use page::{Page, Step};

/// A rule gives its first step on the page, or `None` if it does not apply.
type Rule = fn(&Page) -> Option<Step>;

// The rules for each kind of puzzle, simplest first.
const MAGIC: &[Rule] = &[
    sums::last_unused_number,
    sums::sum_of_all_numbers,
    sums::line_with_one_blank,
    order_3::three_times_the_centre,
    order_3::corner_and_far_edges,
    pairs::one_number_in_every_list,
];
const ANY_NUMBERS: &[Rule] = &[
    sums::stated_sum,
    sums::sum_of_a_full_line,
    sums::line_with_one_blank,
    sums::crossing_lines,
    order_3::three_times_the_centre,
    order_3::opposite_cells,
    order_3::corner_and_far_edges,
];
const LATIN: &[Rule] = &[latin::one_number_left, latin::one_place_left];

const LEFT_OPEN: &str =
    "No rule applies. Each remaining blank can hold many numbers, so it stays empty.";

/// The steps from `puzzle` to `solution`, which must be one of its
/// [`solutions`](super::solutions) with these `numbers`.
pub fn of_solution(
    numbers: Numbers,
    puzzle: &Grid<Option<i64>>,
    rules: Rules,
    solution: &Grid,
) -> Vec<String> {
    let page = Page { stock: Some(numbers), ..Page::new(puzzle, rules.lines(puzzle.order())) };
    let answer = solution.map(Some);
    let search = |page: &Page| copy_from(&answer, page, "by search (trial and error)");
    match rules {
        Rules::Magic => narrate(page, MAGIC, |page| {
            choices::free_choice(page, solution).or_else(|| search(page))
        }),
        Rules::Latin | Rules::DiagonalLatin => narrate(page, LATIN, search),
    }
}

/// The steps from `puzzle` to `forced`, which must be what [`forced`](super::forced()) gives for
/// it and `sum`.
pub fn of_forced(
    puzzle: &Grid<Option<i64>>,
    sum: Option<i64>,
    forced: &Grid<Option<i64>>,
) -> Vec<String> {
    let lines = Rules::Magic.lines(puzzle.order());
    let page = Page { stated_sum: sum.map(i128::from), ..Page::new(puzzle, lines) };
    narrate(page, ANY_NUMBERS, |page| copy_from(forced, page, "by solving the line sums together"))
}

fn narrate(
    mut page: Page,
    rules: &[Rule],
    when_stuck: impl Fn(&Page) -> Option<Step>,
) -> Vec<String> {
    if page.is_full() {
        return vec!["There is no blank to fill.".into()];
    }
    let mut sentences = Vec::new();
    while !page.is_full() {
        let deduced = rules.iter().find_map(|rule| rule(&page));
        let Some(step) = deduced.or_else(|| when_stuck(&page)) else {
            sentences.push(LEFT_OPEN.into());
            break;
        };
        sentences.push(page.write(step));
    }
    sentences
}

/// Takes a cell of the fullest line, since that is likeliest to let the rules go on.
fn copy_from(answer: &Grid<Option<i64>>, page: &Page, how: &str) -> Option<Step> {
    let mut blanks = page.fullest_lines().into_iter().flat_map(|line| page.blanks(line));
    let (at, number) = blanks.find_map(|at| Some((at, answer.cells()[at]?)))?;
    let reason =
        format!("no rule applies. The answer below was found {how}. We copy one cell from it:");
    Some(Step::Fill { reason, at, number: number.into() })
}
