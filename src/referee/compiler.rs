//! This machine's compiler for a language: finding it, and running it once.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use super::run::{Bounds, Ending, Job, Place, Workspace, is_executable, secrets_named_in};
use super::source::Source;
use super::toolchain::Toolchain;
use super::{dialect, messages};
use crate::problems::{Site, Standard};
use crate::{Error, ErrorKind, Result};

const TIME_TO_BUILD: Duration = Duration::from_secs(60);

/// Each build has a name, which is that of its own folder in the workspace.
#[derive(Clone)]
pub struct Compiler<'a> {
    pub workspace: &'a Workspace,
    pub site: Site,
    /// `None` where the user names one, or the language has none.
    pub standard: Option<Standard>,
    /// The program, and any arguments that came with it.
    words: Vec<OsString>,
    user_flags: String,
}

/// One run of the compiler.
pub struct Compilation {
    pub command: String,
    pub ending: Ending,
    pub messages: String,
}

impl<'a> Compiler<'a> {
    /// The one that the user names, or else the first of the usual ones that is in `PATH`.
    pub fn find(toolchain: &Toolchain, site: Site, workspace: &'a Workspace) -> Result<Self> {
        let variable = |name: Option<&str>| env::var(name?).ok().filter(|it| !it.trim().is_empty());
        let words = match variable(toolchain.compiler_variable) {
            Some(chosen) => words_of(&chosen),
            None => {
                let usual = toolchain.compilers.iter().find(|name| is_in_path(name));
                vec![usual.ok_or_else(|| none_found(toolchain))?.into()]
            }
        };
        let user_flags = variable(toolchain.flags_variable).unwrap_or_default();
        Ok(Self { workspace, site, standard: None, words, user_flags })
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

    /// It runs beside the copy, so its messages name `main.c` and no folder.
    pub fn compile(&self, build: &str, source: &Source, extra_flags: &str) -> Result<Compilation> {
        for (name, text) in dialect::files(source, self.site) {
            self.save(build, name, &text)?;
        }
        let standard = self.standard.map_or("", |standard| standard.flag);
        let flags =
            [source.toolchain.stack_flags, standard, &self.user_flags, extra_flags].join(" ");
        let mut words = self.words.clone();
        for word in source.toolchain.build.split(' ') {
            match word {
                "FLAGS" => words.extend(flags.split_whitespace().map(OsString::from)),
                "SOURCE" => words.push(source.file_name.clone().into()),
                "OUT" => words.push(out().into()),
                _ => words.push(word.into()),
            }
        }
        let place =
            Place::Folder { folder: self.folder(build), hidden: secrets_named_in(&source.text) };
        // The messages are searched for English words, and rustup need not add its backtrace.
        let job = Job::new(words, place).with("LANGUAGE", "C").with("RUST_BACKTRACE", "0");
        let run = self.workspace.run(&job, "", Bounds::by_the_clock(TIME_TO_BUILD))?;
        let messages = messages::as_text(&[run.stderr, run.stdout].concat());
        Ok(Compilation { command: job.to_string(), ending: run.ending, messages })
    }

    /// What starts the program, if `source` builds. It is for evidence, and not for Java.
    pub fn variant(&self, build: &str, source: &Source, flags: &str) -> Option<Job> {
        let ending = self.compile(build, source, flags).ok()?.ending;
        matches!(ending, Ending::Succeeded).then(|| self.job(build, source, ""))
    }

    /// What starts the program that `build` has made.
    pub fn job(&self, build: &str, source: &Source, class: &str) -> Job {
        let filled_in = |word: &str| match word {
            "COMPILER" => self.words[0].clone(),
            "FOLDER" => self.folder(build).into(),
            "SOURCE" => self.folder(build).join(&source.file_name).into(),
            "OUT" => self.output(build).into(),
            "CLASS" => class.into(),
            _ => OsString::from(word),
        };
        let words = source.toolchain.run.split(' ').map(filled_in).collect();
        let job = Job::new(words, Place::EmptyFolder);
        self.site.environment.iter().fold(job, |job, (variable, value)| job.with(variable, value))
    }

    pub fn save(&self, build: &str, name: &str, text: &str) -> Result<()> {
        let path = self.folder(build).join(name);
        let made_folder = path.parent().map_or(Ok(()), fs::create_dir_all);
        let saved = made_folder.and_then(|()| fs::write(&path, text));
        saved.map_err(|error| Error::io(&format!("write {path:?}"), &error))
    }

    pub fn folder(&self, build: &str) -> PathBuf {
        self.workspace.path(build)
    }

    /// The file that `build` makes.
    pub fn output(&self, build: &str) -> PathBuf {
        self.folder(build).join(out())
    }
}

fn out() -> String {
    format!("main{EXE_SUFFIX}")
}

/// `CC` may be one path with spaces in it, or several words, as in `ccache gcc`.
fn words_of(compiler: &str) -> Vec<OsString> {
    let mut words: Vec<OsString> = match Path::new(compiler).is_file() {
        true => vec![compiler.into()],
        false => compiler.split_whitespace().map(OsString::from).collect(),
    };
    // `./cc` is meant from here, not from the workspace.
    if Path::new(&words[0]).components().count() > 1 {
        words[0] = path::absolute(&words[0]).map_or(words[0].clone(), OsString::from);
    }
    words
}

fn is_in_path(program: &str) -> bool {
    let (folders, file) = (env::var_os("PATH").unwrap_or_default(), [program, EXE_SUFFIX].concat());
    env::split_paths(&folders).any(|folder| is_executable(&folder.join(&file)))
}

fn none_found(toolchain: &Toolchain) -> Error {
    let (language, names) = (toolchain.language, toolchain.compilers.join(" or "));
    let what = if cfg!(windows) && toolchain.is_c_or_cpp() { "MinGW" } else { "one" };
    let mut why = format!("cannot judge {language}: PATH has no {names}; install {what}");
    why.extend(toolchain.compiler_variable.map(|name| format!(", or name a compiler in {name}")));
    ErrorKind::Io(io::ErrorKind::NotFound).because(why)
}
