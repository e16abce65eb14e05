//! `magic solve`.

use std::io::{self, IsTerminal};
use std::time::Duration;

use magic_squares::solve::{self, Rules};
use magic_squares::text::{self, Format};
use magic_squares::{ErrorKind, Grid, Result, Square};

use crate::args::Args;
use crate::failure::{Failure, Outcome, Status, note};
use crate::hints;
use crate::progress::Progress;
use crate::streams::{open, output, print};

type Puzzle = Grid<Option<i64>>;

const TIME_LIMIT: Duration = Duration::from_secs(60);

/// The kinds of puzzle.
#[derive(Clone, Copy)]
enum Kind {
    Square,
    Latin,
}

/// What to print of a puzzle's solutions.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    First,
    All,
    Count,
}

pub fn run(mut args: Args) -> Outcome {
    let kinds = [("square", Kind::Square), ("latin", Kind::Latin)];
    let kind = args.keyword(&kinds).unwrap_or(Kind::Square);
    let (format, time_limit, file) = (args.format()?, args.time_limit(TIME_LIMIT)?, args.operand());
    let read = |args: Args, command: &str| -> Outcome<Puzzle> {
        let input = open(file, "square and latin")?;
        args.finish(command)?;
        Ok(match kind {
            Kind::Square => text::read_puzzle(input.source)?,
            Kind::Latin => text::read_latin_puzzle(input.source)?,
        })
    };
    let (rules, command) = match kind {
        Kind::Square if args.flag("any-numbers") => {
            let sum = args.integer("sum")?;
            let puzzle = read(args, "solve --any-numbers")?;
            return any_numbers(&puzzle, sum, format).map_err(|failure| hinted(failure, &puzzle));
        }
        Kind::Square if args.flag("sum") => {
            return Err(Failure::usage("--sum applies only with --any-numbers"));
        }
        Kind::Square => (Rules::Magic, "solve square"),
        Kind::Latin if args.flag("diagonal") => (Rules::DiagonalLatin, "solve latin"),
        Kind::Latin => (Rules::Latin, "solve latin"),
    };
    let wanted =
        args.either([("all", Wanted::All), ("count", Wanted::Count)])?.unwrap_or(Wanted::First);
    if wanted == Wanted::Count && matches!(format, Format::Svg) {
        return Err(Failure::usage("--format svg does not apply to --count"));
    }
    let puzzle = zeros_as_blanks(read(args, command)?);

    let mut outcome = search(solve::solutions(&puzzle, rules, time_limit), wanted, format);
    if let Err(Failure { status: Status::No, message }) = &mut outcome
        && rules == Rules::Magic
        && puzzle.cells().iter().any(Option::is_some)
        && solve::forced(&puzzle, None).is_ok()
    {
        *message += "; it has one with --any-numbers, where entries may be any integers";
    }
    outcome.map_err(|failure| hinted(failure, &puzzle))
}

/// Adds to a "no" how the puzzle may have been misunderstood.
fn hinted(failure: Failure, puzzle: &Puzzle) -> Failure {
    let no_blank =
        "the puzzle has no blank; if spaces or zeros were meant as blanks, write ? for them";
    let is_full = !puzzle.cells().contains(&None);
    match hints::framing(puzzle, |cell| cell).or(is_full.then_some(no_blank)) {
        Some(hint) if failure.status == Status::No => failure.and(hint),
        _ => failure,
    }
}

fn zeros_as_blanks(puzzle: Puzzle) -> Puzzle {
    if puzzle.cells().contains(&None) || !puzzle.cells().contains(&Some(0)) {
        return puzzle;
    }
    note("no blank is marked, so each 0 is taken as one");
    puzzle.map(|cell| cell.filter(|&number| number != 0))
}

fn search(
    solutions: impl Iterator<Item = Result<Square>>,
    wanted: Wanted,
    format: Format,
) -> Outcome {
    let streams = wanted == Wanted::All && io::stdout().is_terminal();
    let mut progress = Progress::start(streams, |found| format!("searching, {found} found"));
    let mut found = 0u64;
    let mut solutions = solutions.inspect(|solution| {
        if solution.is_ok() {
            found += 1;
            progress.advance();
        }
    });
    let result = match wanted {
        Wanted::All => text::write_all(solutions, format, output()),
        Wanted::Count => solutions.try_for_each(|solution| solution.map(drop)),
        Wanted::First => {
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
            if wanted == Wanted::Count {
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
