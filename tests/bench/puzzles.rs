//! The solver, on empty grids and on seeded puzzles.

use magic_squares::solve::Rules;
use magic_squares::{Grid, text};

use crate::random::Random;
use crate::rig::{Cost, MAGIC, Rig, at_most};
use crate::shuffled;

pub const PUZZLES: usize = 10;
pub const TIME_LIMIT: &str = "5";

/// The seconds that some solvable puzzles took, and how many ran out of time.
pub struct Spread {
    pub median: f64,
    pub slowest: f64,
    pub late: usize,
}

impl Spread {
    pub fn of(costs: &mut [Cost; PUZZLES]) -> Self {
        assert!(costs.iter().all(|cost| matches!(cost.status, 0 | 3)));
        costs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        Self {
            median: costs[PUZZLES / 2].seconds,
            slowest: costs[PUZZLES - 1].seconds,
            late: costs.iter().filter(|cost| cost.status == 3).count(),
        }
    }
}

pub fn run(rig: &Rig) {
    let empty = |n: usize| rig.write("empty", &("? ".repeat(n) + "\n").repeat(n));
    println!("magic solve on empty grids, seconds:");
    let [count] = rig.race(3, [&[&empty(4), MAGIC, "solve", "--count"]]);
    at_most("counting the magic squares of order 4", count.seconds, 1.0);
    for (kind, orders) in [("square", 3..=16), ("latin", 1..=32), ("latin --diagonal", 4..=32)] {
        let solve = |n: usize| {
            let grid = empty(n);
            let job: Vec<&str> =
                [&grid, MAGIC, "solve"].into_iter().chain(kind.split(' ')).collect();
            rig.race(1, [&job])[0].seconds
        };
        at_most(
            &format!("the slowest order of {kind}"),
            orders.map(solve).fold(0.0, f64::max),
            1.0,
        );
    }

    println!(
        "magic solve, {PUZZLES} seeded puzzles each: median and slowest ms, and how many took over {TIME_LIMIT} s"
    );
    let mut random = Random(1);
    let magic_orders = (5..=10).map(|n| ("square", n));
    for (kind, n) in magic_orders.chain([("latin", 10), ("latin", 20), ("latin", 32)]) {
        print!("  {kind:6} {n:2}");
        for percent in [25, 40, 55] {
            let mut costs = [(); PUZZLES].map(|()| {
                let solved = if kind == "latin" {
                    shuffled::square(n, Rules::Latin, &mut random)
                } else {
                    mixed_magic(n, &mut random)
                };
                let puzzle = rig.write("puzzle", &puzzle(&solved, percent, &mut random));
                rig.measure(&[&puzzle, MAGIC, "solve", kind, "--time-limit", TIME_LIMIT])
            });
            let Spread { median, slowest, late } = Spread::of(&mut costs);
            print!("  | {percent}% given {:6.1} {:6.1} {late}", median * 1e3, slowest * 1e3);
        }
        println!();
    }
}

fn puzzle(solved: &Grid, percent: usize, random: &mut Random) -> String {
    let cells = solved.cells().len();
    let mut given: Vec<bool> = (0..cells).map(|at| at < cells * percent / 100).collect();
    random.shuffle(&mut given);
    as_text(&solved.map(|cell| given.pop()?.then_some(cell)))
}

pub fn as_text(puzzle: &Grid<Option<i64>>) -> String {
    let mut bytes = Vec::new();
    text::write(puzzle, text::Format::Text, &mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// A magic square with no pattern, made without the solver: shuffled numbers are exchanged in
/// pairs, mostly towards smaller errors in the line sums.
fn mixed_magic(n: usize, random: &mut Random) -> Grid {
    // The lines through a cell; a cell off a diagonal counts towards a spare line instead.
    let lines = |cell: usize| {
        let (row, column) = (cell / n, cell % n);
        [
            row,
            n + column,
            2 * n + if row == column { 0 } else { 2 },
            2 * n + if row + column == n - 1 { 1 } else { 2 },
        ]
    };
    let add = |errors: &mut [i64], cell: usize, amount: i64| {
        lines(cell).into_iter().for_each(|line| errors[line] += amount)
    };
    let size = |errors: &[i64]| errors[..2 * n + 2].iter().map(|error| error.abs()).sum::<i64>();

    let mut cell_of: Vec<usize> = (0..n * n).collect();
    random.shuffle(&mut cell_of);
    let mut errors = vec![-((n * (n * n - 1) / 2) as i64); 2 * n + 3];
    (0..).zip(&cell_of).for_each(|(number, &cell)| add(&mut errors, cell, number));
    while size(&errors) != 0 {
        let reach = [3, 3, 3, n * n][random.below(4)];
        let (low, before) = (random.below(n * n), size(&errors));
        let high = (low + 1 + random.below(reach)) % (n * n);
        let exchange = |errors: &mut [i64], by: i64| {
            add(errors, cell_of[low], by);
            add(errors, cell_of[high], -by);
        };
        exchange(&mut errors, high as i64 - low as i64);
        if (before..size(&errors)).all(|_| random.below(7) == 0) {
            cell_of.swap(low, high);
        } else {
            exchange(&mut errors, low as i64 - high as i64);
        }
    }
    let mut cells = vec![0; n * n];
    (1..).zip(cell_of).for_each(|(number, cell)| cells[cell] = number);
    Grid::from_rows(cells.chunks(n)).unwrap()
}
