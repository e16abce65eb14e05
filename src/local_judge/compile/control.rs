//! A source is blamed only if an empty program fares better with the same tools.

use super::build::Build;
use super::compiler::Compiler;
use super::fault::machine_fault;
use super::messages::as_text;
use super::outcome::{Outcome, Rejection};
use super::source::Source;
use crate::local_judge::run::{Bounds, Ending};
use crate::problems::Language;
use crate::{Error, Result};

/// The folder where an empty program is built.
const CONTROL: &str = "control";

const FEW_VARIABLES: &str = "A source gets only a few environment variables. If your tools need \
    others, give a command after --, which gets them all";

/// How the headers start that every site has, but that come only with gcc's own library.
const OF_GCC: [&str; 4] = ["ext/", "bits/extc++.h", "tr1/", "tr2/"];
/// One that is sure to be among them.
const KNOWN_OF_GCC: &str = "ext/rope";

fn build_an_empty_program<'a>(compiler: &Compiler<'a>, header: Option<&str>) -> Outcome<'a> {
    let include = header.map(|name| format!("#include <{name}>\n")).unwrap_or_default();
    let text = include + compiler.toolchain.empty_program;
    compiler.build(CONTROL, &Source::new(compiler.toolchain, &text))
}

/// Fails if an empty program dies too, as it does where `java` is older than `javac`.
pub fn check_that_programs_start(compiler: &Compiler, bounds: Bounds) -> Result<()> {
    let Outcome::Built(control) = build_an_empty_program(compiler, None) else { return Ok(()) };
    let run = compiler.workspace.run(&control.job, "", bounds)?;
    let Ending::Failed(_) = run.ending else { return Ok(()) };
    let said = as_text(&[run.stderr, run.stdout].concat());
    let symptom = format!("cannot run even an empty program, which {}", run.ending);
    let fault = machine_fault(&control.job.program(), &symptom, &said);
    Err(fault.kind().because(format!("{fault}. {FEW_VARIABLES}")))
}

/// Fails if the compiler of this `rejection` rejects an empty program too.
pub fn check_that_programs_build(rejection: &Rejection) -> Result<()> {
    let Build { compiler, source, .. } = &rejection.build;
    // The header itself may be broken, as that of MinGW-w64 8.1 is under C++17.
    let suspect = (rejection.reach(), "bits/stdc++.h");
    let is_in_it = is_for_cpp(compiler) && source.code.includes().any(|it| it == suspect);
    match build_an_empty_program(compiler, is_in_it.then_some(suspect.1)) {
        Outcome::Built(_) => Ok(()),
        Outcome::Rejected(it) => Err(it.build.fault("cannot compile even an empty program")),
        Outcome::MachineFault(error) => Err(error),
    }
}

/// Where the compiler has gcc's headers, a name that it does not find is a typo.
pub fn lack_of_gccs_headers(rejection: &Rejection) -> Option<Error> {
    let compiler = &rejection.build.compiler;
    let header = rejection.first_error()?.missing_header().filter(|_| is_for_cpp(compiler))?;
    let is_lacking = OF_GCC.iter().any(|start| header.starts_with(start))
        && !matches!(build_an_empty_program(compiler, Some(KNOWN_OF_GCC)), Outcome::Built(_));
    let symptom = format!(
        "does not have gcc's own headers, such as <{header}>, but {} has them. Set CXX to g++. \
         On a Mac, g++ is clang too, so install gcc and use a name such as g++-15",
        compiler.site.name
    );
    is_lacking.then(|| machine_fault(&compiler.tool.name, &symptom, ""))
}

fn is_for_cpp(compiler: &Compiler) -> bool {
    compiler.toolchain.language == Language::Cpp
}
