//! `magic solve`.

use std::io::{self, IsTerminal};
use std::time::Duration;

use magic_squares::solve::{self, Rules};
use magic_squares::text::{self, Format};
use magic_squares::{ErrorKind, Grid, Result, Square};

use crate::args::Args;
use crate::failure::{Failure, Outcome, Status, note};
use crate::progress::Progress;
use crate::quote::quote;
use crate::streams::{open, output, print};

type Puzzle = Grid<Option<i64>>;

pub fn run(mut args: Args) -> Outcome {
    let is_latin = args.keyword(&[("square", false), ("latin", true)]).unwrap_or(false);
    let (format, time_limit, file) = (args.format()?, time_limit(&mut args)?, args.operand());
    let read = |args: Args, command: &str| -> Outcome<Puzzle> {
        let input = open(file, "square and latin")?;
        args.finish(command)?;
        Ok(text::read_puzzle(input.source)?)
    };
    if !is_latin && args.flag("any-numbers") {
        let sum = args.integer("sum")?;
        return any_numbers(&read(args, "solve --any-numbers")?, sum, format);
    }
    if !is_latin && args.flag("sum") {
        return Err(Failure::usage("--sum applies only with --any-numbers"));
    }
    let rules = match is_latin {
        false => Rules::Magic,
        true if args.flag("diagonal") => Rules::DiagonalLatin,
        true => Rules::Latin,
    };
    let wanted = args.either(["all", "count"])?;
    if wanted == Some("count") && matches!(format, Format::Svg) {
        return Err(Failure::usage("--format svg does not apply to --count"));
    }
    let puzzle =
        zeros_as_blanks(read(args, if is_latin { "solve latin" } else { "solve square" })?);

    let mut outcome = search(solve::solutions(&puzzle, rules, time_limit), wanted, format);
    if let Err(Failure { status: Status::No, message }) = &mut outcome
        && rules == Rules::Magic
        && puzzle.cells().iter().any(Option::is_some)
        && solve::forced(&puzzle, None).is_ok()
    {
        *message += "; it has one with --any-numbers, where entries may be any integers";
    }
    outcome
}

fn time_limit(args: &mut Args) -> Outcome<Option<Duration>> {
    let text = args.option("time-limit").unwrap_or("60".into());
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    let limit = limit.ok_or_else(|| {
        Failure::usage(format!("--time-limit takes seconds, or 0 for none, not {}", quote(&text)))
    })?;
    Ok((text.parse() != Ok(0.0)).then_some(limit))
}

fn zeros_as_blanks(puzzle: Puzzle) -> Puzzle {
    if puzzle.cells().contains(&None) || !puzzle.cells().contains(&Some(0)) {
        return puzzle;
    }
    note("no blank is marked, so each 0 is taken as one");
    puzzle.map(|cell| cell.filter(|&number| number != 0))
}

/// Prints the first solution, or `all`, or their `count`.
fn search(
    solutions: impl Iterator<Item = Result<Square>>,
    wanted: Option<&str>,
    format: Format,
) -> Outcome {
    let streams = wanted == Some("all") && io::stdout().is_terminal();
    let mut progress = Progress::start(streams, |found| format!("searching, {found} found"));
    let mut found = 0u64;
    let mut solutions = solutions.inspect(|solution| {
        if solution.is_ok() {
            found += 1;
            progress.advance();
        }
    });
    let result = match wanted {
        Some("all") => text::write_all(solutions, format, output()),
        Some(_) => solutions.try_for_each(|solution| solution.map(drop)),
        None => {
            let first = solutions.next();
            progress.stop();
            text::write_all(first, format, output())
        }
    };
    progress.stop();
    match result {
        Err(error) if error.kind() == ErrorKind::TimedOut => Err(Failure {
            message: format!("{error}, with {found} found so far; --time-limit 0 lifts the limit"),
            ..error.into()
        }),
        Err(error) if error.kind() != ErrorKind::Impossible => Err(error.into()),
        result => {
            if wanted == Some("count") {
                print(&format!("{found}\n"))?;
            }
            Ok(result?)
        }
    }
}

fn any_numbers(puzzle: &Puzzle, sum: Option<i64>, format: Format) -> Outcome {
    let forced = solve::forced(puzzle, sum)?;
    text::write(&forced, format, output())?;
    match forced.cells().iter().filter(|cell| cell.is_none()).count() {
        0 => {}
        open => note(&format!(
            "{open} of {} cells stay open: the line sums do not force them",
            forced.cells().len()
        )),
    }
    Ok(())
}
