//! Gives the message and the exit status of a run that does not succeed.

use std::io::{self, Write};
use std::process::ExitCode;

use magic_squares::{Error, ErrorKind};

pub type Outcome<T = ()> = Result<T, Failure>;

/// None of these is 0, so only a command that returns `Ok` succeeds.
#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    /// A definite no.
    No = 1,
    /// Bad usage, bad input, past a limit, or an I/O error.
    Refused = 2,
    /// Out of time, or not built here.
    NoAnswer = 3,
}

pub struct Failure {
    pub status: Status,
    /// Empty when there is nothing to add to the output.
    pub message: String,
}

impl Failure {
    pub fn usage(message: impl Into<String>) -> Self {
        Self { status: Status::Refused, message: message.into() }
    }

    pub fn quiet(status: Status) -> Self {
        Self { status, message: String::new() }
    }

    /// The same failure, with one more clause in its message.
    pub fn and(self, clause: &str) -> Self {
        let joint = if self.message.is_empty() { "" } else { "; " };
        Self { message: format!("{}{joint}{clause}", self.message), ..self }
    }

    pub fn report(self) -> ExitCode {
        if !self.message.is_empty() {
            note(&self.message);
        }
        ExitCode::from(self.status as u8)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match error.kind() {
            ErrorKind::Impossible => Status::No,
            ErrorKind::NotBuilt | ErrorKind::TimedOut => Status::NoAnswer,
            _ => Status::Refused,
        };
        Self { status, message: error.to_string() }
    }
}

/// Says one line on stderr. Unlike `eprintln!`, it does not panic when that fails.
pub fn note(message: &str) {
    let _ = writeln!(io::stderr(), "magic: {message}");
}
