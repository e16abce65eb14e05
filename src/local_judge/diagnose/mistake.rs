//! Names the mistake in a wrong answer that does not even have the right shape.

use std::str;

use super::difference::{Difference, count_rows};
use crate::local_judge::visible::shortened;
use crate::parts::words::count;
use crate::problems::{Answer, as_integer, tokens};

pub const GOES_ON: &str = "the output continues after the last case";
const ONLY: &str = "print only the answer";

/// Tokens past twice the answer's, and this many more, tell nothing new.
const SPARE_TOKENS: usize = 1000;

/// `difference` is the first wrong token, unless only a checker can tell that anything is wrong.
pub fn in_shape(answer: &Answer, output: &[u8], difference: Option<Difference>) -> Option<String> {
    let text = answer.text.as_bytes();
    let expected: Vec<&[u8]> = tokens(text).collect();
    let most_tokens = 2 * expected.len() + SPARE_TOKENS;
    let actual: Vec<&[u8]> = tokens(output).take(most_tokens).collect();
    if actual.is_empty() {
        return Some("nothing was printed on stdout".into());
    } else if actual.len() > expected.len() && actual.starts_with(&expected) {
        return Some(GOES_ON.into());
    }
    // The report shows one case, so what is wrong in a later one is not told.
    let difference = difference?;
    let rows = difference.rows_of_case(answer, output);
    let [wanted, printed] =
        rows.map(|rows| rows.into_iter().flat_map(tokens).take(most_tokens).collect::<Vec<_>>());
    let has_its_shape = !wanted.is_empty() && wanted.len() == printed.len();
    let is_the_last =
        difference.case(answer).is_none_or(|(case, _)| case + 1 == answer.cases.len());
    missing_cases(answer, &actual)
        .or_else(|| colour_codes(&printed))
        .or_else(|| slash_n(&printed))
        .or_else(|| run_together(&expected, &actual))
        .or_else(|| too_long(&wanted, &printed))
        .or_else(|| stray_text(text, output, difference))
        .or_else(|| other_row_length(text, output, difference))
        .or_else(|| other_length(&expected, &actual).filter(|_| is_the_last || !has_its_shape))
        .or_else(|| other_order(text, output, difference))
}

/// Some of the cases are printed rightly, and nothing else is.
fn missing_cases<'a>(answer: &'a Answer, mut actual: &[&'a [u8]]) -> Option<String> {
    let mut printed = 0;
    for case in &answer.cases {
        let wanted: Vec<&[u8]> = tokens(case.text.as_bytes()).collect();
        if let Some(rest) = actual.strip_prefix(&wanted[..]) {
            (actual, printed) = (rest, printed + 1);
        }
    }
    let total = answer.cases.len();
    actual.is_empty().then(|| format!("cases are missing: only {printed} of {total} printed"))
}

/// As in `ESC[31m`, which a terminal shows as red and not as text.
fn colour_codes(actual: &[&[u8]]) -> Option<String> {
    let is_code = |after_escape: &[u8]| {
        let last = after_escape.iter().find(|byte| !b"[0123456789;".contains(byte));
        after_escape.starts_with(b"[") && last == Some(&b'm')
    };
    let has_code = |token: &&[u8]| token.split(|&byte| byte == 0x1b).skip(1).any(is_code);
    let mistake = "the output has colour codes, which the judge reads as text. Remove them";
    actual.iter().any(has_code).then(|| mistake.into())
}

fn slash_n(actual: &[&[u8]]) -> Option<String> {
    let has_it = |token: &&[u8]| token.windows(2).any(|pair| pair == b"/n");
    // Not in a prompt such as `(y/n)`.
    let is_only_it = |token: &&[u8]| token.iter().all(|byte| b"/n0123456789".contains(byte));
    let mistake = "/n is printed as plain text; a newline is \\n";
    actual.iter().any(|token| has_it(token) && is_only_it(token)).then(|| mistake.into())
}

