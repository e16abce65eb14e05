//! The `magic` command reads arguments and prints results. The mathematics is in the library.

mod args;
mod build;
mod bundle;
mod cases;
mod check;
mod failure;
mod hints;
mod judge;
mod other_numbers;
mod progress;
mod puzzle;
#[path = "../../quote.rs"]
mod quote;
mod show;
mod solutions;
mod solve;
mod streams;
mod verdicts;

use std::env;
use std::process::ExitCode;

use args::Args;
use failure::Outcome;
use streams::print;

/// What runs a subcommand, its help page, and the names of its options.
type Command = (fn(Args) -> Outcome, &'static str, &'static str);

const SQUARE_OPTIONS: &str = "method step shift first-rows explain format";
const SOLVE_OPTIONS: &str =
    "diagonal all count explain from step any-numbers sum time-limit format";

const COMMANDS: [(&str, Command); 10] = [
    ("show", (show::run, include_str!("help/show.txt"), "")),
    ("bundle", (bundle::run, include_str!("help/bundle.txt"), "lang")),
    ("judge", (judge::run, include_str!("help/judge.txt"), "recursive time-limit format")),
    ("cases", (cases::run, include_str!("help/cases.txt"), "")),
    ("square", (build::square, include_str!("help/square.txt"), SQUARE_OPTIONS)),
    ("cube", (build::cube, include_str!("help/cube.txt"), "perfect format")),
    ("circle", (build::circle, include_str!("help/circle.txt"), "equal centre format")),
    ("latin", (build::latin, include_str!("help/latin.txt"), "diagonal orthogonal format")),
    ("check", (check::run, include_str!("help/check.txt"), "is format")),
    ("solve", (solve::run, include_str!("help/solve.txt"), SOLVE_OPTIONS)),
];

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn run() -> Outcome {
    let mut args = Args::parse(env::args_os().skip(1))?;
    // Both are taken, as in `magic help check --help`.
    let (help_word, help_flag) = (args.keyword(&[("help", ())]), args.flag("help"));
    let wants_help = help_word.is_some() || help_flag;
    if args.flag("version") {
        return print(concat!("magic ", env!("CARGO_PKG_VERSION"), "\n"));
    } else if wants_help && !args.has_operands() {
        return print(include_str!("help/overview.txt"));
    } else if !args.has_operands() {
        args.check_options("magic", &[], None)?;
    }
    // The value of an unknown option may stand before the command, so the options come first.
    if let Some((name, (_, _, options))) = args.peek_among(&COMMANDS).filter(|_| !wants_help) {
        let options: Vec<&str> = options.split_whitespace().collect();
        let advice = (*name == "judge").then_some(judge::COMMAND_ADVICE);
        args.check_options(&format!("magic {name}"), &options, advice)?;
    }
    let (run, help, _) = args.operand_among("command", &COMMANDS)?;
    if wants_help { print(&help.replace("{problems}\n", &show::table())) } else { run(args) }
}
