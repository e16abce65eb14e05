//! Runs a program on one input. It returns quickly, whatever the program does.
//!
//! The standard library cannot wait for a process with a timeout, so the program is watched: its
//! output is collected, and its time and memory are looked at, two thousand times a second.

mod capture;
mod ending;
mod environment;
mod job;
mod lookup;
mod verdict;
mod workspace;

// What differs between systems. The two files have the same items.
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "elsewhere.rs")]
mod system;

pub use ending::Ending;
pub use environment::secrets_named_in;
pub use job::{Bounds, Job, Setting};
pub use lookup::{find_program, is_a_command_hidden_here};
pub use verdict::Verdict;
pub use workspace::Workspace;

use std::fs::{self, File};
use std::io::{self, Seek};
use std::process::Child;
use std::thread;
use std::time::{Duration, Instant};

use crate::{Error, Result};
use capture::Capture;

const POLL: Duration = Duration::from_micros(500);

/// All that a program did.
pub struct Run {
    pub ending: Ending,
    /// With each CRLF made `\n`, since that is how C on Windows ends a line.
    pub stdout: Vec<u8>,
    /// The first line of it, counted from 1, that was written with `\n` and not CRLF.
    pub first_bare_newline: Option<usize>,
    /// Without its middle, if it is very long.
    pub stderr: Vec<u8>,
    pub has_read_stdin: bool,
    /// The name of a file that it left in its folder, where that was empty.
    pub file_written: Option<String>,
}

/// The most that a running program has held so far, and how far its stack has grown.
#[derive(Default)]
struct Memory {
    peak_kib: u64,
    stack_kib: u64,
}

impl Workspace {
    pub fn run(&self, job: &Job, input: &str, bounds: Bounds) -> Result<Run> {
        let failed = |error: io::Error| Error::io("run the test", &error);
        let mut command = job.command(bounds, self).map_err(failed)?;
        let mut stdin = self.input_file(input).map_err(failed)?;
        command.stdin(stdin.try_clone().map_err(failed)?);

        let (mut program, streams) =
            system::start(command, self).map_err(|error| job.cannot_start(&error))?;
        self.janitor.take_charge_of(&program);
        let mut capture = Capture::new(streams);
        let ending = watch(&mut program, &mut capture, bounds);
        self.janitor.end(&mut program);

        capture.collect();
        let ending = if capture.is_flooded() { Ending::Flooded } else { ending.map_err(failed)? };
        let first_bare_newline = capture.first_bare_newline();
        let (stdout, stderr) = capture.finish();
        if let Some(error) = system::failure_to_start(ending, &stderr) {
            return Err(job.cannot_start(&error));
        }
        // The program's stdin shares its position with this handle.
        let has_read_stdin = stdin.stream_position().map_err(failed)? > 0;
        let file_written = self.file_written().filter(|_| job.setting == Setting::EmptyFolder);
        Ok(Run { ending, stdout, first_bare_newline, stderr, has_read_stdin, file_written })
    }

    /// A file, as judges give, and not a pipe: solutions that read fast ask for the size of stdin.
    fn input_file(&self, input: &str) -> io::Result<File> {
        let path = self.path("input");
        fs::write(&path, input)?;
        File::open(path)
    }
}

/// Returns once the program has ended or has passed a bound, and leaves it as it is.
fn watch(program: &mut Child, capture: &mut Capture, bounds: Bounds) -> io::Result<Ending> {
    let started = Instant::now();
    // Endless recursion passes the limit on memory long before it overflows so large a stack, yet
    // the overflow is the fault. So a program whose stack took it past the limit may go on.
    let mut if_it_succeeds = Ending::Succeeded;
    loop {
        if let Some(status) = program.try_wait()? {
            return Ok(match system::ending(status, bounds) {
                Ending::Succeeded => if_it_succeeds,
                failure => failure,
            });
        }
        let has_written = capture.collect();
        if capture.is_flooded() {
            return Ok(Ending::Flooded);
        }
        if let Some(limit) = bounds.clock.filter(|&limit| started.elapsed() > limit) {
            return Ok(Ending::OutOfClockTime(limit));
        }
        if let Some(mib) = bounds.memory_mib {
            let Memory { peak_kib, stack_kib } = system::memory(program).unwrap_or_default();
            if peak_kib.saturating_sub(stack_kib) > mib * 1024 {
                return Ok(Ending::OutOfMemory { mib });
            } else if peak_kib > mib * 1024 {
                if_it_succeeds = Ending::OutOfMemory { mib };
            }
        }
        // A program that is writing would wait at a full pipe for as long as this sleeps.
        if !has_written {
            thread::sleep(POLL);
        }
    }
}
