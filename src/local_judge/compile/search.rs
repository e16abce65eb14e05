//! Finds this machine's compiler for a language.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, io};

use super::toolchain::Toolchain;
use crate::local_judge::run::find_program;
use crate::{Error, ErrorKind};

/// A compiler that this machine has.
#[derive(Clone)]
pub struct Tool {
    /// As the user knows it, such as `cc` or `ccache gcc`.
    pub name: String,
    pub program: PathBuf,
    /// Those that came with it, such as that `gcc`.
    pub arguments: Vec<String>,
}

impl Tool {
    /// `CC` may be one path with spaces in it, or several words.
    fn find(name: &str) -> Option<Self> {
        let is_one_path = Path::new(name).is_file();
        let words = if is_one_path { vec![name] } else { name.split_whitespace().collect() };
        let (program, arguments) = words.split_first()?;
        let arguments = arguments.iter().map(|&word| word.into()).collect();
        Some(Self { name: name.into(), program: find_program(program)?, arguments })
    }

    /// The words that start it.
    pub fn words(&self) -> Vec<OsString> {
        let arguments = self.arguments.iter().map(OsString::from);
        [self.program.clone().into()].into_iter().chain(arguments).collect()
    }
}

/// The compiler that the user names, or else each usual one. Those that are absent are left out.
pub fn installed(toolchain: &Toolchain) -> Vec<Tool> {
    match variable(toolchain.compiler_variable) {
        Some(chosen) => Vec::from_iter(Tool::find(&chosen)),
        None => toolchain.compilers.iter().filter_map(|name| Tool::find(name)).collect(),
    }
}

/// The value of an environment variable, unless it is empty.
pub fn variable(name: Option<&str>) -> Option<String> {
    env::var(name?).ok().filter(|value| !value.trim().is_empty())
}

pub fn none_found(toolchain: &Toolchain) -> Error {
    let chosen = variable(toolchain.compiler_variable).map(|name| format!("{name:?}"));
    let names = chosen.unwrap_or(toolchain.compilers.join(" or "));
    let what = if cfg!(windows) && toolchain.is_c_or_cpp() { "MinGW" } else { "one" };
    let mut why = format!("cannot find {names}, so the source cannot be built. Install {what}");
    why.extend(toolchain.compiler_variable.map(|name| format!(", or set {name} to a compiler")));
    ErrorKind::Io(io::ErrorKind::NotFound).because(why)
}
