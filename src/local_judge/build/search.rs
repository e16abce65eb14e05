//! Finds this machine's compiler for a language.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::io;
use std::path::{self, Path};

use super::toolchain::Toolchain;
use crate::local_judge::run::is_executable;
use crate::{Error, ErrorKind};

/// The words of the compiler that the user names, or else each usual one that is in `PATH`.
pub fn compilers(toolchain: &Toolchain) -> Vec<Vec<OsString>> {
    if let Some(chosen) = variable(toolchain.compiler_variable) {
        return vec![words_of(&chosen)];
    }
    let usual = toolchain.compilers.iter().filter(|name| is_in_path(name));
    usual.map(|name| vec![name.into()]).collect()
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

fn is_in_path(program: &str) -> bool {
    let (folders, file) = (env::var_os("PATH").unwrap_or_default(), [program, EXE_SUFFIX].concat());
    env::split_paths(&folders).any(|folder| is_executable(&folder.join(&file)))
}

pub fn none_found(toolchain: &Toolchain) -> Error {
    let (language, names) = (toolchain.language, toolchain.compilers.join(" or "));
    let what = if cfg!(windows) && toolchain.is_c_or_cpp() { "MinGW" } else { "one" };
    let mut why = format!("cannot judge {language}, because PATH has no {names}. Install {what}");
    why.extend(toolchain.compiler_variable.map(|name| format!(", or set {name} to a compiler")));
    ErrorKind::Io(io::ErrorKind::NotFound).because(why)
}
