//! The numbers that a puzzle is to hold, such as 1 to 9, or the even ones from 2 to 18.
//!
//! The same is done to every cell, so equal sums stay equal. The search therefore works on each
//! number's *rank*, from 1, and only what is printed speaks of the numbers themselves.

use std::fmt;

use super::Rules;
use crate::{ErrorKind, Result};

/// `count` numbers, each `step` more than the one before.
#[derive(Clone, Copy, PartialEq)]
pub struct Numbers {
    first: i64,
    step: i64,
    pub(super) count: usize,
}

impl Numbers {
    /// 1 to n² for a magic square, and 1 to n for a Latin one.
    pub fn usual(rules: Rules, order: usize) -> Self {
        Self { first: 1, step: 1, count: if rules == Rules::Magic { order * order } else { order } }
    }

    /// As many as these, from another `first` and by another `step`, which is at least 1.
    pub fn counted_from(self, first: i64, step: i64) -> Result<Self> {
        let numbers = Self { first, step, ..self };
        let fits = |number: i128| i64::try_from(number).is_ok();
        if !fits(numbers.wide(self.count as i64)) || !fits(numbers.total()) {
            let why = "the numbers are too large: each, and their total, must fit in 64 bits";
            Err(ErrorKind::PastLimit.because(why))
        } else {
            Ok(numbers)
        }
    }

    /// As many as these, by this `step`, such that each line of a magic square has this `sum`.
    pub fn with_line_sum(self, sum: i64, step: i64) -> Option<Self> {
        // Starting one higher adds the order to each line.
        let order = self.count.isqrt() as i128;
        let more = i128::from(sum) - Self { first: 0, step, ..self }.total() / order;
        let first = i64::try_from(more / order).ok().filter(|_| more % order == 0)?;
        self.counted_from(first, step).ok()
    }

    /// The place of `number` among them, counted from 1.
    pub fn rank(self, number: i64) -> Option<i64> {
        let (distance, step) = (i128::from(number) - i128::from(self.first), i128::from(self.step));
        let is_among_them = (self.first..=self.last()).contains(&number) && distance % step == 0;
        is_among_them.then(|| (distance / step) as i64 + 1)
    }

    /// The smallest.
    pub fn first(self) -> i64 {
        self.first
    }

    /// From each to the next.
    pub fn step(self) -> i64 {
        self.step
    }

    pub(super) fn last(self) -> i64 {
        self.at(self.count as i64)
    }

    /// What each line of a magic square of them sums to.
    pub fn line_sum(self) -> i64 {
        (self.total() / self.count.isqrt() as i128) as i64
    }

    pub(super) fn at(self, rank: i64) -> i64 {
        self.wide(rank) as i64
    }

    pub(super) fn all(self) -> impl Iterator<Item = i128> {
        (1..=self.count as i64).map(move |rank| self.wide(rank))
    }

    pub(super) fn total(self) -> i128 {
        self.all().sum()
    }

    fn wide(self, rank: i64) -> i128 {
        i128::from(self.first) + i128::from(rank - 1) * i128::from(self.step)
    }
}

/// "1 to 9", or "2 to 18 in steps of 2".
impl fmt::Display for Numbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.first, self.last())?;
        if self.step > 1 { write!(f, " in steps of {}", self.step) } else { Ok(()) }
    }
}
