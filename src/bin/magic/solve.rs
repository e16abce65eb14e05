//! `magic solve` completes a puzzle, and can explain each step.

use std::io::{self, IsTerminal};
use std::time::Duration;

use magic_squares::solve::{self, LineSums, Numbers, Rules, working};
use magic_squares::text::{self, Format, Noted};
use magic_squares::{Error, ErrorKind};

use crate::args::Args;
use crate::failure::{Failure, Outcome, note};
use crate::other_numbers::Attempt;
use crate::progress::Progress;
use crate::puzzle::{self, Family, Puzzle, hinted, zeros_as_blanks};
use crate::streams::{open, print, stream};

const TIME_LIMIT: Duration = Duration::from_secs(60);
/// Up to this order, the search for a second solution is quick.
const QUICK_ORDER: usize = 5;

/// What to print of a puzzle's solutions.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    First,
    /// The first, after the steps that lead to it.
    Explained,
    All,
    Count,
}

pub fn run(mut args: Args) -> Outcome {
    let kinds = [("square", Family::Square), ("latin", Family::Latin)];
    let kind = args.keyword(&kinds).unwrap_or(Family::Square);
    let (format, file) = (args.format()?, args.operand());
    let time_limit = Some(args.time_limit()?.unwrap_or(TIME_LIMIT)).filter(|it| !it.is_zero());
    let explain = wants_working(&mut args, format)?;
    let read = |args: Args, command: &str| -> Outcome<Noted<Puzzle>> {
        let input = open(file, "square and latin")?;
        args.finish(command)?;
        puzzle::read(input, kind)
    };
    let (rules, command) = match kind {
        Family::Square if args.flag("any-numbers") => {
            let sum = args.integer("sum")?;
            let written = read(args, "solve --any-numbers")?;
            return any_numbers(&written, sum, explain, format)
                .map_err(|failure| hinted(failure, &written.value));
        }
        Family::Square if args.flag("sum") => {
            return Err(Failure::usage("--sum applies only with --any-numbers"));
        }
        Family::Square => (Rules::Magic, "solve square"),
        Family::Latin if args.flag("diagonal") => (Rules::DiagonalLatin, "solve latin"),
        Family::Latin => (Rules::Latin, "solve latin"),
    };
    let one = if explain { Wanted::Explained } else { Wanted::First };
    let wanted = args.either([("all", Wanted::All), ("count", Wanted::Count)])?.unwrap_or(one);
    if wanted == Wanted::Count && matches!(format, Format::Svg) {
        return Err(Failure::usage("--format svg does not apply to --count"));
    }
    let is_magic = rules == Rules::Magic;
    // For a Latin square, they are left to be refused.
    let mut number = |name| if is_magic { args.integer(name) } else { Ok(None) };
    let (first, step) = (number("from")?, number("step")?);
    if let Some(step @ ..1) = step {
        return Err(Failure::usage(format!("--step must be 1 or more, not {step}")));
    }

    let Noted { value: written, title, .. } = read(args, command)?;
    let usual = Numbers::usual(rules, written.order());
    let numbers = usual.counted_from(first.unwrap_or(1), step.unwrap_or(1))?;
    let puzzle = &zeros_as_blanks(&written, numbers);
    let search = || search(numbers, puzzle, rules, time_limit, wanted, format);
    if !is_magic {
        return search().map_err(|failure| hinted(failure, puzzle));
    }
    let attempt = Attempt { puzzle, numbers, had_zeros_as_blanks: *puzzle != written };
    if first.is_none() && step.is_none() {
        attempt.check_title(&title)?;
    }
    search().map_err(|failure| hinted(attempt.with_advice(failure), puzzle))?;
    // No rule understands "adds up to eighteen", so the person must be able to compare.
    if title.has_text() {
        let sum = numbers.line_sum();
        note(&format!("the answer has the numbers {numbers}, so each line sums to {sum}"));
    }
    Ok(())
}

