//! The solver against known counts and naive enumeration.

mod hard;
mod line_sums;
mod other_numbers;
mod pairs;
mod pupil;
mod sentence;
mod shuffled;
mod titles;
mod working;

use std::collections::BTreeSet;
use std::time::Duration;

use magic_squares::ErrorKind::{Impossible, PastLimit, TimedOut};
use magic_squares::solve::{self, Rules, Rules::*};
use magic_squares::{Grid, square};

use crate::helpers::{refusal, rows};
use crate::oracles::{Rows, all_equal, counts_from_1, is_normal_magic, lines};
use crate::random::Random;

type Puzzle = Grid<Option<i64>>;

/// Only there so that a search that has lost its way fails its test and does not hang it.
const PATIENCE: Option<Duration> = Some(Duration::from_secs(60));

fn empty(n: usize) -> Puzzle {
    Grid::from_rows(vec![vec![None; n]; n]).unwrap()
}

fn obeys(square: &Rows, rules: Rules) -> bool {
    let counted = 2 * square.len() + if rules == Latin { 0 } else { 2 };
    if rules == Magic {
        is_normal_magic(square)
    } else {
        lines(square).into_iter().take(counted).all(counts_from_1)
    }
}

fn fits(puzzle: &Puzzle, cells: &[i64]) -> bool {
    puzzle.cells().iter().zip(cells).all(|(given, &cell)| given.is_none_or(|given| given == cell))
}

/// Every solution, checked to be valid and to come once.
fn solutions(puzzle: &Puzzle, rules: Rules) -> BTreeSet<Rows> {
    let mut found = BTreeSet::new();
    for solution in solve::solutions(puzzle, rules, None) {
        match solution.as_ref().map(rows) {
            Ok(square) => assert!(
                obeys(&square, rules) && fits(puzzle, &square.concat()) && found.insert(square)
            ),
            Err(error) => assert!(error.kind() == Impossible && found.is_empty()),
        }
    }
    found
}

#[test]
fn empty_grids_have_the_known_counts() {
    let counts = [
        (Magic, [1, 0, 8, 7040].as_slice()),
        (Latin, &[1, 2, 12, 576, 161_280]),
        (DiagonalLatin, &[1, 0, 0, 48, 960]),
    ];
    for (rules, counts) in counts {
        for (n, &count) in (1..).zip(counts) {
            assert_eq!(solutions(&empty(n), rules).len(), count, "{rules:?} {n}");
        }
    }
}

/// Tries every number in every blank, cutting off only at a repeat or a wrong full row.
fn enumerate(puzzle: &Puzzle, rules: Rules, cells: &mut Vec<i64>, found: &mut BTreeSet<Rows>) {
    let (n, at) = (puzzle.order(), cells.len());
    if rules == Magic
        && at > 0
        && at % n == 0
        && cells[at - n..].iter().sum::<i64>() as usize != n * (n * n + 1) / 2
    {
        return;
    } else if at == n * n {
        return found.extend(
            Some(cells.chunks(n).map(Vec::from).collect()).filter(|square| obeys(square, rules)),
        );
    }
    for number in 1..=if rules == Magic { n * n } else { n } as i64 {
        let clashes = |other: usize| {
            let entry = cells.get(other).copied().or(puzzle.cells()[other]);
            other != at
                && entry == Some(number)
                && (rules == Magic || other / n == at / n || other % n == at % n)
        };
        if puzzle.cells()[at].is_none_or(|given| given == number) && !(0..n * n).any(clashes) {
            cells.push(number);
            enumerate(puzzle, rules, cells, found);
            cells.pop();
        }
    }
}

#[test]
fn random_puzzles_agree_with_naive_enumeration() {
    let mut random = Random(8);
    for (rules, n, kept) in
        [(Magic, 3, 2), (Magic, 4, 6), (Latin, 4, 3), (Latin, 5, 4), (DiagonalLatin, 5, 3)]
    {
        let seeds: Vec<Grid> = solve::solutions(&empty(n), rules, None)
            .take(50)
            .map(|square| square.unwrap().to_grid().unwrap())
            .collect();
        let mut solvable = Vec::new();
        for _ in 0..80 {
            let (seed, largest) =
                (&seeds[random.below(seeds.len())], if rules == Magic { n * n } else { n });
            let puzzle = seed.map(|cell| match random.below(40) {
                0 => Some(1 + random.below(largest) as i64),
                draw => (draw <= 4 * kept).then_some(cell),
            });
            let mut expected = BTreeSet::new();
            enumerate(&puzzle, rules, &mut Vec::new(), &mut expected);
            assert_eq!(solutions(&puzzle, rules), expected, "{puzzle:?}");
            solvable.push(!expected.is_empty());
        }
        assert!(!all_equal(solvable));
    }
}

/// Sets of more than one word, which orders 3 and 4 never use, must lose no solution either.
#[test]
fn large_puzzles_keep_the_solution_they_were_made_from() {
    let mut random = Random(9);
    for n in (5..=16).flat_map(|n| [n; 4]) {
        let solved = square::magic(n).unwrap();
        let puzzle = solved.to_grid().unwrap().map(|cell| (random.below(n) > 1).then_some(cell));
        assert!(solutions(&puzzle, Magic).contains(&rows(&solved)), "{puzzle:?}");
    }
}

#[test]
fn empty_grids_of_every_order_are_solved_the_same_way_twice() {
    for (rules, orders) in [(Magic, 3..=16), (Latin, 1..=32), (DiagonalLatin, 4..=32)] {
        assert_eq!(
            refusal(&solve::complete(&empty(orders.end() + 1), rules, None)),
            Some(PastLimit)
        );
        for n in orders {
            let [first, second] =
                [(); 2].map(|()| rows(&solve::complete(&empty(n), rules, None).unwrap()));
            assert!(obeys(&first, rules) && first == second);
        }
    }
}

#[test]
fn running_out_of_time_is_not_a_no() {
    let last = solve::solutions(&empty(6), Magic, Some(Duration::ZERO)).last().unwrap();
    assert_eq!(refusal(&last), Some(TimedOut));
}
