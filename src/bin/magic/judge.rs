//! `magic judge` judges each solution that it is given, and prints the verdicts.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use magic_squares::Result;
use magic_squares::local_judge::{HOST, Judgement, Solution, TimeLimit};

use crate::args::Args;
use crate::failure::{Failure, Outcome, Status, note};
use crate::progress::Progress;
use crate::streams::print;

pub fn run(mut args: Args) -> Outcome {
    let problem = args.problem()?;
    let time_limit = match args.time_limit()? {
        None => TimeLimit::Usual,
        Some(Duration::ZERO) => TimeLimit::Lifted,
        Some(limit) => TimeLimit::Clock(limit),
    };
    let wants_json = args.option_among("format", &[("text", false), ("json", true)])?;
    let (words, command) = args.remaining_operands();
    args.finish("judge")?;

    let solutions = solutions(&words, command)?;
    let is_a_list = words.len() > 1 || words.iter().any(|word| Path::new(word).is_dir());
    let name_width = solutions.iter().flatten().map(|it| it.name().chars().count()).max();
    let printed = |judgement: &Judgement| match wants_json {
        Some(true) => judgement.json(),
        _ if is_a_list => judgement.line(name_width.unwrap_or(0)),
        _ => judgement.report(),
    };

    let (total, mut accepted, mut refused) = (solutions.len(), 0, 0);
    for solution in solutions {
        let mut progress =
            Progress::start(false, |passed| format!("judging, {passed} tests passed"));
        let judgement =
            solution.and_then(|it| it.judge(problem, time_limit, HOST, || progress.advance()));
        progress.stop();
        match judgement {
            Ok(judgement) => {
                accepted += usize::from(judgement.is_accepted());
                print(&printed(&judgement))?;
            }
            Err(error) => {
                refused += 1;
                note(&error.to_string());
            }
        }
    }
    conclude(total, accepted, refused)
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

/// One entry for each solution, and an error for each word that names none.
fn solutions(words: &[OsString], command: Vec<OsString>) -> Outcome<Vec<Result<Solution>>> {
    let named_by = |word: &OsString| match Solution::at(Path::new(word), words.len() == 1) {
        Ok(solutions) => solutions.into_iter().map(Ok).collect(),
        Err(error) => vec![Err(error)],
    };
    match (words, &command[..]) {
        ([], []) => {
            Err(Failure::usage("give a source, a folder, a program, or a command after --"))
        }
        ([], _) => Ok(vec![Ok(Solution::Command(command))]),
        (_, []) => Ok(words.iter().flat_map(named_by).collect()),
        _ => Err(Failure::usage("give files, or one whole command after --, but not both")),
    }
}
