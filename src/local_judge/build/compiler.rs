//! Runs this machine's compiler. Each build has a folder of its own in the workspace.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use super::source::Source;
use super::toolchain::Toolchain;
use super::{dialect, messages, search};
use crate::local_judge::run::{Bounds, Ending, Job, Setting, Workspace, secrets_named_in};
use crate::problems::{Language, Site, Standard, System};
use crate::{Error, Result};

const TIME_TO_BUILD: Duration = Duration::from_secs(60);
const PROGRAM: &str = if cfg!(windows) { "main.exe" } else { "main" };

#[derive(Clone)]
pub struct Compiler<'a> {
    pub toolchain: &'static Toolchain,
    pub workspace: &'a Workspace,
    pub site: Site,
    /// `None` where the user names one, or the language has none.
    pub standard: Option<Standard>,
    /// The program, and any arguments that came with it.
    words: Vec<OsString>,
    user_flags: String,
}

/// What one run of the compiler is to make, and from what.
pub struct Step<'a> {
    pub source: &'a Source,
    /// Object files in the same folder, to link with it.
    pub objects: &'a [&'a str],
    pub flags: &'a str,
    pub output: &'a str,
}

/// What one run of the compiler did.
pub struct Compilation {
    pub command: String,
    pub ending: Ending,
    pub messages: String,
}

impl<'a> Compiler<'a> {
    /// Those that this machine has, in the order in which they are tried.
    pub fn all(toolchain: &'static Toolchain, site: Site, workspace: &'a Workspace) -> Vec<Self> {
        let flags = search::variable(toolchain.flags_variable).unwrap_or_default();
        let compiler = |words| Self {
            toolchain,
            workspace,
            site,
            standard: None,
            words,
            user_flags: flags.clone(),
        };
        search::compilers(toolchain).into_iter().map(compiler).collect()
    }

    /// Such as `cc` or `ccache gcc`.
    pub fn name(&self) -> String {
        self.words.join(" ".as_ref()).to_string_lossy().into()
    }

    pub fn has_users_standard(&self) -> bool {
        let arguments = self.words[1..].iter().filter_map(|word| word.to_str());
        let starts = ["-std=", "--std", "-ansi", "--edition"];
        let names_one = |flag: &str| starts.iter().any(|start| flag.starts_with(start));
        arguments.chain(self.user_flags.split_whitespace()).any(names_one)
    }

    pub fn under(&self, standard: Option<Standard>) -> Self {
        Self { standard, ..self.clone() }
    }

    /// Makes a program from `source` alone.
    pub(super) fn run_on(&self, folder: &str, source: &Source, flags: &str) -> Result<Compilation> {
        self.run(folder, Step { source, objects: &[], flags, output: PROGRAM })
    }

    /// It runs beside the copy, so its messages name `main.c` and no folder.
    fn run(&self, folder: &str, step: Step) -> Result<Compilation> {
        for (name, text) in dialect::files(step.source, self.site) {
            self.save(folder, name, &text)?;
        }
        let standard = self.standard.map_or("", |standard| standard.flag);
        let windows =
            if self.workspace.host == System::Windows { self.toolchain.windows_flags } else { "" };
        let site =
            if self.toolchain.language == Language::Rust { self.site.rust_flags } else { "" };
        let flags = [windows, site, standard, &self.user_flags, step.flags].join(" ");
        let mut words = self.words.clone();
        for word in self.toolchain.build.split(' ') {
            match word {
                "FLAGS" => words.extend(flags.split_whitespace().map(OsString::from)),
                "SOURCE" => words.push(step.source.file_name.clone().into()),
                "OBJECTS" => words.extend(step.objects.iter().map(OsString::from)),
                "OUT" => words.push(step.output.into()),
                _ => words.push(word.into()),
            }
        }
        let hidden = secrets_named_in(&step.source.text);
        let job = Job::new(words, Setting::Folder { folder: self.path(folder), hidden });
        // The messages are searched for English words, and rustup need not add its backtrace.
        let job = job.with("LANGUAGE", "C").with("RUST_BACKTRACE", "0");
        let run = self.workspace.run(&job, "", Bounds::by_the_clock(TIME_TO_BUILD))?;
        let messages = messages::as_text(&[run.stderr, run.stdout].concat());
        let messages = dialect::with_original_names(&messages);
        Ok(Compilation { command: job.to_string(), ending: run.ending, messages })
    }

    /// The file that `step` makes, if it succeeds. This is for evidence, so a failure is no error.
    pub fn make(&self, folder: &str, step: Step) -> Option<PathBuf> {
        let output = self.path(folder).join(step.output);
        matches!(self.run(folder, step).ok()?.ending, Ending::Succeeded).then_some(output)
    }

    /// What starts another build of a source in C, C++ or Rust, if that succeeds.
    pub fn variant(
        &self,
        folder: &str,
        source: &Source,
        objects: &[&str],
        flags: &str,
    ) -> Option<Job> {
        self.make(folder, Step { source, objects, flags, output: PROGRAM })?;
        Some(self.job(folder, source))
    }

    /// What starts the program that has been built in `folder`.
    pub(super) fn job(&self, folder: &str, source: &Source) -> Job {
        let filled_in = |word: &str| match word {
            "COMPILER" => self.words[0].clone(),
            "FOLDER" => self.path(folder).into(),
            "SOURCE" => self.path(folder).join(&source.file_name).into(),
            "OUT" => self.path(folder).join(PROGRAM).into(),
            _ => OsString::from(word),
        };
        let words = self.toolchain.run.split(' ').map(filled_in).collect();
        let job = Job::new(words, Setting::EmptyFolder);
        self.site.environment.iter().fold(job, |job, (variable, value)| job.with(variable, value))
    }

    pub fn save(&self, folder: &str, name: &str, text: &str) -> Result<()> {
        let path = self.path(folder).join(name);
        let made_folder = path.parent().map_or(Ok(()), fs::create_dir_all);
        let saved = made_folder.and_then(|()| fs::write(&path, text));
        saved.map_err(|error| Error::io(&format!("write {path:?}"), &error))
    }

    pub(super) fn path(&self, folder: &str) -> PathBuf {
        self.workspace.path(folder)
    }
}
