//! Names the mistake behind a wrong answer, where it is one that people often make.

use super::difference::Difference;
use super::visible::shortened;
use crate::check::{self, Property};
use crate::problems::comparison::{as_integer, as_square, tokens};
use crate::problems::{Answer, Case};
use crate::{Grid, Result, Square, square};

/// Tokens past twice the answer's, and this many more, tell nothing new.
const SPARE_TOKENS: usize = 1000;

/// For a cell, the row and column that its number comes from; `last` is n − 1.
type Symmetry = fn(row: usize, column: usize, last: usize) -> (usize, usize);

const SYMMETRIES: [(&str, Symmetry); 7] = [
    ("transposed: rows and columns are exchanged", |row, column, _| (column, row)),
    ("mirrored left to right", |row, column, last| (row, last - column)),
    ("mirrored top to bottom", |row, column, last| (last - row, column)),
    ("mirrored in its other diagonal", |row, column, last| (last - column, last - row)),
    ("turned a quarter clockwise", |row, column, last| (last - column, row)),
    ("turned by half", |row, column, last| (last - row, last - column)),
    ("turned a quarter anticlockwise", |row, column, last| (column, last - row)),
];

/// `difference` is the first wrong token, unless only a checker can tell that anything is wrong.
pub fn mistake(answer: &Answer, output: &[u8], difference: Option<Difference>) -> Option<String> {
    let expected: Vec<&[u8]> = tokens(answer.text.as_bytes()).collect();
    let actual: Vec<&[u8]> = tokens(output).take(2 * expected.len() + SPARE_TOKENS).collect();
    if actual.is_empty() {
        return Some("nothing was printed on stdout".into());
    } else if actual.len() > expected.len() && actual.starts_with(&expected) {
        return Some("the output goes on after the last case".into());
    }
    missing_cases(answer, &actual)
        .or_else(|| run_together(&expected, &actual))
        .or_else(|| stray_text(answer.text.as_bytes(), output, difference?))
        .or_else(|| other_length(&expected, &actual))
        .or_else(|| other_squares(answer, &actual))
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
    actual.is_empty().then(|| format!("missing cases: only {printed} of {total} printed"))
}

fn run_together(expected: &[&[u8]], actual: &[&[u8]]) -> Option<String> {
    let [wanted_bytes, printed_bytes] =
        [expected, actual].map(|tokens| tokens.iter().copied().flatten());
    let is_joined = actual.len() < expected.len() && wanted_bytes.eq(printed_bytes);
    is_joined.then(|| "tokens run together, with no space between them".into())
}

/// At the first difference, one side or the other is not a number.
fn stray_text(expected: &[u8], output: &[u8], difference: Difference) -> Option<String> {
    let (wanted, printed) = (&expected[difference.expected_at..], &output[difference.actual_at..]);
    let line = printed.split(|&byte| byte == b'\n').next()?;
    let token = tokens(line).next()?;
    let heading = tokens(wanted).next().filter(|&token| as_integer(token).is_none());
    let text = str::from_utf8(token).ok().filter(|text| !text.contains(char::is_control));
    let shown = shortened(token, 24);

    Some(match (text, heading) {
        (None, _) => "bytes that are not text, or not UTF-8".into(),
        (_, None) if as_integer(token).is_some() => return None,
        (_, Some(_)) if as_integer(token).is_some() => "the heading is missing".into(),
        // A heading that is right, but late, has something before it.
        (_, Some(heading)) if !tokens(printed).take(20).any(|token| token.ends_with(heading)) => {
            "the heading is not the one asked for".into()
        }
        (Some(text), _) if text.contains(char::is_alphabetic) => {
            format!("a prompt or other text (\"{shown}\"): print only the answer")
        }
        _ => format!("\"{shown}\" is not a plain whole number"),
    })
}

fn other_length(expected: &[&[u8]], actual: &[&[u8]]) -> Option<String> {
    let mistake = if actual.len() == expected.len() {
        return None;
    } else if expected.starts_with(actual) {
        "the output stops in the middle of a case"
    } else if actual.ends_with(expected) {
        "numbers before the answer: is the input echoed, or a count taken for an order?"
    } else if actual.len() < expected.len() {
        "too few numbers"
    } else {
        "too many numbers"
    };
    Some(mistake.into())
}

/// The output has the right length, so it is cut into squares, and the first wrong one is judged.
fn other_squares(answer: &Answer, actual: &[&[u8]]) -> Option<String> {
    let mut rest = actual.iter().copied();
    let printed = |case: &Case| {
        let order = case.square.order();
        let heading = tokens(case.text.as_bytes()).count() - order * order;
        as_square(rest.by_ref().skip(heading), order)
    };
    let wanted = answer.cases.iter().map(|case| &case.square);
    let pairs = wanted.zip(answer.cases.iter().map_while(printed));
    let mut wrong: Vec<(&Grid, Grid)> = pairs.filter(|(want, got)| *want != got).collect();

    let (want, got) = wrong.first()?;
    if let Some(witness) = flaw(want, got) {
        return Some(witness);
    }
    wrong.retain(|(want, got)| flaw(want, got).is_none());
    Some(other_magic_squares(&wrong))
}

/// Why `got` is not a magic square of the kind that `want` is.
fn flaw(want: &Grid, got: &Grid) -> Option<String> {
    let (report, n) = (check::square(got), got.order());
    if let Some(witness) = report.witness(Property::Magic) {
        return Some(format!("the square is not magic: {witness}"));
    }
    let witness = report.witness(Property::Normal).filter(|_| is_normal(want))?;
    Some(format!("the square does not hold 1 to {} once each: {witness}", n * n))
}

fn is_normal(square: &Grid) -> bool {
    check::square(square).holds(Property::Normal)
}

/// Each pair is the magic square asked for, and another one that was printed in its place.
fn other_magic_squares(wrong: &[(&Grid, Grid)]) -> String {
    let explains_all = |symmetry| wrong.iter().all(|(want, got)| is_image(want, got, symmetry));
    let (want, got) = &wrong[wrong.len() - 1];
    if let Some((how, _)) = SYMMETRIES.iter().find(|(_, symmetry)| explains_all(*symmetry)) {
        // There is only one such square of order 3, up to symmetry.
        let is_in_doubt = wrong.iter().all(|(want, _)| want.order() == 3 && is_normal(want));
        let doubt =
            if is_in_doubt { " (at order 3, another method looks like this too)" } else { "" };
        return format!("the expected square, {how}{doubt}");
    } else if !is_normal(want) {
        return "a magic square, but not one with the given numbers".into();
    }
    let is_printed =
        |built: Result<Square>| built.and_then(|square| square.to_grid()).as_ref() == Ok(got);
    let method = if is_printed(square::siamese(got.order())) {
        ", the Siamese one"
    } else if is_printed(square::bachet(got.order())) {
        ", the diamond"
    } else {
        " than the statement's"
    };
    format!("a magic square, but from another method{method}")
}

fn is_image(original: &Grid, image: &Grid, symmetry: Symmetry) -> bool {
    let n = original.order();
    (0..n * n).all(|index| {
        let (row, column) = symmetry(index / n, index % n, n - 1);
        original.cell(row, column) == Some(image.cells()[index])
    })
}
