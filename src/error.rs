//! Defines the only error type of the library.

use std::{fmt, io};

/// A result whose error is this crate's [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

/// Why there is no result. It prints as one line for people; programs match on [`Error::kind`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    looks_like: Option<Kind>,
}

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A definite no: the object does not exist, or the puzzle has no solution.
    Impossible,
    /// This method does not apply to this order, or with these parameters.
    Unsuitable,
    /// The object may exist, but no rule here builds it.
    NotBuilt,
    /// The time ran out before the search ended.
    TimedOut,
    /// The request or the input is past a stated limit.
    PastLimit,
    /// The input is not a grid of the kind asked for.
    BadInput,
    /// Reading or writing failed.
    Io(io::ErrorKind),
}

/// The kinds of input, each with a reader of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// Squares of numbers.
    Square,
    /// The layers of a cube.
    Cube,
    /// A centre and its rings.
    Circle,
    /// Squares of symbols, which may be letters.
    Latin,
    /// A square with blanks.
    Puzzle,
}

impl Error {
    /// The kind of error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// What refused input seems to be instead, if another reader may suit it.
    ///
    /// ```
    /// use magic_squares::text::{self, Kind};
    ///
    /// let error = text::read_cube("8 1 6\n3 5 7\n4 9 2".as_bytes()).unwrap_err();
    /// assert_eq!(error.looks_like(), Some(Kind::Square));
    /// ```
    pub fn looks_like(&self) -> Option<Kind> {
        self.looks_like
    }

    pub(crate) fn suggesting(self, kind: Kind) -> Self {
        Self { looks_like: Some(kind), ..self }
    }

    /// The same error, with one more clause in its message.
    pub(crate) fn and(self, clause: impl fmt::Display) -> Self {
        Self { message: format!("{}; {clause}", self.message), ..self }
    }

    pub(crate) fn io(action: &str, error: &io::Error) -> Self {
        ErrorKind::Io(error.kind()).because(format!("cannot {action}: {error}"))
    }
}

impl ErrorKind {
    pub(crate) fn because(self, message: impl Into<String>) -> Error {
        Error { kind: self, message: message.into(), looks_like: None }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
