//! Depth-first search, with restarts.
//!
//! A bad early guess can hide a vast subtree with no solution, so a run that fails too often is
//! abandoned, and the next one starts with the lines that failed most. The budget grows without
//! bound and ends with the first solution, so the last run is complete and finds each one once.

use std::time::Instant;

use super::guess::Guesser;
use super::model::{Constraints, Model};
use super::propagate::propagate;
use super::values::Values;
use crate::Result;

/// The failures allowed in the first run. Each run gets a fifth more than the last.
const FIRST_BUDGET: u64 = 100;

pub enum Step {
    Solved(Vec<i64>),
    Exhausted,
    TimedOut,
}

pub struct Search<const W: usize> {
    model: Model,
    root: Vec<Values<W>>,
    /// The boards still to explore, end to end, and the constraints that are stale on each.
    boards: Vec<Values<W>>,
    stale: Vec<Constraints>,
    guesser: Guesser,
    budget: u64,
    /// Failures until the next restart; `None` once a solution is found.
    failures_left: Option<u64>,
    nodes: u32,
}

impl<const W: usize> Search<W> {
    pub fn new(model: Model) -> Result<Self> {
        let all = Values::below(model.values as i32);
        let mut root: Vec<_> = model
            .givens
            .iter()
            .map(|given| given.map_or(all, |value| Values::only(value as i32)))
            .collect();
        propagate(&model, &mut root, (1 << model.constraints.len()) - 1)
            .map_err(|failed| model.clash(failed))?;
        Ok(Self {
            boards: root.clone(),
            stale: vec![0],
            guesser: Guesser::new(&model),
            budget: FIRST_BUDGET,
            failures_left: Some(FIRST_BUDGET),
            nodes: 0,
            model,
            root,
        })
    }

    /// Goes on to the next solution.
    pub fn run(&mut self, deadline: Option<Instant>) -> Step {
        while let Some(stale) = self.stale.pop() {
            self.nodes = self.nodes.wrapping_add(1);
            if self.nodes.is_multiple_of(64)
                && deadline.is_some_and(|deadline| Instant::now() >= deadline)
            {
                return Step::TimedOut;
            }
            let top = self.boards.len() - self.root.len();
            if let Err(failed) = propagate(&self.model, &mut self.boards[top..], stale) {
                self.boards.truncate(top);
                self.fail(failed);
            } else if let Some((cell, value)) = self.guesser.guess(&self.model, &self.boards[top..])
            {
                // The board with the guess goes on top of the board without it.
                self.boards.extend_from_within(top..);
                self.boards[top + cell] = self.boards[top + cell] - value;
                self.boards[top + self.root.len() + cell] = value;
                self.stale.extend([self.model.constraints_on[cell]; 2]);
            } else {
                self.failures_left = None;
                return Step::Solved(
                    self.boards.drain(top..).map(|values| i64::from(values.least()) + 1).collect(),
                );
            }
        }
        Step::Exhausted
    }

    fn fail(&mut self, constraint: usize) {
        self.guesser.blame(constraint);
        match &mut self.failures_left {
            Some(0) if !self.stale.is_empty() => {
                self.budget += self.budget / 5;
                self.failures_left = Some(self.budget);
                self.boards.clone_from(&self.root);
                self.stale = vec![0];
            }
            Some(left) => *left = left.saturating_sub(1),
            None => {}
        }
    }
}
