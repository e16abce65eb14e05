//! Opens the input and the output.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};

use crate::failure::{Failure, Outcome, note};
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
pub fn output() -> Box<dyn Write> {
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Box::new(File::from(descriptor));
    }
    Box::new(io::stdout())
}

pub fn print(text: &str) -> Outcome {
    let mut stdout = io::stdout();
    stdout.write_all(text.as_bytes())?;
    Ok(stdout.flush()?)
}
