//! `magic judge` judges each solution that it is given, and prints the verdicts.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use magic_squares::Result;
use magic_squares::local_judge::{HOST, Judgement, Listing, Solution, Subfolders, TimeLimit};
use magic_squares::problems::Problem;

use crate::args::Args;
use crate::failure::{Failure, Outcome, Status, note};
use crate::progress::Progress;
use crate::streams::{print, print_midway};

/// For `magic judge hdu1998 python3 -u main.py`, which has a missing file and an unknown option.
pub const COMMAND_ADVICE: &str =
    "to judge a command, put -- before it, as in `-- python3 -u main.py`";

const NAMES_IN_A_LINE: usize = 4;

struct Judge {
    problem: &'static Problem,
    time_limit: TimeLimit,
    wants_json: bool,
}

pub fn run(mut args: Args) -> Outcome {
    let problem = args.problem()?;
    let time_limit = match args.time_limit()? {
        None => TimeLimit::Usual,
        Some(Duration::ZERO) => TimeLimit::Lifted,
        Some(limit) => TimeLimit::Clock(limit),
    };
    let wants_json = args.option_among("format", &[("text", false), ("json", true)])? == Some(true);
    let subfolders = if args.flag("recursive") { Subfolders::Judged } else { Subfolders::Reported };
    let (words, command) = args.remaining_operands();
    args.finish("judge")?;

    let judge = Judge { problem, time_limit, wants_json };
    let paths: Vec<PathBuf> = words.into_iter().map(PathBuf::from).collect();
    match (&paths[..], &command[..]) {
        ([], []) => {
            Err(Failure::usage("give a source, a folder, a program, or a command after --"))
        }
        ([], _) if subfolders == Subfolders::Judged => {
            Err(Failure::usage("--recursive applies to a folder, not to a command"))
        }
        ([], _) => judge.alone(&Solution::Command(command)),
        ([path], []) if !path.is_dir() => judge.alone(&Solution::at(path)),
        (_, []) => {
            if paths.iter().any(|path| !path.exists()) {
                note(&format!("a file is missing; {COMMAND_ADVICE}"));
            }
            judge.list(&paths, subfolders)
        }
        _ => Err(Failure::usage("give files, or one whole command after --, but not both")),
    }
}

impl Judge {
    fn judgement(&self, solution: &Solution) -> Result<Judgement> {
        let mut progress =
            Progress::start(false, |passed| format!("judging, {passed} tests passed"));
        let judgement = solution.judge(self.problem, self.time_limit, HOST, || progress.advance());
        progress.stop();
        judgement
    }

    /// Prints the whole report.
    fn alone(&self, solution: &Solution) -> Outcome {
        let judgement = self.judgement(solution).map_err(|error| match solution {
            Solution::Source(path) => Failure::usage(format!("cannot judge {path:?}: {error}")),
            _ => error.into(),
        })?;
        print(&if self.wants_json { judgement.json() } else { judgement.report() })?;
        if judgement.is_accepted() { Ok(()) } else { Err(Failure::quiet(Status::No)) }
    }

    /// Prints a line for each entry. One that cannot be judged does not hide the verdicts on the
    /// others, but it decides the status.
    fn list(&self, paths: &[PathBuf], subfolders: Subfolders) -> Outcome {
        let Listing { entries, skipped, skipped_deeper: deeper } = Listing::of(paths, subfolders);
        let name_width = entries.iter().map(|it| it.name().chars().count()).max().unwrap_or(0);
        let (total, mut accepted, mut not_judged) = (entries.len(), 0, 0);
        for (number, entry) in (1..).zip(entries) {
            let (name, solution) = (entry.name(), entry.solution);
            let judgement = solution.and_then(|it| self.judgement(&it)).unwrap_or_else(|error| {
                not_judged += 1;
                Judgement::not_judged(name, self.problem, &error)
            });
            accepted += usize::from(judgement.is_accepted());
            let line = if self.wants_json { judgement.json() } else { judgement.line(name_width) };
            if number < total { print_midway(&line)? } else { print(&line)? }
        }

        name_the_skipped(&skipped);
        let mut counts = vec![format!("{accepted} of {total} AC")];
        counts.extend((not_judged > 0).then(|| format!("{not_judged} could not be judged")));
        counts.extend((!skipped.is_empty()).then(|| format!("{} skipped", skipped.len())));
        counts.extend((deeper > 0).then(|| format!("{deeper} skipped in subfolders")));
        note(&counts.join("; "));
        if accepted == total {
            return Ok(());
        }
        Err(Failure::quiet(if not_judged > 0 { Status::Refused } else { Status::No }))
    }
}

/// Each may be a student's file. They are grouped so that one `.pdf` stands out among many `.exe`.
fn name_the_skipped(paths: &[PathBuf]) {
    let mut groups: BTreeMap<_, Vec<String>> = BTreeMap::new();
    for path in paths {
        let name = format!("{:?}", path.file_name().unwrap_or_default());
        groups.entry((path.parent().unwrap_or(path), path.extension())).or_default().push(name);
    }
    for ((folder, _), names) in groups {
        for names in names.chunks(NAMES_IN_A_LINE) {
            note(&format!("skipped in {folder:?}: {}", names.join(", ")));
        }
    }
}
