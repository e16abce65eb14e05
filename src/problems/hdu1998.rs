//! Describes HDU 1998. Its input is a count T, then T odd orders from 3 to 19.

use super::statement::SIAMESE_WALK;
use super::test::{self, Test};
use super::{Comparison, Framing, Limits, Problem, Statement, layout, site, squares};
use crate::square;

pub const PROBLEM: Problem = Problem {
    name: "hdu1998",
    site: site::HDU,
    number: "1998",
    address: "acm.hdu.edu.cn/showproblem.php?pid=1998",
    statement: Statement {
        summary: "right-upper squares",
        task: SIAMESE_WALK,
        input: "A count T, then T odd orders n from 3 to 19, one per line.",
        output: "Each square as n lines of n numbers, each right-aligned in 4 columns (%4d). \
            There is no space at the end of a line, and no empty line after a square.",
    },
    limits: Limits { java_seconds: 2, ..Limits::known(1, 32) },
    framing: Framing::Counted,
    is_a_walk: true,
    comparison: Comparison::Bytes,
    tests,
    answer: |numbers| squares(square::siamese, &numbers[1..]),
    layout: |_, square| layout::in_columns(square, 4),
};

fn tests() -> Vec<Test> {
    let mut tests = test::sample("2\n3\n5\n");
    tests.extend(test::alone_and_in_series((3..=19).step_by(2), PROBLEM.framing));
    tests
}
