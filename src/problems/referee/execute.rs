//! Runs a program on one input, and returns promptly whatever it does.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::{self, Child, Command, ExitStatus};
use std::time::{Duration, Instant, UNIX_EPOCH};
use std::{env, thread};

use super::Solution;
use super::capture::{Capture, Keep};
use crate::{Error, ErrorKind, Result};

pub const MAX_OUTPUT_MIB: usize = 16;
const MAX_OUTPUT: usize = MAX_OUTPUT_MIB << 20;
const STDERR_KEPT: usize = 4096;
/// The standard library cannot wait for a process with a timeout, so it is asked this often.
const POLL: Duration = Duration::from_micros(500);

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    /// It was stopped at this limit.
    TimedOut(Duration),
    /// It printed too much.
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    /// With each CRLF made `\n`, since that is how C on Windows ends a line.
    pub stdout: Vec<u8>,
    /// Its end only.
    pub stderr: Vec<u8>,
}

pub fn execute(solution: &Solution, input: &str) -> Result<Run> {
    let Solution { program, arguments, time_limit } = solution;
    let failed = |error: io::Error| Error::io("run the test", &error);
    let stdout = Capture::start(Keep::First(MAX_OUTPUT)).map_err(failed)?;
    let stderr = Capture::start(Keep::Last(STDERR_KEPT)).map_err(failed)?;
    let mut command = Command::new(program);
    command.args(arguments).stdin(input_file(input)?);
    command.stdout(stdout.pipe.try_clone().map_err(failed)?);
    command.stderr(stderr.pipe.try_clone().map_err(failed)?);

    let running = Running::start(command).map_err(|error| cannot_start(program, &error))?;
    let ending = running.watch(&stdout, *time_limit).map_err(failed)?;
    let mut stdout = stdout.finish().map_err(failed)?;
    let ending = if stdout.len() > MAX_OUTPUT { Ending::Flooded } else { ending };
    drop_cr_before_lf(&mut stdout);
    Ok(Run { ending, stdout, stderr: stderr.finish().map_err(failed)? })
}

/// A file, as judges give, and not a pipe: solutions that read fast ask for the size of stdin.
fn input_file(input: &str) -> Result<File> {
    let moment = UNIX_EPOCH.elapsed().unwrap_or_default().as_nanos();
    let path = env::temp_dir().join(format!("magic-judge-{}-{moment}.in", process::id()));
    let create = || -> io::Result<File> {
        let mut file = File::create_new(&path)?;
        fs::remove_file(&path)?; // It lasts while it is open.
        file.write_all(input.as_bytes())?;
        file.rewind()?;
        Ok(file)
    };
    create().map_err(|error| Error::io(&format!("write the input to {path:?}"), &error))
}

fn cannot_start(program: &OsStr, error: &io::Error) -> Error {
    let is_missing = error.kind() == io::ErrorKind::NotFound;
    let (path, name) = (Path::new(program), program.to_string_lossy());
    let hint = match path.is_file() {
        true if is_missing && path.components().count() == 1 => {
            "; to run a file here, put ./ first"
        }
        true => "; compile a source first, or put its interpreter before it",
        false if name.contains(' ') => "; there is no shell, so give each word as its own argument",
        false => "",
    };
    ErrorKind::Io(error.kind()).because(format!("cannot start {name:?}: {error}{hint}"))
}

/// In place, as the output may be large.
fn drop_cr_before_lf(bytes: &mut Vec<u8>) {
    let mut kept = 0;
    for at in 0..bytes.len() {
        if !bytes[at..].starts_with(b"\r\n") {
            bytes[kept] = bytes[at];
            kept += 1;
        }
    }
    bytes.truncate(kept);
}

/// A program that is killed when this is dropped. On Unix, so is all that it started.
struct Running {
    program: Child,
    undertaker: Option<Child>,
}

impl Running {
    /// The standard library cannot signal a process group, so a shell stands by to do it when its
    /// input closes. That also happens if the judge itself is interrupted.
    #[cfg(unix)]
    fn start(mut command: Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", "read group && { read end; kill -s KILL -- -$group; }"]).process_group(0);
        shell.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let undertaker = shell.spawn().ok();
        let program = command.process_group(0).spawn()?;
        if let Some(mut orders) = undertaker.as_ref().and_then(|shell| shell.stdin.as_ref()) {
            let _ = writeln!(orders, "{}", program.id());
        }
        Ok(Self { program, undertaker })
    }

    #[cfg(not(unix))]
    fn start(mut command: Command) -> io::Result<Self> {
        Ok(Self { program: command.spawn()?, undertaker: None })
    }

    fn watch(mut self, stdout: &Capture, time_limit: Option<Duration>) -> io::Result<Ending> {
        let started = Instant::now();
        loop {
            if let Some(status) = self.program.try_wait()? {
                return Ok(Ending::Exited(status));
            } else if stdout.is_full() {
                return Ok(Ending::Flooded);
            } else if let Some(limit) = time_limit.filter(|&limit| started.elapsed() > limit) {
                return Ok(Ending::TimedOut(limit));
            }
            thread::sleep(POLL);
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Waiting closes the shell's input first.
        let _ = self.undertaker.as_mut().map(Child::wait);
        let _ = self.program.kill().and_then(|()| self.program.wait());
    }
}
