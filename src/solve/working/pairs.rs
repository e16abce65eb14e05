//! Applies the pairs rule, where the numbers are known. A line with two blanks needs a pair of
//! unused numbers. A blank in several such lines must hold a number that fits each of them.

use super::page::{Page, Step, in_words, joined, name, only};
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
    let each = if needs.len() == 2 { "both lists" } else { "every list" };
    let reason = format!("{}. Only {number} is in {each}, so", lists(&needs));
    Some(Step::Fill { reason, at, number })
}

/// Those of all the lines that have two blanks, and few enough pairs.
pub fn needs(page: &Page) -> Vec<Need> {
    let unused: Vec<i128> = page.unused().collect();
    let need = |&line: &Line| {
        let total = page.line_sum? - page.numbers(line).sum::<i128>();
        let is_a_pair = |[small, large]: &[i128; 2]| small < large && unused.contains(large);
        let pairs = unused.iter().map(|&small| [small, total - small]).filter(is_a_pair);
        let pairs: Vec<_> = pairs.collect();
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

/// "row 1 needs 14 more. The only unused pair with that sum is 6 + 8", for each of `needs`.
pub fn lists(needs: &[&Need]) -> String {
    let sentences = |Need { line, total, pairs }: &Need| {
        let sums = in_words(pairs.iter().map(|&pair| joined(pair, '+')), "and");
        let (noun, verb) = if pairs.len() == 1 { ("pair", "is") } else { ("pairs", "are") };
        let line = name(*line);
        format!("{line} needs {total} more. The only unused {noun} with that sum {verb} {sums}")
    };
    needs.iter().copied().map(sentences).collect::<Vec<_>>().join(". ")
}
