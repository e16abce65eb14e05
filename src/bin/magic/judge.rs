//! `magic judge`.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use magic_squares::problems::Problem;
use magic_squares::referee::{self, Judgement, Solution, TimeLimit};

use crate::args::Args;
use crate::failure::{Failure, Outcome, Status, note};
use crate::progress::Progress;
use crate::streams::print;

/// How each judgement is printed.
#[derive(Clone, Copy)]
enum Style {
    Report,
    /// One line, with the file's name in so many columns.
    Line(usize),
    Json,
}

pub fn run(mut args: Args) -> Outcome {
    let problem = args.problem()?;
    let time_limit = match args.time_limit()? {
        None => TimeLimit::Usual,
        Some(Duration::ZERO) => TimeLimit::Lifted,
        Some(limit) => TimeLimit::Clock(limit),
    };
    let wants_json = args.option_among("format", &[("text", false), ("json", true)])?;
    let (words, after_dashes) = args.remaining_operands();
    args.finish("judge")?;

    let name_width = words.iter().map(|word| word.to_string_lossy().chars().count()).max();
    let solutions = solutions(problem, words, after_dashes)?;
    let style = match solutions.len() {
        _ if wants_json == Some(true) => Style::Json,
        1 => Style::Report,
        _ => Style::Line(name_width.unwrap_or(0)),
    };

    let (mut accepted, mut refused) = (0, 0);
    for solution in &solutions {
        let mut progress = Progress::start(false, |passed| format!("judging, {passed} passed"));
        let judgement = solution.judge(problem, time_limit, || progress.advance());
        progress.stop();
        match judgement {
            Ok(judgement) => {
                accepted += usize::from(judgement.is_accepted());
                print(&style.of(&judgement))?;
            }
            Err(error) => {
                refused += 1;
                note(&error.to_string());
            }
        }
    }
    conclude(solutions.len(), accepted, refused)
}

/// A file that cannot be judged does not hide the verdicts on the others, but it outranks them.
fn conclude(total: usize, accepted: usize, refused: usize) -> Outcome {
    match (total, refused) {
        (1, _) => {}
        (_, 0) => note(&format!("{accepted} of {total} AC")),
        _ => note(&format!("{accepted} of {total} AC; {refused} could not be judged")),
    }
    if accepted == total {
        return Ok(());
    }
    let status = if refused > 0 { Status::Refused } else { Status::No };
    Err(Failure { status, message: String::new() })
}

/// The first word decides: either all are sources, or together they are one command.
fn solutions(
    problem: &Problem,
    words: Vec<OsString>,
    after_dashes: Vec<OsString>,
) -> Outcome<Vec<Solution>> {
    if words.first().is_some_and(|first| referee::is_source(Path::new(first))) {
        if !after_dashes.is_empty() {
            return Err(Failure::usage("give source files, or a command after --, not both"));
        }
        return Ok(words.into_iter().map(|word| Solution::Source(word.into())).collect());
    }
    // As after `bin/*`, where several programs were meant.
    let is_program = |word: &OsString| referee::is_executable(Path::new(word));
    if after_dashes.is_empty() && words.iter().skip(1).any(is_program) {
        note(&format!(
            "only the first, {:?}, is judged, with the rest as its arguments; judge programs one \
             at a time, or put -- before a command",
            words[0]
        ));
    }
    let mut words = words.into_iter().chain(after_dashes);
    let program = words.next().ok_or_else(|| {
        let name = problem.name;
        Failure::usage(format!(
            "give a source or a command, as in `magic judge {name} main.cpp` or \
             `magic judge {name} -- ./a.out`"
        ))
    })?;
    Ok(vec![Solution::Command { program, arguments: words.collect() }])
}

impl Style {
    fn of(self, judgement: &Judgement) -> String {
        match self {
            Self::Report => judgement.report(),
            Self::Line(name_width) => judgement.line(name_width),
            Self::Json => judgement.json(),
        }
    }
}
