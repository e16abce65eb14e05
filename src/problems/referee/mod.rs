//! The local judge: runs someone's solution on a problem's tests, and explains the first failure.

mod capture;
mod difference;
mod execute;
mod mistake;
mod report;
mod spacing;
mod visible;

use std::ffi::OsString;
use std::time::Duration;

use super::{Answer, Comparison, Problem};
use crate::Result;
use execute::{Ending, Run, execute};
use report::Report;

/// A command to be judged.
pub struct Solution {
    /// It is started with no shell.
    pub program: OsString,
    /// Passed on as they are.
    pub arguments: Vec<OsString>,
    /// For one test, by the wall clock.
    pub time_limit: Option<Duration>,
}

/// What became of a [`Solution`].
pub struct Judgement {
    /// Whether it passed every test.
    pub is_accepted: bool,
    /// One screen for people, whose first word is the verdict.
    pub report: String,
}

impl Solution {
    /// Runs the tests up to the first failure, and calls `on_pass` after each before it.
    ///
    /// # Errors
    /// [`Io`](crate::ErrorKind::Io) if the program cannot be started.
    pub fn judge(&self, problem: &Problem, on_pass: impl Fn()) -> Result<Judgement> {
        let tests = (problem.tests)();
        for (index, test) in tests.iter().enumerate() {
            let answer = problem.answer(&test.input);
            let run = execute(self, &test.input)?;
            let verdict = Verdict::of(&run, problem.comparison, &answer);
            if verdict != Verdict::Accepted {
                let report = Report { problem, tests: &tests, index, answer, run, verdict };
                return Ok(Judgement { is_accepted: false, report: report.to_string() });
            }
            on_pass();
        }
        let (code, count) = (Verdict::Accepted.code(), tests.len());
        let report = format!("{code} on all {count} tests of {}\n", problem.name);
        Ok(Judgement { is_accepted: true, report })
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Accepted,
    PresentationError,
    WrongAnswer,
    RuntimeError,
    TimeLimitExceeded,
    OutputLimitExceeded,
}

impl Verdict {
    fn of(run: &Run, comparison: Comparison, answer: &Answer) -> Self {
        match run.ending {
            Ending::Flooded => Self::OutputLimitExceeded,
            Ending::TimedOut(_) => Self::TimeLimitExceeded,
            Ending::Exited(status) if !status.success() => Self::RuntimeError,
            _ if comparison.accepts(answer, &run.stdout) => Self::Accepted,
            _ if Comparison::Tokens.accepts(answer, &run.stdout) => Self::PresentationError,
            _ => Self::WrongAnswer,
        }
    }

    fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::PresentationError => "PE",
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RE",
            Self::TimeLimitExceeded => "TLE",
            Self::OutputLimitExceeded => "OLE",
        }
    }
}
