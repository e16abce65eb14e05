//! `magic bundle`: a solution as one file. The Rust is the very source that the binary is built
//! from, followed by the modules it uses.

use crate::args::Args;
use crate::failure::{Outcome, note};
use crate::streams::print;

/// A module's name and source.
type Module = (&'static str, &'static str);

struct Problem {
    rust: &'static str,
    protocol: Module,
    c: &'static str,
}

const HDU_1998: Problem = Problem {
    rust: include_str!("../hdu1998.rs"),
    protocol: ("counted", include_str!("../../judge/counted.rs")),
    c: include_str!("../../judge/hdu1998.c"),
};
const HDU_2183: Problem = Problem {
    rust: include_str!("../hdu2183.rs"),
    protocol: ("until_zero", include_str!("../../judge/until_zero.rs")),
    c: include_str!("../../judge/hdu2183.c"),
};
const CONSOLE: Module = ("console", include_str!("../../judge/console.rs"));
const TOKENS: Module = ("tokens", include_str!("../../judge/tokens.rs"));
const DECODE: Module = ("decode", include_str!("../../decode.rs"));
const QUOTE: Module = ("quote", include_str!("../../quote.rs"));

pub fn run(mut args: Args) -> Outcome {
    let problems = [("hdu1998", &HDU_1998), ("hdu2183", &HDU_2183)];
    let problem = args.operand_among("problem", &problems)?;
    let in_c = args.option_among("lang", &[("rust", false), ("c", true)])?;
    args.finish("bundle")?;
    if in_c == Some(true) {
        return print(problem.c);
    }
    let judge = inline(&[problem.protocol, CONSOLE, TOKENS]);
    let library = inline(&[("judge", &judge), DECODE, QUOTE]);
    print(&format!("{}\n{}", problem.rust, inline(&[("magic_squares", &library)])))?;
    note("HDU itself takes no Rust; to submit there, add --lang c");
    Ok(())
}

/// Wraps each source in a `mod` block, unindented so that it reads as its file does.
fn inline(modules: &[(&str, &str)]) -> String {
    let block =
        |(name, source): &(&str, &str)| format!("pub mod {name} {{\n{source}}} // {name}\n");
    modules.iter().map(block).collect::<Vec<_>>().join("\n")
}
