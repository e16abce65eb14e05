//! `magic solve --from A --step D`.

use std::collections::BTreeSet;

use magic_squares::solve::{self, Numbers, Rules::Magic, working};
use magic_squares::{Grid, square};

use super::pupil::{Pupil, Task};
use super::working::{all_patterns, thinned};
use super::{PATIENCE, Puzzle, fits};
use crate::helpers::{grid, puzzle, rows};
use crate::oracles::{Rows, all_equal, lines};
use crate::random::Random;
use crate::running::{run, text};

/// Each first number and step.
const KINDS: [(i64, i64); 5] = [(2, 1), (0, 1), (2, 2), (-4, 1), (-30, 7)];

fn numbers(order: usize, (first, step): (i64, i64)) -> Numbers {
    Numbers::usual(Magic, order).counted_from(first, step).unwrap()
}

/// Every magic square among all the ways to go on from `placed` with the `rest`.
fn brute_force(placed: &[i64], rest: &[i64]) -> Vec<Rows> {
    let square: Rows = placed.chunks(3).map(Vec::from).collect();
    if !all_equal(placed.chunks_exact(3).map(|row| row.iter().sum::<i64>())) {
        return Vec::new();
    } else if rest.is_empty() {
        let is_magic = all_equal(lines(&square).iter().map(|line| line.iter().sum::<i64>()));
        return Vec::from_iter(is_magic.then_some(square));
    }
    let with = |at: usize| {
        brute_force(&[placed, &[rest[at]]].concat(), &[&rest[..at], &rest[at + 1..]].concat())
    };
    (0..rest.len()).flat_map(with).collect()
}

/// The status, stdout and stderr. `/` ends a line of the `input`.
pub fn solve(options: &str, input: &str) -> (i32, String, String) {
    let words: Vec<&str> = ["solve"].into_iter().chain(options.split_whitespace()).collect();
    let output = run("magic", &words, input.replace('/', "\n").as_bytes());
    (output.status.code().unwrap(), text(&output.stdout).into(), text(&output.stderr).into())
}

#[test]
fn order_3_agrees_with_brute_force() {
    let mut random = Random(31);
    for (first, step) in KINDS {
        let stock: Vec<i64> = (0..9).map(|at| first + at * step).collect();
        let squares = brute_force(&[], &stock);
        assert_eq!(squares.len(), 8);
        for _ in 0..300 {
            // Some givens lie between the numbers, or outside them.
            let mut any = |_| first - 1 + random.below(8 * step as usize + 3) as i64;
            let noise = grid("0 0 0 / 0 0 0 / 0 0 0").map(&mut any);
            let puzzle = thinned(&noise, 2, &mut random);
            let expected = squares.iter().filter(|square| fits(&puzzle, &square.concat())).cloned();
            let found = solve::solutions_with(numbers(3, (first, step)), &puzzle, Magic, PATIENCE);
            let found: BTreeSet<Rows> = found.flatten().map(|square| rows(&square)).collect();
            assert_eq!(found, expected.collect(), "{puzzle:?}");
        }
    }
}

#[test]
fn order_4_has_7040_squares_of_any_such_numbers() {
    let (status, count, _) = solve("--from -7 --step 3 --count", &"? ? ? ?/".repeat(4));
    assert_eq!((status, count.as_str()), (0, "7040\n"));
}

#[test]
fn every_step_holds_for_the_persons_own_numbers() {
    let mut random = Random(32);
    for (first, step) in KINDS {
        let own = |square: Grid| square.map(|rank| first + (rank - 1) * step);
        let mut puzzles: Vec<Puzzle> = all_patterns(&own(grid("8 1 6 / 3 5 7 / 4 9 2"))).collect();
        for (order, tenths) in [(4, 4), (4, 5), (5, 7), (16, 9)] {
            let square = own(square::magic(order).unwrap().to_grid().unwrap());
            puzzles.push(thinned(&square, tenths, &mut random));
        }
        for puzzle in puzzles.iter().filter(|puzzle| puzzle.cells().contains(&None)) {
            let numbers = numbers(puzzle.order(), (first, step));
            let mut solutions = solve::solutions_with(numbers, puzzle, Magic, PATIENCE);
            let solution = solutions.next().unwrap().unwrap().to_grid().unwrap();
            let mut pupil = Pupil::new(puzzle, Task::Solve(Magic));
            pupil.stock.iter_mut().for_each(|it| *it = i128::from(first + (*it as i64 - 1) * step));
            for step in working::of_solution(numbers, puzzle, Magic, &solution) {
                pupil.follow(&step);
            }
            assert_eq!(pupil.cells, solution.map(|cell| Some(i128::from(cell))).cells());
        }
    }
}

#[test]
fn every_message_speaks_of_those_numbers() {
    for (options, input, status, message) in [
        ("--from 2", "1 ? ?/? ? ?/? ? ?", 1, "1 at row 1, column 1 is outside 2 to 10"),
        ("--from 2 --step 2", "? 5 ?/? ? ?/? ? ?", 1, "among the numbers 2 to 18 in steps of 2"),
        ("--from 20", "21 21 ?/? ? ?/? ? ?", 1, "21 stands at row 1, column 1 and at"),
        ("--from 2", "10 9 ?/? ? ?/? ? ?", 1, "sum to 19, but every line must sum to 18"),
        ("--from -9", "-1 -2 ?/? ? ?/? ? ?", 1, "row 1 cannot sum to -15"),
        ("--from 0", "7 0 0/0 0 0/3 0 0", 1, "0 stands at"),
        ("--from 2", "9 2 0/0 0 0/0 0 0", 0, "each 0 is read as a blank"),
        ("", "10 ? ?/? ? ?/? ? ?", 1, "--from"),
        ("--step 0", "? ? ?/? ? ?/? ? ?", 2, "--step must be 1 or more"),
        ("--from 1024819115206086197", "? ? ?/? ? ?/? ? ?", 2, "too large"),
        ("--from 1024819115206086196", "? ? ?/? ? ?/? ? ?", 0, ""),
        ("--from -9223372036854775808 --step 2305843009213693952", "? ? ?/? ? ?/? ? ?", 2, "large"),
        ("latin --from 0", "? ?/? ?", 2, "--from does not apply"),
        ("--any-numbers --step 2", "? ?/? ?", 2, "--step does not apply"),
    ] {
        let (actual, _, said) = solve(options, input);
        assert!(actual == status && said.contains(message), "{options}: {actual} {said}");
    }
}

#[test]
fn half_a_step_is_found_impossible_without_a_search() {
    // The line sums force no cell, and hold in whole numbers, but only if some are odd.
    let rows = "? 30 ? ?/? ? ? 8/6 ? ? ?/? ? 22 ?";
    assert!(solve::forced(&puzzle(rows), Some(68)).is_ok());
    let (status, _, said) = solve("--from 2 --step 2", rows);
    assert!(status == 1 && said.contains("in steps of 2 cannot give equal sums"), "{said}");
}
