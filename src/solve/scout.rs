//! This search is good at finding a solution of a Latin puzzle that has very few.
//!
//! It guesses by [`Beliefs`]. When those lead to a dead end, the wrong guess is seldom a recent
//! one, so backing up far is of little use: after a few failures the scout starts again, on other
//! hunches. It may therefore find a solution twice, and may never find the last.

use super::beliefs::Beliefs;
use super::model::Model;
use super::tree::{Outcome, Tree};
use super::values::Values;
use crate::Grid;

/// The failures allowed in a row. Anything from 5 to 25 does about as well.
const PATIENCE: u32 = 10;

pub struct Scout<const W: usize> {
    tree: Tree<W>,
    beliefs: Beliefs,
    /// The failures since the last restart or solution.
    failures: u32,
}

impl<const W: usize> Scout<W> {
    pub fn new(model: &Model<W>, root: &[Values<W>]) -> Self {
        Self { tree: Tree::new(root.to_vec()), beliefs: Beliefs::new(model, root), failures: 0 }
    }

    /// What it has cost so far, as [`Beliefs::work`] counts. All else that it does is cheap.
    pub fn work(&self) -> u64 {
        self.beliefs.work()
    }

    /// Whether one run has lasted to the end of its tree, and so has found every solution.
    pub fn is_finished(&self) -> bool {
        self.tree.is_exhausted()
    }

    /// Explores one board, and gives it if it is a solution.
    pub fn step(&mut self, model: &Model<W>) -> Option<Grid> {
        match self.tree.explore(model, |board| self.beliefs.guess(board))? {
            Outcome::Split => None,
            Outcome::Failed(_) => {
                self.beliefs.back_up();
                self.failures += 1;
                if self.failures > PATIENCE && !self.is_finished() {
                    self.failures = 0;
                    self.tree.restart();
                    self.beliefs.restart();
                }
                None
            }
            Outcome::Solved(solution) => {
                self.beliefs.back_up();
                self.failures = 0;
                Some(solution)
            }
        }
    }
}
