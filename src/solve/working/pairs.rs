//! The pairs rule, for a square on 1..n²: a line with two blanks needs a pair of unused numbers, and
//! a blank in several such lines must hold a number that is in a pair of each.

use super::page::{Page, Step, in_words, name, only};
use crate::parts::line::Line;

/// A longer list is no longer a teacher's working.
const MOST_PAIRS: usize = 4;

/// What a line with two blanks lacks.
pub struct Need {
    pub line: Line,
    pub total: i128,
    /// All the ways to make it of two unused numbers.
    pairs: Vec<[i128; 2]>,
}

/// Of the blanks that the rule fills, it takes the one with the fewest pairs to list.
pub fn one_number_in_every_list(page: &Page) -> Option<Step> {
    let needs = needs(page);
    let settled = (0..page.cells.len()).filter(|&at| page.cells[at].is_none()).filter_map(|at| {
        let needs = through(page, &needs, at);
        Some((only(in_every_list(&needs).into_iter())?, at, needs))
    });
    let length = |needs: &[&Need]| needs.iter().map(|need| need.pairs.len()).sum::<usize>();
    let (number, at, needs) = settled.min_by_key(|(_, _, needs)| length(needs))?;
    let each = if needs.len() == 2 { "both" } else { "each" };
    let reason = format!("{}; only {number} is in {each}, so", lists(&needs));
    Some(Step::Fill { reason, at, number })
}

/// Those of all the lines that have two blanks, and few enough pairs.
pub fn needs(page: &Page) -> Vec<Need> {
    let largest = page.cells.len() as i128;
    let is_unused = |number: &i128| *number <= largest && !page.cells.contains(&Some(*number));
    let need = |&line: &Line| {
        let total = page.line_sum? - page.numbers(line).sum::<i128>();
        let pairs = (1..(total + 1) / 2).map(|smaller| [smaller, total - smaller]);
        let pairs: Vec<_> = pairs.filter(|pair| pair.iter().all(is_unused)).collect();
        (pairs.len() <= MOST_PAIRS).then_some(Need { line, total, pairs })
    };
    page.lines.iter().filter(|&&line| page.blanks(line).count() == 2).filter_map(need).collect()
}

pub fn through<'a>(page: &Page, needs: &'a [Need], blank: usize) -> Vec<&'a Need> {
    needs.iter().filter(|need| page.passes_through(need.line, blank)).collect()
}

/// The numbers that are in a pair of each of `needs`.
pub fn in_every_list(needs: &[&Need]) -> Vec<i128> {
    let mut numbers = needs.first().map_or(Vec::new(), |need| need.pairs.concat());
    numbers.retain(|number| needs.iter().all(|need| need.pairs.as_flattened().contains(number)));
    numbers.sort_unstable();
    numbers
}

/// "row 1 needs 5 more, which of the unused numbers only 2 + 3 give; column 2 needs 9 more, from
/// 3 + 6 or 4 + 5".
pub fn lists(needs: &[&Need]) -> String {
    let clause = |(index, Need { line, total, pairs }): (usize, &Need)| {
        let sums = in_words(pairs.iter().map(|[small, large]| format!("{small} + {large}")), "or");
        let start = format!("{} needs {total} more", name(*line));
        match index {
            0 => format!("{start}, which of the unused numbers only {sums} give"),
            _ => format!("{start}, from {sums}"),
        }
    };
    needs.iter().copied().enumerate().map(clause).collect::<Vec<_>>().join("; ")
}
