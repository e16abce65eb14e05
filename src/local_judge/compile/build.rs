//! Holds what one run of the compiler has printed, and what it has made.

use std::path::PathBuf;

use super::compiler::Compiler;
use super::diagnostic::{Diagnostic, Severity};
use super::fault::machine_fault;
use super::outcome::{Outcome, Reason, Rejection};
use super::source::Source;
use crate::Error;
use crate::local_judge::run::{Ending, Job};
use crate::problems::Language;

/// One run of the compiler.
pub struct Build<'a> {
    pub compiler: Compiler<'a>,
    pub source: Source,
    pub command: String,
    pub ending: Ending,
    /// All that it printed.
    pub messages: String,
    pub diagnostics: Vec<Diagnostic>,
}

/// What a build has made, if it has succeeded.
pub struct Program<'a> {
    pub build: Build<'a>,
    pub file: PathBuf,
    /// What starts it.
    pub job: Job,
}

impl<'a> Build<'a> {
    /// The first error that the site's compiler would give. Here it may be only a warning.
    pub fn first_error(&self) -> Option<&Diagnostic> {
        let mut all = self.diagnostics.iter();
        all.find(|it| it.severity == Severity::Error || self.is_forbidden_old_c(it))
    }

    pub fn is_forbidden_old_c(&self, diagnostic: &Diagnostic) -> bool {
        diagnostic.is_of_old_c()
            && self.source.toolchain.language == Language::C
            && self.compiler.site.forbids_old_c
    }

    pub(super) fn rejected(self, reason: Reason) -> Outcome<'a> {
        Outcome::Rejected(Rejection { build: self, reason, passed_over: Vec::new() })
    }

    pub(super) fn fault(&self, symptom: &str) -> Error {
        machine_fault(&self.compiler.tool.name, symptom, &self.messages)
    }
}
