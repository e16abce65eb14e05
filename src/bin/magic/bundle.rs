//! `magic bundle`: a solution as one file. The Rust is the very source that the binary is built
//! from, followed by a module that stands in for the library.

use magic_squares::problems::{Problem, Runtime};

use crate::args::Args;
use crate::failure::{Failure, Outcome, note};
use crate::streams::print;

#[derive(Clone, Copy)]
enum Language {
    Rust,
    C,
}

const LANGUAGES: [(&str, Language); 4] =
    [("rust", Language::Rust), ("c", Language::C), ("cpp", Language::C), ("c++", Language::C)];

/// A module's name and source.
type Module<'a> = (&'a str, &'a str);

const COUNTED: Module = ("counted", include_str!("../../judge/counted.rs"));
const UNTIL_ZERO: Module = ("until_zero", include_str!("../../judge/until_zero.rs"));
const NO_TERMINAL: Module = ("terminal", "pub fn input_is_typed() -> bool {\n    false\n}\n");
const PRINTER: Module = ("printer", include_str!("../../judge/printer.rs"));
const CONSOLE: Module = ("console", include_str!("../../judge/console.rs"));
const TOKENS: Module = ("tokens", include_str!("../../judge/tokens.rs"));
const DECODE: Module = ("decode", include_str!("../../decode.rs"));
const QUOTE: Module = ("quote", include_str!("../../quote.rs"));

pub fn run(mut args: Args) -> Outcome {
    let Problem { name, site, rust, runtime, c, .. } = *args.problem()?;
    let judge = site.name;
    let language = args.option_among("lang", &LANGUAGES)?.unwrap_or(Language::Rust);
    let is_short = args.flag("short");
    args.finish("bundle")?;
    match (language, c) {
        (Language::C, Some(c)) => print(c),
        (Language::C, None) => {
            Err(Failure::usage(format!("{judge} takes Rust, so {name} has no C; leave out --lang")))
        }
        (Language::Rust, _) => {
            print(&format!("{rust}\n{}", library(runtime, is_short)))?;
            if c.is_some() {
                note(&format!("{judge} itself takes no Rust; to submit there, add --lang c"));
            }
            Ok(())
        }
    }
}

fn library(runtime: Runtime, is_short: bool) -> String {
    match runtime {
        Runtime::Calls => include_str!("../../judge/short/calls.rs").into(),
        Runtime::Counted if is_short => include_str!("../../judge/short/counted.rs").into(),
        Runtime::UntilZero if is_short => include_str!("../../judge/short/until_zero.rs").into(),
        Runtime::Counted => in_full(&[COUNTED]),
        Runtime::UntilZero => in_full(&[UNTIL_ZERO, NO_TERMINAL]),
    }
}

/// The modules that the binary links, so that the file behaves as it does on any input.
fn in_full(input_format: &[Module]) -> String {
    let judge = inline(&[input_format, &[PRINTER, CONSOLE, TOKENS]].concat());
    let library = inline(&[("judge", &judge), DECODE, QUOTE]);
    inline(&[("magic_squares", &library)])
}

/// Wraps each source in a `mod` block, unindented so that it reads as its file does.
fn inline(modules: &[Module]) -> String {
    let block = |(name, source): &Module| format!("pub mod {name} {{\n{source}}} // {name}\n");
    modules.iter().map(block).collect::<Vec<_>>().join("\n")
}
