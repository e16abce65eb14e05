//! Builds a source in the workspace: as its judge would, and in other ways for evidence.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::fs;
use std::path::{self, Path};
use std::time::Duration;

use super::java;
use super::run::{Bounds, Ending, Job, Place, Run, Workspace};
use super::source::Source;
use crate::problems::{Language, Site};
use crate::{Error, Result};

const TIME_TO_BUILD: Duration = Duration::from_secs(60);
/// The name of what the judge's own flags make.
const PLAIN: &str = "main";

/// A source that has been built as its judge would build it.
pub struct Build<'a> {
    pub source: Source,
    pub workspace: &'a Workspace,
    /// What starts the program.
    pub job: Job,
    /// The compiler's warnings.
    pub messages: String,
    site: Site,
}

pub enum Built<'a> {
    Program(Box<Build<'a>>),
    Nothing(Refusal),
}

/// Why the judge would say CE.
pub struct Refusal {
    pub summary: String,
    pub command: String,
    pub messages: String,
}

impl<'a> Build<'a> {
    pub fn plain(source: Source, site: Site, workspace: &'a Workspace) -> Result<Built<'a>> {
        let copy = workspace.path(&source.file_name);
        let written = fs::write(&copy, &source.text);
        written.map_err(|error| Error::io(&format!("write {copy:?}"), &error))?;

        let compiler = compile_job(&source, site, PLAIN, "");
        let compiled = compile(&compiler, workspace)?;
        let messages = String::from_utf8_lossy(&compiled.stderr).into_owned();

        // A site that takes any class saves the source under the name of the public one.
        let wanted_name = java::file_name_wanted(&messages);
        let may_rename = !site.wants_class_main && source.file_name == "Main.java";
        if let Some(name) = wanted_name.filter(|&name| may_rename && name != "Main.java") {
            return Self::plain(Source { file_name: name.into(), ..source }, site, workspace);
        }
        let class = match compiled.ending {
            Ending::Succeeded => class_to_start(&source, site, workspace),
            Ending::Failed(_) if wanted_name.is_some() && site.wants_class_main => {
                Err(wants_class_main(site))
            }
            Ending::Failed(_) => Err("the source does not build".into()),
            ending => Err(format!("the compiler was {ending}")),
        };
        Ok(match class {
            Ok(class) => {
                let job = run_job(&source, site, workspace, PLAIN, &class);
                Built::Program(Box::new(Self { source, workspace, job, messages, site }))
            }
            Err(summary) => {
                Built::Nothing(Refusal { summary, command: compiler.to_string(), messages })
            }
        })
    }

    /// The same source built with more `flags`, under `name`, if the compiler takes them.
    pub fn variant(&self, name: &str, flags: &str) -> Option<Job> {
        let compiler = compile_job(&self.source, self.site, name, flags);
        let compiled = compile(&compiler, self.workspace).ok()?;
        let job = run_job(&self.source, self.site, self.workspace, name, "");
        matches!(compiled.ending, Ending::Succeeded).then_some(job)
    }

    /// What the preprocessor makes of a source in C or C++.
    pub fn preprocessed(&self) -> Option<String> {
        let name = "preprocessed";
        self.variant(name, "-E")?;
        let bytes = fs::read(self.workspace.path(&out(name))).ok()?;
        Some(String::from_utf8_lossy(&bytes).into())
    }
}

/// The file that the build of this name makes.
fn out(name: &str) -> String {
    format!("{name}{EXE_SUFFIX}")
}

fn compile(compiler: &Job, workspace: &Workspace) -> Result<Run> {
    workspace.run(compiler, "", Bounds::by_the_clock(TIME_TO_BUILD))
}

/// It runs in the workspace, so its messages name `main.c` and no folder.
fn compile_job(source: &Source, site: Site, name: &str, extra_flags: &str) -> Job {
    let toolchain = source.toolchain;
    let variable = |name: Option<&str>| name.and_then(|name| env::var(name).ok());
    let site_flags = if toolchain.language == Language::C { site.c_flags } else { &[] };
    let user_flags = variable(toolchain.flags_variable).unwrap_or_default();
    let flags = format!("{} {user_flags} {extra_flags}", site_flags.join(" "));

    let chosen = variable(toolchain.compiler_variable).filter(|chosen| !chosen.trim().is_empty());
    let mut words = compiler_words(chosen.as_deref().unwrap_or(toolchain.compiler));
    for word in toolchain.build.split(' ') {
        match word {
            "FLAGS" => words.extend(flags.split_whitespace().map(OsString::from)),
            "SOURCE" => words.push(source.file_name.clone().into()),
            "OUT" => words.push(out(name).into()),
            _ => words.push(word.into()),
        }
    }
    // The messages are searched for English words.
    Job::new(words, Place::Workspace).with("LANGUAGE", "C")
}

/// `CC` may be one path with spaces in it, or several words, as in `ccache gcc`.
fn compiler_words(compiler: &str) -> Vec<OsString> {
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

fn run_job(source: &Source, site: Site, workspace: &Workspace, name: &str, class: &str) -> Job {
    let filled_in = |word: &str| match word {
        "SOURCE" => workspace.path(&source.file_name).into(),
        "OUT" => workspace.path(&out(name)).into(),
        "CLASS" => class.into(),
        _ => OsString::from(word),
    };
    let words = source.toolchain.run.split(' ').map(filled_in).collect();
    // Printing a backtrace takes more memory than HDU allows, which would turn a panic into MLE.
    let job = Job::new(words, Place::EmptyFolder).with("RUST_BACKTRACE", "0");
    site.environment.iter().fold(job, |job, (variable, value)| job.with(variable, value))
}

/// The class that the judge would start, or why it finds none. Only Java has one.
fn class_to_start(
    source: &Source,
    site: Site,
    workspace: &Workspace,
) -> std::result::Result<String, String> {
    if source.toolchain.language != Language::Java {
        return Ok(String::new());
    }
    let classes = java::startable_classes(&workspace.path(&out(PLAIN)));
    let is_named_as_the_file = |class: &&String| format!("{class}.java") == source.file_name;
    match (classes.iter().find(is_named_as_the_file), classes.first()) {
        (Some(class), _) => Ok(class.clone()),
        _ if site.wants_class_main => Err(wants_class_main(site)),
        (None, Some(class)) => Ok(class.clone()),
        (None, None) => Err("no class outside a package has a main(String[])".into()),
    }
}

fn wants_class_main(site: Site) -> String {
    format!("{} wants main(String[]) in a class named Main, in no package", site.name)
}
