//! Compares two outputs, and shows only the place where they first differ.

use std::fmt::{Debug, Display};

/// How many bytes of a line are shown on each side of the difference.
const CONTEXT: usize = 40;

#[track_caller]
pub fn assert_output(actual: impl AsRef<[u8]>, expected: impl AsRef<[u8]>, what: impl Display) {
    if let Some(difference) = first_difference(expected.as_ref(), actual.as_ref()) {
        panic!("{:.200}: {difference}", what.to_string());
    }
}

/// Like `assert_eq!`, for values that are too large to print. Each row of a grid counts as a line.
#[track_caller]
pub fn assert_same<T: Debug + PartialEq>(actual: T, expected: T, what: impl Display) {
    if actual != expected {
        let lines = |value: T| format!("{value:?}").replace("], ", "],\n");
        assert_output(lines(actual), lines(expected), &what);
        panic!("{what}: they differ, but print alike");
    }
}

/// Only the first, since one inserted line makes every later line differ.
pub fn first_difference(expected: &[u8], actual: &[u8]) -> Option<String> {
    if expected == actual {
        return None;
    }
    let [expected, actual] =
        [expected, actual].map(|bytes| bytes.split_inclusive(|&b| b == b'\n').collect::<Vec<_>>());
    let index = expected.iter().zip(&actual).take_while(|(a, b)| a == b).count();
    let [want, got] =
        [&expected, &actual].map(|lines| lines.get(index).copied().unwrap_or_default());
    let at = want.iter().zip(got).take_while(|(a, b)| a == b).count();
    let [want, got] = [want, got].map(|line| excerpt(line, at));
    Some(format!(
        "line {}, column {} (lines: {} expected, {} actual)\n  expected {want}\n  actual   {got}",
        index + 1,
        at + 1,
        expected.len(),
        actual.len()
    ))
}

fn excerpt(line: &[u8], at: usize) -> String {
    let (start, end) = (at.saturating_sub(CONTEXT), line.len().min(at + CONTEXT));
    let [before, after] =
        [start > 0, end < line.len()].map(|is_cut| if is_cut { "..." } else { "" });
    format!("{before}{}{after}", line[start..end].escape_ascii()).replace(' ', "·")
}

#[test]
fn a_long_line_is_shown_only_around_the_difference() {
    let line = |middle: u8| [vec![0xff; 9000], vec![middle], vec![0xff; 9000]].concat();
    let shown = first_difference(&line(b'7'), &line(b'8')).unwrap();
    assert!(shown.starts_with("line 1, column 9001 ") && shown.contains("\\xff8\\xff"));
    assert!(shown.lines().all(|line| line.len() <= 500));
}
