//! Gathers the evidence on a verdict. Nothing here can change that verdict.
//!
//! A finding says only what was printed, what the source or the compiler says, or what a second
//! run proved. Each kind is one function that gives a finding or nothing.
//!
//! | evidence | files |
//! |---|---|
//! | the output | `output`, which asks `difference`, `spacing`, `mistake`, `squares` and `walk` |
//! | stderr | `crash` |
//! | the compiler | `refusal`, which looks in `code`; `warnings` |
//! | a checked build | `checked`, which `checked_build` serves |
//! | the source and its folder | `calls` |
//! | a second run | `rerun` |
//! | the problem's rules | `notes` |

mod calls;
mod checked;
mod checked_build;
mod code;
mod crash;
mod difference;
mod mistake;
mod notes;
mod output;
mod refusal;
mod rerun;
mod spacing;
mod squares;
mod walk;
mod warnings;

pub use notes::{foreign_language, other_standard};

use super::build::Refusal;
use super::candidate::{Attempt, Candidate};
use super::finding::{Finding, Topic};
use super::run::Ending;
use super::source::Source;
use super::verdict::Verdict;
use crate::problems::{Purpose, Site, Test};
use calls::Calls;

/// Why `source` does not build.
pub fn compile_error(refusal: &Refusal, source: &Source, site: Site) -> Vec<Finding> {
    let mut findings = refusal::explain(refusal, source, site);
    findings.extend(notes::unknown_standards(refusal));
    findings
}

/// Why `attempt` failed, after the tests that `passed`, in the order of the report.
pub fn failure(candidate: &Candidate, attempt: &Attempt, passed: &[Test]) -> Vec<Finding> {
    let problem = candidate.problem;
    let calls = Calls::of(candidate);
    let crash = crash::on_stderr(candidate, attempt);
    let stderr = crash::end_of_stderr(attempt).filter(|_| crash.is_none());

    let mut findings = output::place(problem, attempt);
    findings.extend(causes(candidate, attempt, &calls, crash));
    findings.extend(output::mistake(problem, attempt));
    findings.extend(warnings::grave(candidate, attempt.verdict));
    findings.extend(calls.pause());
    findings.extend(what_passed(passed));
    findings.extend(stderr);
    findings.extend(notes::on_limits(problem, attempt.verdict));
    findings.extend(notes::on_strictness(problem, attempt));
    findings
}

/// What may yet fail on the judge, in a program that has passed all of `tests` here.
pub fn luck(candidate: &Candidate, tests: &[Test]) -> Vec<Finding> {
    let mut findings = checked::after_passing(candidate, tests);
    findings.extend(warnings::void_main(candidate));
    findings.extend(Calls::of(candidate).pause());
    findings
}

/// What is wrong in the program. One that gets the wrong input goes wrong in many ways, none of
/// them worth telling, so that is asked first.
fn causes(
    candidate: &Candidate,
    attempt: &Attempt,
    calls: &Calls,
    crash: Option<Finding>,
) -> Vec<Finding> {
    let files = calls.files_in_place_of_streams(&attempt.run);
    if !files.is_empty() {
        return files;
    }
    // Each further run would keep the user waiting just as long.
    if matches!(attempt.run.ending, Ending::OutOfClockTime(_)) {
        return Vec::new();
    }
    let is_only_spacing = attempt.verdict == Verdict::PresentationError;
    let other_format = (!is_only_spacing).then(|| rerun::in_other_formats(candidate, attempt));
    if let Some(format) = other_format.flatten() {
        return [format].into_iter().chain(crash).collect();
    }

    // A fault in memory is worth knowing of, but it is not what misplaced a space.
    let topic = if is_only_spacing { Topic::Warning } else { Topic::Cause };
    let mut causes = checked::after_failing(candidate, attempt, topic);
    let is_new = |crash: &Finding| causes.iter().all(|cause| cause.sentence != crash.sentence);
    let crash = crash.filter(is_new);
    causes.extend(crash);
    causes.extend(rerun::wrong_case_alone(candidate, attempt));
    causes
}

fn what_passed(passed: &[Test]) -> Option<Finding> {
    let order = |test: &Test| if let Purpose::Order(n) = test.purpose { Some(n) } else { None };
    let orders = match passed.iter().filter_map(order).collect::<Vec<_>>()[..] {
        [] => String::new(),
        [only] => format!(", with order {only} alone"),
        [least, .., largest] => format!(", with each order from {least} to {largest} alone"),
    };
    let sentence = match passed.len() {
        0 => return None,
        1 => format!("the test before it{orders}"),
        count => format!("the {count} tests before it{orders}"),
    };
    Some(Finding::new(Topic::Detail("passed"), sentence))
}
