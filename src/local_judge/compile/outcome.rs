//! A build has three outcomes: the source is built, it is rejected, or the machine is at fault.

use super::build::{Build, Program};
use super::diagnostic::Diagnostic;
use super::site_rules::Objection;
use crate::Error;
use crate::problems::Standard;

pub enum Outcome<'a> {
    Built(Program<'a>),
    Rejected(Rejection<'a>),
    MachineFault(Error),
}

/// Why the judge would say CE.
pub struct Rejection<'a> {
    pub build: Build<'a>,
    pub reason: Reason,
    /// The site's standards under which the compiler cannot build even an empty program.
    pub passed_over: Vec<Standard>,
}

pub enum Reason {
    /// The compiler has failed.
    Errors,
    /// The compiler was stopped at a limit.
    Stopped,
    /// Java has no class that the site could start.
    NoMainClass,
    /// The compiler has succeeded, but the site's would not.
    Site(Objection),
}

impl Rejection<'_> {
    /// What went wrong, in a few words.
    pub fn symptom(&self) -> String {
        match self.reason {
            Reason::Errors | Reason::Site(_) => "the source does not build".into(),
            Reason::Stopped => format!("the compiler was {}", self.build.ending),
            Reason::NoMainClass => "the judge finds no class to start".into(),
        }
    }

    /// The error for which it is rejected, if the messages name one.
    pub fn first_error(&self) -> Option<&Diagnostic> {
        self.build.first_error().filter(|_| self.is_for_errors())
    }

    pub(super) fn is_for_errors(&self) -> bool {
        matches!(self.reason, Reason::Errors | Reason::Site(Objection::OldC))
    }

    /// Whether its errors are to be shown in place of those of a standard that was tried `earlier`.
    /// An older standard may get past the real error, and then stop at a correct `auto`.
    pub(super) fn replaces(&self, earlier: &Self) -> bool {
        let year = |rejection: &Self| rejection.build.compiler.standard.map(|it| it.year);
        let got_further = year(self) > year(earlier) && self.reach() > earlier.reach();
        got_further || matches!(self.reason, Reason::Site(_))
    }

    /// How far into the source the compiler got. The linker comes after every line.
    pub(super) fn reach(&self) -> usize {
        self.first_error().and_then(Diagnostic::line).unwrap_or(usize::MAX)
    }
}
