//! Describes yukicoder 217. Its bounds, 3 to 20, are inferred, and no sample is known.

use super::test;
use super::{Comparison, Framing, Limits, Problem, Statement, layout, site, squares};
use crate::square;

pub const PROBLEM: Problem = Problem {
    name: "yuki217",
    site: site::YUKICODER,
    number: "No.217",
    address: "yukicoder.me/problems/no/217",
    statement: Statement {
        summary: "any magic square",
        task: "Fill an n by n square with 1 to n*n, once each, so that every row, every column \
            and both diagonals have the same sum. Any such square is accepted.",
        input: "One order n, odd or even, from 3 to 20 (we inferred these bounds).",
        output: "The square as n lines of n numbers, with spaces between them.",
    },
    limits: Limits::ASSUMED,
    framing: Framing::Bare,
    is_a_walk: false,
    comparison: Comparison::AnyMagicSquare,
    tests: || test::each_alone(3..=20, PROBLEM.framing),
    answer: |order| squares(square::magic, order),
    layout: |_, square| layout::spaced(square),
};
