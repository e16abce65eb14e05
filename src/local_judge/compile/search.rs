//! Finds this machine's compiler for a language.

use std::ffi::OsString;
use std::path::{self, Path};
use std::{env, io};

use super::toolchain::Toolchain;
use crate::{Error, ErrorKind};

/// The words of the compiler that the user names, or else those of each usual one.
pub fn compilers(toolchain: &Toolchain) -> Vec<Vec<OsString>> {
    match variable(toolchain.compiler_variable) {
        Some(chosen) => vec![words_of(&chosen)],
        None => toolchain.compilers.iter().map(|name| vec![name.into()]).collect(),
    }
}

/// The value of an environment variable, unless it is empty.
pub fn variable(name: Option<&str>) -> Option<String> {
    env::var(name?).ok().filter(|value| !value.trim().is_empty())
}

/// `CC` may be one path with spaces in it, or several words, as in `ccache gcc`.
fn words_of(compiler: &str) -> Vec<OsString> {
    let mut words: Vec<OsString> = match Path::new(compiler).is_file() {
        true => vec![compiler.into()],
        false => compiler.split_whitespace().map(OsString::from).collect(),
    };
    // `./cc` is meant from here, not from the workspace.
    if Path::new(&words[0]).components().count() > 1 {
        words[0] = path::absolute(&words[0]).map_or(words[0].clone(), OsString::from);
    }
    words
}

pub fn none_found(toolchain: &Toolchain) -> Error {
    let chosen = variable(toolchain.compiler_variable).map(|name| format!("{name:?}"));
    let names = chosen.unwrap_or(toolchain.compilers.join(" or "));
    let what = if cfg!(windows) && toolchain.is_c_or_cpp() { "MinGW" } else { "one" };
    let mut why = format!("cannot find {names}, so the source cannot be built. Install {what}");
    why.extend(toolchain.compiler_variable.map(|name| format!(", or set {name} to a compiler")));
    ErrorKind::Io(io::ErrorKind::NotFound).because(why)
}
