//! Says how a run ended. It prints as the words that follow "the program".

use std::fmt;
use std::process::ExitStatus;
use std::time::Duration;

use super::capture::MAX_OUTPUT_MIB;

#[derive(Clone, Copy)]
pub enum Ending {
    /// By itself, with status 0.
    Succeeded,
    /// By a signal, or with another status.
    Failed(ExitStatus),
    OutOfClockTime(Duration),
    OutOfCpuTime(Duration),
    OutOfMemory {
        mib: u64,
    },
    /// It printed too much.
    Flooded,
}

impl Ending {
    pub(super) fn of(status: ExitStatus) -> Self {
        if status.success() { Self::Succeeded } else { Self::Failed(status) }
    }

    /// Whether the program chose to end, with whatever status: it neither crashed nor was stopped.
    pub fn is_exit(self) -> bool {
        match self {
            Self::Succeeded => true,
            Self::Failed(status) => status.code().is_some_and(|it| windows_exception(it).is_none()),
            _ => false,
        }
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Succeeded => f.write_str("ended"),
            Self::Failed(status) => match status.code().and_then(windows_exception) {
                Some(exception) => write!(f, "ended with {exception}"),
                None => write!(f, "ended with {status}"),
            },
            Self::OutOfClockTime(limit) => {
                write!(f, "stopped after {} s of real time", limit.as_secs_f64())
            }
            Self::OutOfCpuTime(limit) => {
                write!(f, "stopped after {} s of CPU time", limit.as_secs_f64())
            }
            Self::OutOfMemory { mib } => write!(f, "used more than {mib} MiB of memory"),
            Self::Flooded => write!(f, "stopped after {MAX_OUTPUT_MIB} MiB of output"),
        }
    }
}

/// Where Unix has a signal, Windows has one of these statuses.
fn windows_exception(code: i32) -> Option<&'static str> {
    match code as u32 {
        0xc000_0005 => Some("an access violation (0xc0000005)"),
        0xc000_0094 => Some("a division by zero (0xc0000094)"),
        0xc000_00fd => Some("a stack overflow (0xc00000fd)"),
        _ => None,
    }
}
