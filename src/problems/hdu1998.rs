//! HDU 1998: a count T, then T odd orders from 3 to 19.

use super::test::{self, Test, one_a_line};
use super::{Comparison, ONE_SECOND, Problem, Runtime, layout, squares};
use crate::square;

pub const PROBLEM: Problem = Problem {
    name: "hdu1998",
    judge: "HDU",
    summary: "right-upper squares",
    rust: include_str!("../bin/hdu1998.rs"),
    runtime: Runtime::Counted,
    c: Some(include_str!("hdu1998.c")),
    time_limit: ONE_SECOND,
    comparison: Comparison::BytesOrPerhapsLines,
    tests,
    answer: |numbers| squares(square::siamese, &numbers[1..]),
    layout: |_, square| layout::in_columns(square, 4),
};

fn tests() -> Vec<Test> {
    let counted = |orders: &[usize]| format!("{}\n{}", orders.len(), one_a_line(orders));
    let mut tests = test::sample("2\n3\n5\n");
    tests.extend(test::alone_and_in_series((3..=19).step_by(2), counted));
    tests
}
