//! Shares the time between two searches, and gives each solution once.
//!
//! The [`Prover`] is best at easy puzzles and at showing that there is no solution, or no other.
//! It has magic puzzles to itself. A Latin puzzle that outlasts its head start also gets a
//! [`Scout`], which is far better at finding a rare solution. The scout is paid for by the lines
//! that the prover revises, and never disturbs it, so it slows a proof or a count by a constant
//! factor at most. The pay is counted in work, not time, so every run gives the same answers.
//!
//! The scout's solutions are remembered, and skipped when either search meets them again. The
//! prover's need not be: it never repeats itself, and its first one ends the scouting.

use std::collections::HashSet;
use std::time::Instant;

use super::model::Model;
use super::propagate::propagate;
use super::prover::Prover;
use super::scout::Scout;
use super::{Rules, givens, no_solution};
use crate::{ErrorKind, Grid, Result};

/// The boards that the prover explores alone. The largest empty Latin square takes about 900.
const HEAD_START: u64 = 3000;
/// After that, each line that it revises earns the scout this much work for each given of an
/// average line. So the scout has about three fifths of the time on a hard puzzle, and next to none
/// on a nearly empty one, where beliefs are slow and say little.
const PAY_PER_GIVEN: usize = 4;
/// The scout stops after this many solutions, so that remembering them takes 8 MiB at most.
const MOST_SCOUTED: usize = 1000;
/// Reading the clock costs as much as exploring a small board, so it is not done at each turn.
const TURNS_PER_CLOCK_READING: u64 = 64;

pub struct Search<const W: usize> {
    model: Model<W>,
    prover: Prover<W>,
    /// Made at its first turn, which most puzzles never reach.
    scout: Option<Scout<W>>,
    scouted: HashSet<Grid>,
    turns: u64,
    /// The work that the scout earns at each revision by the prover, and its earnings so far.
    pay: u64,
    earned: u64,
}

impl<const W: usize> Search<W> {
    /// Fails if the givens leave some constraint no way to hold.
    pub fn new(model: Model<W>) -> Result<Self> {
        let mut root = vec![model.all_values(); model.blank_count];
        let all_constraints = (1 << model.constraints.len()) - 1;
        propagate(&model, &mut root, all_constraints, &mut 0)
            .map_err(|failed| model.clash(failed))?;
        let prover = Prover::new(&model, root);
        let givens = model.order().pow(2) - model.blank_count;
        let pay = (PAY_PER_GIVEN * givens / model.order()) as u64;
        Ok(Self { model, prover, scout: None, scouted: HashSet::new(), turns: 0, pay, earned: 0 })
    }

    /// Goes on to the next solution, or gives `None` after the last. It fails if there is no
    /// solution at all, or if the `deadline` passes.
    pub fn run(&mut self, deadline: Option<Instant>) -> Result<Option<Grid>> {
        while !self.is_finished() {
            self.turns += 1;
            if self.turns == HEAD_START {
                self.check_line_sums()?;
            }
            if self.turns % TURNS_PER_CLOCK_READING == 0
                && deadline.is_some_and(|deadline| Instant::now() >= deadline)
            {
                return Err(ErrorKind::TimedOut.because("the time ran out before the search ended"));
            }
            let found = if self.is_scouts_turn() { self.scout_turn() } else { self.prover_turn() };
            if found.is_some() {
                return Ok(found);
            }
        }
        if self.prover.has_solved() || !self.scouted.is_empty() {
            return Ok(None);
        }
        self.check_line_sums()?;
        Err(no_solution())
    }

    /// This costs as much as solving an easy puzzle, so it waits until the search drags on, or has
    /// failed and could use a reason.
    fn check_line_sums(&self) -> Result<()> {
        match self.model.rules {
            Rules::Magic => givens::check_line_sums(&self.model.puzzle, self.model.numbers),
            Rules::Latin | Rules::DiagonalLatin => Ok(()),
        }
    }

    fn is_finished(&self) -> bool {
        self.prover.is_finished() || self.scout.as_ref().is_some_and(Scout::is_finished)
    }

    fn is_scouts_turn(&self) -> bool {
        let is_wanted = self.model.rules != Rules::Magic
            && !self.prover.has_solved()
            && self.scouted.len() < MOST_SCOUTED;
        let spent = self.scout.as_ref().map_or(0, Scout::work);
        is_wanted && spent < self.earned
    }

    /// Gives a solution only if it is new.
    fn scout_turn(&mut self) -> Option<Grid> {
        let scout = self.scout.get_or_insert_with(|| Scout::new(&self.model, self.prover.root()));
        scout.step(&self.model).filter(|solution| self.scouted.insert(solution.clone()))
    }

    /// Gives a solution only if it is new.
    fn prover_turn(&mut self) -> Option<Grid> {
        let before = self.prover.revisions();
        let found = self.prover.step(&self.model);
        if self.turns > HEAD_START {
            self.earned += (self.prover.revisions() - before) * self.pay;
        }
        found.filter(|solution| !self.scouted.contains(solution))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solve::Numbers;

    /// No puzzle small enough to have a known count outlasts the head start, so here the scout is
    /// paid in advance: for a few solutions, for a few runs, or for as long as it likes.
    #[test]
    fn the_known_counts_hold_however_much_the_scout_finds() {
        let counts = [
            (Rules::Latin, 4, 576),
            (Rules::Latin, 5, 161_280),
            (Rules::DiagonalLatin, 3, 0),
            (Rules::DiagonalLatin, 5, 960),
        ];
        for (rules, n, count) in counts {
            for advance in [30_000, 300_000, u64::MAX] {
                let empty = Grid::new(n, vec![None; n * n]);
                let model = Model::<1>::new(&empty, rules, Numbers::usual(rules, empty.order()));
                let mut search = Search::new(model).unwrap();
                search.earned = advance;
                let mut found = HashSet::new();
                while let Ok(Some(solution)) = search.run(None) {
                    assert!(found.insert(solution), "{rules:?} {n} {advance}");
                }
                assert_eq!(found.len(), count, "{rules:?} {n} {advance}");
                let scouted = search.scouted.len();
                assert!(count.min(1) <= scouted && scouted <= MOST_SCOUTED);
            }
        }
    }
}
