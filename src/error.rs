//! The library's one error type.

use std::{fmt, io};

/// A result whose error is this crate's [`Error`].
pub type Result<T> = std::result::Result<T, Error>;

/// Why there is no result. It prints as one line for people; programs match on [`Error::kind`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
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

impl Error {
    /// The kind of error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn io(action: &str, error: &io::Error) -> Self {
        ErrorKind::Io(error.kind()).because(format!("cannot {action}: {error}"))
    }
}

impl ErrorKind {
    pub(crate) fn because(self, message: impl Into<String>) -> Error {
        Error { kind: self, message: message.into() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
