//! The three outcomes of one build: it is built, it is rejected, or the machine is at fault.

use std::io;

use super::compiler::{Compilation, Compiler};
use super::first_error::FirstError;
use super::preprocessed::forbidden_optimize;
use super::source::Source;
use super::{java, messages};
use crate::local_judge::report::printable;
use crate::local_judge::run::{Bounds, Ending, Job};
use crate::problems::{Language, Standard};
use crate::{Error, ErrorKind, Result};

/// The folder where an empty program is built.
const CONTROL: &str = "control";

pub enum Outcome<'a> {
    Built(Build<'a>),
    Rejected(Rejection<'a>),
    MachineFault(Error),
}

/// A source that has been built as its judge would build it.
pub struct Build<'a> {
    pub source: Source,
    /// Under the standard that built it.
    pub compiler: Compiler<'a>,
    /// Its messages are the warnings.
    pub compilation: Compilation,
    /// What starts the program.
    pub job: Job,
}

/// Why the judge would say CE.
pub struct Rejection<'a> {
    pub source: Source,
    pub compiler: Compiler<'a>,
    pub compilation: Compilation,
    pub reason: Reason,
    /// The site's standards under which the compiler cannot build even an empty program.
    pub passed_over: Vec<Standard>,
}

pub enum Reason {
    /// With the first error, if the messages name one.
    Errors(Option<FirstError>),
    /// The compiler was stopped at a limit.
    Stopped,
    /// Java has no class that the site could start.
    NoMainClass,
    /// The site forbids the `optimize` on this line.
    Optimize(usize),
}

impl<'a> Compiler<'a> {
    /// All the steps that the language needs, under one standard.
    pub fn build(&self, folder: &str, source: &Source) -> Outcome<'a> {
        if self.toolchain.language == Language::Java {
            return java::build(self, folder, source);
        }
        match self.compile(folder, source, "") {
            Outcome::Built(build) => match forbidden_optimize(source, self) {
                Some(line) => self.reject(source, build.compilation, Reason::Optimize(line)),
                None => Outcome::Built(build),
            },
            other => other,
        }
    }

    /// One run of the compiler.
    pub fn compile(&self, folder: &str, source: &Source, flags: &str) -> Outcome<'a> {
        let compilation = match self.run_on(folder, source, flags) {
            Ok(compilation) => compilation,
            Err(error) => return Outcome::MachineFault(error),
        };
        let Compilation { ending, messages, .. } = &compilation;
        let first_error = FirstError::find(messages, &source.file_name);
        let is_in_the_source = first_error.as_ref().is_some_and(FirstError::is_in_the_source);
        let reason = match ending {
            Ending::Succeeded => {
                let (job, compiler) = (self.job(folder, source), self.clone());
                return Outcome::Built(Build {
                    source: source.clone(),
                    compiler,
                    compilation,
                    job,
                });
            }
            // A limit on the size of files ends a compiler as it ends a flood of output.
            Ending::Flooded => return self.out_of_room(*ending, messages::FILE_TOO_LARGE),
            _ if !is_in_the_source && messages::tell_of_no_room(messages) => {
                return self.out_of_room(*ending, messages);
            }
            Ending::Failed(_) => Reason::Errors(first_error),
            _ => Reason::Stopped,
        };
        self.reject(source, compilation, reason)
    }

    pub fn reject(&self, source: &Source, compilation: Compilation, reason: Reason) -> Outcome<'a> {
        let (source, compiler) = (source.clone(), self.clone());
        Outcome::Rejected(Rejection { source, compiler, compilation, reason, passed_over: vec![] })
    }

    fn out_of_room(&self, ending: Ending, messages: &str) -> Outcome<'a> {
        Outcome::MachineFault(machine_fault(&self.name(), "has too little room", ending, messages))
    }
}

impl Build<'_> {
    /// Fails if an empty program dies too, as it does where `java` is older than `javac`.
    pub fn check_that_programs_start(&self, bounds: Bounds) -> Result<()> {
        let empty = Source::empty(self.source.toolchain);
        let Outcome::Built(control) = self.compiler.build(CONTROL, &empty) else { return Ok(()) };
        let run = self.compiler.workspace.run(&control.job, "", bounds)?;
        let Ending::Failed(_) = run.ending else { return Ok(()) };
        let said = messages::as_text(&[run.stderr, run.stdout].concat());
        Err(machine_fault(&control.job.program(), "runs no empty program", run.ending, &said))
    }
}

impl Rejection<'_> {
    /// What went wrong, in a few words.
    pub fn symptom(&self) -> String {
        match self.reason {
            Reason::Errors(_) => "the source does not build".into(),
            Reason::Stopped => format!("the compiler was {}", self.compilation.ending),
            Reason::Optimize(_) => format!("{} rejects the source", self.compiler.site.name),
            Reason::NoMainClass => "the judge finds no class to start".into(),
        }
    }

    pub fn first_error(&self) -> Option<&FirstError> {
        if let Reason::Errors(first) = &self.reason { first.as_ref() } else { None }
    }

    /// The source is at fault only if the same compiler builds an empty program.
    pub(super) fn control(&self) -> Result<()> {
        let mut empty = Source::empty(self.source.toolchain);
        // The header itself may be broken, as that of MinGW-w64 8.1 is under C++17.
        let line = self.source.line(self.reach()).unwrap_or_default();
        if self.source.toolchain.language == Language::Cpp && line.contains("bits/stdc++.h") {
            empty.text.insert_str(0, "#include <bits/stdc++.h>\n");
        }
        match self.compiler.build(CONTROL, &empty) {
            Outcome::Built(_) => Ok(()),
            Outcome::MachineFault(error) => Err(error),
            Outcome::Rejected(Rejection { compilation: control, .. }) => {
                let symptom = "builds no empty program";
                Err(machine_fault(
                    &self.compiler.name(),
                    symptom,
                    control.ending,
                    &control.messages,
                ))
            }
        }
    }

    /// Whether another standard would only keep the user waiting for the same end.
    pub(super) fn is_final(&self) -> bool {
        !matches!(self.reason, Reason::Errors(_))
    }

    /// Whether its errors are to be shown in place of those of a standard that was tried `earlier`.
    /// An older standard may get past the real error, and then stop at a correct `auto`.
    pub(super) fn replaces(&self, earlier: &Self) -> bool {
        let year = |rejection: &Self| rejection.compiler.standard.map(|standard| standard.year);
        matches!(self.reason, Reason::Optimize(_))
            || (year(self) > year(earlier) && self.reach() > earlier.reach())
    }

    /// How far into the source the compiler got. The linker comes after every line.
    fn reach(&self) -> usize {
        self.first_error().and_then(FirstError::line).unwrap_or(usize::MAX)
    }
}

fn machine_fault(tool: &str, symptom: &str, ending: Ending, messages: &str) -> Error {
    let tool = printable(tool, 200);
    let words = printable(&messages.split_whitespace().collect::<Vec<_>>().join(" "), 400);
    let said = if words.is_empty() { format!("it {ending}") } else { words };
    ErrorKind::Io(io::ErrorKind::Other)
        .because(format!("this machine is at fault, not the source: {tool} {symptom}: {said}"))
}
