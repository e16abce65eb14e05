//! The local judge runs a solution on the tests of a problem, and explains the first failure.
//!
//! ```text
//! source -> build -> run each test -> compare -> verdict
//!                                        \-> diagnose -> findings -> a report, a line or JSON
//! ```
//!
//! | folder | job |
//! |---|---|
//! | `build/` | read a source, and build it as its site would |
//! | `run/` | try a program on one input; only this knows of processes |
//! | `diagnose/` | gather evidence, once the verdict is settled |
//! | `report/` | print it |

mod build;
mod diagnose;
mod report;
mod run;
mod solution;

pub use report::Judgement;
pub use solution::Solution;

// These are pure, so the tests try them on recorded messages.
pub use build::{FirstError, Location, adapted};
pub use diagnose::Crash;

use std::time::Duration;

use crate::Result;
use crate::problems::{Problem, System};
use build::{Outcome, Source};
use run::{Candidate, Job, Setting, Verdict, Workspace};

/// What this machine runs. Any Unix is like Linux here.
pub const HOST: System = if cfg!(windows) { System::Windows } else { System::Linux };

/// The time allowed for one test.
#[derive(Clone, Copy)]
pub enum TimeLimit {
    /// What the problem's judge allows.
    Usual,
    /// This long by the clock.
    Clock(Duration),
    /// Any time.
    Lifted,
}

impl Solution {
    /// Runs the tests up to the first failure, and calls `on_pass` after each before it.
    /// `host` is [`HOST`], except where a test imitates Windows.
    ///
    /// # Errors
    /// If the source cannot be read or is no text, or a compiler or the program cannot be started.
    pub fn judge(
        &self,
        problem: &'static Problem,
        time_limit: TimeLimit,
        host: System,
        on_pass: impl Fn(),
    ) -> Result<Judgement> {
        let workspace = Workspace::new(host)?;
        let tests = (problem.tests)();
        let mut judgement = Judgement::new(self.name(), problem, tests.len());

        let (job, build) = match self {
            Self::Program(path) => (Job::of_program(path), None),
            Self::Command(words) => (Job::new(words.clone(), Setting::Here), None),
            Self::Source(path) => {
                let source = Source::read(path)?;
                judgement.findings.extend(diagnose::foreign_language(problem, &source));
                match build::as_the_site_would(&source, problem.site, &workspace) {
                    Outcome::Built(build) => (build.job.clone(), Some(build)),
                    Outcome::MachineFault(error) => return Err(error),
                    Outcome::Rejected(rejection) => {
                        judgement.verdict = Verdict::CompileError;
                        judgement.symptom = rejection.symptom();
                        judgement.findings.extend(diagnose::compile_error(&rejection));
                        return Ok(judgement);
                    }
                }
            }
        };
        judgement.findings.extend(build.as_ref().and_then(diagnose::other_standard));
        let candidate = Candidate::new(job, build, problem, time_limit, &workspace);

        let mut first_stderr = Vec::new();
        for (index, test) in tests.iter().enumerate() {
            let mut attempt = candidate.attempt(&test.input)?;
            // A virus scanner delays the first start of a new program.
            if host == System::Windows
                && index == 0
                && attempt.verdict == Verdict::TimeLimitExceeded
            {
                attempt = candidate.attempt(&test.input)?;
            }
            if attempt.verdict != Verdict::Accepted {
                judgement.verdict = attempt.verdict;
                judgement.failed_test = Some(test.purpose);
                judgement.symptom = attempt.symptom();
                judgement.findings.extend(diagnose::failure(&candidate, &attempt, &tests[..index]));
                return Ok(judgement);
            }
            if first_stderr.is_empty() {
                first_stderr = attempt.run.stderr;
            }
            judgement.passed += 1;
            on_pass();
        }
        judgement.findings.extend(diagnose::luck(&candidate, &tests, &first_stderr));
        Ok(judgement)
    }
}
