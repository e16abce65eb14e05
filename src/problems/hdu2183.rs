//! Describes HDU 2183. Its input is odd orders from 3 to 21, and then 0.

use super::test::{self, Test};
use super::{Comparison, Framing, Limits, Problem, Statement, layout, site, squares};
use crate::square;

pub const PROBLEM: Problem = Problem {
    name: "hdu2183",
    site: site::HDU,
    number: "2183",
    address: "acm.hdu.edu.cn/showproblem.php?pid=2183",
    statement: Statement {
        summary: "diamond squares",
        task: "Fill an n by n square with 1 to n*n. Put 1 just below the centre. Each next \
            number goes one down and one right, and wraps around at the edges. If that cell is \
            taken, it goes two below the previous number instead. The same square comes from \
            writing the numbers down the diagonals of a diamond, and folding its four \
            corners in.",
        input: "Odd orders n from 3 to 21, one per line, then a 0.",
        output: "Each square as n lines of n numbers, each right-aligned in 4 columns (%4d). \
            There is no space at the end of a line, and no empty line after a square.",
    },
    limits: Limits { java_seconds: 3, ..Limits::known(1, 32) },
    framing: Framing::EndedByZero,
    is_a_walk: true,
    comparison: Comparison::Bytes,
    tests,
    answer: |numbers| squares(square::bachet, &numbers[..numbers.len() - 1]),
    layout: |_, square| layout::in_columns(square, 4),
};

fn tests() -> Vec<Test> {
    let mut tests = test::sample("7\n0\n");
    tests.extend(test::alone_and_in_series((3..=21).step_by(2), PROBLEM.framing));
    tests
}
