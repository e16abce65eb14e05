//! Names the mistake in an output where only the white space is wrong.

use super::difference::Difference;
use crate::problems::{Answer, as_integer, differ_only_in_spacing, tokens};

pub fn mistake(answer: &Answer, actual: &[u8], difference: Difference) -> String {
    let (want, got) = difference.lines(answer.text.as_bytes(), actual);
    let is_blank = |line: &[u8]| tokens(line).next().is_none();
    let [want_text, got_text] = [want, got].map(|line| line.strip_suffix(b"\n").unwrap_or(line));
    let is_a_row = tokens(want).all(|token| as_integer(token).is_some());

    let mistake = if want.is_empty() {
        "there is an empty line after the last case"
    } else if is_blank(want) && !is_blank(got) {
        "the empty line between cases is missing"
    } else if is_blank(got) && !is_blank(want) {
        let before = &answer.text[..difference.expected_at];
        let starts_case =
            |(case, at): (usize, usize)| answer.cases[case].text[..at].trim().is_empty();
        if before.trim().is_empty() {
            "there is an empty line before the first case"
        } else if difference.case(answer).is_some_and(starts_case) {
            "there is an extra empty line between cases"
        } else {
            "there is an empty line within a case"
        }
    } else if got_text.contains(&b'\r') {
        "there is a carriage return that is not part of a CRLF"
    } else if !differ_only_in_spacing(want, got) {
        "the lines break in other places; each row must be one line"
    } else if is_a_row && tokens(got).count() < tokens(want).count() {
        return format!("numbers run together, and {}", other_width(want_text, b""));
    } else if !tokens(want).eq(tokens(got)) {
        "the spaces in this line are in other places than the judge wants"
    } else if want_text == got_text {
        "the last line does not end in a newline"
    } else if want_text == got_text.trim_ascii_end() {
        if got_text.ends_with(b" ") {
            "there is a trailing space"
        } else {
            "there is a trailing tab"
        }
    } else if want_text.trim_ascii_start() == got_text.trim_ascii() && !want.starts_with(b" ") {
        "there is a space at the start of the line"
    } else {
        return other_width(want_text, got_text);
    };
    mistake.into()
}

fn other_width(want: &[u8], got: &[u8]) -> String {
    match (layout(want), layout(got.trim_ascii_end())) {
        (Some(want), Some(got)) if want != got => {
            format!("your numbers are {got}; the judge wants them {want}")
        }
        (Some(want), _) => format!("the judge wants the numbers {want}"),
        (None, _) => "the spacing within the line is wrong".into(),
    }
}

/// The rule by which a line is spaced, if it follows a common one.
fn layout(line: &[u8]) -> Option<String> {
    let words: Vec<&[u8]> = tokens(line).collect();
    let width = line.len().checked_div(words.len())?;
    let is_aligned = |(field, word): (&[u8], &&[u8])| {
        field.len() == width && field.trim_ascii_start() == *word && !field.contains(&b'\t')
    };
    if line == words.join(&b' ') {
        Some("separated by one space".into())
    } else if line.trim_ascii_start() == words.join(&b'\t') {
        Some("separated by tabs".into())
    } else if line.len() == width * words.len() && line.chunks(width).zip(&words).all(is_aligned) {
        Some(format!("right-aligned in {width} columns"))
    } else {
        None
    }
}
