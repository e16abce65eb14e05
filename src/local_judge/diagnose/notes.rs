//! Writes notes on how this judge may differ from the real one.

use crate::local_judge::candidate::{Attempt, Doubt};
use crate::local_judge::compile::{Build, Outcome, Rejection, Source};
use crate::local_judge::report::{Finding, Topic};
use crate::local_judge::run::Verdict;
use crate::parts::words::listed;
use crate::problems::{Problem, Purpose};

pub fn foreign_language(problem: &Problem, source: &Source) -> Option<Finding> {
    let (site, language) = (problem.site, source.toolchain.language);
    let sentence =
        format!("{} itself does not take {language}; see `magic show {}`", site.name, problem.name);
    (!site.languages.contains(&language)).then(|| Finding::new(Topic::Language, sentence))
}

/// For a source that did not build under the site's first standard.
pub fn other_standard(build: &Build) -> Option<Finding> {
    let offered = build.compiler.site.standards(build.source.toolchain.language);
    let name = build.compiler.standard.filter(|used| Some(used) != offered.first())?.name;
    let sentence = format!("it is judged as {name}, the first standard that builds it here");
    Some(Finding::new(Topic::Note, sentence))
}

pub fn unknown_standards(rejection: &Rejection) -> Option<Finding> {
    let names = listed(rejection.passed_over.iter().map(|standard| standard.name));
    let sentence = format!("these standards were not tried, as this compiler lacks them: {names}");
    (!names.is_empty()).then(|| Finding::new(Topic::Note, sentence))
}

pub fn on_old_c(rejection: &Rejection) -> Option<Finding> {
    let (build, error) = (&rejection.build, rejection.first_error()?);
    let sentence = format!(
        "older compilers only warn of this, but {} has a new gcc, which rejects it",
        build.compiler.site.name
    );
    // They only warn of `scanf_s` or `pritnf` too, but then they cannot link it.
    let is_true = || error.unknown_name().is_none() || builds_as_old_c(build);
    (build.is_forbidden_old_c(error) && is_true()).then(|| Finding::new(Topic::Note, sentence))
}

fn builds_as_old_c(Build { compiler, source, .. }: &Build) -> bool {
    let mut older = compiler.clone();
    older.site.forbids_old_c = false;
    matches!(older.compile("old-c", source, ""), Outcome::Built(_))
}

pub fn on_luck(test: Purpose) -> Finding {
    let sentence = format!(
        "a build with run-time checks shows this on the test \"{test}\". The program passes here \
         by luck, and may fail on the judge"
    );
    Finding::new(Topic::Note, sentence)
}

pub fn on_limits(problem: &Problem, verdict: Verdict) -> Option<Finding> {
    let mut sentence =
        String::from("--time-limit SECONDS sets another limit, and 0 means no limit");
    if problem.limits.are_assumed {
        let (site, seconds) = (problem.site.name, problem.limits.seconds);
        sentence += &format!(". {site}'s real limit is not known, so {seconds} s is assumed");
    }
    (verdict == Verdict::TimeLimitExceeded).then(|| Finding::new(Topic::Note, sentence))
}

/// For spacing that the real judge may forgive.
pub fn on_strictness(problem: &Problem, attempt: &Attempt) -> Option<Finding> {
    let leniency = problem.site.leniency.filter(|_| attempt.doubt == Some(Doubt::Spacing))?;
    Some(Finding::new(Topic::Note, leniency.note))
}
