//! Holds the `--help` pages. Each page is a text file in this folder.

use crate::show;

pub const OVERVIEW: &str = include_str!("overview.txt");
pub const SQUARE: &str = include_str!("square.txt");
pub const CUBE: &str = include_str!("cube.txt");
pub const CIRCLE: &str = include_str!("circle.txt");
pub const LATIN: &str = include_str!("latin.txt");
pub const CHECK: &str = include_str!("check.txt");
pub const SOLVE: &str = include_str!("solve.txt");
pub const SHOW: &str = include_str!("show.txt");
pub const BUNDLE: &str = include_str!("bundle.txt");
pub const JUDGE: &str = include_str!("judge.txt");
pub const CASES: &str = include_str!("cases.txt");

/// A help text, with the table of problems if it has a place for it.
pub fn filled_in(help: &str) -> String {
    help.replace("{problems}\n", &show::table())
}
