//! This search is complete. It finds every solution, or proves that there is none.
//!
//! A bad early guess can hide a vast subtree with no solution, so a *run* that fails too often is
//! abandoned, and the next starts from the root with the lines that failed most. Each run may fail
//! more often than the last, and the one that finds a solution is never abandoned. So some run
//! explores its whole tree, and no other run finds anything.

use super::model::Model;
use super::pressure::Pressure;
use super::tree::{Outcome, Tree};
use super::values::Values;
use crate::Grid;

/// The failures allowed in the first run. Each run gets a fifth more than the last.
const FIRST_BUDGET: u64 = 100;

pub struct Prover<const W: usize> {
    tree: Tree<W>,
    pressure: Pressure,
    /// The failures that this run is allowed, and those that it has had.
    budget: u64,
    failures: u64,
    has_solved: bool,
}

impl<const W: usize> Prover<W> {
    pub fn new(model: &Model<W>, root: Vec<Values<W>>) -> Self {
        Self {
            tree: Tree::new(root),
            pressure: Pressure::new(model),
            budget: FIRST_BUDGET,
            failures: 0,
            has_solved: false,
        }
    }

    pub fn root(&self) -> &[Values<W>] {
        self.tree.root()
    }

    /// What it has cost so far.
    pub fn revisions(&self) -> u64 {
        self.tree.revisions()
    }

    /// Whether it has found every solution.
    pub fn is_finished(&self) -> bool {
        self.tree.is_exhausted()
    }

    pub fn has_solved(&self) -> bool {
        self.has_solved
    }

    /// Explores one board, and gives it if it is a solution.
    pub fn step(&mut self, model: &Model<W>) -> Option<Grid> {
        match self.tree.explore(model, |board| self.pressure.guess(model, board))? {
            Outcome::Split => None,
            Outcome::Failed(constraint) => {
                self.pressure.blame(constraint);
                self.failures += 1;
                if self.failures > self.budget && !self.has_solved && !self.is_finished() {
                    self.budget += self.budget / 5;
                    self.failures = 0;
                    self.tree.restart();
                }
                None
            }
            Outcome::Solved(solution) => {
                self.has_solved = true;
                Some(solution)
            }
        }
    }
}
