//! Describes UVa 1266. Its input is odd orders from 3 to 15, until the end of input.

use super::statement::SIAMESE_WALK;
use super::test::{self, Test};
use super::{Comparison, Framing, Limits, Problem, Statement, layout, site, squares};
use crate::{Figure, Grid, square};

pub const PROBLEM: Problem = Problem {
    name: "uva1266",
    site: site::UVA,
    number: "1266",
    address: "onlinejudge.org/external/12/1266.pdf",
    statement: Statement {
        summary: "Siamese squares, with their sums",
        task: SIAMESE_WALK,
        input: "Odd orders n from 3 to 15, one per line, until the end of input.",
        output: "For each order, a line with n and the sum of a row, as in the sample, and then \
            the square. Each number is right-aligned. The width is the number of digits of n*n, \
            plus 1. There is an empty line between cases, but not after the last one.",
    },
    limits: Limits::ASSUMED,
    framing: Framing::Bare,
    is_a_walk: true,
    comparison: Comparison::Bytes,
    tests,
    answer: |orders| squares(square::siamese, orders),
    layout: under_heading,
};

fn tests() -> Vec<Test> {
    let mut tests = test::sample("3\n5\n");
    tests.extend(test::alone_and_in_series((3..=15).step_by(2), PROBLEM.framing));
    tests
}

fn under_heading(case: usize, square: &Grid) -> String {
    let gap = if case == 0 { "" } else { "\n" };
    let n = square.order();
    let sum: i64 = square.cells()[..n].iter().sum();
    let rows = layout::in_columns(square, square.longest_entry() + 1);
    format!("{gap}n={n}, sum={sum}\n{rows}")
}
