//! The working of `magic solve --explain` is true: a [`Pupil`] can follow it to the answer.

use std::collections::BTreeSet;
use std::iter;

use magic_squares::solve::{self, Numbers, Rules::*, working};
use magic_squares::{Grid, square};

use super::pupil::{Pupil, Task};
use super::sentence::Rule::{self, *};
use super::{PATIENCE, Puzzle, empty, shuffled};
use crate::difference::assert_output;
use crate::helpers::{grid, puzzle};
use crate::random::Random;
use crate::running::{run, text};

/// Has a pupil follow the working of `puzzle` to its answer, and gives the rule of each step.
fn rules_used(puzzle: &Puzzle, task: Task) -> Vec<Rule> {
    let (mut steps, answer) = match task {
        Task::Solve(rules) => {
            let solution = solve::complete(puzzle, rules, PATIENCE).unwrap().to_grid().unwrap();
            let numbers = Numbers::usual(rules, puzzle.order());
            (working::of_solution(numbers, puzzle, rules, &solution), solution.map(Some))
        }
        Task::AnyNumbers { sum } => {
            let forced = solve::forced(puzzle, sum).unwrap();
            (working::of_forced(puzzle, sum, &forced), forced)
        }
    };
    let is_open = answer.cells().contains(&None);
    if is_open {
        assert!(steps.pop().unwrap().ends_with("so it stays empty."));
    } else if answer == *puzzle {
        assert_eq!(steps.pop().unwrap(), "There is no blank to fill.");
    }

    let mut pupil = Pupil::new(puzzle, task);
    let used = steps.iter().map(|step| pupil.follow(step)).collect();
    assert_eq!(pupil.cells, answer.map(|cell| cell.map(i128::from)).cells());
    assert!(!is_open || pupil.simplest_rule() == Copied, "it gave up too soon on {puzzle:?}");
    used
}

/// `square` with every choice of its cells as the givens.
pub fn all_patterns(square: &Grid) -> impl Iterator<Item = Puzzle> {
    (0..1 << square.cells().len()).map(|pattern: u32| {
        let mut is_given = (0..).map(|cell| pattern >> cell & 1 == 1);
        square.map(|number| is_given.next().unwrap().then_some(number))
    })
}

/// `square` with about this many in ten of its cells as the givens.
pub fn thinned(square: &Grid, tenths: usize, random: &mut Random) -> Puzzle {
    square.map(|number| (random.below(10) < tenths).then_some(number))
}

#[test]
fn at_order_3_the_rules_reach_every_forced_cell() {
    let mut used = BTreeSet::new();
    for (square, sum) in [("8 1 6 / 3 5 7 / 4 9 2", 15), ("12 -37 4 / -15 -7 1 / -18 23 -26", -21)]
    {
        for puzzle in all_patterns(&grid(square)) {
            for sum in [None, Some(sum)] {
                used.extend(rules_used(&puzzle, Task::AnyNumbers { sum }));
            }
        }
    }
    let all_but_copying =
        [StatedSum, FullLine, OneBlank, Crossing, ThriceCentre, Opposites, Corner];
    assert_eq!(used, all_but_copying.into());
}

#[test]
fn a_normal_square_of_order_3_needs_no_search() {
    for square in solve::solutions(&empty(3), Magic, PATIENCE) {
        for puzzle in all_patterns(&square.unwrap().to_grid().unwrap()) {
            assert!(!rules_used(&puzzle, Task::Solve(Magic)).contains(&Copied), "{puzzle:?}");
        }
    }
    let start = [SumOfAll, ThriceCentre, Turned, OneBlank, Mirrored, OneBlank];
    assert!(rules_used(&empty(3), Task::Solve(Magic)).starts_with(&start));
}

#[test]
fn most_puzzles_of_order_4_with_one_solution_need_no_search() {
    let all = solve::solutions(&empty(4), Magic, PATIENCE).map(|it| it.unwrap().to_grid().unwrap());
    let (squares, mut random) = (all.collect::<Vec<_>>(), Random(23));
    let has_one_solution = |puzzle: &Puzzle| {
        let fits = |square: &&Grid| {
            let mut cells = puzzle.cells().iter().zip(square.cells());
            cells.all(|(given, &number)| given.is_none_or(|given| given == number))
        };
        squares.iter().filter(fits).count() == 1
    };
    for (givens, least_percent) in [(7, 80), (8, 95)] {
        let puzzles = iter::repeat_with(|| {
            let mut is_given: Vec<bool> = (0..16).map(|cell| cell < givens).collect();
            random.shuffle(&mut is_given);
            squares[random.below(squares.len())].map(|number| is_given.pop()?.then_some(number))
        });
        let needs_no_search = |it: &Puzzle| !rules_used(it, Task::Solve(Magic)).contains(&Copied);
        let count = puzzles.filter(has_one_solution).take(200).filter(needs_no_search).count();
        println!("{givens} givens: {count} of 200 need no search");
        assert!(count >= 2 * least_percent);
    }
}

