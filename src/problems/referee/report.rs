//! One screen on a failed test: the input, the place, the mistake, and what had passed.

use std::fmt;

use super::difference::Difference;
use super::execute::{Ending, MAX_OUTPUT_MIB, Run};
use super::visible::{excerpt, shortened};
use super::{Verdict, mistake, spacing};
use crate::parts::words::wrapped;
use crate::problems::comparison::tokens;
use crate::problems::{Answer, Comparison, Kind, Problem, Test};

const STDERR_LINES: usize = 5;
/// The columns that are left of 80, beside a label.
const WIDTH: usize = 68;

pub struct Report<'a> {
    pub problem: &'a Problem,
    pub tests: &'a [Test],
    /// Which of the tests failed. All before it passed.
    pub index: usize,
    pub answer: Answer,
    pub run: Run,
    pub verdict: Verdict,
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Test { kind, input } = &self.tests[self.index];
        let (code, number, count) = (self.verdict.code(), self.index + 1, self.tests.len());
        writeln!(f, "{code} on test {number} of {count} ({kind}): {}", self.cause())?;
        let mut row = |label: &str, text: &str| writeln!(f, "  {label:10}{text}");
        row("input", &input.escape_default().to_string())?;

        let difference = self.difference();
        if let Some(difference) = difference {
            let has_one_answer = self.problem.comparison != Comparison::AnyMagicSquare;
            let (expected, _) = excerpt(self.answer.text.as_bytes(), difference.expected_at);
            let (actual, column) = excerpt(&self.run.stdout, difference.actual_at);
            row("place", &difference.place(&self.answer))?;
            row(if has_one_answer { "expected" } else { "such as" }, &expected)?;
            row("actual", &actual)?;
            row("", &format!("{:column$}^", ""))?;
        }
        let remarks = [
            ("mistake", self.mistake(difference)),
            ("passed", self.passed()),
            ("hint", self.hint(difference)),
        ];
        for (label, remark) in remarks {
            labelled(&mut row, label, wrapped(&remark.unwrap_or_default(), WIDTH))?;
        }
        labelled(&mut row, "stderr", self.end_of_stderr())
    }
}

impl Report<'_> {
    fn output_is_right(&self) -> bool {
        self.problem.comparison.accepts(&self.answer, &self.run.stdout)
    }

    fn cause(&self) -> String {
        let ending = match self.run.ending {
            Ending::Flooded => return format!("stopped after {MAX_OUTPUT_MIB} MiB of output"),
            Ending::TimedOut(limit) => format!("stopped after {} s", limit.as_secs_f64()),
            Ending::Exited(status) if !status.success() => format!("ended with {status}"),
            _ if self.verdict == Verdict::WrongAnswer => return "the answer is wrong".into(),
            _ => return "the tokens are right, but the spacing is not".into(),
        };
        ending + if self.output_is_right() { ", though the output was right" } else { "" }
    }

    fn difference(&self) -> Option<Difference> {
        let (expected, actual) = (self.answer.text.as_bytes(), &self.run.stdout[..]);
        match self.verdict {
            Verdict::PresentationError => {
                Some(Difference::in_spacing(self.problem.comparison, expected, actual))
            }
            // Output that never left the program's buffer tells nothing of where it stopped.
            Verdict::RuntimeError | Verdict::TimeLimitExceeded if actual.is_empty() => None,
            _ => Difference::in_tokens(self.problem.comparison, expected, actual),
        }
    }

    fn mistake(&self, difference: Option<Difference>) -> Option<String> {
        match self.verdict {
            Verdict::WrongAnswer => mistake::mistake(&self.answer, &self.run.stdout, difference),
            Verdict::PresentationError => {
                Some(spacing::mistake(&self.answer, &self.run.stdout, difference?))
            }
            _ => None,
        }
    }

    fn orders_passed(&self) -> Vec<usize> {
        let order = |test: &Test| if let Kind::Order(n) = test.kind { Some(n) } else { None };
        self.tests[..self.index].iter().filter_map(order).collect()
    }

    fn passed(&self) -> Option<String> {
        let orders = match self.orders_passed()[..] {
            [] => String::new(),
            [only] => format!(", with order {only} alone"),
            [least, .., largest] => format!(", with each order from {least} to {largest} alone"),
        };
        match self.index {
            0 => None,
            1 => Some(format!("the test before it{orders}")),
            count => Some(format!("the {count} tests before it{orders}")),
        }
    }

    /// A guess from which test failed and how, where the output alone cannot tell.
    fn hint(&self, difference: Option<Difference>) -> Option<String> {
        let kind = self.tests[self.index].kind;
        let wrong_case = difference.and_then(|difference| difference.case(&self.answer));
        let is_later_case = wrong_case.is_some_and(|(case, _)| case > 0);
        let has_right_length =
            tokens(&self.run.stdout).count() == tokens(self.answer.text.as_bytes()).count();
        let hint = match (self.verdict, kind) {
            (Verdict::PresentationError, _) => {
                let may_pass = self.problem.comparison == Comparison::BytesOrPerhapsLines
                    && Comparison::Lines.accepts(&self.answer, &self.run.stdout);
                return may_pass.then(|| {
                    format!(
                        "{}'s FAQ says that it forgives spaces at line ends and empty lines at \
                         the end, which are all that differ; nobody has confirmed that",
                        self.problem.judge
                    )
                });
            }
            (Verdict::RuntimeError, _) if self.output_is_right() => {
                "does main return 0? Is anything written past the end of an array?"
            }
            (Verdict::TimeLimitExceeded, _) if self.output_is_right() => {
                "does it stop after the last case, and at the end of input?"
            }
            (Verdict::OutputLimitExceeded, _) => "does it stop at the end of input?",
            (_, Kind::Series(_)) => "each order passes alone: is everything cleared between cases?",
            // Four orders in a row take every branch that a construction has.
            (Verdict::RuntimeError | Verdict::WrongAnswer, Kind::Order(n))
                if self.orders_passed().len() >= 4 =>
            {
                return Some(format!(
                    "every smaller order passes: is an array too small for {n} by {n}?"
                ));
            }
            (Verdict::WrongAnswer, _) if is_later_case && has_right_length => {
                "the first case is right; if this order is right alone, something is not cleared \
                 between cases"
            }
            _ => return None,
        };
        Some(hint.into())
    }

    fn end_of_stderr(&self) -> Vec<String> {
        let lines = self.run.stderr.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end);
        let lines: Vec<&[u8]> = lines.filter(|line| !line.is_empty()).collect();
        let last = &lines[lines.len().saturating_sub(STDERR_LINES)..];
        last.iter().map(|line| shortened(line, 2 * WIDTH)).collect()
    }
}

/// Writes `lines` by `row`, with the label beside the first only.
fn labelled(
    row: &mut impl FnMut(&str, &str) -> fmt::Result,
    label: &str,
    lines: Vec<String>,
) -> fmt::Result {
    let labels = [label].into_iter().chain(std::iter::repeat(""));
    labels.zip(lines).try_for_each(|(label, line)| row(label, &line))
}
