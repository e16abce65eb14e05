//! Finds this machine's compiler for a language.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, io};

use super::messages::as_text;
use super::outcome::machine_fault;
use super::toolchain::Toolchain;
use crate::local_judge::run::{Bounds, Job, Setting, Workspace, find_program};
use crate::{Error, ErrorKind, Result};

const TIME_TO_ANSWER: Duration = Duration::from_secs(60);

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

    /// The file that starts when the user types this name, in their own folder and environment.
    /// A launcher or a version manager chooses by those, and a source runs with neither.
    pub fn behind_any_launcher(self, toolchain: &Toolchain, workspace: &Workspace) -> Result<Self> {
        let Some(question) = toolchain.prints_own_path else { return Ok(self) };
        let job = Job::new(self.words(), Setting::Here).with_argument("-c").with_argument(question);
        let run = workspace.run(&job, "", Bounds::by_the_clock(TIME_TO_ANSWER))?;
        let answer = as_text(&run.stdout);
        // A launcher may print lines of its own.
        match answer.lines().map(Path::new).rfind(|path| path.is_absolute() && path.is_file()) {
            Some(path) => Ok(Self { program: path.into(), ..self }),
            None => {
                let said = as_text(&run.stderr) + &answer;
                Err(machine_fault(&self.name, "does not start Python 3", &said))
            }
        }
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
