//! Compares an output with the answer, in the way that each judge does.
//!
//! An output may be large and need not be text, so it is looked at as bytes, and never copied.

use std::str;

use super::{Answer, Case};
use crate::Grid;
use crate::check::{self, Property};

/// A judge's way of comparing.
#[derive(Clone, Copy, PartialEq)]
pub enum Comparison {
    /// Byte for byte.
    Bytes,
    /// By line, ignoring spaces at line ends and empty lines at the end.
    Lines,
    /// By line, ignoring how many spaces stand before each token.
    AnyWidths,
    /// By token, ignoring all spacing.
    Tokens,
    /// By a checker that takes any magic square on 1..n², in any spacing.
    AnyMagicSquare,
}

impl Comparison {
    /// Whether `output` is as good as `answer`.
    pub(crate) fn accepts(self, answer: &Answer, output: &[u8]) -> bool {
        if self != Self::AnyMagicSquare {
            return self.finds_equal(answer.text.as_bytes(), output);
        }
        let mut rest = tokens(output);
        let is_answered = |case: &Case| {
            let Some(square) = as_square(&mut rest, case.square.order()) else { return false };
            let report = check::square(&square);
            report.holds(Property::Magic) && report.holds(Property::Normal)
        };
        answer.cases.iter().all(is_answered) && rest.next().is_none()
    }

    /// Whether two texts differ at most in the spacing that it ignores.
    pub(crate) fn finds_equal(self, expected: &[u8], actual: &[u8]) -> bool {
        match self {
            Self::Bytes => expected == actual,
            Self::Lines => trimmed_lines(expected).eq(trimmed_lines(actual)),
            Self::AnyWidths => unpadded_words(expected).eq(unpadded_words(actual)),
            Self::Tokens | Self::AnyMagicSquare => tokens(expected).eq(tokens(actual)),
        }
    }

    /// Whether only white space can be wrong in `output`. Where bytes or lines are compared, that
    /// includes missing white space, as in `816` for `8 1 6`.
    pub(crate) fn is_right_but_for_spacing(self, answer: &Answer, output: &[u8]) -> bool {
        matches!(self, Self::Bytes | Self::Lines)
            && differ_only_in_spacing(answer.text.as_bytes(), output)
    }

    /// The words that follow "compared".
    pub fn description(self) -> &'static str {
        match self {
            Self::Bytes => "byte for byte",
            Self::Lines => "line by line. Spaces at line ends and final empty lines are ignored",
            Self::AnyWidths => "line by line, and the widths of the columns are ignored",
            Self::Tokens => "number by number, and white space is ignored",
            Self::AnyMagicSquare => "by a checker program, and white space is ignored",
        }
    }
}

/// What stands between white space.
pub fn tokens(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace).filter(|token| !token.is_empty())
}

pub fn differ_only_in_spacing(first: &[u8], second: &[u8]) -> bool {
    tokens(first).flatten().eq(tokens(second).flatten())
}

/// The number that `token` is, if written plainly: a strict checker refuses `+5` and `05`.
pub fn as_integer(token: &[u8]) -> Option<i64> {
    let number: i64 = str::from_utf8(token).ok()?.parse().ok()?;
    (number.to_string().as_bytes() == token).then_some(number)
}

/// The next n² tokens as a square, if there are that many and all are numbers.
pub fn as_square<'a>(tokens: impl Iterator<Item = &'a [u8]>, n: usize) -> Option<Grid> {
    let cells: Vec<i64> = tokens.take(n * n).map_while(as_integer).collect();
    (cells.len() == n * n).then(|| Grid::new(n, cells))
}

fn trimmed_lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    without_final(text, b" \n").split(|&byte| byte == b'\n').map(|line| without_final(line, b" "))
}

/// A newline stays a part of the word before it, so a space between the two makes a difference.
fn unpadded_words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let lines = text.split_inclusive(|&byte| byte == b'\n');
    lines.flat_map(|line| line.split(|&byte| byte == b' ')).filter(|word| !word.is_empty())
}

fn without_final<'a>(text: &'a [u8], unwanted: &[u8]) -> &'a [u8] {
    let last = text.iter().rposition(|byte| !unwanted.contains(byte));
    &text[..last.map_or(0, |last| last + 1)]
}
