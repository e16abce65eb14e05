//! Finds the first place where an output goes wrong.

use crate::problems::{Answer, Comparison, as_integer, tokens};

/// A byte of the expected output and one of the actual output, where the two part.
#[derive(Clone, Copy)]
pub struct Difference {
    pub expected_at: usize,
    pub actual_at: usize,
}

impl Difference {
    /// The first token that is wrong, missing or too many. Where a checker takes any square, no
    /// single number can be called wrong.
    pub fn in_tokens(comparison: Comparison, expected: &[u8], actual: &[u8]) -> Option<Self> {
        let compares_rows = should_compare_rows(comparison, expected, actual);
        let (mut wanted, mut printed) = (tokens(expected), tokens(actual));
        // Where the last pair of tokens ended.
        let mut ends = Self { expected_at: 0, actual_at: 0 };
        loop {
            let (want, got) = (wanted.next(), printed.next());
            let starts =
                Self { expected_at: offset(expected, want), actual_at: offset(actual, got) };

            // In `8 1 6 0` for `8 1 6`, the 0 is one too many for row 1, not a wrong start of row 2.
            let should_break = expected[ends.expected_at..starts.expected_at].contains(&b'\n');
            let does_break = actual[ends.actual_at..starts.actual_at].contains(&b'\n');
            let is_between_tokens = ends.expected_at > 0 && want.is_some() && got.is_some();
            if compares_rows && is_between_tokens && should_break != does_break {
                return Some(match should_break {
                    true => Self { expected_at: ends.expected_at, ..starts },
                    false => Self { actual_at: ends.actual_at, ..starts },
                });
            }

            let (want, got) = match (want, got) {
                (None, None) => return None,
                (Some(want), Some(got)) => (want, got),
                _ => return Some(starts),
            };
            let will_do = match comparison {
                Comparison::AnyMagicSquare => as_integer(got).is_some(),
                _ => want == got,
            };
            if !will_do {
                return Some(starts);
            }
            ends.expected_at = starts.expected_at + want.len();
            ends.actual_at = starts.actual_at + got.len();
        }
    }

    /// The first spacing that is rejected, in an output whose tokens are right.
    pub fn in_spacing(comparison: Comparison, expected: &[u8], actual: &[u8]) -> Self {
        let (mut expected_at, mut actual_at) = (0, 0);
        let is_newline = |byte: &u8| *byte == b'\n';
        let lines = expected.split_inclusive(is_newline).zip(actual.split_inclusive(is_newline));
        for (want, got) in lines.take_while(|(want, got)| comparison.finds_equal(want, got)) {
            expected_at += want.len();
            actual_at += got.len();
        }
        let bytes = expected[expected_at..].iter().zip(&actual[actual_at..]);
        let same = bytes.take_while(|(want, got)| want == got).count();
        Self { expected_at: expected_at + same, actual_at: actual_at + same }
    }

    /// The expected line and the actual one in which it lies, each with its newline.
    pub fn lines<'a>(self, expected: &'a [u8], actual: &'a [u8]) -> (&'a [u8], &'a [u8]) {
        (line_at(expected, self.expected_at), line_at(actual, self.actual_at))
    }

    /// The case in which it lies, counted from 0, and how far into that case's text.
    pub fn case(self, answer: &Answer) -> Option<(usize, usize)> {
        let mut at = self.expected_at;
        for (index, case) in answer.cases.iter().enumerate() {
            if at < case.text.len() {
                return Some((index, at));
            }
            at -= case.text.len();
        }
        None
    }

    /// The rows of the case in which it lies, and the rows that were printed in their place.
    pub fn rows_of_case<'a>(self, answer: &'a Answer, actual: &'a [u8]) -> [Vec<&'a [u8]>; 2] {
        let Some((index, _)) = self.case(answer) else { return Default::default() };
        let earlier = answer.cases[..index].iter().map(|case| count_rows(case.text.as_bytes()));
        let wanted: Vec<&[u8]> = rows(answer.cases[index].text.as_bytes()).collect();
        let printed = rows(actual).skip(earlier.sum()).take(wanted.len()).collect();
        [wanted, printed]
    }

    /// Such as "case 2 of 3, order 5, row 1, column 4".
    pub fn place(self, answer: &Answer) -> String {
        let Some((index, at)) = self.case(answer) else { return "after the last case".into() };
        let (text, order) = (&answer.cases[index].text, answer.cases[index].square.order());
        let case = format!("case {} of {}, order {order}", index + 1, answer.cases.len());

        // The square is the end of the text, so its row and column are counted back from there.
        let rest_of_line = text[at..].lines().next().unwrap_or_default();
        let lines_left = text[at..].lines().count();
        let numbers_left = rest_of_line.split_whitespace().count();
        match (order.checked_sub(lines_left), numbers_left) {
            (None, _) => format!("{case}, above the square"),
            (Some(row), 0) => format!("{case}, the end of row {}", row + 1),
            (Some(row), _) => {
                format!("{case}, row {}, column {}", row + 1, order - numbers_left + 1)
            }
        }
    }
}

/// If the number of tokens is right, a line break elsewhere is only spacing. And a judge that
/// ignores spacing may be sent a square in any number of lines.
fn should_compare_rows(comparison: Comparison, expected: &[u8], actual: &[u8]) -> bool {
    let wanted = tokens(expected).count();
    let has_other_length = tokens(actual).take(wanted + 1).count() != wanted;
    let ignores_spacing = matches!(comparison, Comparison::Tokens | Comparison::AnyMagicSquare);
    has_other_length && (!ignores_spacing || count_rows(expected) == count_rows(actual))
}

/// The lines that are not blank.
fn rows(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|&byte| byte == b'\n').filter(|line| tokens(line).next().is_some())
}

pub fn count_rows(text: &[u8]) -> usize {
    rows(text).count()
}

/// The line that holds the byte `at`, with its newline; nothing, after the last line.
fn line_at(text: &[u8], at: usize) -> &[u8] {
    let start = text[..at].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    text[start..].split_inclusive(|&byte| byte == b'\n').next().unwrap_or_default()
}

/// Where in `text` one of its tokens starts; with no token, its end.
fn offset(text: &[u8], token: Option<&[u8]>) -> usize {
    token.map_or(text.len(), |token| token.as_ptr().addr() - text.as_ptr().addr())
}
