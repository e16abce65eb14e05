//! A second build that stops at its first fault and names the line: with the sanitizers for C and
//! C++, and with overflow checks for Rust.
//!
//! No sanitizer here sees a read of memory that was never set. So the checked build fills such
//! memory with a pattern. If it then fails, and passes with zeros in that place, that is the fault.

use super::crash::Crash;
use crate::problems::Test;
use crate::referee::build::Build;
use crate::referee::candidate::{Attempt, Candidate};
use crate::referee::finding::{Finding, Topic};
use crate::referee::run::Job;
use crate::referee::verdict::Verdict;

/// What memory holds before the program sets it.
struct Filling {
    /// The name of the build.
    name: &'static str,
    /// For variables.
    flag: &'static str,
    /// For what `malloc` and `new` give. These also ignore leaks, which no judge minds, and ask
    /// for the line of an `abort`.
    options: &'static str,
}

const PATTERN: Filling = Filling {
    name: "checked",
    flag: "-ftrivial-auto-var-init=pattern",
    options: "detect_leaks=0:handle_abort=1:max_malloc_fill_size=67108864:malloc_fill_byte=254",
};

const ZEROS: Filling = Filling {
    name: "zeroed",
    flag: "-ftrivial-auto-var-init=zero",
    options: "detect_leaks=0:handle_abort=1:max_malloc_fill_size=67108864:malloc_fill_byte=0",
};

const UNINITIALISED: &str = "a variable or array is used before it is initialised: the program is \
    right if new memory holds zeros, and wrong if it holds anything else";

/// What the checked build says of the test that `failed`.
pub fn after_failing(candidate: &Candidate, failed: &Attempt, topic: Topic) -> Vec<Finding> {
    with_checked_build(candidate, |build, job| {
        let attempt = candidate.attempt_for_evidence(job, &failed.input, failed.answer.clone());
        attempt.map(|attempt| faults(candidate, build, &attempt, topic)).unwrap_or_default()
    })
}

/// What it says of the first test that it fails, where the plain build has passed them all.
pub fn after_passing(candidate: &Candidate, tests: &[Test]) -> Vec<Finding> {
    with_checked_build(candidate, |build, job| {
        for test in tests {
            let answer = candidate.problem.answer(&test.input);
            let Some(attempt) = candidate.attempt_for_evidence(job, &test.input, answer) else {
                break;
            };
            if attempt.verdict == Verdict::Accepted {
                continue;
            }
            let mut findings = faults(candidate, build, &attempt, Topic::Warning);
            if !findings.is_empty() {
                let sentence = format!(
                    "a build with run-time checks shows this on the test \"{}\"; what passes by \
                     luck here may fail on the judge",
                    test.purpose
                );
                findings.push(Finding::new(Topic::Note, sentence));
            }
            return findings;
        }
        Vec::new()
    })
}

/// Calls `examine` with the checked build, where the language has one and the compiler makes it.
fn with_checked_build(
    candidate: &Candidate,
    examine: impl Fn(&Build, &Job) -> Vec<Finding>,
) -> Vec<Finding> {
    let Some(build) = &candidate.build else { return Vec::new() };
    let Some(checks) = build.source.toolchain.checks else { return Vec::new() };
    // GCC before 12 has the sanitizers, but fills no variables.
    let job = filled(build, &PATTERN).or_else(|| {
        let job = build.variant(PATTERN.name, checks)?;
        Some(job.with("ASAN_OPTIONS", PATTERN.options))
    });
    match job {
        Some(job) => examine(build, &job.with("UBSAN_OPTIONS", "print_stacktrace=1")),
        None => {
            let sentence = "no run-time checks were made: the compiler cannot build with them";
            vec![Finding::new(Topic::Note, sentence)]
        }
    }
}

fn filled(build: &Build, filling: &Filling) -> Option<Job> {
    let toolchain = build.source.toolchain;
    let checks = toolchain.checks.filter(|_| toolchain.is_c_or_cpp())?;
    let job = build.variant(filling.name, &format!("{checks} {}", filling.flag))?;
    Some(job.with("ASAN_OPTIONS", filling.options))
}

/// What one `attempt` of the checked build proves.
fn faults(candidate: &Candidate, build: &Build, attempt: &Attempt, topic: Topic) -> Vec<Finding> {
    // Checks make a program slower, so running out of time proves nothing.
    if attempt.verdict.has_right_tokens() || attempt.verdict == Verdict::TimeLimitExceeded {
        return Vec::new();
    }
    let source = Some(&build.source);
    let crash = Crash::find(&attempt.run.stderr, source).filter(|crash| {
        // They also make its frames larger, so a stack that was enough may not be.
        let plain_build_ended_well = topic == Topic::Warning;
        let is_the_checks_fault = plain_build_ended_well && crash.is_stack_overflow();
        crash.line.is_some() && !is_the_checks_fault
    });
    let with_zeros = filled(build, &ZEROS).and_then(|job| {
        candidate.attempt_for_evidence(&job, &attempt.input, attempt.answer.clone())
    });
    let is_uninitialised = with_zeros.is_some_and(|attempt| attempt.verdict.has_right_tokens());

    let uninitialised = is_uninitialised.then(|| Finding::new(topic, UNINITIALISED));
    uninitialised.into_iter().chain(crash.map(|crash| crash.finding(topic, source))).collect()
}
