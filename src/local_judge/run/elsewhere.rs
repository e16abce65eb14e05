//! Runs processes on systems other than Unix. It measures real time and no memory, and it kills
//! only the program itself. `unix.rs` says what each item is for.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};

use super::{Bounds, Ending, Memory, Workspace};

pub fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::create_dir(path)
}

/// A file with no extension is no program. pyenv-win has such a `python`, beside its `python.bat`.
pub fn program_at(path: &Path) -> Option<PathBuf> {
    let with_ending = |ending: &str| {
        let mut name = path.as_os_str().to_owned();
        name.push(ending);
        PathBuf::from(name)
    };
    let files = [".exe", ".bat", ".cmd", ""].map(with_ending);
    files.into_iter().find(|file| file.extension().is_some() && file.is_file())
}

pub fn as_on_a_judge(program: &OsStr, _: Bounds) -> Command {
    Command::new(program)
}

pub fn failure_to_start(_: Ending, _: &[u8]) -> Option<io::Error> {
    None
}

/// The streams are files, which unlike pipes can be read here without waiting.
pub fn start(mut command: Command, workspace: &Workspace) -> io::Result<(Child, [File; 2])> {
    let [stdout, stderr] = ["stdout", "stderr"].map(|name| workspace.path(name));
    command.stdout(File::create(&stdout)?).stderr(File::create(&stderr)?);
    let streams = [File::open(stdout)?, File::open(stderr)?];
    Ok((command.spawn()?, streams))
}

pub fn ending(status: ExitStatus, _: Bounds) -> Ending {
    Ending::of(status)
}

pub(super) fn memory(_: &Child) -> Option<Memory> {
    None
}

pub struct Janitor;

impl Janitor {
    pub fn hire(_: &Path) -> Self {
        Self
    }

    pub fn take_charge_of(&self, _: &Child) {}

    pub fn end(&self, program: &mut Child) {
        let _ = program.kill().and_then(|()| program.wait());
    }
}