#[test]
fn magic_puzzles_of_every_order_can_be_followed() {
    let (mut random, mut used) = (Random(17), BTreeSet::new());
    for n in 4..=16 {
        let square = square::magic(n).unwrap().to_grid().unwrap();
        for puzzle in [empty(n), thinned(&square, 9, &mut random)] {
            used.extend(rules_used(&puzzle, Task::Solve(Magic)));
        }
    }
    assert_eq!(used, [LastNumber, SumOfAll, OneBlank, Pairs, Copied].into());
}

#[test]
fn puzzles_of_any_numbers_and_every_order_can_be_followed() {
    let (mut random, mut used) = (Random(18), BTreeSet::new());
    for n in 4..=16 {
        let square = square::magic(n).unwrap().to_grid().unwrap().map(|number| 100 - 7 * number);
        let sum = square.cells()[..n].iter().sum();
        for (tenths, sum) in (5..=9).flat_map(|tenths| [(tenths, None), (tenths, Some(sum))]) {
            let puzzle = thinned(&square, tenths, &mut random);
            used.extend(rules_used(&puzzle, Task::AnyNumbers { sum }));
        }
    }
    assert_eq!(used, [StatedSum, FullLine, OneBlank, Crossing, Copied].into());
}

#[test]
fn latin_puzzles_can_be_followed() {
    let mut random = Random(19);
    for rules in [Latin, DiagonalLatin] {
        let mut used = BTreeSet::new();
        let small = (4..=9).flat_map(|n| (0..8).map(move |tenths| (n, tenths)));
        for (n, tenths) in small.chain([(16, 5), (32, 7)]) {
            let square = shuffled::square(n, rules, &mut random);
            used.extend(rules_used(&thinned(&square, tenths, &mut random), Task::Solve(rules)));
        }
        assert_eq!(used, [OneNumber, OnePlace, Copied].into());
    }
}

#[test]
fn the_smallest_puzzles_can_be_followed() {
    for (given, task, used) in [
        ("?", Task::Solve(Magic), [LastNumber].as_slice()),
        ("?", Task::Solve(DiagonalLatin), &[OneNumber]),
        ("?", Task::AnyNumbers { sum: None }, &[]),
        ("?", Task::AnyNumbers { sum: Some(-4) }, &[StatedSum, OneBlank]),
        ("? ? / ? ?", Task::Solve(Latin), &[Copied, OneNumber, OneNumber, OneNumber]),
        ("3 ? / ? ?", Task::AnyNumbers { sum: None }, &[Crossing, FullLine, OneBlank, OneBlank]),
    ] {
        assert_eq!(rules_used(&puzzle(given), task), used, "{given}");
    }
}

#[test]
fn sums_may_pass_64_bits() {
    let lo_shu = grid("8 1 6 / 3 5 7 / 4 9 2");
    for shift in [i64::MAX - 9, i64::MIN] {
        for puzzle in all_patterns(&lo_shu.map(|number| number + shift)) {
            assert!(!rules_used(&puzzle, Task::AnyNumbers { sum: None }).contains(&Copied));
        }
    }
}

#[test]
fn the_command_adds_numbered_steps_and_says_if_there_are_other_solutions() {
    let others =
        "magic: the puzzle has other solutions too. To list them, use --all instead of --explain\n";
    for (options, input, note) in [
        ("square", "8 1 0\n0 0 0\n0 0 0\n", ""),
        ("square", "? 1 ?\n? ? ?\n? ? ?\n", others),
        ("square", &"? ? ? ? ?\n".repeat(5), others),
        ("square", &"? ? ? ? ? ?\n".repeat(6), ""),
        ("--any-numbers --sum 30", "8 ? ?\n? ? ?\n? ? ?\n", ""),
        ("latin --diagonal", "1 2 ? ?\n? ? ? ?\n? ? ? ?\n? ? ? ?\n", others),
    ] {
        let [plain, explained] = ["", "--explain"].map(|flag| {
            let command = format!("solve {options} {flag}");
            run("magic", &command.split_whitespace().collect::<Vec<_>>(), input.as_bytes())
        });
        let (steps, answer) = text(&explained.stdout).split_once("\n\n").unwrap();
        assert!((1..).zip(steps.lines()).all(|(n, step)| step.starts_with(&format!("{n}. "))));
        assert_output(answer, &plain.stdout, "the answer");
        assert_eq!(text(&explained.stderr), [text(&plain.stderr), note].concat());
        assert!(explained.status.success());
    }
}
