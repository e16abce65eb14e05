//! The values that a cell may still take, a bit each.

use std::ops::{BitAnd, BitOr, Sub};
use std::{array, iter};

#[derive(Clone, Copy, PartialEq)]
pub struct Values<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Values<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);
    const BITS: i32 = 64 * WORDS as i32;

    /// Just `value`, or none if it is out of range.
    pub fn only(value: i32) -> Self {
        Self(array::from_fn(|word| u64::from(value >> 6 == word as i32) << (value & 63)))
    }

    /// The values below `end`.
    pub fn below(end: i32) -> Self {
        Self(array::from_fn(|word| !u64::MAX.unbounded_shl((end - 64 * word as i32).max(0) as u32)))
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Whether there are two or more; cheaper than counting.
    pub fn has_choice(self) -> bool {
        let crowded = self.0.iter().fold(0, |any, &word| any | word & word.wrapping_sub(1));
        crowded != 0 || self.0.iter().filter(|&&word| word != 0).count() > 1
    }

    pub fn least(self) -> i32 {
        let word = self.0.iter().position(|&word| word != 0).unwrap_or(0);
        64 * word as i32 + self.0[word].trailing_zeros() as i32
    }

    pub fn greatest(self) -> i32 {
        let word = self.0.iter().rposition(|&word| word != 0).unwrap_or(0);
        64 * word as i32 + 63 - self.0[word].leading_zeros() as i32
    }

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
            let shift = Self::BITS - 1 - total;
            let word = |at: i32| u128::from(reversed.get(at as usize).copied().unwrap_or(0));
            Self(array::from_fn(|to| {
                let from = to as i32 + (shift >> 6);
                ((word(from + 1) << 64 | word(from)) >> (shift & 63)) as u64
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
