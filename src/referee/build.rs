//! Builds a source as its site would, and tells a fault of the source from one of the machine.

use std::{io, result};

use super::compiler::{Compilation, Compiler};
use super::first_error::{FirstError, Place};
use super::run::{Bounds, Ending, Job, Workspace};
use super::source::Source;
use super::visible::printable;
use super::{java, messages};
use crate::problems::{Language, Site, Standard};
use crate::{Error, ErrorKind, Result};

/// The names of the source's build, and of an empty program's.
const PLAIN: &str = "plain";
const CONTROL: &str = "control";

const FILE_TOO_LARGE: &str = "File size limit exceeded";
/// An empty program may yet fit where these stop a real one.
const OUT_OF_ROOM: [&str; 6] = [
    FILE_TOO_LARGE,
    "File too large",
    "No space left on device",
    "Disk quota exceeded",
    "virtual memory exhausted",
    "out of memory allocating",
];

/// A source that has been built as its judge would build it.
pub struct Build<'a> {
    pub source: Source,
    /// Under the standard that built it.
    pub compiler: Compiler<'a>,
    /// What starts the program.
    pub job: Job,
    /// The compiler's warnings.
    pub messages: String,
}

/// Why the judge would say CE.
pub struct Refusal {
    pub reason: Reason,
    pub compilation: Compilation,
    pub first_error: Option<FirstError>,
    /// The site's standards that the compiler does not know.
    pub passed_over: Vec<Standard>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Reason {
    Errors,
    /// The compiler was stopped at a limit.
    Stopped,
    /// Java has no class that the site could start.
    NoMainClass,
}

pub type Built<'a> = result::Result<Build<'a>, Refusal>;

impl<'a> Build<'a> {
    /// Tries the site's standards in order. If none builds, the one that got furthest is refused.
    pub fn plain(source: &Source, site: Site, workspace: &'a Workspace) -> Result<Built<'a>> {
        let compiler = Compiler::find(source.toolchain, site, workspace)?;
        let offered = site.standards(source.toolchain.language);
        let standards: Vec<Option<Standard>> = if offered.is_empty()
            || compiler.has_users_standard()
        {
            vec![None]
        } else {
            let spares = source.toolchain.spare_standards.iter().filter(|it| !offered.contains(it));
            offered.iter().chain(spares).copied().map(Some).collect()
        };

        let mut furthest: Option<Refusal> = None;
        let (mut passed_over, mut failed_controls) = (Vec::new(), Vec::new());
        for (index, &standard) in standards.iter().enumerate() {
            let is_spare = index >= offered.len();
            if is_spare && furthest.is_some() {
                break;
            }
            let compiler = compiler.under(standard);
            let refusal = match Self::once(&compiler, PLAIN, source.clone())? {
                Ok(build) => return Ok(Ok(build)),
                Err(refusal) => refusal,
            };
            // Each further standard would keep the user waiting just as long.
            let is_last_try = refusal.reason == Reason::Stopped;
            if let Err(control) = Self::once(&compiler, CONTROL, Source::empty(source.toolchain))? {
                passed_over.extend(standard.filter(|_| !is_spare));
                failed_controls.push(control.compilation);
            } else if furthest.as_ref().is_none_or(|it| refusal.reach() > it.reach()) {
                furthest = Some(refusal);
            }
            if is_last_try {
                break;
            }
        }
        let Some(refusal) = furthest else {
            let Compilation { command, ending, messages } = &failed_controls[0];
            return Err(machines_fault(command, "builds no empty program", *ending, messages));
        };
        Ok(Err(Refusal { passed_over, ..refusal }))
    }

    fn once(compiler: &Compiler<'a>, name: &str, source: Source) -> Result<Built<'a>> {
        let compilation = compiler.compile(name, &source, "")?;
        let Compilation { command, ending, messages } = &compilation;
        let site = compiler.site;

        // A site that takes any class saves the source under the name of the public one.
        let wanted_name = java::file_name_wanted(messages);
        let may_rename = !site.wants_class_main && source.file_name == "Main.java";
        if let Some(wanted) = wanted_name.filter(|&wanted| may_rename && wanted != "Main.java") {
            return Self::once(compiler, name, Source { file_name: wanted.into(), ..source });
        }
        let class = match ending {
            Ending::Succeeded if source.toolchain.language == Language::Java => {
                let class = java::class_to_start(&compiler.folder(name), &source.file_name, site);
                class.ok_or(Reason::NoMainClass)
            }
            Ending::Succeeded => Ok(String::new()),
            Ending::Flooded => {
                return Err(machines_fault(
                    command,
                    "has too little room",
                    *ending,
                    FILE_TOO_LARGE,
                ));
            }
            _ if OUT_OF_ROOM.iter().any(|sign| messages.contains(sign)) => {
                return Err(machines_fault(command, "has too little room", *ending, messages));
            }
            Ending::Failed(_) if wanted_name.is_some() && site.wants_class_main => {
                Err(Reason::NoMainClass)
            }
            Ending::Failed(_) => Err(Reason::Errors),
            _ => Err(Reason::Stopped),
        };
        Ok(match class {
            Ok(class) => {
                let job = compiler.job(name, &source, &class);
                Ok(Self { source, compiler: compiler.clone(), job, messages: compilation.messages })
            }
            Err(reason) => {
                let first_error = FirstError::find(messages, &source);
                Err(Refusal { reason, compilation, first_error, passed_over: Vec::new() })
            }
        })
    }

    /// Fails if an empty program dies too, as it does where `java` is older than `javac`.
    pub fn check_that_programs_start(&self, bounds: Bounds) -> Result<()> {
        let empty = Source::empty(self.source.toolchain);
        let Ok(control) = Self::once(&self.compiler, CONTROL, empty)? else { return Ok(()) };
        let run = self.compiler.workspace.run(&control.job, "", bounds)?;
        if let Ending::Failed(_) = run.ending {
            let (command, said) = (control.job.to_string(), [run.stderr, run.stdout].concat());
            let said = messages::as_text(&said);
            return Err(machines_fault(&command, "runs no empty program", run.ending, &said));
        }
        Ok(())
    }
}

impl Refusal {
    /// What went wrong, in a few words.
    pub fn symptom(&self) -> String {
        match self.reason {
            Reason::Errors => "the source does not build".into(),
            Reason::Stopped => format!("the compiler was {}", self.compilation.ending),
            Reason::NoMainClass => "the judge finds no class to start".into(),
        }
    }

    /// How far into the source the compiler got. The linker comes after every line.
    fn reach(&self) -> usize {
        match self.first_error {
            Some(FirstError { place: Place::Line { line, .. }, .. }) => line,
            _ => usize::MAX,
        }
    }
}

fn machines_fault(command: &str, symptom: &str, ending: Ending, messages: &str) -> Error {
    let tool = printable(command.split(" -").next().unwrap_or(command), 200);
    let words = printable(&messages.split_whitespace().collect::<Vec<_>>().join(" "), 400);
    let said = if words.is_empty() { format!("it {ending}") } else { words };
    ErrorKind::Io(io::ErrorKind::Other)
        .because(format!("this machine is at fault, not the source: {tool} {symptom}: {said}"))
}
