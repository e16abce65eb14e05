//! The local judge runs a solution on the tests of a problem, and explains the first failure.
//!
//! ```text
//! source -> build -> run each test -> compare -> verdict
//!                                        \-> diagnose -> findings -> a report, a line or JSON
//! ```
//!
//! Each of these imports only from those above it.
//!
//! | part | job |
//! |---|---|
//! | `visible` | escape and shorten what a program printed |
//! | `run/` | start a program, with limits; only this knows of processes |
//! | `compile/` | read a source, and build it as its site would |
//! | `solution` | tell a source from a program |
//! | `listing/` | say what each entry of a folder gets |
//! | `candidate` | try a solution on one input |
//! | `report/` | hold a verdict and its findings, and print them |
//! | `diagnose/` | gather those findings, once the verdict is settled |

mod candidate;
mod compile;
mod diagnose;
mod listing;
mod report;
mod run;
mod solution;
mod visible;

pub use listing::{Entry, Listing, Subfolders};
pub use report::Judgement;
pub use solution::Solution;

// These are pure, so the tests try them on recorded messages.
pub use compile::{Code, Diagnostic, Location, Severity, Source, Toolchain, adapted};
pub use diagnose::{Crash, advice};
pub use run::Verdict;

use std::time::Duration;

use crate::Result;
use crate::problems::{Problem, System};
use candidate::{Attempt, Candidate};
use compile::Outcome;
use report::{Conclusion, Finding};
use run::{Job, Setting, Workspace};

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
    /// Runs the tests up to the first certain failure, and calls `on_pass` after each before it.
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
        let mut findings = Vec::new();
        let (job, build) = match self {
            Self::Program(path) => (Job::of_program(path), None),
            Self::Command(words) => (Job::new(words.clone(), Setting::Here), None),
            Self::Source(path) => {
                let source = Source::read(path)?;
                findings.extend(diagnose::foreign_language(problem, &source));
                match compile::as_the_site_would(&source, problem.site, &workspace) {
                    Outcome::Built(program) => (program.job, Some(program.build)),
                    Outcome::MachineFault(error) => return Err(error),
                    Outcome::Rejected(rejection) => {
                        findings.extend(diagnose::compile_error(&rejection));
                        let conclusion = Conclusion::NotBuilt { symptom: rejection.symptom() };
                        return Ok(Judgement::new(self.name(), problem, conclusion, findings));
                    }
                }
            }
        };
        findings.extend(build.as_ref().and_then(diagnose::other_standard));
        let candidate = Candidate::new(job, build, problem, time_limit, &workspace);
        let (conclusion, evidence) = run_tests(&candidate, host, on_pass)?;
        findings.extend(evidence);
        Ok(Judgement::new(self.name(), problem, conclusion, findings))
    }
}

/// A test that fails only in a way that is in doubt does not end the run, as a later one may fail
/// for certain.
fn run_tests(
    candidate: &Candidate,
    host: System,
    on_pass: impl Fn(),
) -> Result<(Conclusion, Vec<Finding>)> {
    let tests = (candidate.problem.tests)();
    let mut first_stderr = Vec::new();
    let mut failures: Vec<(usize, Attempt)> = Vec::new();
    for (index, test) in tests.iter().enumerate() {
        let mut attempt = candidate.attempt(&test.input)?;
        // A virus scanner delays the first start of a new program.
        if host == System::Windows && index == 0 && attempt.verdict == Verdict::TimeLimitExceeded {
            attempt = candidate.attempt(&test.input)?;
        }
        if attempt.verdict != Verdict::Accepted {
            let is_certain = attempt.doubt.is_none();
            failures.push((index, attempt));
            if is_certain {
                break;
            }
        } else if first_stderr.is_empty() {
            first_stderr = attempt.run.stderr;
        }
        on_pass();
    }

    // No doubt counts as the least, and among equals this takes the first.
    let Some((index, attempt)) = failures.iter().min_by_key(|(_, attempt)| attempt.doubt) else {
        return Ok((Conclusion::Accepted, diagnose::luck(candidate, &tests, &first_stderr)));
    };
    let (test, earlier) = (tests[*index].purpose, &tests[..*index]);
    let (passed, _) = failures[0];
    let (verdict, symptom) = (attempt.verdict, attempt.symptom());
    let conclusion = Conclusion::Failed { verdict, test, number: index + 1, passed, symptom };
    Ok((conclusion, diagnose::failure(candidate, attempt, test, earlier, passed)))
}
