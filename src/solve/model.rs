//! A puzzle as constraints on cells. Values count from 0 here: value v is the number v + 1.

use super::{MAX_LATIN_ORDER, MAX_MAGIC_ORDER, Rules, impossible};
use crate::parts::arithmetic::within;
use crate::parts::line::Line;
use crate::parts::seen::first_repeat;
use crate::parts::words::{out_of_range, place, repeated};
use crate::{Error, Grid, Result};

/// A set of constraints, a bit each. There are at most 66.
pub type Constraints = u128;

pub struct Constraint {
    /// `None` for the whole square.
    line: Option<Line>,
    pub cells: Vec<usize>,
    /// What the values add up to. `None` means that the cells hold every value once instead.
    pub sum: Option<i32>,
}

pub struct Model {
    pub order: usize,
    pub values: usize,
    pub givens: Vec<Option<usize>>,
    pub constraints: Vec<Constraint>,
    /// For each cell, the constraints on it.
    pub constraints_on: Vec<Constraints>,
}

impl Model {
    /// The model of a puzzle whose givens are in range and do not repeat.
    pub fn new(puzzle: &Grid<Option<i64>>, rules: Rules) -> Result<Self> {
        let n = puzzle.order();
        let (values, limit) =
            if rules == Rules::Magic { (n * n, MAX_MAGIC_ORDER) } else { (n, MAX_LATIN_ORDER) };
        within(n, limit, "the order of this kind of puzzle")?;

        let sum = (rules == Rules::Magic).then_some((n * (n * n - 1) / 2) as i32);
        let lines =
            Line::all(n).into_iter().take(if rules == Rules::Latin { 2 * n } else { 2 * n + 2 });
        let mut constraints: Vec<_> = lines
            .map(|line| Constraint { line: Some(line), cells: line.cells(n).collect(), sum })
            .collect();
        if rules == Rules::Magic {
            constraints.push(Constraint { line: None, cells: (0..n * n).collect(), sum: None });
        }
        let mut constraints_on = vec![0; n * n];
        for (index, constraint) in constraints.iter().enumerate() {
            constraint.cells.iter().for_each(|&cell| constraints_on[cell] |= 1 << index);
        }

        let given = |(cell, &given): (usize, &Option<i64>)| match given {
            Some(number) if !(1..=values as i64).contains(&number) => {
                Err(impossible(&out_of_range(number, &place(n, cell), values)))
            }
            _ => Ok(given.map(|number| number as usize - 1)),
        };
        let givens = puzzle.cells().iter().enumerate().map(given).collect::<Result<_>>()?;
        let model = Self { order: n, values, givens, constraints, constraints_on };
        // Backwards, so that a repeated number is named before the sums that it spoils.
        model.constraints.iter().rev().try_for_each(|constraint| model.check_givens(constraint))?;
        Ok(model)
    }

    fn check_givens(&self, constraint: &Constraint) -> Result<()> {
        let n = self.order;
        let number = |&cell: &usize| Some((cell, self.givens[cell]? as i64 + 1));
        let (cells, numbers): (Vec<usize>, Vec<i64>) =
            constraint.cells.iter().filter_map(number).unzip();
        if let Some((i, j)) = first_repeat(numbers.iter().copied(), self.values) {
            return Err(impossible(&repeated(
                numbers[i],
                &place(n, cells[i]),
                &place(n, cells[j]),
            )));
        }
        let (total, wanted) = (numbers.iter().sum::<i64>(), self.line_sum());
        match constraint.line {
            Some(line)
                if constraint.sum.is_some()
                    && (total > wanted || cells.len() == n && total < wanted) =>
            {
                Err(impossible(&format!(
                    "the givens in {line} sum to {total}, and every line must sum to {wanted}"
                )))
            }
            _ => Ok(()),
        }
    }

    fn line_sum(&self) -> i64 {
        (self.order * (self.values + 1) / 2) as i64
    }

    /// Says that the givens, with no guess made, leave a constraint no way to hold.
    pub fn clash(&self, constraint: usize) -> Error {
        impossible(&match self.constraints[constraint] {
            Constraint { line: Some(line), sum: Some(_), .. } => {
                format!("the givens leave no way for {line} to sum to {}", self.line_sum())
            }
            Constraint { line: Some(line), .. } => {
                format!("the givens leave no way for {line} to hold every symbol")
            }
            _ => format!("the line sums leave no way to use each of 1 to {} once", self.values),
        })
    }
}
