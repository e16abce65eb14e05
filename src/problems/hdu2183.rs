//! HDU 2183: odd orders from 3 to 21, ended by 0.

use super::test::{self, Test, one_a_line};
use super::{Comparison, ONE_SECOND, Problem, Runtime, layout, squares};
use crate::square;

pub const PROBLEM: Problem = Problem {
    name: "hdu2183",
    judge: "HDU",
    summary: "diamond squares",
    rust: include_str!("../bin/hdu2183.rs"),
    runtime: Runtime::UntilZero,
    c: Some(include_str!("hdu2183.c")),
    time_limit: ONE_SECOND,
    comparison: Comparison::BytesOrPerhapsLines,
    tests,
    answer: |numbers| squares(square::bachet, &numbers[..numbers.len() - 1]),
    layout: |_, square| layout::in_columns(square, 4),
};

fn tests() -> Vec<Test> {
    let ended_by_zero = |orders: &[usize]| one_a_line(orders) + "0\n";
    let mut tests = test::sample("7\n0\n");
    tests.extend(test::alone_and_in_series((3..=21).step_by(2), ended_by_zero));
    tests
}