fn run_together(expected: &[&[u8]], actual: &[&[u8]]) -> Option<String> {
    let [wanted_bytes, printed_bytes] =
        [expected, actual].map(|tokens| tokens.iter().copied().flatten());
    let is_joined = actual.len() < expected.len() && wanted_bytes.eq(printed_bytes);
    is_joined.then(|| "numbers run together, with no space between them".into())
}

/// `%4d` leaves no space before 1000, so that numbers only seem to be missing.
fn too_long(expected: &[&[u8]], actual: &[&[u8]]) -> Option<String> {
    let numbers = expected.iter().filter(|token| as_integer(token).is_some());
    let longest = numbers.map(|token| token.len()).max()?;
    let is_too_long = |token: &&&[u8]| {
        let digits = token.strip_prefix(b"-").unwrap_or(token);
        token.len() > longest && digits.iter().all(u8::is_ascii_digit)
    };
    let token = actual.iter().find(is_too_long).filter(|_| actual.len() < expected.len())?;
    Some(format!(
        "{} is longer than any number of the answer: it is wrong, or several have run together",
        shortened(token, 24)
    ))
}

/// At the first difference, one side or the other is not a number.
fn stray_text(expected: &[u8], output: &[u8], difference: Difference) -> Option<String> {
    let (wanted, printed) = (&expected[difference.expected_at..], &output[difference.actual_at..]);
    let line = printed.split(|&byte| byte == b'\n').next()?;
    let token = tokens(line).next()?;
    let heading = tokens(wanted).next().filter(|&token| as_integer(token).is_none());
    // In a source that is not UTF-8, the letters of a prompt have become U+FFFD.
    let text = String::from_utf8_lossy(token);
    let is_a_letter = |c: char| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER;
    let shown = shortened(token, 24);

    Some(match heading {
        _ if text.contains(char::is_control) => "the output has bytes that are not text".into(),
        _ if str::from_utf8(token).is_err() => {
            format!("there is a prompt, or other bytes that are not UTF-8 (\"{shown}\"); {ONLY}")
        }
        None if as_integer(token).is_some() => return None,
        Some(_) if as_integer(token).is_some() => "the heading is missing".into(),
        // A heading that is right, but late, has something before it.
        Some(heading) if !tokens(printed).take(20).any(|token| token.ends_with(heading)) => {
            "the heading is not the one that the judge wants".into()
        }
        _ if text.contains(is_a_letter) => {
            format!("there is a prompt or other text (\"{shown}\"); {ONLY}")
        }
        _ => format!("\"{shown}\" is not a plain whole number"),
    })
}

/// A row that is right as far as both go, but longer or shorter.
fn other_row_length(expected: &[u8], output: &[u8], difference: Difference) -> Option<String> {
    let (want, got) = difference.lines(expected, output);
    let starts_rightly = tokens(want).zip(tokens(got)).all(|(want, got)| want == got);
    row_lengths(want, got).filter(|_| starts_rightly)
}

/// As many lines and numbers as the answer has, but a square of another order stands here.
fn other_order(expected: &[u8], output: &[u8], difference: Difference) -> Option<String> {
    let (want, got) = difference.lines(expected, output);
    row_lengths(want, got).filter(|_| count_rows(expected) == count_rows(output))
}

fn row_lengths(want: &[u8], got: &[u8]) -> Option<String> {
    let (wanted, printed) = (tokens(want).count(), tokens(got).count());
    let sentence = format!("that row has {}; the judge wants {wanted}", count(printed, "number"));
    (wanted > 0 && printed > 0 && wanted != printed).then_some(sentence)
}

fn other_length(expected: &[&[u8]], actual: &[&[u8]]) -> Option<String> {
    let mistake = if actual.len() == expected.len() {
        return None;
    } else if expected.starts_with(actual) {
        "the output stops in the middle of a case"
    } else if actual.ends_with(expected) {
        "the answer is right, but other numbers are printed before it"
    } else if actual.len() < expected.len() {
        "the output has too few numbers"
    } else {
        "the output has too many numbers"
    };
    Some(mistake.into())
}
