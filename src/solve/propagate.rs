//! Removes the values that cannot be part of a solution, until no more can be removed.
//!
//! A constraint is *stale* if one of its blanks has lost a value since it was last revised. A
//! blank is *open* while it has a choice of values, and *settled* once it has one.

use super::MAX_MAGIC_ORDER;
use super::model::{Constraints, Goal, Model};
use super::values::Values;

/// Revises the `stale` constraints and all that they disturb, counting the `revisions`. The error
/// is the index of a constraint that cannot hold.
pub fn propagate<const W: usize>(
    model: &Model<W>,
    board: &mut [Values<W>],
    stale: Constraints,
    revisions: &mut u64,
) -> Result<(), usize> {
    let mut reviser = Reviser { model, board, stale };
    let mut next = 0;
    while reviser.stale != 0 {
        // Round and round, so that a constraint sees many changes at once.
        let later = reviser.stale & (Constraints::MAX << next);
        let waiting = if later != 0 { later } else { reviser.stale };
        let index = waiting.trailing_zeros() as usize;
        next = index + 1;
        reviser.stale &= !(1 << index);
        *revisions += 1;

        let constraint = &model.constraints[index];
        let revised = match constraint.goal {
            Goal::Sum(sum) => reviser.add_up(&constraint.blanks, sum),
            Goal::EachOnce { given } => reviser.hold_each_once(&constraint.blanks, given),
        };
        revised.map_err(|DeadEnd| index)?;
    }
    Ok(())
}

/// The board has no solution.
struct DeadEnd;

type Revised = Result<(), DeadEnd>;

fn require(holds: bool) -> Revised {
    if holds { Ok(()) } else { Err(DeadEnd) }
}

struct Reviser<'a, const W: usize> {
    model: &'a Model<W>,
    board: &'a mut [Values<W>],
    stale: Constraints,
}

impl<const W: usize> Reviser<'_, W> {
    /// Strikes out the values of `blank` that are not `allowed`.
    fn keep(&mut self, blank: usize, allowed: Values<W>) -> Revised {
        let left = self.board[blank] & allowed;
        let has_changed = left != self.board[blank];
        self.board[blank] = left;
        // Multiplying by 0 or 1 takes the place of a branch that is hard to predict.
        self.stale |= self.model.constraints_on[blank] * Constraints::from(has_changed);
        require(!left.is_empty())
    }

    /// A value that one cell has taken leaves the others; one that fits only one blank goes there.
    fn hold_each_once(&mut self, blanks: &[usize], given: Values<W>) -> Revised {
        let mut taken = given;
        // The values that at least one, and at least two, of the open blanks could take.
        let (mut fit_one, mut fit_two) = (Values::NONE, Values::NONE);
        for &blank in blanks {
            let values = self.board[blank];
            let open = Values::either(values.has_choice(), values, Values::NONE);
            let settled = values - open;
            require((taken & settled).is_empty())?;
            taken = taken | settled;
            fit_two = fit_two | (fit_one & open);
            fit_one = fit_one | open;
        }
        require(fit_one | taken == self.model.all_values())?;

        let lonely = fit_one - fit_two - taken;
        let has_nothing_to_strike = lonely.is_empty() && (fit_one & taken).is_empty();
        if has_nothing_to_strike {
            return Ok(());
        }
        for &blank in blanks {
            let values = self.board[blank];
            let only_here = values & lonely;
            require(!only_here.has_choice())?;
            let if_open = Values::either(only_here.is_empty(), values - taken, only_here);
            self.keep(blank, Values::either(values.has_choice(), if_open, values))?;
        }
        Ok(())
    }

    /// Exact for up to three open blanks; beyond that, only the bounds are worth their cost.
    fn add_up(&mut self, blanks: &[usize], total: i32) -> Revised {
        let (mut open, mut count) = ([0; MAX_MAGIC_ORDER], 0);
        let mut rest = total;
        for &blank in blanks {
            if self.board[blank].has_choice() {
                open[count] = blank;
                count += 1;
            } else {
                rest -= self.board[blank].least();
            }
        }
        match open[..count] {
            [] => require(rest == 0),
            [a] => self.keep(a, Values::only(rest)),
            [a, b] => {
                // The two must differ, so neither can be half of what they share.
                self.keep(a, self.board[b].partners()(rest) - half_of(rest))?;
                self.keep(b, self.board[a].partners()(rest))
            }
            [a, b, c] => self.three_add_up([a, b, c], rest),
            _ => self.bound(&open[..count], rest),
        }
    }

    /// Keeps exactly the values that are in some triple of different ones with this total.
    fn three_add_up(&mut self, mut blanks: [usize; 3], total: i32) -> Revised {
        // The smallest set is gone through value by value; the other two are taken whole.
        blanks.sort_unstable_by_key(|&blank| self.board[blank].len());
        let [a, b, c] = blanks.map(|blank| self.board[blank]);
        let (partners_of_b, partners_of_c) = (b.partners(), c.partners());
        let [mut keep_a, mut keep_b, mut keep_c] = [Values::NONE; 3];
        for first in a.iter() {
            let rest = total - first;
            // What neither of the other two may be, since some pair of the three would be equal.
            let repeats = Values::only(first) | Values::only(rest - first) | half_of(rest);
            let seconds = (b & partners_of_c(rest)) - repeats;
            if !seconds.is_empty() {
                keep_a = keep_a | Values::only(first);
                keep_b = keep_b | seconds;
                keep_c = keep_c | (partners_of_b(rest) - repeats);
            }
        }
        self.keep(blanks[0], keep_a)?;
        self.keep(blanks[1], keep_b)?;
        self.keep(blanks[2], keep_c)
    }

    /// Keeps the values that the other blanks, at their least or greatest, could make up for.
    fn bound(&mut self, blanks: &[usize], total: i32) -> Revised {
        // How far the total is above the least sum of the blanks, and below their greatest.
        let (mut above_least, mut below_greatest) = (total, -total);
        for &blank in blanks {
            above_least -= self.board[blank].least();
            below_greatest += self.board[blank].greatest();
        }
        let allows_any_value = above_least.min(below_greatest) >= self.model.value_count as i32;
        if allows_any_value {
            return Ok(());
        }
        for &blank in blanks {
            let lowest = self.board[blank].greatest() - below_greatest;
            let highest = self.board[blank].least() + above_least;
            self.keep(blank, Values::below(highest + 1) - Values::below(lowest))?;
        }
        Ok(())
    }
}

/// The value that would have to stand twice to make `total`.
fn half_of<const W: usize>(total: i32) -> Values<W> {
    if total % 2 == 0 { Values::only(total / 2) } else { Values::NONE }
}
