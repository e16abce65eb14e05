//! Finds where an output first goes wrong, and which mistake that shows.

use std::borrow::Cow;

use super::difference::Difference;
use super::{mistake, spacing, squares};
use crate::local_judge::candidate::{Attempt, Doubt};
use crate::local_judge::report::{Finding, Topic};
use crate::local_judge::run::Verdict;
use crate::local_judge::visible::excerpt;
use crate::problems::{Comparison, Problem};

/// The input, the place, and the two lines there with a caret under it.
pub fn place(problem: &Problem, attempt: &Attempt) -> Vec<Finding> {
    let input = Finding::exhibit("input", vec![attempt.input.escape_default().to_string()]);
    let Some(difference) = first_difference(problem, attempt) else { return vec![input] };

    let has_one_answer = problem.comparison != Comparison::AnyMagicSquare;
    let (expected, _) = excerpt(attempt.answer.text.as_bytes(), difference.expected_at);
    let (actual, column) = excerpt(&attempt.run.stdout, difference.actual_at);
    vec![
        input,
        Finding::new(Topic::Detail("place"), difference.place(&attempt.answer)),
        Finding::exhibit(if has_one_answer { "expected" } else { "example" }, vec![expected]),
        Finding::exhibit("actual", vec![actual, format!("{:column$}^", "")]),
    ]
}

/// The mistake and the advice, for a Java program that fails only by its line ends.
pub fn bare_newline(problem: &Problem, attempt: &Attempt) -> Option<[Finding; 2]> {
    let line = attempt.run.first_bare_newline.filter(|_| attempt.doubt == Some(Doubt::LineEnds))?;
    let mistake = format!(
        "line {line} of the output ends in \\n, but {} wants \\r\\n. This rests on its users' \
         reports, and is not confirmed",
        problem.site.name
    );
    let advice = "end each line with println, or with %n in printf. In any other string, such as \
                  a StringBuilder, write \\r\\n";
    Some([Finding::new(Topic::Mistake, mistake), Finding::new(Topic::Advice, advice)])
}

pub fn mistake(problem: &Problem, attempt: &Attempt) -> Option<Finding> {
    let (answer, output) = (&attempt.answer, &attempt.run.stdout[..]);
    let named = |sentence: String| Finding::new(Topic::Mistake, sentence);
    match attempt.verdict {
        Verdict::PresentationError => {
            Some(named(spacing::mistake(answer, output, first_difference(problem, attempt)?)))
        }
        Verdict::WrongAnswer => {
            let output = with_negatives_apart(output);
            let difference =
                Difference::in_tokens(problem.comparison, answer.text.as_bytes(), &output);
            let in_shape = mistake::in_shape(answer, &output, difference).map(named);
            in_shape.or_else(|| squares::mistake(problem, answer, &output))
        }
        Verdict::OutputLimitExceeded | Verdict::TimeLimitExceeded => {
            goes_on(problem, attempt).then(|| named(mistake::GOES_ON.into()))
        }
        _ => None,
    }
}

/// Whether the first thing that is wrong comes after the whole answer.
pub fn goes_on(problem: &Problem, attempt: &Attempt) -> bool {
    first_difference(problem, attempt).is_some_and(|it| it.case(&attempt.answer).is_none())
}

/// `%4d` prints 123 and -118 as `123-118`. The mistake is the -118, not the want of a space.
fn with_negatives_apart(output: &[u8]) -> Cow<'_, [u8]> {
    let follows_a_digit = |at: usize| output[at] == b'-' && output[at - 1].is_ascii_digit();
    if !(1..output.len()).any(follows_a_digit) {
        return output.into();
    }
    let mut apart = Vec::new();
    for (at, &byte) in output.iter().enumerate() {
        if at > 0 && follows_a_digit(at) {
            apart.push(b' ');
        }
        apart.push(byte);
    }
    apart.into()
}

fn first_difference(problem: &Problem, attempt: &Attempt) -> Option<Difference> {
    let (expected, actual) = (attempt.answer.text.as_bytes(), &attempt.run.stdout[..]);
    match attempt.verdict {
        Verdict::PresentationError => {
            // What the site may forgive must not hide what it does not.
            let comparison = match attempt.doubt {
                None => problem.lenient_comparison(),
                Some(Doubt::Spacing) => problem.comparison,
                Some(Doubt::LineEnds) => return None,
            };
            Some(Difference::in_spacing(comparison, expected, actual))
        }
        Verdict::WrongAnswer => Difference::in_tokens(problem.comparison, expected, actual),
        // A program that is cut off loses what was in its buffer, even half a number. So where
        // its output stops tells nothing.
        _ => Difference::in_tokens(problem.comparison, expected, actual).filter(|difference| {
            let rest = actual[difference.actual_at..].trim_ascii_start();
            rest.iter().any(u8::is_ascii_whitespace)
        }),
    }
}
