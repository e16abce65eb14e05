//! Opens the input, and writes the output.
//!
//! A reader such as `head` may close the pipe early. That is no error, but it is no success
//! either: the command still gives the status that its work has earned.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};

use magic_squares::{ErrorKind, Result};

use crate::failure::{Failure, Outcome, Status, note};
use crate::quote::END_OF_INPUT;

pub struct Input {
    pub source: Box<dyn Read>,
    /// Someone is typing it, so waiting is not work.
    pub is_typed: bool,
}

/// Opens a file, or stdin for `-` or no name. A name that opens nothing may be a mistyped kind.
pub fn open(name: Option<OsString>, kinds: &str) -> Outcome<Input> {
    let Some(name) = name.filter(|name| name != "-") else {
        let is_typed = io::stdin().is_terminal();
        if is_typed {
            note(&format!("type or paste the grid, and then press {END_OF_INPUT} on a new line"));
        }
        return Ok(Input { source: Box::new(io::stdin()), is_typed });
    };
    let file = File::open(&name).map_err(|error| {
        let name = name.to_string_lossy();
        let is_bare_word = name.chars().all(char::is_alphabetic);
        let hint = if is_bare_word {
            format!(". If you meant a kind, the kinds are {kinds}")
        } else {
            String::new()
        };
        let cause = if error.kind() == io::ErrorKind::NotFound {
            "no such file".into()
        } else {
            error.to_string()
        };
        Failure::usage(format!("cannot open {name:?}: {cause}{hint}"))
    })?;
    Ok(Input { source: Box::new(file), is_typed: false })
}

/// Standard output. The usual handle would split every block at its last newline, into two writes.
fn output() -> Box<dyn Write> {
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Box::new(File::from(descriptor));
    }
    Box::new(io::stdout())
}

/// Lets `write` print figures or solutions, for as long as anyone reads them.
pub fn stream(write: impl FnOnce(Box<dyn Write>) -> Result<()>) -> Result<()> {
    match write(output()) {
        Err(error) if error.kind() == ErrorKind::Io(io::ErrorKind::BrokenPipe) => Ok(()),
        written => written,
    }
}

/// Prints the result of work that is finished.
pub fn print(text: &str) -> Outcome {
    deliver(text).map(drop)
}

/// Prints a result while more is still to be judged or checked. If nobody reads it, the command
/// ends here, and it fails because that work is not done.
pub fn print_midway(text: &str) -> Outcome {
    match deliver(text)? {
        Pipe::Open => Ok(()),
        Pipe::Closed => Err(Failure::quiet(Status::Refused)),
    }
}

enum Pipe {
    Open,
    Closed,
}

fn deliver(text: &str) -> Outcome<Pipe> {
    let mut stdout = io::stdout();
    match stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()) {
        Ok(()) => Ok(Pipe::Open),
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(Pipe::Closed),
        Err(error) => Err(Failure::usage(format!("cannot write: {error}"))),
    }
}
