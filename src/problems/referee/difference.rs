//! Finds the first place where an output goes wrong.

use crate::problems::comparison::{as_integer, tokens};
use crate::problems::{Answer, Comparison};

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
        let (mut wanted, mut printed) = (tokens(expected), tokens(actual));
        loop {
            let (want, got) = (wanted.next(), printed.next());
            let will_do = match (want, got) {
                (None, None) => return None,
                (Some(_), Some(got)) if comparison == Comparison::AnyMagicSquare => {
                    as_integer(got).is_some()
                }
                _ => want == got,
            };
            if !will_do {
                return Some(Self {
                    expected_at: offset(expected, want),
                    actual_at: offset(actual, got),
                });
            }
        }
    }

    /// The first spacing that is rejected, in an output whose tokens are right.
    pub fn in_spacing(comparison: Comparison, expected: &[u8], actual: &[u8]) -> Self {
        let (mut expected_at, mut actual_at) = (0, 0);
        loop {
            let want = expected.get(expected_at);
            if comparison == Comparison::Lines && want == Some(&b'\n') {
                let spaces = actual[actual_at..].iter().take_while(|&&byte| byte == b' ').count();
                if actual.get(actual_at + spaces) == want {
                    actual_at += spaces;
                }
            }
            if want.is_none() || want != actual.get(actual_at) {
                return Self { expected_at, actual_at };
            }
            (expected_at, actual_at) = (expected_at + 1, actual_at + 1);
        }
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

/// Where in `text` one of its tokens starts; with no token, its end.
fn offset(text: &[u8], token: Option<&[u8]>) -> usize {
    token.map_or(text.len(), |token| token.as_ptr().addr() - text.as_ptr().addr())
}
