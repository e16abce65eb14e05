//! Finds a compiler's first error, and the line of the source that led to it.

use super::messages::own_line;
use super::source::Source;

/// How GNU's, LLVM's and Apple's linkers tell of a name that they miss, or of too large an array.
const LINKER_MARKS: [&str; 4] =
    ["undefined reference", "undefined symbol", "\", referenced from", "relocation truncated"];

pub struct FirstError {
    /// The line of the messages on which it starts, counted from 0.
    pub index: usize,
    /// `None` for the linker's.
    pub line: Option<usize>,
}

impl FirstError {
    pub fn find(messages: &str, source: &Source) -> Option<Self> {
        let lines: Vec<&str> = messages.lines().collect();
        let index = lines.iter().position(|line| is_linkers(line) || is_error(line))?;
        if is_linkers(lines[index]) {
            return Some(Self { index, line: None });
        }
        let (above, error, below) = (&lines[..index], lines[index], &lines[index + 1..]);
        let own = |line: &&str| own_line(line, Some(source));

        // rustc names the place below the error. So does clang, for one within a template.
        let notes = below.iter().take_while(|line| !is_error(line));
        let mut places_below = notes.filter(|line| has_any(line, &["--> ", "requested here"]));
        // gcc has "required from here" and "included from" above it, and Python its `File`.
        let mut places_above = above.iter().rev().filter(|line| has_any(line, &["from ", "File "]));
        let line = own(&error)
            .or_else(|| places_below.find_map(own))
            .or_else(|| places_above.find_map(own));
        let pythons_start = above.iter().position(|line| line.starts_with("  File \""));
        Some(Self { index: pythons_start.unwrap_or(index), line })
    }
}

/// `main.c:3:5: error: …`, `error[E0425]: …` or `SyntaxError: …`, but no quoted line of code.
fn is_error(line: &str) -> bool {
    let marks = ["error: ", "error[E", "Error: "];
    let start = marks.iter().filter_map(|mark| line.find(mark)).min();
    start.is_some_and(|start| !has_any(&line[..start], &["\"", " | ", "warning: ", "//"]))
}

fn is_linkers(line: &str) -> bool {
    has_any(line, &LINKER_MARKS)
}

fn has_any(line: &str, marks: &[&str]) -> bool {
    marks.iter().any(|mark| line.contains(mark))
}
