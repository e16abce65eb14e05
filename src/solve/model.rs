//! Turns a puzzle into constraints on its blanks.
//!
//! The givens are folded into the constraints, so a *board* holds only a set of values for each
//! blank, in reading order. Values count from 0 here: value v is the number of rank v + 1.

use super::values::Values;
use super::{Numbers, Rules, impossible};
use crate::parts::line::Line;
use crate::{Error, Grid};

/// A set of constraints, a bit each. There are at most 66.
pub type Constraints = u128;

pub struct Constraint<const W: usize> {
    /// `None` for the whole square.
    pub line: Option<Line>,
    pub blanks: Vec<usize>,
    pub goal: Goal<W>,
}

/// What a constraint asks of its blanks.
#[derive(Clone, Copy)]
pub enum Goal<const W: usize> {
    /// Their values add up to this.
    Sum(i32),
    /// They hold each value once, except those that are `given` beside them.
    EachOnce { given: Values<W> },
}

/// A value to try in a blank that still has a choice.
pub struct Guess {
    pub blank: usize,
    pub value: i32,
}

pub struct Model<const W: usize> {
    pub puzzle: Grid<Option<i64>>,
    pub rules: Rules,
    pub numbers: Numbers,
    pub value_count: usize,
    pub blank_count: usize,
    pub constraints: Vec<Constraint<W>>,
    /// For each blank, the constraints on it.
    pub constraints_on: Vec<Constraints>,
}

impl<const W: usize> Model<W> {
    /// The model of a puzzle whose givens have been checked.
    pub fn new(puzzle: &Grid<Option<i64>>, rules: Rules, numbers: Numbers) -> Self {
        let n = puzzle.order();
        let mut blank_count = 0;
        let blank_at = puzzle.map(|given| {
            blank_count += usize::from(given.is_none());
            given.is_none().then(|| blank_count - 1)
        });

        let constraint = |line: Option<Line>, cells: Vec<usize>| {
            let blanks = cells.iter().filter_map(|&cell| blank_at.cells()[cell]).collect();
            let ranks = cells.iter().filter_map(|&cell| numbers.rank(puzzle.cells()[cell]?));
            let values = ranks.map(|rank| rank as i32 - 1);
            let goal = if rules == Rules::Magic && line.is_some() {
                // The n rows share the values 0 to n² - 1 equally.
                let sum_of_values = (n * (n * n - 1) / 2) as i32;
                Goal::Sum(sum_of_values - values.sum::<i32>())
            } else {
                let given = values.fold(Values::NONE, |set, value| set | Values::only(value));
                Goal::EachOnce { given }
            };
            Constraint { line, blanks, goal }
        };
        let on_line = |line: Line| constraint(Some(line), line.cells(n).collect());
        let mut constraints: Vec<_> = rules.lines(n).into_iter().map(on_line).collect();
        if rules == Rules::Magic {
            constraints.push(constraint(None, (0..n * n).collect()));
        }

        let mut constraints_on = vec![0; blank_count];
        for (index, constraint) in constraints.iter().enumerate() {
            for &blank in &constraint.blanks {
                constraints_on[blank] |= 1 << index;
            }
        }
        Self {
            puzzle: puzzle.clone(),
            rules,
            numbers,
            value_count: numbers.count,
            blank_count,
            constraints,
            constraints_on,
        }
    }

    pub fn order(&self) -> usize {
        self.puzzle.order()
    }

    pub fn all_values(&self) -> Values<W> {
        Values::below(self.value_count as i32)
    }

    /// The puzzle, filled in from a board that has one value left for each blank.
    pub fn solution(&self, board: &[Values<W>]) -> Grid {
        let mut numbers = board.iter().map(|values| self.numbers.at(i64::from(values.least()) + 1));
        self.puzzle.map(|given| given.or_else(|| numbers.next()).unwrap_or_default())
    }

    /// Says that the givens, with no guess made, leave a constraint no way to hold.
    pub fn clash(&self, constraint: usize) -> Error {
        let Constraint { line, goal, .. } = self.constraints[constraint];
        impossible(&match (line, goal) {
            (Some(line), Goal::Sum(_)) => {
                let sum = self.numbers.line_sum();
                format!("with the given numbers, {line} cannot sum to {sum}")
            }
            (Some(line), Goal::EachOnce { .. }) => {
                format!("with the given numbers, {line} cannot hold each number once")
            }
            (None, _) => {
                format!("the line sums leave no way to use each of {} once", self.numbers)
            }
        })
    }
}
