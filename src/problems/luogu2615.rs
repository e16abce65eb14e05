//! Luogu P2615: one odd order from 1 to 39.

use super::test::{self, Test, one_a_line};
use super::{Comparison, ONE_SECOND, Problem, Runtime, layout, squares};
use crate::square;

pub const PROBLEM: Problem = Problem {
    name: "luogu2615",
    judge: "Luogu",
    summary: "one Siamese square",
    rust: include_str!("../bin/luogu2615.rs"),
    runtime: Runtime::Calls,
    c: None,
    time_limit: ONE_SECOND,
    comparison: Comparison::Lines,
    tests,
    answer: |order| squares(square::siamese, order),
    layout: |_, square| layout::spaced(square),
};

fn tests() -> Vec<Test> {
    let mut tests = test::sample("3\n");
    tests.extend(test::each_alone((1..=39).step_by(2), one_a_line));
    tests
}
