//! UVa 1266: odd orders from 3 to 15, to the end of input.

use super::test::{self, Test, one_a_line};
use super::{Comparison, ONE_SECOND, Problem, Runtime, layout, squares};
use crate::{Figure, Grid, square};

pub const PROBLEM: Problem = Problem {
    name: "uva1266",
    judge: "UVa",
    summary: "Siamese squares under their sums",
    rust: include_str!("../bin/uva1266.rs"),
    runtime: Runtime::Calls,
    c: Some(include_str!("uva1266.c")),
    time_limit: ONE_SECOND,
    comparison: Comparison::Bytes,
    tests,
    answer: |orders| squares(square::siamese, orders),
    layout: under_heading,
};

fn tests() -> Vec<Test> {
    let mut tests = test::sample("3\n5\n");
    tests.extend(test::alone_and_in_series((3..=15).step_by(2), one_a_line));
    tests
}

fn under_heading(case: usize, square: &Grid) -> String {
    let gap = if case == 0 { "" } else { "\n" };
    let n = square.order();
    let sum: i64 = square.cells()[..n].iter().sum();
    let rows = layout::in_columns(square, square.longest_entry() + 1);
    format!("{gap}n={n}, sum={sum}\n{rows}")
}
