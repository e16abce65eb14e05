//! Holds the values that a cell may still take. Value v is bit v % 64 of word v / 64.
//!
//! The number of words is fixed at compile time, so that a set is copied and combined in registers.

use std::ops::{BitAnd, BitOr, Sub};
use std::{array, iter};

#[derive(Clone, Copy, PartialEq)]
pub struct Values<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Values<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);
    const BITS: i32 = 64 * WORDS as i32;

    /// Just `value`, or none if it is out of range.
    pub fn only(value: i32) -> Self {
        let (its_word, bit) = (value.div_euclid(64), value.rem_euclid(64));
        Self(array::from_fn(|word| u64::from(word as i32 == its_word) << bit))
    }

    /// The values below `end`.
    pub fn below(end: i32) -> Self {
        Self(array::from_fn(|word| {
            let low_bits = (end - 64 * word as i32).max(0) as u32;
            !u64::MAX.checked_shl(low_bits).unwrap_or(0)
        }))
    }

    /// `if_so` or `if_not`, as the `condition` says.
    ///
    /// The lines of a Latin puzzle make the processor guess a branch wrong so often that masking
    /// both sides is faster, but that only pays while a set is one word.
    pub fn either(condition: bool, if_so: Self, if_not: Self) -> Self {
        if WORDS > 1 {
            return if condition { if_so } else { if_not };
        }
        let mask = Self([u64::from(condition).wrapping_neg(); WORDS]);
        (if_so & mask) | (if_not - mask)
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn contains(self, value: i32) -> bool {
        !(self & Self::only(value)).is_empty()
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Whether there are two or more; cheaper than counting.
    pub fn has_choice(self) -> bool {
        let without_least = |word: u64| word & word.wrapping_sub(1);
        let crowded = self.0.iter().fold(0, |any, &word| any | without_least(word));
        crowded != 0 || self.0.iter().filter(|&&word| word != 0).count() > 1
    }

    /// The set must not be empty.
    pub fn least(self) -> i32 {
        let word = self.0.iter().position(|&word| word != 0).unwrap_or(0);
        64 * word as i32 + self.0[word].trailing_zeros() as i32
    }

    /// The set must not be empty.
    pub fn greatest(self) -> i32 {
        let word = self.0.iter().rposition(|&word| word != 0).unwrap_or(0);
        64 * word as i32 + 63 - self.0[word].leading_zeros() as i32
    }

    /// The values, least first.
    pub fn iter(mut self) -> impl Iterator<Item = i32> {
        iter::from_fn(move || {
            let word = self.0.iter().position(|&word| word != 0)?;
            let bit = self.0[word].trailing_zeros() as i32;
            self.0[word] &= self.0[word] - 1;
            Some(64 * word as i32 + bit)
        })
    }

    /// The function from a total to the values that make it up with one of these. The set is
    /// reversed once; each total is then only a shift.
    pub fn partners(self) -> impl Fn(i32) -> Self {
        let reversed: [u64; WORDS] = array::from_fn(|word| self.0[WORDS - 1 - word].reverse_bits());
        move |total| {
            // Value v is now bit BITS − 1 − v, and must become bit total − v.
            let shift = Self::BITS - 1 - total;
            let (whole_words, bits) = (shift.div_euclid(64), shift.rem_euclid(64));
            // Words beyond either end are empty.
            let word = |at: i32| u128::from(reversed.get(at as usize).copied().unwrap_or(0));
            Self(array::from_fn(|to| {
                let from = to as i32 + whole_words;
                let two_words = word(from + 1) << 64 | word(from);
                (two_words >> bits) as u64
            }))
        }
    }
}

impl<const WORDS: usize> BitAnd for Values<WORDS> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl<const WORDS: usize> BitOr for Values<WORDS> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl<const WORDS: usize> Sub for Values<WORDS> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}
