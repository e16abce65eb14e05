//! The `magic` command: arguments, reports and exit statuses. The mathematics is in the library.

mod args;
mod build;
mod bundle;
mod check;
mod failure;
mod help;
mod progress;
#[path = "../../quote.rs"]
mod quote;
mod solve;
mod streams;

use std::env;
use std::process::ExitCode;

use args::Args;
use failure::Outcome;
use streams::print;

/// A subcommand's help text, and the function that carries it out.
type Command = (&'static str, fn(Args) -> Outcome);

const COMMANDS: [(&str, Command); 7] = [
    ("square", (help::SQUARE, build::square)),
    ("cube", (help::CUBE, build::cube)),
    ("circle", (help::CIRCLE, build::circle)),
    ("latin", (help::LATIN, build::latin)),
    ("check", (help::CHECK, check::run)),
    ("solve", (help::SOLVE, solve::run)),
    ("bundle", (help::BUNDLE, bundle::run)),
];

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn run() -> Outcome {
    let mut args = Args::parse(env::args_os().skip(1))?;
    if args.flag("version") {
        return print(concat!("magic ", env!("CARGO_PKG_VERSION"), "\n"));
    }
    let wants_help = args.flag("help") | args.keyword(&[("help", ())]).is_some();
    if wants_help && !args.has_operands() {
        return print(help::OVERVIEW);
    }
    let (help, command) = args.operand_among("command", &COMMANDS)?;
    if wants_help { print(&help::filled_in(help)) } else { command(args) }
}
