//! A symbol is one entry of a Latin square that was read from text.

use std::fmt;

/// What a cell of a Latin square holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Symbol {
    /// An integer.
    Number(i64),
    /// One letter, of any alphabet.
    Letter(char),
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Letter(letter) => letter.fmt(f),
        }
    }
}
