//! Collects the evidence that explains a verdict. Nothing here can change the verdict.
//!
//! A finding says only what was printed, what the source or the compiler says, or what a second
//! run proved. Each kind is one function that gives a finding or nothing.
//!
//! | evidence | files |
//! |---|---|
//! | the output | `output`, which asks `difference`, `spacing`, `mistake`, `squares` and `walk` |
//! | stderr | `crash` |
//! | the compiler | `rejection`, which asks `headers`; `warnings` |
//! | a mistake that keeps coming back | `advice` |
//! | a checked build | `checked`, which `checked_build` serves |
//! | the source and its folder | `calls` |
//! | a second run | `rerun`, `scanners` |
//! | the problem's rules | `notes` |

pub mod advice;
mod calls;
mod checked;
mod checked_build;
mod crash;
mod difference;
mod headers;
mod mistake;
mod notes;
mod output;
mod rejection;
mod rerun;
mod scanners;
mod spacing;
mod squares;
mod walk;
mod warnings;

pub use crash::Crash;
pub use notes::{foreign_language, other_standard};
pub use rejection::compile_error;

use super::TimeLimit;
use super::candidate::{Attempt, Candidate};
use super::compile::{Code, as_text};
use super::report::{Finding, Topic};
use super::run::{Ending, Verdict};
use crate::problems::{Purpose, Test};
use advice::{Cause, Evidence, FailedTest, Failure, Output};
use calls::Calls;
use checked::Examination;

/// Why `attempt` failed `test`, in the order of the report. The `earlier` tests got the right
/// tokens, and so many of them `passed` before one got the wrong white space.
pub fn failure(
    candidate: &Candidate,
    attempt: &Attempt,
    test: Purpose,
    earlier: &[Test],
    passed: usize,
) -> Vec<Finding> {
    let problem = candidate.problem;
    let calls = Calls::of(candidate);
    let crash = Crash::find(&attempt.run.stderr, candidate.file_name());
    let stderr = crash::end_of_stderr(attempt).filter(|_| crash.is_none());

    let mut findings = output::place(problem, attempt);
    findings.extend(causes(candidate, attempt, test, earlier, &calls, crash));
    findings.extend(output::mistake(problem, attempt));
    findings.extend(output::bare_newline(problem, attempt).into_iter().flatten());
    findings.extend(warnings::grave(candidate, attempt.verdict));
    findings.extend(calls.pause());
    findings.extend(what_passed(earlier, passed));
    findings.extend(stderr);
    findings.extend(notes::on_limits(problem, attempt.verdict));
    findings.extend(notes::on_strictness(problem, attempt));
    findings
}

/// What may yet fail on the judge, in a program that has passed all of `tests` here. `stderr` is
/// that of the first in which it wrote any.
pub fn luck(candidate: &Candidate, tests: &[Test], stderr: &[u8]) -> Vec<Finding> {
    let inputs: Vec<&str> = tests.iter().map(|test| test.input.as_str()).collect();
    let checked = Examination::of(candidate, &inputs, Ending::Succeeded);
    let faulty_test = checked.faulty_input.map(|index| tests[index].purpose);
    let crash = Crash::find(stderr, candidate.file_name());

    let mut findings = Vec::from_iter(faulty_test.map(notes::on_luck));
    findings.extend(checked.findings(Topic::Warning, candidate));
    findings.extend(warnings::on_luck(candidate).filter(|_| checked.complaint.is_none()));
    findings.extend(crash.map(|crash| crash.finding(Topic::Warning, candidate.source())));
    findings.extend(Calls::of(candidate).pause());
    findings
}

/// What is wrong in the program. One that gets the wrong input goes wrong in many ways, none of
/// them worth telling, so that is asked first.
fn causes(
    candidate: &Candidate,
    attempt: &Attempt,
    test: Purpose,
    passed: &[Test],
    calls: &Calls,
    crash: Option<Crash>,
) -> Vec<Finding> {
    // An exception that ended nothing, or a fault in memory beside a misplaced space, is worth
    // knowing of, but it is not what failed.
    let cause_if = |explains: bool| if explains { Topic::Cause } else { Topic::Warning };
    let is_only_spacing = attempt.verdict == Verdict::PresentationError;
    let has_stopped_it = attempt.verdict == Verdict::RuntimeError || attempt.is_cut_short();
    let told = |crash: Crash| crash.finding(cause_if(has_stopped_it), candidate.source());

    let ending = attempt.run.ending;
    // It was stopped before it could show anything else, and a checked build has no such limit.
    if matches!(ending, Ending::OutOfMemory { .. }) {
        return Vec::from_iter(crash.map(told));
    }
    let files = calls.files_in_place_of_streams(attempt);
    if !files.is_empty() {
        return files;
    }
    if let Some(format) = rerun::in_other_formats(candidate, attempt, passed) {
        let advice = advice_on(candidate, attempt, test, Some(Cause::InputFormat));
        return [Some(format), crash.map(told), advice].into_iter().flatten().collect();
    }

    if let Some(findings) = scanners::more_than_one(candidate, attempt, crash.as_ref()) {
        return findings;
    }

    let checked = Examination::of(candidate, &[&attempt.input], ending);
    let crash =
        crash.filter(|crash| !checked.complaint.as_ref().is_some_and(|it| it.covers(crash)));
    let mut causes = checked.findings(cause_if(!is_only_spacing), candidate);
    causes.extend(crash.map(told));
    causes.extend(rerun::wrong_case_alone(candidate, attempt, checked.complainer.as_ref()));
    let is_explained = causes.iter().any(|finding| finding.topic == Topic::Cause);
    causes.extend(advice_on(candidate, attempt, test, is_explained.then_some(Cause::Other)));
    causes
}

fn advice_on(
    candidate: &Candidate,
    attempt: &Attempt,
    test: Purpose,
    known_cause: Option<Cause>,
) -> Option<Finding> {
    let source = candidate.source();
    let output = if attempt.output_is_right || attempt.verdict.has_right_tokens() {
        Output::Right
    } else if attempt.is_cut_short() {
        Output::Unfinished
    } else if output::goes_on(candidate.problem, attempt) {
        Output::GoesOn
    } else {
        Output::Wrong
    };
    let no_code = Code::default();
    let evidence = Evidence {
        site: candidate.problem.site,
        source,
        code: source.map_or(&no_code, |source| &source.code),
        is_beside: &|name| source.is_some_and(|source| source.is_beside(name)),
        stderr: &as_text(&attempt.run.stderr),
        failure: Failure::Test(FailedTest {
            verdict: attempt.verdict,
            output,
            purpose: test,
            has_usual_time_limit: matches!(candidate.time_limit, TimeLimit::Usual),
            known_cause,
        }),
    };
    evidence.advice().map(|(advice, topic)| advice.finding(topic, source))
}

fn what_passed(earlier: &[Test], passed: usize) -> Option<Finding> {
    let order = |test: &Test| if let Purpose::Order(n) = test.purpose { Some(n) } else { None };
    let orders = match earlier.iter().filter_map(order).collect::<Vec<_>>()[..] {
        [] => String::new(),
        [only] => format!("; order {only} passes by itself"),
        [least, .., largest] => format!("; each order from {least} to {largest} passes by itself"),
    };
    let proviso = if passed < earlier.len() { ", apart from white space" } else { "" };
    let sentence = match earlier.len() {
        0 => return None,
        1 => format!("the test before it{proviso}{orders}"),
        count => format!("the {count} tests before it{proviso}{orders}"),
    };
    Some(Finding::new(Topic::Detail("passed"), sentence))
}
