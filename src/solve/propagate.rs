//! Strikes out the values that cannot be part of a solution, until nothing more follows.

use super::MAX_MAGIC_ORDER;
use super::model::{Constraints, Model};
use super::values::Values;

/// Revises the `stale` constraints and all that they disturb. The error is one that cannot hold.
pub fn propagate<const W: usize>(
    model: &Model,
    cells: &mut [Values<W>],
    stale: Constraints,
) -> Result<(), usize> {
    let mut board = Board { model, cells, stale };
    let mut next = 0;
    while board.stale != 0 {
        // Round and round, so that a constraint sees many changes at once.
        let later = board.stale >> next << next;
        let index = if later != 0 { later } else { board.stale }.trailing_zeros() as usize;
        next = index + 1;
        board.stale &= !(1 << index);
        let constraint = &model.constraints[index];
        let holds = match constraint.sum {
            Some(sum) => board.add_up(&constraint.cells, sum),
            None => board.hold_each_once(&constraint.cells),
        };
        holds.ok_or(index)?;
    }
    Ok(())
}

/// Each method gives `None` at a dead end.
struct Board<'a, const W: usize> {
    model: &'a Model,
    cells: &'a mut [Values<W>],
    stale: Constraints,
}

impl<const W: usize> Board<'_, W> {
    fn keep(&mut self, cell: usize, allowed: Values<W>) -> Option<()> {
        let left = self.cells[cell] & allowed;
        if left != self.cells[cell] {
            self.cells[cell] = left;
            self.stale |= self.model.constraints_on[cell];
        }
        (!left.is_empty()).then_some(())
    }

    /// A value that one cell has taken leaves the others; one that fits only one cell goes there.
    fn hold_each_once(&mut self, cells: &[usize]) -> Option<()> {
        let [mut taken, mut once, mut twice] = [Values::NONE; 3];
        for &cell in cells {
            let values = self.cells[cell];
            if values.has_choice() {
                (once, twice) = (once | values, twice | once & values);
            } else if (taken & values).is_empty() {
                taken = taken | values;
            } else {
                return None;
            }
        }
        let all = Values::below(self.model.values as i32);
        let lonely = once - twice - taken;
        if once | taken != all {
            return None;
        } else if (once & taken | lonely).is_empty() {
            return Some(());
        }
        for &cell in cells {
            let (values, own) = (self.cells[cell], self.cells[cell] & lonely);
            if own.has_choice() {
                return None;
            } else if values.has_choice() {
                self.keep(cell, if own.is_empty() { all - taken } else { own })?;
            }
        }
        Some(())
    }

    fn add_up(&mut self, cells: &[usize], mut rest: i32) -> Option<()> {
        let (mut open, mut count) = ([0; MAX_MAGIC_ORDER], 0);
        for &cell in cells {
            if self.cells[cell].has_choice() {
                open[count] = cell;
                count += 1;
            } else {
                rest -= self.cells[cell].least();
            }
        }
        match open[..count] {
            [] => (rest == 0).then_some(()),
            [a] => self.keep(a, Values::only(rest)),
            [a, b] => {
                self.keep(a, self.cells[b].partners()(rest) - half_of(rest))?;
                self.keep(b, self.cells[a].partners()(rest))
            }
            [a, b, c] => self.three_add_up([a, b, c], rest),
            _ => self.bound(&open[..count], rest),
        }
    }

    /// Keeps exactly the values that are in some triple of different ones with this total.
    fn three_add_up(&mut self, mut cells: [usize; 3], total: i32) -> Option<()> {
        cells.sort_unstable_by_key(|&cell| self.cells[cell].len());
        let [a, b, c] = cells.map(|cell| self.cells[cell]);
        let (with_b, with_c) = (b.partners(), c.partners());
        let [mut keep_a, mut keep_b, mut keep_c] = [Values::NONE; 3];
        for first in a.iter() {
            let rest = total - first;
            let repeats = Values::only(first) | Values::only(rest - first) | half_of(rest);
            let seconds = (b & with_c(rest)) - repeats;
            if !seconds.is_empty() {
                keep_a = keep_a | Values::only(first);
                keep_b = keep_b | seconds;
                keep_c = keep_c | (with_b(rest) - repeats);
            }
        }
        cells
            .into_iter()
            .zip([keep_a, keep_b, keep_c])
            .try_for_each(|(cell, kept)| self.keep(cell, kept))
    }

    /// Keeps the values that the other cells, at their least or greatest, could make up for.
    fn bound(&mut self, cells: &[usize], total: i32) -> Option<()> {
        let (mut above_least, mut below_greatest) = (total, -total);
        for &cell in cells {
            above_least -= self.cells[cell].least();
            below_greatest += self.cells[cell].greatest();
        }
        if above_least.min(below_greatest) >= self.model.values as i32 {
            return Some(());
        }
        cells.iter().try_for_each(|&cell| {
            let values = self.cells[cell];
            let (from, to) = (values.greatest() - below_greatest, values.least() + above_least);
            self.keep(cell, Values::below(to + 1) - Values::below(from))
        })
    }
}

/// The value that would have to stand twice to make `total`.
fn half_of<const W: usize>(total: i32) -> Values<W> {
    if total % 2 == 0 { Values::only(total / 2) } else { Values::NONE }
}
