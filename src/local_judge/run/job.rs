//! A job says which program to start, where to start it, and with which limits.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use super::{Workspace, environment, system};
use crate::{Error, ErrorKind};

/// A command line.
#[derive(Clone)]
pub struct Job {
    /// The program, then its arguments.
    words: Vec<OsString>,
    environment: Vec<(&'static str, String)>,
    pub setting: Setting,
}

/// Where a job runs, and with which variables.
#[derive(Clone, PartialEq)]
pub enum Setting {
    /// In the current folder, with nothing changed: the user's own command.
    Here,
    /// Beside the copy of the source, without the `hidden` variables: a compiler.
    Folder { folder: PathBuf, hidden: Vec<OsString> },
    /// In an empty folder, with a judge's large stack and few variables: a program built here.
    EmptyFolder,
}

/// What one run may take. `None` is no limit.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub clock: Option<Duration>,
    /// In whole seconds.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix limits CPU time"))]
    pub cpu: Option<Duration>,
    pub memory_mib: Option<u64>,
}

impl Bounds {
    pub fn by_the_clock(limit: Duration) -> Self {
        Self { clock: Some(limit), cpu: None, memory_mib: None }
    }

    /// As a judge counts time, so that a busy machine does not fail a right program. The clock
    /// only stops one that waits for ever. Where CPU time cannot be limited, it does both.
    pub fn by_cpu_time(seconds: u64) -> Self {
        let limit = Duration::from_secs(seconds);
        if cfg!(unix) {
            Self { cpu: Some(limit), ..Self::by_the_clock(3 * limit) }
        } else {
            Self::by_the_clock(limit)
        }
    }
}

impl Job {
    /// `words` must not be empty.
    pub fn new(words: Vec<OsString>, setting: Setting) -> Self {
        Self { words, environment: Vec::new(), setting }
    }

    /// A bare name is looked for in `PATH` only if there is no such file here.
    pub fn of_program(path: &Path) -> Self {
        let is_bare_name_of_a_file = path.components().count() == 1 && path.exists();
        let path = if is_bare_name_of_a_file { Path::new(".").join(path) } else { path.into() };
        Self::new(vec![path.into()], Setting::Here)
    }

    /// The same job, with one more argument at its end.
    pub fn with_argument(mut self, argument: &str) -> Self {
        self.words.push(argument.into());
        self
    }

    /// The program, for messages.
    pub fn program(&self) -> String {
        self.words[0].to_string_lossy().into()
    }

    /// The same job, with one more variable in its environment.
    pub fn with(mut self, variable: &'static str, value: &str) -> Self {
        self.environment.push((variable, value.into()));
        self
    }

    pub(super) fn command(&self, bounds: Bounds, workspace: &Workspace) -> io::Result<Command> {
        let program = &self.words[0];
        let mut command = match self.setting {
            Setting::EmptyFolder => system::as_on_a_judge(program, bounds),
            _ => Command::new(program),
        };
        match &self.setting {
            Setting::Here => {}
            Setting::Folder { folder, hidden } => {
                for variable in hidden {
                    command.env_remove(variable);
                }
                // A compiler that is killed leaves its temporary files, so they go with the rest.
                command.current_dir(folder).env("TMPDIR", workspace.path(""));
            }
            Setting::EmptyFolder => {
                command.env_clear().envs(environment::needed_to_start());
                command.current_dir(workspace.empty_folder()?).env("TMPDIR", workspace.path(""));
            }
        }
        command.args(&self.words[1..]).envs(self.environment.iter().cloned());
        Ok(command)
    }

    pub(super) fn cannot_start(&self, error: &io::Error) -> Error {
        let (path, name) = (Path::new(&self.words[0]), self.program());
        let is_missing = error.kind() == io::ErrorKind::NotFound;
        let is_bare_name = path.components().count() == 1;
        let advice = match self.setting {
            Setting::Here if path.is_file() && is_missing && is_bare_name => {
                ". To run a file in this folder, put ./ first"
            }
            _ if cfg!(unix) && path.is_file() && is_missing => {
                ". The file exists, so check the interpreter that its #! line names"
            }
            Setting::Here if path.is_file() => {
                ". Give a source in C, C++, Rust, Java or Python without --. For another \
                 language, compile it first, or give its command after --"
            }
            Setting::Here if name.contains(' ') => {
                ". There is no shell, so give each word as a separate argument"
            }
            _ => "",
        };
        ErrorKind::Io(error.kind()).because(format!("cannot start {path:?}: {error}{advice}"))
    }
}
