//! The `magic` command reads arguments and prints results. The mathematics is in the library.

mod args;
mod build;
mod bundle;
mod cases;
mod check;
mod failure;
mod help;
mod hints;
mod judge;
mod progress;
mod puzzle;
#[path = "../../quote.rs"]
mod quote;
mod show;
mod solve;
mod streams;
mod verdicts;

use std::env;
use std::process::ExitCode;

use args::Args;
use failure::Outcome;
use streams::print;

#[derive(Clone, Copy)]
struct Command {
    run: fn(Args) -> Outcome,
    help: &'static str,
    /// The names of its options, parted by spaces.
    options: &'static str,
}

const COMMANDS: [(&str, Command); 10] = [
    ("show", command(show::run, help::SHOW, "")),
    ("bundle", command(bundle::run, help::BUNDLE, "lang")),
    ("judge", command(judge::run, help::JUDGE, "time-limit format")),
    ("cases", command(cases::run, help::CASES, "")),
    ("square", command(build::square, help::SQUARE, "method step shift first-rows explain format")),
    ("cube", command(build::cube, help::CUBE, "perfect format")),
    ("circle", command(build::circle, help::CIRCLE, "equal centre format")),
    ("latin", command(build::latin, help::LATIN, "diagonal orthogonal format")),
    ("check", command(check::run, help::CHECK, "is format")),
    (
        "solve",
        command(
            solve::run,
            help::SOLVE,
            "diagonal all count explain any-numbers sum time-limit format",
        ),
    ),
];

const fn command(run: fn(Args) -> Outcome, help: &'static str, options: &'static str) -> Command {
    Command { run, help, options }
}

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
        return print(help::OVERVIEW);
    } else if !args.has_operands() {
        args.check_options("magic", &[])?;
    }
    // The value of an unknown option may stand before the command, so the options come first.
    if let Some((name, command)) = args.peek_among(&COMMANDS).filter(|_| !wants_help) {
        let options: Vec<&str> = command.options.split_whitespace().collect();
        args.check_options(&format!("magic {name}"), &options)?;
    }
    let command = args.operand_among("command", &COMMANDS)?;
    if wants_help { print(&help::filled_in(command.help)) } else { (command.run)(args) }
}
