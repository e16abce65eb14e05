//! Runs a build with run-time checks, to find the first fault and its line.
//!
//! No check sees a read of memory that was never set. So the checked build fills such memory with a
//! pattern. If it then fails, and passes with zeros in that place, that is the fault.

use super::checked_build::{CheckedBuild, all_subjects};
use super::crash::{Crash, Fault};
use crate::local_judge::candidate::{Attempt, Candidate};
use crate::local_judge::compile::Toolchain;
use crate::local_judge::report::{Finding, Topic};
use crate::local_judge::run::{Ending, Job, Verdict};

const UNINITIALISED: &str = "a variable or array is used before it is initialised. The test \
    passes when new memory holds zeros, and fails when it holds other values";

/// A program that fails by chance is unlikely to follow the filling so many times.
const ROUNDS: usize = 4;

#[derive(Default)]
pub struct Examination {
    /// Which of the inputs showed a fault, if any did.
    pub faulty_input: Option<usize>,
    pub complaint: Option<Crash>,
    /// What starts the checked build, if it has a complaint.
    pub complainer: Option<Job>,
    is_uninitialised: bool,
    shortfall: Option<String>,
}

impl Examination {
    /// Runs the checked build on `inputs`, on which the plain one came to the `plain_ending`.
    pub fn of(candidate: &Candidate, inputs: &[&str], plain_ending: Ending) -> Self {
        let build = candidate.build.as_ref().filter(|it| !it.source.toolchain.checks.is_empty());
        let Some(build) = build else { return Self::default() };
        let toolchain = build.source.toolchain;
        let Some((checked, failure)) = CheckedBuild::run(candidate, build, inputs) else {
            return Self { shortfall: shortfall(toolchain, &[]), ..Self::default() };
        };
        let shortfall = shortfall(toolchain, &checked.subjects());
        let Some((index, attempt)) = failure.filter(|(_, it)| !it.verdict.has_right_tokens())
        else {
            return Self { shortfall, ..Self::default() };
        };

        let complaint =
            Crash::find(&attempt.run.stderr, Some(&build.source.file_name)).filter(|crash| {
                // Checks make frames larger, so a stack that was enough may not be.
                let is_the_checks_fault =
                    crash.fault == Fault::StackOverflow && plain_ending.is_exit();
                let is_the_programs = crash.line.is_some() || attempt.run.has_read_stdin;
                is_the_programs && !is_the_checks_fault
            });
        // They also make a program slower, and change the chance status of a `void main`.
        let is_telling = attempt.verdict != Verdict::TimeLimitExceeded && !attempt.output_is_right;
        let is_uninitialised = (is_telling || complaint.is_some())
            && depends_on_filling(candidate, &checked, &attempt);
        let faulty_input = (is_uninitialised || complaint.is_some()).then_some(index);
        let complainer = complaint.is_some().then_some(checked.job);
        let complaint = complaint.map(|crash| with_largest_order(crash, &attempt));
        Self { faulty_input, complaint, complainer, is_uninitialised, shortfall }
    }

    pub fn findings(&self, topic: Topic, candidate: &Candidate) -> Vec<Finding> {
        let uninitialised = self.is_uninitialised.then(|| Finding::new(topic, UNINITIALISED));
        let complaint =
            self.complaint.as_ref().map(|crash| crash.finding(topic, candidate.source()));
        let shortfall = self.shortfall.as_ref().map(|sentence| Finding::new(Topic::Note, sentence));
        [uninitialised, complaint, shortfall].into_iter().flatten().collect()
    }
}

/// Says what this machine could not check, if there is anything.
fn shortfall(toolchain: &Toolchain, checked: &[&str]) -> Option<String> {
    let mut unchecked = all_subjects(toolchain);
    unchecked.retain(|subject| !checked.contains(subject));
    let subjects = match unchecked.split_last()? {
        (only, []) => only.to_string(),
        (last, others) => format!("{} or {last}", others.join(", ")),
    };
    let how_many = if checked.is_empty() { "no" } else { "fewer" };
    Some(format!("{how_many} run-time checks were made: this machine cannot check {subjects}"))
}

/// `int [45][45]` has room for order 27 and a border. So an index outside it has run away, and a
/// larger array would not help.
fn with_largest_order(mut crash: Crash, attempt: &Attempt) -> Crash {
    let order = attempt.answer.cases.iter().map(|case| case.square.order()).max().unwrap_or(0);
    if crash.array_length.is_some_and(|length| length >= order + 2) {
        crash.what += &format!("; the largest order in this test is only {order}");
    }
    crash
}

/// Whether the test that `failed` is passed with zeros and failed with the pattern, time after time.
fn depends_on_filling(candidate: &Candidate, checked: &CheckedBuild, failed: &Attempt) -> bool {
    let Some(zeroed) = checked.with_zeros() else { return false };
    let passes = |job: &Job| {
        let attempt = candidate.checked_run(job, &failed.input)?;
        (attempt.verdict != Verdict::TimeLimitExceeded).then(|| attempt.verdict.has_right_tokens())
    };
    (0..ROUNDS).all(|_| passes(&zeroed) == Some(true) && passes(&checked.job) == Some(false))
}
