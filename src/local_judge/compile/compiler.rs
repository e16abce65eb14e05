//! Runs this machine's compiler. Each build has a folder of its own in the workspace.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use super::build::{Build, Program};
use super::diagnostic::Diagnostic;
use super::fault::tell_of_no_room;
use super::messages::as_text;
use super::outcome::{Outcome, Reason};
use super::search::Tool;
use super::site_rules::objection;
use super::source::Source;
use super::toolchain::Toolchain;
use super::{dialect, java, search};
use crate::Result;
use crate::local_judge::run::{Bounds, Ending, Job, Setting, Workspace, secrets_named_in};
use crate::problems::{Language, Site, Standard, System};

const TIME_TO_BUILD: Duration = Duration::from_secs(60);
const OUT: &str = if cfg!(windows) { "main.exe" } else { "main" };

#[derive(Clone)]
pub struct Compiler<'a> {
    pub tool: Tool,
    pub toolchain: &'static Toolchain,
    pub workspace: &'a Workspace,
    pub site: Site,
    /// `None` where the user names one, or the language has none.
    pub standard: Option<Standard>,
}

impl<'a> Compiler<'a> {
    pub fn under(&self, standard: Option<Standard>) -> Self {
        Self { standard, ..self.clone() }
    }

    pub fn has_users_standard(&self) -> bool {
        let flags = self.user_flags();
        let arguments = self.tool.arguments.iter().map(String::as_str);
        let starts = ["-std=", "--std", "-ansi", "--edition"];
        let names_one = |flag: &str| starts.iter().any(|start| flag.starts_with(start));
        arguments.chain(flags.split_whitespace()).any(names_one)
    }

    /// Whether this builds C or C++ for a site on Windows, but does not run on Windows itself.
    pub(super) fn imitates_windows(&self) -> bool {
        let systems = (self.site.system, self.workspace.host);
        self.toolchain.is_c_or_cpp() && systems == (System::Windows, System::Linux)
    }

    fn user_flags(&self) -> String {
        search::variable(self.toolchain.flags_variable).unwrap_or_default()
    }

    /// All the steps that the language needs, under one standard. Only Java needs more than one.
    pub fn build(&self, folder: &str, source: &Source) -> Outcome<'a> {
        match self.toolchain.language {
            Language::Java => java::build(self, folder, source),
            _ => self.compile(folder, source, ""),
        }
    }

    /// One run with these extra `flags`, and what the site would make of it.
    pub fn compile(&self, folder: &str, source: &Source, flags: &str) -> Outcome<'a> {
        let build = match self.run(folder, source, flags) {
            Ok(build) => build,
            Err(error) => return Outcome::MachineFault(error),
        };
        let is_in_the_source = build.first_error().is_some_and(Diagnostic::is_in_the_source);
        let has_no_room = !is_in_the_source && tell_of_no_room(&build.messages);
        match build.ending {
            Ending::Succeeded => match objection(&build) {
                Some(objection) => build.rejected(Reason::Site(objection)),
                None => Outcome::Built(self.program(folder, build)),
            },
            // A limit on the size of files ends a compiler as it ends a flood of output.
            ending if has_no_room || matches!(ending, Ending::Flooded) => {
                Outcome::MachineFault(build.fault("ran out of disk space or memory"))
            }
            Ending::Failed(_) => build.rejected(Reason::Errors),
            _ => build.rejected(Reason::Stopped),
        }
    }

    /// It runs beside the copy, so its messages name `main.c` and no folder.
    fn run(&self, folder: &str, source: &Source, flags: &str) -> Result<Build<'a>> {
        for (name, text) in dialect::files(source, self) {
            self.workspace.save(folder, name, &text)?;
        }
        let is_windows = self.workspace.host == System::Windows;
        let flags = [
            if is_windows { self.toolchain.windows_flags } else { "" },
            if self.toolchain.language == Language::Rust { self.site.rust_flags } else { "" },
            self.standard.map_or("", |standard| standard.flag),
            &self.user_flags(),
            flags,
        ];
        let mut words: Vec<OsString> = Vec::new();
        for word in self.toolchain.build.split(' ') {
            match word {
                "FLAGS" => words.extend(flags.join(" ").split_whitespace().map(OsString::from)),
                "SOURCE" => words.push(source.file_name.clone().into()),
                "OBJECT" => words.extend(source.object.clone().map(OsString::from)),
                "OUT" => words.push(OUT.into()),
                _ => words.push(word.into()),
            }
        }
        let command = format!("{} {}", self.tool.name, words.join(" ".as_ref()).to_string_lossy());
        let words = [self.tool.words(), words].concat();
        // The whole text is searched, so that no mistake of the scanner can let a secret through.
        let hidden = secrets_named_in(source.code.original());
        let job = Job::new(words, Setting::Folder { folder: self.path(folder), hidden });
        // The messages are searched for English words, and rustup need not add its backtrace.
        let job = job.with("LANGUAGE", "C").with("RUST_BACKTRACE", "0");
        let run = self.workspace.run(&job, "", Bounds::by_the_clock(TIME_TO_BUILD))?;
        let messages = dialect::with_original_names(&as_text(&[run.stderr, run.stdout].concat()));
        Ok(Build {
            compiler: self.clone(),
            source: source.clone(),
            command,
            ending: run.ending,
            diagnostics: Diagnostic::parse(&messages, &source.file_name),
            messages,
        })
    }

    /// A build for evidence, where a failure is no error. It is not for Java.
    pub fn variant(&self, folder: &str, source: &Source, flags: &str) -> Option<Program<'a>> {
        let build = self.run(folder, source, flags).ok()?;
        matches!(build.ending, Ending::Succeeded).then(|| self.program(folder, build))
    }

    /// What a `build` that has succeeded has left in `folder`.
    fn program(&self, folder: &str, build: Build<'a>) -> Program<'a> {
        let file = self.path(folder).join(OUT);
        let filled_in = |word: &str| match word {
            "COMPILER" => self.tool.program.clone().into(),
            "FOLDER" => self.path(folder).into(),
            "SOURCE" => self.path(folder).join(&build.source.file_name).into(),
            "OUT" => file.clone().into(),
            _ => OsString::from(word),
        };
        let words = self.toolchain.run.split(' ').map(filled_in).collect();
        let mut job = Job::new(words, Setting::EmptyFolder);
        for (variable, value) in self.site.environment {
            job = job.with(variable, value);
        }
        Program { build, file, job }
    }

    pub(super) fn path(&self, folder: &str) -> PathBuf {
        self.workspace.path(folder)
    }
}
