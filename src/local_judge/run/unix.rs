//! Runs processes on Unix. The standard library can neither set a limit nor signal a process group,
//! and the crate has no `unsafe`, so `/bin/sh` does both.

use std::cell::RefCell;
use std::ffi::OsStr;
use std::fs::{self, DirBuilder, File};
use std::io::{self, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
use std::os::unix::net::UnixStream;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};

use super::{Bounds, Ending, Memory, Workspace};

/// What the shell calls itself in its messages, which tells them from the program's.
const SHELL_NAME: &str = "magic-judge";
/// The signals for passing the limits on CPU time and on a file's size.
const SIGXCPU: i32 = 24;
const SIGXFSZ: i32 = 25;

pub fn create_private_folder(path: &Path) -> io::Result<()> {
    DirBuilder::new().mode(0o700).create(path)
}

/// The file that a shell starts for `path`, if there is one.
pub fn program_at(path: &Path) -> Option<PathBuf> {
    let file = path.metadata().ok()?;
    let is_executable = file.permissions().mode() & 0o111 != 0;
    (file.is_file() && is_executable).then(|| path.into())
}

/// A shell that sets a judge's limits and then becomes `program`.
pub fn as_on_a_judge(program: &OsStr, bounds: Bounds) -> Command {
    // 256 MiB of stack, or the most that the system gives; no core file; and no file past 16 MiB
    // (in blocks of 512 bytes), for a flood that `freopen` has turned away from stdout.
    let mut limits =
        String::from("ulimit -s 262144 || ulimit -s $(ulimit -H -s); ulimit -c 0; ulimit -f 32768");
    if let Some(cpu) = bounds.cpu {
        // The soft limit sends SIGXCPU, which tells it from any other death.
        limits += &format!("; ulimit -S -t {}", cpu.as_secs());
    }
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", &format!("{{ {limits}; }} 2>/dev/null; exec \"$@\""), SHELL_NAME]);
    shell.arg(program);
    shell
}

/// Why that shell could not become the program, if that is how the run ended.
pub fn failure_to_start(ending: Ending, stderr: &[u8]) -> Option<io::Error> {
    let Ending::Failed(status) = ending else { return None };
    let kind = match status.code()? {
        126 => io::ErrorKind::PermissionDenied,
        127 => io::ErrorKind::NotFound,
        _ => return None,
    };
    stderr.starts_with(SHELL_NAME.as_bytes()).then(|| kind.into())
}

/// Starts `command` as the leader of a process group, and gives its stdout and stderr.
///
/// They are pipes, not files: a script that prints each row with `> /dev/stdout` would empty a
/// file each time, and a flood on stderr would fill the disk.
pub fn start(mut command: Command, _: &Workspace) -> io::Result<(Child, [File; 2])> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).process_group(0);
    let mut program = command.spawn()?;
    let stdout = without_blocking(program.stdout.take().expect("it is piped").into())?;
    let stderr = without_blocking(program.stderr.take().expect("it is piped").into())?;
    Ok((program, [stdout, stderr]))
}

/// The standard library offers this switch on sockets only, but it works on any descriptor.
fn without_blocking(pipe: OwnedFd) -> io::Result<File> {
    let as_socket = UnixStream::from(pipe);
    as_socket.set_nonblocking(true)?;
    Ok(OwnedFd::from(as_socket).into())
}

pub fn ending(status: ExitStatus, bounds: Bounds) -> Ending {
    match (status.signal(), bounds.cpu) {
        (Some(SIGXCPU), Some(limit)) => Ending::OutOfCpuTime(limit),
        (Some(SIGXFSZ), _) => Ending::Flooded,
        _ => Ending::of(status),
    }
}

/// Only Linux tells.
pub(super) fn memory(program: &Child) -> Option<Memory> {
    let status = fs::read_to_string(format!("/proc/{}/status", program.id())).ok()?;
    let kib = |label: &str| status.split_once(label)?.1.split_whitespace().next()?.parse().ok();
    Some(Memory { peak_kib: kib("VmHWM:")?, stack_kib: kib("VmStk:")? })
}

/// A shell that stands by to kill each program with all its children, and at last to remove the
/// workspace. It acts on a line from the judge, or on the end of its input, so it also cleans up
/// after a judge that is itself interrupted or killed.
pub struct Janitor {
    /// `None` if there is no shell. Then only the program itself is killed.
    shell: Option<RefCell<Child>>,
}

/// `$1` is the workspace. A first `rm` can fail on a file that a dying process has just made.
const JANITOR: &str = r#"
    trap '' PIPE
    while read group; do
        read go_ahead
        kill -s KILL -- "-$group"
        echo
    done
    command -p rm -rf -- "$1" || command -p rm -rf -- "$1"
"#;

impl Janitor {
    pub fn hire(folder: &Path) -> Self {
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", JANITOR, SHELL_NAME]).arg(folder);
        shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        // In a group of its own, Ctrl-C does not reach it.
        Self { shell: shell.process_group(0).spawn().ok().map(RefCell::new) }
    }

    pub fn take_charge_of(&self, program: &Child) {
        self.tell(&program.id().to_string());
    }

    /// Kills the program and all that it started, and waits until that is done.
    pub fn end(&self, program: &mut Child) {
        self.tell("go ahead");
        if let Some(shell) = &self.shell {
            let _ = shell.borrow_mut().stdout.as_mut().map(|reply| reply.read(&mut [0]));
        }
        let _ = program.kill().and_then(|()| program.wait());
    }

    fn tell(&self, line: &str) {
        if let Some(shell) = &self.shell {
            let _ = shell.borrow_mut().stdin.as_mut().map(|orders| writeln!(orders, "{line}"));
        }
    }
}

impl Drop for Janitor {
    fn drop(&mut self) {
        // Waiting closes the shell's input first.
        let _ = self.shell.as_mut().map(|shell| shell.get_mut().wait());
    }
}
