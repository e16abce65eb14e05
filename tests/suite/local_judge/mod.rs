//! `magic show`, `judge` and `cases`, on right solutions, wrong ones and unruly ones.

mod advice;
mod case_files;
mod coverage;
mod recorded;
mod scanning;
mod show;

// These need a C compiler that takes GCC's flags.
#[cfg(unix)]
mod compile_errors;
#[cfg(unix)]
mod controls;
#[cfg(unix)]
mod dialects;
#[cfg(unix)]
mod evidence;
#[cfg(unix)]
mod folders;
#[cfg(unix)]
mod habits;
#[cfg(unix)]
mod languages;
#[cfg(unix)]
mod line_ends;
#[cfg(unix)]
mod lists;
#[cfg(unix)]
mod machines;
#[cfg(unix)]
mod sources;
#[cfg(unix)]
mod submit;
#[cfg(unix)]
mod trees;
#[cfg(unix)]
mod unruly;
#[cfg(unix)]
mod verdicts;
#[cfg(unix)]
mod windows;
#[cfg(not(target_env = "msvc"))]
mod wrong;

use std::io;
use std::path::Path;
use std::process::Output;

use magic_squares::problems::PROBLEMS;

use crate::running::{binary, run, scratch, text};

/// Long enough that a busy machine causes no TLE.
const PATIENT: &str = "60";

fn judge(problem: &str, time_limit: &str, command: &[&str]) -> String {
    let args = [&["judge", problem, "--time-limit", time_limit, "--"], command].concat();
    report_in(&run("magic", &args, io::empty()))
}

/// The report, which must fit on one screen and agree with the status.
#[track_caller]
fn report_in(output: &Output) -> String {
    let report = text(&output.stdout);
    let status = if report.starts_with("AC ") { 0 } else { 1 };
    assert_eq!((output.status.code(), text(&output.stderr)), (Some(status), ""), "{report}");
    assert!(report.lines().count() <= 24 && report.len() < 2000, "{report}");
    assert!(!report.contains(|c: char| c.is_control() && c != '\n'), "{report:?}");
    report.into()
}

/// Holds `report` to its verdict and to each of `phrases`, however its lines are wrapped.
#[track_caller]
fn assert_says(report: &str, verdict: &str, phrases: &[&str]) {
    let words: Vec<&str> = report.split_whitespace().collect();
    assert_eq!(words[0], verdict, "{report}");
    for phrase in phrases {
        assert!(words.join(" ").contains(phrase), "{phrase:?} is not in\n{report}");
    }
}

#[cfg(not(target_env = "msvc"))]
#[track_caller]
fn assert_silent_on(report: &str, phrases: &[&str]) {
    let report = report.split_whitespace().collect::<Vec<_>>().join(" ");
    for phrase in phrases {
        assert!(!report.contains(phrase), "{phrase:?} is in\n{report}");
    }
}

#[track_caller]
pub fn assert_judged_right(problem: &str, program: &Path) {
    assert_says(&judge(problem, PATIENT, &[program.to_str().unwrap()]), "AC", &[]);
}

#[test]
fn every_solution_is_accepted() {
    PROBLEMS.iter().for_each(|problem| assert_judged_right(problem.name, &binary(problem.name)));
}

#[test]
fn a_command_that_cannot_start_is_no_verdict() {
    let source = scratch("cannot-start").join("main.c");
    std::fs::write(&source, "int main;").unwrap();
    for (command, cause) in [
        (&[][..], "give a source"),
        (&["no-such-program"], "cannot start \"no-such-program\""),
        (&["python3 mine.py"], "no shell"),
        (&["Cargo.toml"], "put ./ first"),
        (&[source.to_str().unwrap()], "without --"),
    ] {
        let output = run("magic", &[&["judge", "hdu1998", "--"], command].concat(), io::empty());
        assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), ""));
        assert!(text(&output.stderr).contains(cause), "{}", text(&output.stderr));
    }
}
