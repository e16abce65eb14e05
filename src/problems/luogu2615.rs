//! Describes Luogu P2615. Its input is one odd order from 1 to 39.

use super::statement::SIAMESE_WALK;
use super::test::{self, Test};
use super::{Comparison, Framing, Limits, Problem, Statement, layout, site, squares};
use crate::square;

pub const PROBLEM: Problem = Problem {
    name: "luogu2615",
    site: site::LUOGU,
    number: "P2615",
    address: "www.luogu.com.cn/problem/P2615",
    statement: Statement {
        summary: "one Siamese square",
        task: SIAMESE_WALK,
        input: "One odd order n, from 1 to 39.",
        output: "The square as n lines of n numbers, with one space between them and none before \
            the first.",
    },
    limits: Limits::known(1, 125),
    framing: Framing::Bare,
    is_a_walk: true,
    comparison: Comparison::Lines,
    tests,
    answer: |order| squares(square::siamese, order),
    layout: |_, square| layout::spaced(square),
};

fn tests() -> Vec<Test> {
    let mut tests = test::sample("3\n");
    tests.extend(test::each_alone((1..=39).step_by(2), PROBLEM.framing));
    tests
}
