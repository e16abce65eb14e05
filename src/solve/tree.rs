//! Searches depth first. It guesses a value, and removes that value if it leads to no solution.
//!
//! The two branches of a guess share no solution and lose none. So whoever makes the guesses, a
//! tree that is explored from its root to its end has shown every solution exactly once.

use super::model::{Constraints, Guess, Model};
use super::propagate::propagate;
use super::values::Values;
use crate::Grid;

/// What became of a board.
pub enum Outcome {
    /// A guess has split it in two.
    Split,
    /// The constraint with this index cannot hold on it.
    Failed(usize),
    Solved(Grid),
}

pub struct Tree<const W: usize> {
    /// The board with no guess made.
    root: Vec<Values<W>>,
    /// The stack of boards still to explore, end to end, and what is stale on each.
    boards: Vec<Values<W>>,
    stale: Vec<Constraints>,
    revisions: u64,
}

impl<const W: usize> Tree<W> {
    /// Nothing may be stale on `root`.
    pub fn new(root: Vec<Values<W>>) -> Self {
        Self { boards: root.clone(), stale: vec![0], revisions: 0, root }
    }

    pub fn root(&self) -> &[Values<W>] {
        &self.root
    }

    /// How many times a constraint has been revised, in all runs together.
    pub fn revisions(&self) -> u64 {
        self.revisions
    }

    pub fn is_exhausted(&self) -> bool {
        self.stale.is_empty()
    }

    /// Goes back to the root, forgetting what has been explored.
    pub fn restart(&mut self) {
        self.boards.clone_from(&self.root);
        self.stale = vec![0];
    }

    /// Explores one board, or gives `None` if none is left. `guess` gives `None` for a full board.
    pub fn explore(
        &mut self,
        model: &Model<W>,
        guess: impl FnOnce(&[Values<W>]) -> Option<Guess>,
    ) -> Option<Outcome> {
        let stale = self.stale.pop()?;
        let top = self.boards.len() - model.blank_count;
        let board = &mut self.boards[top..];
        let outcome = if let Err(constraint) = propagate(model, board, stale, &mut self.revisions) {
            Outcome::Failed(constraint)
        } else if let Some(guess) = guess(board) {
            self.split(model, top, guess);
            return Some(Outcome::Split);
        } else {
            Outcome::Solved(model.solution(board))
        };
        self.boards.truncate(top);
        Some(outcome)
    }

    /// Turns the board at `top` into one without the guess, and above it one with the guess.
    fn split(&mut self, model: &Model<W>, top: usize, Guess { blank, value }: Guess) {
        self.boards.extend_from_within(top..);
        let (without, with) = self.boards[top..].split_at_mut(model.blank_count);
        with[blank] = Values::only(value);
        without[blank] = without[blank] - with[blank];
        self.stale.extend([model.constraints_on[blank]; 2]);
    }
}
