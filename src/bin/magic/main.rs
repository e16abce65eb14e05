//! The `magic` command: arguments, reports and exit statuses. The mathematics is in the library.

mod args;
mod bundle;
mod failure;
mod help;
#[path = "../../quote.rs"]
mod quote;

use std::env;
use std::io::{self, Write};
use std::process::ExitCode;

use args::Args;
use failure::Outcome;

/// A subcommand's help text, and the function that carries it out.
type Command = (&'static str, fn(Args) -> Outcome);

const COMMANDS: [(&str, Command); 1] = [("bundle", (help::BUNDLE, bundle::run))];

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
    if wants_help { print(help) } else { command(args) }
}

fn print(text: &str) -> Outcome {
    let mut stdout = io::stdout();
    stdout.write_all(text.as_bytes())?;
    Ok(stdout.flush()?)
}
