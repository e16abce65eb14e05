//! Holds the rules that fill a cell of a magic square of any order.

use std::iter::once;

use super::page::{Page, Step, joined, name, only};
use crate::parts::line::Line;

pub fn last_unused_number(page: &Page) -> Option<Step> {
    let at = only((0..page.cells.len()).filter(|&at| page.cells[at].is_none()))?;
    let number = page.unused().next()?;
    let reason = format!("the only number not yet used is {number}, so");
    Some(Step::Fill { reason, at, number })
}

pub fn sum_of_all_numbers(page: &Page) -> Option<Step> {
    let (n, numbers) = (page.order, page.stock?);
    page.line_sum.is_none().then(|| {
        let (total, sum) = (numbers.total(), numbers.line_sum().into());
        let sentence = format!(
            "the numbers {numbers} add up to {total}. The {n} rows share that equally, and \
             {total} / {n} = {sum}. So every row, column and diagonal sums to {sum}"
        );
        Step::LineSum { sentence, sum }
    })
}

pub fn stated_sum(page: &Page) -> Option<Step> {
    let sum = page.stated_sum.filter(|_| page.line_sum.is_none())?;
    let sentence = format!("we are told that every row, column and diagonal sums to {sum}");
    Some(Step::LineSum { sentence, sum })
}

pub fn sum_of_a_full_line(page: &Page) -> Option<Step> {
    if page.line_sum.is_some() {
        return None;
    }
    let line = *page.lines.iter().find(|&&line| page.blanks(line).count() == 0)?;
    let (terms, sum) = (joined(page.numbers(line), '+'), page.numbers(line).sum());
    let sentence = format!(
        "{} is full, and {terms} = {sum}. So every row, column and diagonal sums to {sum}",
        name(line)
    );
    Some(Step::LineSum { sentence, sum })
}

pub fn line_with_one_blank(page: &Page) -> Option<Step> {
    let sum = page.line_sum?;
    let (line, at) = lines_with_one_blank(page).next()?;
    let number = sum - page.numbers(line).sum::<i128>();
    let terms = joined(once(sum).chain(page.numbers(line)), '-');
    let reason = match page.order {
        1 => format!("{} sums to {sum} and has only one cell, so", name(line)),
        _ => format!("{} sums to {sum}, and {terms} = {number}. So", name(line)),
    };
    Some(Step::Fill { reason, at, number })
}

/// Two lines that share a blank have the same total without it, whatever the line sum is.
pub fn crossing_lines(page: &Page) -> Option<Step> {
    let crossing = |first: Line, shared: usize, second: Line| {
        page.blanks(second).find(|&at| at == shared)?;
        let at = only(page.blanks(second).filter(|&at| at != shared))?;
        Some((first, second, at))
    };
    let (first, second, at) = lines_with_one_blank(page).find_map(|(first, shared)| {
        page.lines.iter().find_map(|&second| crossing(first, shared, second))
    })?;

    let total: i128 = page.numbers(first).sum();
    let number = total - page.numbers(second).sum::<i128>();
    let [left, right] = [first, second].map(|line| joined(page.numbers(line), '+'));
    let subtraction = joined(once(total).chain(page.numbers(second)), '-');
    let arithmetic = match page.order {
        2 => format!("{left} = ?"),
        _ => format!("{left} = {right} + ?, and {subtraction} = {number}"),
    };
    let reason = format!(
        "{} and {} share a cell, so their other cells have equal sums. That gives {arithmetic}. So",
        name(first),
        name(second)
    );
    Some(Step::Fill { reason, at, number })
}

fn lines_with_one_blank(page: &Page) -> impl Iterator<Item = (Line, usize)> {
    page.lines.iter().filter_map(|&line| Some((line, only(page.blanks(line))?)))
}
