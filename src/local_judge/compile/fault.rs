//! Words a fault of this machine, for which no source is to blame.

use std::io;

use crate::local_judge::visible::printable;
use crate::{Error, ErrorKind};

/// An empty program may still fit where these stop a real one.
const NO_ROOM: [&str; 6] = [
    "File size limit exceeded",
    "File too large",
    "No space left on device",
    "Disk quota exceeded",
    "virtual memory exhausted",
    "out of memory allocating",
];

/// Compilers quote the source too, but on indented lines.
pub fn tell_of_no_room(messages: &str) -> bool {
    let mut own_words = messages.lines().filter(|line| !line.starts_with([' ', '\t']));
    own_words.any(|line| NO_ROOM.iter().any(|sign| line.contains(sign)))
}

pub fn machine_fault(tool: &str, symptom: &str, messages: &str) -> Error {
    let words = messages.split_whitespace().collect::<Vec<_>>().join(" ");
    let said = if words.is_empty() { String::new() } else { format!(". It says: {words}") };
    let why = format!("this machine is at fault, not the source: {tool} {symptom}{said}");
    ErrorKind::Io(io::ErrorKind::Other).because(printable(&why, 600))
}
