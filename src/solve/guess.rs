//! Which cell to try next, and with which value. Only the speed of the search depends on this.

use super::model::Model;
use super::values::Values;
use crate::parts::random::Random;

// These were tuned on seeded puzzles; the speed changes little over a wide range of each.
/// A cell with more values than this is given an extreme one.
const MUCH_CHOICE: usize = 20;
/// It is drawn from this many, so that restarts differ.
const EXTREMES: usize = 4;
/// How much more pressing a line is when its open cells must all be extreme.
const LEAN_WEIGHT: f32 = 10.0;

/// What the lines through a cell ask of it.
#[derive(Clone, Copy, Default)]
struct Need {
    pressure: f32,
    /// Above 0 if they are short of their sums, so that a high value would help.
    lean: f32,
}

pub struct Guesser {
    /// For each constraint, 1 more than the number of times that it has failed.
    failures: Vec<f32>,
    needs: Vec<Need>,
    random: Random,
}

impl Guesser {
    pub fn new(model: &Model) -> Self {
        Self {
            failures: vec![1.0; model.constraints.len()],
            needs: vec![Need::default(); model.givens.len()],
            random: Random::new(),
        }
    }

    pub fn blame(&mut self, constraint: usize) {
        self.failures[constraint] += 1.0;
    }

    /// An open cell and one of its values, or `None` if the board is full.
    pub fn guess<const W: usize>(
        &mut self,
        model: &Model,
        board: &[Values<W>],
    ) -> Option<(usize, Values<W>)> {
        self.weigh_lines(model, board);
        let open = (0..board.len()).filter(|&cell| board[cell].has_choice());
        let (cell, _) = open
            .map(|cell| (cell, self.needs[cell].pressure / board[cell].len() as f32))
            .max_by(|a, b| a.1.total_cmp(&b.1))?;

        // While there is much choice, spend the extreme numbers, at the end that the lines need.
        // That leaves the last cells a dense run of middle ones, which add up in many ways.
        let (count, lean) = (board[cell].len() as usize, self.needs[cell].lean);
        let has_sums = model.constraints[0].sum.is_some();
        let rank =
            self.random.below(if has_sums && count > MUCH_CHOICE { EXTREMES } else { count });
        let value = board[cell].iter().nth(if lean > 0.0 { count - 1 - rank } else { rank })?;
        Some((cell, Values::only(value)))
    }

    /// A line is pressing if it has failed often, is nearly full, or is far off its sum.
    fn weigh_lines<const W: usize>(&mut self, model: &Model, board: &[Values<W>]) {
        self.needs.fill(Need::default());
        let middle = (model.values - 1) as f32 / 2.0;
        for (line, failures) in model
            .constraints
            .iter()
            .zip(&self.failures)
            .filter(|(line, _)| line.cells.len() == model.order)
        {
            let (mut open, mut total) = (0, 0);
            for &cell in &line.cells {
                if board[cell].has_choice() { open += 1 } else { total += board[cell].least() }
            }
            let open = open.max(1) as f32;
            let lean = line.sum.map_or(0.0, |sum| (sum - total) as f32 / open / middle - 1.0);
            let pressure = failures * (1.0 + LEAN_WEIGHT * lean.abs()) / open;
            for &cell in &line.cells {
                self.needs[cell].pressure += pressure;
                self.needs[cell].lean += lean;
            }
        }
    }
}
