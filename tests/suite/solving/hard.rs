//! Latin puzzles that outlast the head start, so that two searches work on them.

use std::time::Duration;

use magic_squares::ErrorKind::TimedOut;
use magic_squares::solve::{self, Rules, Rules::*};

use super::{PATIENCE, Puzzle, fits, obeys, shuffled, solutions};
use crate::helpers::{refusal, rows};
use crate::random::Random;

fn seeded(n: usize, holes: usize, rules: Rules, seed: u64) -> Puzzle {
    let mut random = Random(seed);
    let solved = shuffled::square(n, rules, &mut random);
    assert!(obeys(&rows(&solved), rules));
    shuffled::with_holes(&solved, holes, &mut random)
}

#[test]
fn hard_puzzles_are_solved_the_same_way_twice() {
    for (n, holes, rules) in
        [(30, 12, Latin), (32, 13, Latin), (30, 12, DiagonalLatin), (31, 13, DiagonalLatin)]
    {
        let puzzle = seeded(n, holes, rules, 1);
        let [first, second] =
            [(); 2].map(|()| rows(&solve::complete(&puzzle, rules, PATIENCE).unwrap()));
        assert!(obeys(&first, rules) && fits(&puzzle, &first.concat()) && first == second);
    }
}

#[test]
fn the_time_limit_ends_a_count_that_both_searches_work_on() {
    let puzzle = seeded(32, 13, Latin, 2);
    let last = solve::solutions(&puzzle, Latin, Some(Duration::from_millis(200))).last().unwrap();
    assert_eq!(refusal(&last), Some(TimedOut));
}

/// In each of these, belief propagation finds solutions first, and the other search meets them
/// again. The counts come from the SAT solver CaDiCaL, with each solution ruled out in turn.
#[test]
fn every_solution_of_a_hard_puzzle_comes_once() {
    for (n, holes, rules, seed, count) in [
        (27, 10, Latin, 2, 12),
        (27, 10, Latin, 4, 68),
        (28, 11, DiagonalLatin, 4, 6),
        (28, 11, DiagonalLatin, 14, 24),
    ] {
        assert_eq!(solutions(&seeded(n, holes, rules, seed), rules).len(), count);
    }
}
