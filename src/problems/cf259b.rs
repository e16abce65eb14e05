//! Describes Codeforces 259B. Its input is a 3 by 3 magic square with 0 on the main diagonal.

use super::test::{Purpose, Test};
use super::{Comparison, Framing, Limits, Problem, Statement, layout, site};
use crate::parts::random::Random;
use crate::{Grid, solve};

const LARGEST: i64 = 100_000;

pub const PROBLEM: Problem = Problem {
    name: "cf259b",
    site: site::CODEFORCES,
    number: "259B",
    address: "codeforces.com/problemset/problem/259/B",
    statement: Statement {
        summary: "the missing diagonal of a square",
        task: "The main diagonal of a 3 by 3 square is missing. Restore it so that every row, \
            every column and both diagonals have the same sum. Entries are from 1 to 100000 \
            and may repeat. There is always an answer.",
        input: "3 lines of 3 numbers, with 0 for each cell of the main diagonal.",
        output: "The whole square as 3 lines of 3 numbers, with spaces between them.",
    },
    limits: Limits::known(2, 256),
    framing: Framing::Bare,
    is_a_walk: false,
    comparison: Comparison::Tokens,
    tests,
    answer,
    layout: |_, square| layout::spaced(square),
};

fn answer(numbers: &[i64]) -> Vec<Grid> {
    let puzzle = Grid::new(3, numbers.to_vec()).map(|number| (number != 0).then_some(number));
    let forced = solve::forced(&puzzle, None).expect("the judge promises a completion");
    vec![forced.map(|cell| cell.expect("six givens force the rest"))]
}

fn tests() -> Vec<Test> {
    let sample = |input: &str| Test { purpose: Purpose::Sample, input: input.into() };
    // The first sample is also the lower bound.
    let mut tests = vec![sample("0 1 1\n1 0 1\n1 1 0\n"), sample("0 3 6\n5 0 5\n4 7 0\n")];

    // Ten seeded cases for each number of digits.
    let mut random = Random::new();
    let mut draw = |low: i64, high: i64| low + random.below((high - low + 1) as usize) as i64;
    for largest in [10, 100, 1000, 10_000, LARGEST] {
        for _ in 0..10 {
            let centre = draw(3, largest - 2);
            let room = (centre - 1).min(largest - centre);
            let a = draw(-room, room);
            let b = draw(a.abs() - room, room - a.abs());
            tests.push(lucas("seeded", centre, a, b));
        }
    }
    let middle = LARGEST / 2;
    tests.push(lucas("least on the diagonal", middle, middle - 1, 0));
    tests.push(lucas("largest on the diagonal", middle + 1, middle - 1, 0));
    tests.push(lucas("all largest", LARGEST, 0, 0));
    tests
}

/// Every magic square of order 3 has this form (Lucas). Its main diagonal is `centre` ± `a`.
fn lucas(name: &'static str, centre: i64, a: i64, b: i64) -> Test {
    let offsets = [-a, a + b, -b, a - b, 0, b - a, b, -a - b, a];
    let mut cells = offsets.map(|offset| centre + offset);
    cells.iter_mut().step_by(4).for_each(|on_diagonal| *on_diagonal = 0);
    Test { purpose: Purpose::Other(name), input: layout::spaced(&Grid::new(3, cells.into())) }
}
