//! Guesses by pressure. It chooses the blank whose lines are closest to having no solution.
//!
//! A search that must fail does best to fail early. So a line presses on its blanks if it has
//! failed often, is nearly full or is far off its sum, and the blank with the most pressure for
//! each of its values goes next. Only the speed of the search depends on this.
//!
//! It is a form of the heuristic dom/wdeg, which takes the variable with the smallest domain for
//! the failures of its constraints. Here a line's fullness and lean add to that weight.

use super::Rules;
use super::model::{Goal, Guess, Model};
use super::values::Values;
use crate::parts::random::Random;

// These were tuned on seeded puzzles; the speed changes little over a wide range of each.
/// In a magic puzzle, a blank with more values than this is given an extreme one.
const MUCH_CHOICE: usize = 20;
/// It is drawn from this many, so that restarts differ.
const EXTREMES: usize = 4;
/// How much more pressing a line is when its open blanks must all be extreme.
const LEAN_WEIGHT: f32 = 10.0;

/// What the lines through a blank ask of it.
#[derive(Clone, Copy, Default)]
struct Need {
    pressure: f32,
    /// Above 0 if they are short of their sums, so that a high value would help.
    lean: f32,
}

pub struct Pressure {
    /// For each constraint, 1 more than the number of times that it has failed.
    failures: Vec<f32>,
    needs: Vec<Need>,
    random: Random,
}

impl Pressure {
    pub fn new<const W: usize>(model: &Model<W>) -> Self {
        Self {
            failures: vec![1.0; model.constraints.len()],
            needs: vec![Need::default(); model.blank_count],
            random: Random::new(),
        }
    }

    pub fn blame(&mut self, constraint: usize) {
        self.failures[constraint] += 1.0;
    }

    /// `None` if the board is full.
    pub fn guess<const W: usize>(
        &mut self,
        model: &Model<W>,
        board: &[Values<W>],
    ) -> Option<Guess> {
        self.weigh_lines(model, board);
        let urgency = |blank: usize| self.needs[blank].pressure / board[blank].len() as f32;
        let (blank, _) = (0..board.len())
            .filter(|&blank| board[blank].has_choice())
            .map(|blank| (blank, urgency(blank)))
            .max_by(|a, b| a.1.total_cmp(&b.1))?;

        // While there is much choice, spend the extreme numbers, at the end that the lines need.
        // That leaves the last blanks a dense run of middle ones, which add up in many ways.
        let count = board[blank].len() as usize;
        let is_extreme = model.rules == Rules::Magic && count > MUCH_CHOICE;
        // Otherwise every value is as likely, from whichever end it is counted.
        let from_end = self.random.below(if is_extreme { EXTREMES } else { count });
        let wants_high = self.needs[blank].lean > 0.0;
        let rank = if wants_high { count - 1 - from_end } else { from_end };
        let value = board[blank].iter().nth(rank)?;
        Some(Guess { blank, value })
    }

    fn weigh_lines<const W: usize>(&mut self, model: &Model<W>, board: &[Values<W>]) {
        self.needs.fill(Need::default());
        let middle_value = (model.value_count - 1) as f32 / 2.0;
        for (constraint, failures) in model.constraints.iter().zip(&self.failures) {
            // The whole square presses on every blank alike.
            if constraint.line.is_none() {
                continue;
            }
            let sets = constraint.blanks.iter().map(|&blank| board[blank]);
            let open = sets.clone().filter(|values| values.has_choice()).count() as f32;
            if open == 0.0 {
                continue;
            }
            // From −1 if the open blanks must all be least, to 1 if they must all be greatest.
            let lean = match constraint.goal {
                Goal::Sum(sum) => {
                    let settled = sets.filter(|values| !values.has_choice());
                    let rest = sum - settled.map(Values::least).sum::<i32>();
                    rest as f32 / open / middle_value - 1.0
                }
                Goal::EachOnce { .. } => 0.0,
            };
            let pressure = failures * (1.0 + LEAN_WEIGHT * lean.abs()) / open;
            for &blank in &constraint.blanks {
                self.needs[blank].pressure += pressure;
                self.needs[blank].lean += lean;
            }
        }
    }
}
