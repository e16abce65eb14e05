//! The solver on the hardest kind of Latin puzzle: a shuffled square with 12 or 13 holes in every
//! row and column. The baseline is the empty grid of the same order, which needs next to no search.

use magic_squares::solve::Rules;

use crate::puzzles::{PUZZLES, Spread, TIME_LIMIT, as_text};
use crate::random::Random;
use crate::rig::{MAGIC, Rig, at_most};
use crate::shuffled;

pub fn run(rig: &Rig) {
    println!("magic solve on hard Latin puzzles, {PUZZLES} seeded puzzles each:");
    println!("  {:16} order holes  median ms  slowest ms  over {TIME_LIMIT} s  median / empty", "");
    let slowest_plain = table(rig, Rules::Latin, &["latin"]);
    table(rig, Rules::DiagonalLatin, &["latin", "--diagonal"]);
    at_most("the slowest plain puzzle, seconds", slowest_plain, 0.5);
}

/// Prints a line for each order and number of holes, and gives the longest time of all.
fn table(rig: &Rig, rules: Rules, kind: &[&str]) -> f64 {
    let command = [&[MAGIC, "solve", "--time-limit", TIME_LIMIT], kind].concat();
    let mut random = Random(2);
    let mut slowest_of_all: f64 = 0.0;
    for n in [28, 30, 32] {
        let empty = rig.write("empty", &("? ".repeat(n) + "\n").repeat(n));
        let [baseline] = rig.race(5, [&[&[empty.as_str()], &command[..]].concat()]);
        for holes in [12, 13] {
            let mut costs = [(); PUZZLES].map(|()| {
                let solved = shuffled::square(n, rules, &mut random);
                let puzzle = as_text(&shuffled::with_holes(&solved, holes, &mut random));
                rig.measure(&[&[rig.write("puzzle", &puzzle).as_str()], &command[..]].concat())
            });
            let Spread { median, slowest, late } = Spread::of(&mut costs);
            println!(
                "  {:16} {n:5} {holes:5} {:10.1} {:11.1} {late:9} {:15.1}",
                kind.join(" "),
                median * 1e3,
                slowest * 1e3,
                median / baseline.seconds
            );
            slowest_of_all = slowest_of_all.max(slowest);
        }
    }
    slowest_of_all
}
