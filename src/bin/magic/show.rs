//! `magic show` prints the statement of one problem, or the list of all problems.

use magic_squares::problems::{Limits, PROBLEMS};

use crate::args::Args;
use crate::failure::Outcome;
use crate::streams::print;

pub fn run(mut args: Args) -> Outcome {
    let text = if args.has_operands() { args.problem()?.shown() } else { table() };
    args.finish("show")?;
    print(&text)
}

/// The problems, a line each.
pub fn table() -> String {
    let row = |[name, summary, site, limits]: [&str; 4]| {
        format!("  {name:11}{summary:34}{site:18}{limits}\n")
    };
    let mut table = row(["PROBLEM", "asks for", "judge", "limits"]);
    for problem in PROBLEMS {
        let site = format!("{} {}", problem.site.name, problem.number);
        let limits = match problem.limits {
            Limits { seconds, are_assumed: true, .. } => format!("{seconds} s, assumed"),
            Limits { seconds, memory_mib: Some(mib), .. } => format!("{seconds} s, {mib} MiB"),
            Limits { seconds, .. } => format!("{seconds} s"),
        };
        table += &row([problem.name, problem.statement.summary, &site, &limits]);
    }
    table
}