/// Takes `--explain`, and refuses what does not go with it.
fn wants_working(args: &mut Args, format: Format) -> Outcome<bool> {
    if !args.flag("explain") {
        return Ok(false);
    }
    if let Some(other) = ["all", "count"].into_iter().find(|name| args.flag(name)) {
        return Err(Failure::usage(format!("give --{other} or --explain, not both")));
    }
    if format != Format::Text {
        return Err(Failure::usage(format!("--explain prints only text, not {format}")));
    }
    Ok(true)
}

fn search(
    numbers: Numbers,
    puzzle: &Puzzle,
    rules: Rules,
    time_limit: Option<Duration>,
    wanted: Wanted,
    format: Format,
) -> Outcome {
    let prints_as_it_goes = wanted == Wanted::All && io::stdout().is_terminal();
    let mut progress =
        Progress::start(prints_as_it_goes, |found| format!("searching, {found} found"));
    let mut found = 0u64;
    let mut solutions =
        solve::solutions_with(numbers, puzzle, rules, time_limit).inspect(|solution| {
            if solution.is_ok() {
                found += 1;
                progress.advance();
            }
        });
    let result = match wanted {
        Wanted::All => stream(|output| text::write_all(solutions, format, output)),
        Wanted::Count => solutions.try_for_each(|solution| solution.map(drop)),
        Wanted::First | Wanted::Explained => {
            let first = solutions.next();
            let is_worth_asking = wanted == Wanted::Explained && puzzle.order() <= QUICK_ORDER;
            let has_others = is_worth_asking && matches!(solutions.next(), Some(Ok(_)));
            progress.stop();
            if let (Wanted::Explained, Some(Ok(solution))) = (wanted, &first) {
                print_steps(&working::of_solution(numbers, puzzle, rules, &solution.to_grid()?))?;
            }
            let written = stream(|output| text::write_all(first, format, output));
            if has_others && written.is_ok() {
                note(
                    "the puzzle has other solutions too. To list them, use --all instead of --explain",
                );
            }
            written
        }
    };
    progress.stop();

    // A puzzle with no solution fails, but its count of 0 is printed first.
    let failure = result.as_ref().err().map(Error::kind);
    let count_is_known = matches!(failure, None | Some(ErrorKind::Impossible));
    if wanted == Wanted::Count && count_is_known {
        print(&format!("{found}\n"))?;
    }
    result.map_err(|error| match error.kind() {
        ErrorKind::TimedOut => Failure {
            message: format!("{error}, with {found} found so far. Use --time-limit 0 for no limit"),
            ..error.into()
        },
        _ => error.into(),
    })
}

fn any_numbers(
    written: &Noted<Puzzle>,
    sum: Option<i64>,
    explain: bool,
    format: Format,
) -> Outcome {
    let puzzle = &written.value;
    let forced = solve::forced(puzzle, sum)?;
    if explain {
        print_steps(&working::of_forced(puzzle, sum, &forced))?;
    }
    stream(|output| text::write(&forced, format, output))?;
    let known_sum = sum.or_else(|| LineSums::of(puzzle).ok()?.only());
    if let Some(sum) = known_sum.filter(|_| written.title.has_text()) {
        note(&format!("each line of the answer sums to {sum}"));
    }
    let (open, all) =
        (forced.cells().iter().filter(|it| it.is_none()).count(), forced.cells().len());
    if open > 0 {
        let why = "because the line sums do not decide them";
        let advice =
            if known_sum.is_none() { "; if you know the sum, give it with --sum" } else { "" };
        note(&format!("{open} of {all} cells stay empty, {why}{advice}"));
    }
    Ok(())
}

/// The steps, numbered, and an empty line to part them from the answer.
fn print_steps(steps: &[String]) -> Outcome {
    let numbered: String = (1..).zip(steps).map(|(n, step)| format!("{n}. {step}\n")).collect();
    print(&(numbered + "\n"))
}
