//! What a checked build shows: the first fault and its line.
//!
//! No check sees a read of memory that was never set. So the checked build fills such memory with a
//! pattern. If it then fails, and passes with zeros in that place, that is the fault.

use super::checked_build::CheckedBuild;
use super::crash::Crash;
use crate::problems::Test;
use crate::referee::candidate::{Attempt, Candidate};
use crate::referee::finding::{Finding, Topic};
use crate::referee::verdict::Verdict;

const UNINITIALISED: &str = "a variable or array is used before it is initialised: the program is \
    right if new memory holds zeros, and wrong if it holds anything else";

/// What the checked build says of the test that `failed`.
pub fn after_failing(candidate: &Candidate, failed: &Attempt, topic: Topic) -> Vec<Finding> {
    examine(candidate, &[&failed.input], |checked, _, attempt| {
        faults(candidate, checked, attempt, topic)
    })
}

/// What it says of the first test that it fails, where the plain build has passed them all.
pub fn after_passing(candidate: &Candidate, tests: &[Test]) -> Vec<Finding> {
    let inputs: Vec<&str> = tests.iter().map(|test| test.input.as_str()).collect();
    examine(candidate, &inputs, |checked, index, attempt| {
        let mut findings = faults(candidate, checked, attempt, Topic::Warning);
        if !findings.is_empty() {
            let sentence = format!(
                "a build with run-time checks shows this on the test \"{}\"; what passes by \
                 luck here may fail on the judge",
                tests[index].purpose
            );
            findings.push(Finding::new(Topic::Note, sentence));
        }
        findings
    })
}

fn examine(
    candidate: &Candidate,
    inputs: &[&str],
    explain: impl Fn(&CheckedBuild, usize, &Attempt) -> Vec<Finding>,
) -> Vec<Finding> {
    let build = candidate.build.as_ref().filter(|build| !build.source.toolchain.checks.is_empty());
    let Some(build) = build else { return Vec::new() };
    let Some((checked, failure)) = CheckedBuild::run(candidate, build, inputs) else {
        let sentence = "no run-time checks were made: they do not work here";
        return vec![Finding::new(Topic::Note, sentence)];
    };
    let mut findings =
        failure.map(|(index, attempt)| explain(&checked, index, &attempt)).unwrap_or_default();
    findings.extend(checked.shortfall.map(|sentence| Finding::new(Topic::Note, sentence)));
    findings
}

/// What one `attempt` of the checked build proves.
fn faults(
    candidate: &Candidate,
    checked: &CheckedBuild,
    attempt: &Attempt,
    topic: Topic,
) -> Vec<Finding> {
    // Checks make a program slower, so running out of time proves nothing.
    if attempt.verdict.has_right_tokens() || attempt.verdict == Verdict::TimeLimitExceeded {
        return Vec::new();
    }
    let source = candidate.source();
    let crash = Crash::find(&attempt.run.stderr, source).filter(|crash| {
        // They also make its frames larger, so a stack that was enough may not be.
        let plain_build_ended_well = topic == Topic::Warning;
        let is_the_checks_fault = plain_build_ended_well && crash.is_stack_overflow();
        crash.line.is_some() && !is_the_checks_fault
    });
    let with_zeros = checked.with_zeros().and_then(|job| {
        candidate.attempt_for_evidence(&job, &attempt.input, attempt.answer.clone())
    });
    let is_uninitialised = with_zeros.is_some_and(|attempt| attempt.verdict.has_right_tokens());

    let uninitialised = is_uninitialised.then(|| Finding::new(topic, UNINITIALISED));
    uninitialised.into_iter().chain(crash.map(|crash| crash.finding(topic, source))).collect()
}
