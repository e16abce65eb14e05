//! One error or warning of a compiler or a linker.

use super::code::Code;
use super::syntax::{declares, names, words};

/// How gcc and clang say that a name is unknown, and not that it is misused.
const UNDECLARED: [&str; 6] = [
    "not declared",
    "not been declared",
    "undeclared",
    "implicit declaration",
    "no arguments to",
    "in the global namespace",
];
const NO_TYPE: [&str; 2] = ["unknown type name", "does not name a type"];
/// gcc and javac put these at a line of the source, although the disk is at fault.
const FAILED_WRITES: [&str; 3] = ["error writing", "error closing", "error while writing"];

/// How gcc and clang tell of old C.
const OLD_C_FLAGS: [&str; 4] = [
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
];
/// Before gcc 14, some of it has no flag of its own.
const OLD_C_TEXTS: [&str; 7] = [
    "type defaults to ",
    "parameter names (without types)",
    "type mismatch in conditional expression",
    "with no value, in function returning non-void",
    "with a value, in function returning void",
    "should return a value",
    "should not return a value",
];

/// `main.c:10:17: warning: format '%d' expects argument of type 'int *' [-Wformat=]`
pub struct Diagnostic {
    /// The line of the messages on which it starts, counted from 0.
    pub index: usize,
    pub location: Location,
    pub severity: Severity,
    /// Without its place and its flag.
    pub text: String,
    /// The `format` of `[-Wformat=]`, or else empty.
    pub flag: String,
    pub notes: Vec<Note>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Debug, PartialEq)]
pub enum Location {
    /// A line of the source, and a column if it is known.
    Line(usize, Option<usize>),
    /// In a header, to which this line of the source has led.
    HeaderFrom(usize),
    /// The linker misses this symbol, such as `prepare(int)`.
    Undefined(String),
    /// The messages name no place.
    Unknown,
}

/// `main.c:2:5: note: previous declaration`, or javac's `symbol: class Scanner`.
pub struct Note {
    /// Its line, if it is about the source.
    pub line: Option<usize>,
    pub text: String,
}

impl Diagnostic {
    /// The line of the source on which it lies, or that has led to it.
    pub fn line(&self) -> Option<usize> {
        match self.location {
            Location::Line(line, _) | Location::HeaderFrom(line) => Some(line),
            Location::Undefined(_) | Location::Unknown => None,
        }
    }

    /// The line on which it lies, unless that is in a header.
    pub fn own_line(&self) -> Option<usize> {
        self.line().filter(|_| matches!(self.location, Location::Line(..)))
    }

    /// Its line, or else the first line of `code` that uses the name that the linker misses.
    pub fn line_in(&self, code: &Code) -> Option<usize> {
        let Location::Undefined(symbol) = &self.location else { return self.line() };
        let name = words(symbol.split(['(', '<', '[']).next()?).last()?;
        let used = code.lines().find(|(_, line)| names(line, name) && !declares(line, name));
        used.map(|(number, _)| number).or_else(|| code.first_with(&[name]))
    }

    /// Whether the compiler has found a fault in the source itself.
    pub fn is_in_the_source(&self) -> bool {
        let is_a_failed_write = FAILED_WRITES.iter().any(|start| self.text.starts_with(start));
        self.location != Location::Unknown && !is_a_failed_write
    }

    /// Whether it tells of a missing type or declaration, or the like, which old compilers allow.
    pub fn is_of_old_c(&self) -> bool {
        OLD_C_FLAGS.contains(&self.flag.as_str())
            || OLD_C_TEXTS.iter().any(|sign| self.text.contains(sign))
    }

    /// The header that was not found, in the words of gcc or else of clang.
    pub fn missing_header(&self) -> Option<&str> {
        let (header, _) = (self.text.split_once(": No such file"))
            .or_else(|| self.text.split_once("' file not found"))?;
        Some(header.trim_start_matches('\''))
    }

    /// The function or variable that the compiler or the linker does not know.
    pub fn unknown_name(&self) -> Option<&str> {
        match &self.location {
            Location::Undefined(symbol) => Some(symbol),
            _ => self.name_said_to_be(&UNDECLARED),
        }
    }

    /// The type that the compiler does not know.
    pub fn unknown_type(&self) -> Option<&str> {
        self.name_said_to_be(&NO_TYPE)
    }

    /// The first name in quotes, if the message has one of these `signs`.
    fn name_said_to_be(&self, signs: &[&str]) -> Option<&str> {
        // The rest may be "did you mean 'getch'?".
        let claim = self.text.split(';').next()?;
        let quoted = claim.split(['\'', '‘', '’']).nth(1)?;
        signs.iter().any(|sign| claim.contains(sign)).then(|| quoted.trim_start_matches(':'))
    }
}
