//! The local judge: runs someone's solution on a problem's tests, and explains the first failure.
//!
//! ```text
//! source -> build -> run each test -> compare -> verdict
//!                                        \-> diagnose -> findings -> a report, a line or JSON
//! ```
//!
//! | file | job |
//! |---|---|
//! | `source`, `build` | read a file, and build it under its site's standards |
//! | `toolchain`, `compiler`, `dialect`, `java` | what that takes on this machine |
//! | `messages`, `first_error` | read what the tools print |
//! | `run/` | all that knows of processes and the operating system |
//! | `candidate`, `verdict` | try the program on one input, and say how it did |
//! | `diagnose/` | gather evidence, once the verdict is settled |
//! | `judgement`, `finding`, `visible` | print it |

mod build;
mod candidate;
mod compiler;
mod diagnose;
mod dialect;
mod finding;
mod first_error;
mod java;
mod judgement;
mod messages;
mod run;
mod solution;
mod source;
mod toolchain;
mod verdict;
mod visible;

pub use judgement::Judgement;
pub use solution::Solution;

use std::time::Duration;

use crate::Result;
use crate::problems::Problem;
use build::Build;
use candidate::Candidate;
use run::{Job, Place, Workspace};
use source::Source;
use verdict::Verdict;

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
    ///
    /// # Errors
    /// If the source cannot be read or is no text, or a compiler or the program cannot be started.
    pub fn judge(
        &self,
        problem: &'static Problem,
        time_limit: TimeLimit,
        on_pass: impl Fn(),
    ) -> Result<Judgement> {
        let workspace = Workspace::new()?;
        let tests = (problem.tests)();
        let mut judgement = Judgement::new(self.name(), problem, tests.len());

        let candidate = match self {
            Self::Program(path) => {
                Candidate::from_command(Job::of_program(path), problem, time_limit, &workspace)
            }
            Self::Command(words) => {
                let job = Job::new(words.clone(), Place::Here);
                Candidate::from_command(job, problem, time_limit, &workspace)
            }
            Self::Source(path) => {
                let source = Source::read(path)?;
                judgement.findings.extend(diagnose::foreign_language(problem, &source));
                match Build::plain(&source, problem.site, &workspace)? {
                    Ok(build) => {
                        judgement.findings.extend(diagnose::other_standard(&build));
                        Candidate::from_build(build, problem, time_limit)
                    }
                    Err(refusal) => {
                        judgement.verdict = Verdict::CompileError;
                        judgement.symptom = refusal.symptom();
                        let findings = diagnose::compile_error(&refusal, &source, problem.site);
                        judgement.findings.extend(findings);
                        return Ok(judgement);
                    }
                }
            }
        };
        let mut first_stderr = Vec::new();
        for (index, test) in tests.iter().enumerate() {
            let attempt = candidate.attempt(&test.input)?;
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
