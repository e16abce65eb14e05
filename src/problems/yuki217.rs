//! yukicoder 217: one order from 3 to 20. Those bounds are inferred, and no sample is known.

use super::test::{self, one_a_line};
use super::{Comparison, ONE_SECOND, Problem, Runtime, layout, squares};
use crate::square;

pub const PROBLEM: Problem = Problem {
    name: "yuki217",
    judge: "yukicoder",
    summary: "any magic square",
    rust: include_str!("../bin/yuki217.rs"),
    runtime: Runtime::Calls,
    c: None,
    time_limit: ONE_SECOND,
    comparison: Comparison::AnyMagicSquare,
    tests: || test::each_alone(3..=20, one_a_line),
    answer: |order| squares(square::magic, order),
    layout: |_, square| layout::spaced(square),
};
