//! Finds a compiler's first error, and the line of the source that led to it.

use super::code::{Code, declares, names, words};
use super::messages::own_line;

/// What precedes the symbol that a linker misses, in GNU's words and in LLVM's.
const UNDEFINED: [&str; 2] = ["undefined reference to ", "undefined symbol: "];
/// Apple's has `"_prepare", referenced from:`.
const UNDEFINED_ON_A_MAC: &str = "\", referenced from";
/// The linker says this of arrays that are too large.
const TOO_LARGE: &str = "relocation truncated";
/// gcc and javac put these at a line of the source, although the disk is at fault.
const FAILED_WRITES: [&str; 3] = ["error writing", "error closing", "error while writing"];

/// The first error in the messages of a compiler.
pub struct FirstError {
    /// The line of the messages on which it starts, counted from 0.
    pub index: usize,
    /// Without its file and line.
    pub message: String,
    /// Where in the source it lies.
    pub location: Location,
}

/// Where an error lies.
#[derive(Debug, PartialEq)]
pub enum Location {
    /// A line, and a column if it is known. For an error in a header, the line that led there.
    Line(usize, Option<usize>),
    /// The linker misses this symbol, such as `prepare(int)`.
    Undefined(String),
    /// The messages name no place.
    Unknown,
}

impl FirstError {
    /// `file_name` is that of the source.
    pub fn find(messages: &str, file_name: &str) -> Option<Self> {
        let lines: Vec<&str> = messages.lines().collect();
        (0..lines.len()).find_map(|index| {
            Self::of_the_linker(lines[index], index)
                .or_else(|| Self::of_the_compiler(&lines, index, file_name))
        })
    }

    /// Its line in the source, if it has one.
    pub fn line(&self) -> Option<usize> {
        if let Location::Line(line, _) = self.location { Some(line) } else { None }
    }

    /// The same, or else the first line of `code` that uses the name that the linker misses.
    pub fn line_in(&self, code: &Code) -> Option<usize> {
        let Location::Undefined(symbol) = &self.location else { return self.line() };
        let name = words(symbol.split(['(', '<', '[']).next()?).last()?;
        let used = code.lines().find(|(_, line)| names(line, name) && !declares(line, name));
        used.map(|(number, _)| number).or_else(|| code.first_with(&[name]))
    }

    /// Whether the compiler has found a fault in the source itself.
    pub fn is_in_the_source(&self) -> bool {
        let is_a_failed_write = FAILED_WRITES.iter().any(|start| self.message.starts_with(start));
        self.location != Location::Unknown && !is_a_failed_write
    }

    fn of_the_linker(line: &str, index: usize) -> Option<Self> {
        if let Some(start) = line.find(TOO_LARGE) {
            return Some(Self {
                index,
                message: line[start..].into(),
                location: Location::Unknown,
            });
        }
        let symbol = match line.split_once(UNDEFINED_ON_A_MAC) {
            Some((symbol, _)) => {
                // It puts one `_` before a name of C.
                let symbol = symbol.trim_start_matches([' ', '"']);
                symbol.strip_prefix('_').unwrap_or(symbol)
            }
            None => UNDEFINED.iter().find_map(|mark| line.split_once(mark))?.1,
        };
        let symbol = symbol.trim_matches(['`', '\'']);
        let message = format!("undefined reference to '{symbol}'");
        Some(Self { index, message, location: Location::Undefined(symbol.into()) })
    }

    fn of_the_compiler(lines: &[&str], index: usize, file_name: &str) -> Option<Self> {
        let (above, error, below) = (&lines[..index], lines[index], &lines[index + 1..]);
        let message = message_in(error)?.into();
        let own = |line: &&str| own_line(line, Some(file_name));
        let has_any = |line: &str, marks: [&str; 2]| marks.iter().any(|mark| line.contains(mark));

        // rustc names the place below the error. So does clang, for one within a template.
        let notes = below.iter().take_while(|line| message_in(line).is_none());
        let mut places_below = notes.filter(|line| has_any(line, ["--> ", "requested here"]));
        // gcc has "required from here" and "included from" above it, and Python its `File`.
        let mut places_above = above.iter().rev().filter(|line| has_any(line, ["from ", "File "]));
        let line = own(&error)
            .or_else(|| places_below.find_map(own))
            .or_else(|| places_above.find_map(own));
        let column = own(&error).and_then(|_| error.split(':').nth(2)?.parse().ok());

        let pythons_start = above.iter().position(|line| line.starts_with("  File \""));
        let location = line.map_or(Location::Unknown, |line| Location::Line(line, column));
        Some(Self { index: pythons_start.unwrap_or(index), message, location })
    }
}

/// That of `main.c:3:5: error: …`, `error[E0425]: …` or `SyntaxError: …`.
fn message_in(line: &str) -> Option<&str> {
    let line = line.trim_start_matches("Sorry: ");
    let (first_word, rest) = line.split_once(": ")?;
    if first_word == "error" || first_word.starts_with("error[") {
        return Some(rest);
    } else if first_word.ends_with("Error") && first_word.chars().all(char::is_alphabetic) {
        return line.split(" (main.py").next();
    }
    // A quoted line of code may hold these words too, but it starts with no file's name.
    let message = rest.strip_prefix("fatal ").unwrap_or(rest).strip_prefix("error: ")?;
    (!first_word.starts_with(' ') && !first_word.contains('"')).then_some(message)
}
