//! A build has three outcomes: the source is built, it is rejected, or the machine is at fault.

use std::io;

use super::{Build, Compiler, FirstError, Program, Source, java, messages, site_rules};
use crate::local_judge::run::{Bounds, Ending};
use crate::local_judge::visible::printable;
use crate::problems::{Language, Standard};
use crate::{Error, ErrorKind, Result};

/// The folder where an empty program is built.
const CONTROL: &str = "control";

const FEW_VARIABLES: &str = "A source gets only a few environment variables. If your tools need \
    others, give a command after --, which gets them all";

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
    /// With the first error, if the messages name one.
    Errors(Option<FirstError>),
    /// The compiler was stopped at a limit.
    Stopped,
    /// Java has no class that the site could start.
    NoMainClass,
    /// The site forbids the `optimize` on this line.
    Optimize(usize),
    /// The site is on Linux, so it lacks the header that this line includes.
    WindowsHeader { line: usize, name: String },
}

impl<'a> Compiler<'a> {
    /// All the steps that the language needs, under one standard.
    pub fn build(&self, folder: &str, source: &Source) -> Outcome<'a> {
        match self.toolchain.language {
            Language::Java => java::build(self, folder, source),
            _ => self.compile(folder, source, ""),
        }
    }

    pub fn compile(&self, folder: &str, source: &Source, flags: &str) -> Outcome<'a> {
        let build = match self.run(folder, source, flags) {
            Ok(build) => build,
            Err(error) => return Outcome::MachineFault(error),
        };
        let error = site_rules::first_error(&build);
        let is_in_the_source = error.as_ref().is_some_and(FirstError::is_in_the_source);
        let has_no_room = !is_in_the_source && messages::tell_of_no_room(&build.messages);
        match build.ending {
            Ending::Succeeded => match site_rules::objection(&build) {
                Some(reason) => build.rejected(reason),
                None => Outcome::Built(self.program(folder, build)),
            },
            // A limit on the size of files ends a compiler as it ends a flood of output.
            ending if has_no_room || matches!(ending, Ending::Flooded) => {
                Outcome::MachineFault(build.fault("ran out of disk space or memory"))
            }
            Ending::Failed(_) => build.rejected(Reason::Errors(error)),
            _ => build.rejected(Reason::Stopped),
        }
    }
}

impl<'a> Build<'a> {
    pub(super) fn rejected(self, reason: Reason) -> Outcome<'a> {
        Outcome::Rejected(Rejection { build: self, reason, passed_over: Vec::new() })
    }

    fn fault(&self, symptom: &str) -> Error {
        machine_fault(&self.compiler.tool.name, symptom, &self.messages)
    }

    /// Fails if an empty program dies too, as it does where `java` is older than `javac`.
    pub fn check_that_programs_start(&self, bounds: Bounds) -> Result<()> {
        let empty = Source::empty(self.source.toolchain);
        let Outcome::Built(control) = self.compiler.build(CONTROL, &empty) else { return Ok(()) };
        let run = self.compiler.workspace.run(&control.job, "", bounds)?;
        let Ending::Failed(_) = run.ending else { return Ok(()) };
        let said = messages::as_text(&[run.stderr, run.stdout].concat());
        let symptom = format!("cannot run even an empty program, which {}", run.ending);
        let fault = machine_fault(&control.job.program(), &symptom, &said);
        Err(fault.kind().because(format!("{fault}. {FEW_VARIABLES}")))
    }
}

impl Rejection<'_> {
    /// What went wrong, in a few words.
    pub fn symptom(&self) -> String {
        match self.reason {
            Reason::Errors(_) | Reason::Optimize(_) | Reason::WindowsHeader { .. } => {
                "the source does not build".into()
            }
            Reason::Stopped => format!("the compiler was {}", self.build.ending),
            Reason::NoMainClass => "the judge finds no class to start".into(),
        }
    }

    pub fn first_error(&self) -> Option<&FirstError> {
        if let Reason::Errors(first) = &self.reason { first.as_ref() } else { None }
    }

    /// The source is at fault only if the same compiler builds an empty program.
    pub(super) fn control(&self) -> Result<()> {
        let Build { compiler, source, .. } = &self.build;
        let mut empty = Source::empty(source.toolchain);
        // The header itself may be broken, as that of MinGW-w64 8.1 is under C++17.
        let line = source.line(self.reach()).unwrap_or_default();
        if source.toolchain.language == Language::Cpp && line.contains("bits/stdc++.h") {
            empty.text.insert_str(0, "#include <bits/stdc++.h>\n");
        }
        match compiler.build(CONTROL, &empty) {
            Outcome::Built(_) => Ok(()),
            Outcome::Rejected(it) => Err(it.build.fault("cannot compile even an empty program")),
            Outcome::MachineFault(error) => Err(error),
        }
    }

    /// Whether its errors are to be shown in place of those of a standard that was tried `earlier`.
    /// An older standard may get past the real error, and then stop at a correct `auto`.
    pub(super) fn replaces(&self, earlier: &Self) -> bool {
        let year = |rejection: &Self| rejection.build.compiler.standard.map(|it| it.year);
        let got_further = year(self) > year(earlier) && self.reach() > earlier.reach();
        got_further || matches!(self.reason, Reason::Optimize(_) | Reason::WindowsHeader { .. })
    }

    /// How far into the source the compiler got. The linker comes after every line.
    fn reach(&self) -> usize {
        self.first_error().and_then(FirstError::line).unwrap_or(usize::MAX)
    }
}

pub(super) fn machine_fault(tool: &str, symptom: &str, messages: &str) -> Error {
    let words = messages.split_whitespace().collect::<Vec<_>>().join(" ");
    let said = if words.is_empty() { String::new() } else { format!(". It says: {words}") };
    let why = format!("this machine is at fault, not the source: {tool} {symptom}{said}");
    ErrorKind::Io(io::ErrorKind::Other).because(printable(&why, 600))
}
