//! `magic bundle` prints a solution as one file, in a language that its judge takes.
//!
//! The Rust is the source of the binary itself, followed by a short module that stands in for the
//! library.

use magic_squares::problems::{self, Problem};

use crate::args::Args;
use crate::failure::{Failure, Outcome, note};
use crate::solutions::{self, Solution};
use crate::streams::print;

#[derive(Clone, Copy)]
enum Language {
    Rust,
    C,
}

const LIST: &str = "src/bin/magic/solutions.rs";

const LANGUAGES: [(&str, Language); 4] =
    [("rust", Language::Rust), ("c", Language::C), ("cpp", Language::C), ("c++", Language::C)];

pub fn run(mut args: Args) -> Outcome {
    let Problem { name, site, .. } = *args.problem()?;
    let judge = site.name;
    let language = args.option_among("lang", &LANGUAGES)?;
    args.finish("bundle")?;
    let unlisted = || Failure::usage(format!("{LIST} lists no solution to {name}"));
    let Solution { rust, c, .. } = *solutions::named(name).ok_or_else(unlisted)?;
    let takes_rust = site.languages.contains(&problems::Language::Rust);
    match (language, c) {
        (None | Some(Language::C), Some(c)) => print(c),
        (None | Some(Language::C), None) if !takes_rust => Err(Failure::usage(format!(
            "{judge} does not take Rust, but {LIST} lists no solution to {name} in C"
        ))),
        (Some(Language::C), None) => Err(Failure::usage(format!(
            "{name} has no solution in C, because {judge} takes Rust; leave out --lang"
        ))),
        (None | Some(Language::Rust), _) => {
            print(&format!("{rust}\n{}", short_library(rust)))?;
            if !takes_rust {
                note(&format!("{judge} does not take Rust; to submit there, leave out --lang"));
            }
            Ok(())
        }
    }
}

/// The short form of the module that `solution` imports.
fn short_library(solution: &str) -> &'static str {
    if solution.contains("judge::counted") {
        include_str!("../../judge/short/counted.rs")
    } else if solution.contains("judge::until_zero") {
        include_str!("../../judge/short/until_zero.rs")
    } else {
        include_str!("../../judge/short/calls.rs")
    }
}
