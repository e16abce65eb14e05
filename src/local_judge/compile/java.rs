//! Builds Java, which needs two names: that of the file, and that of the class to start.

use std::fs;
use std::path::Path;

use super::build::{Build, Program};
use super::compiler::Compiler;
use super::outcome::{Outcome, Reason};
use super::source::Source;
use crate::problems::Site;

/// What a class file holds if it has `void main(String[])`: that name, after its tag and length,
/// and that type.
const SIGNS_OF_MAIN: [&str; 2] = ["\u{1}\0\u{4}main", "([Ljava/lang/String;)V"];

/// Makes `println`, `%n` and `newLine` write CRLF, as they do on Windows. A `\n` stays bare.
const LINE_ENDS_OF_WINDOWS: &str = "-Dline.separator=\r\n";

pub fn build<'a>(compiler: &Compiler<'a>, folder: &str, source: &Source) -> Outcome<'a> {
    let (site, file_name) = (compiler.site, &source.file_name);
    match compiler.compile(folder, source, "") {
        Outcome::Built(program) => match class_to_start(&compiler.path(folder), file_name, site) {
            Some(class) => {
                let mut job = program.job;
                if site.wants_crlf && !cfg!(windows) {
                    job = job.with_argument(LINE_ENDS_OF_WINDOWS);
                }
                Outcome::Built(Program { job: job.with_argument(&class), ..program })
            }
            None => program.build.rejected(Reason::NoMainClass),
        },
        Outcome::Rejected(rejection) => match file_name_wanted(&rejection.build) {
            Some(_) if site.wants_class_main => rejection.build.rejected(Reason::NoMainClass),
            // A site that takes any class saves the source under the name of the public one.
            Some(name) if file_name == "Main.java" && name != file_name => {
                build(compiler, folder, &Source { file_name: name.into(), ..source.clone() })
            }
            _ => Outcome::Rejected(rejection),
        },
        fault => fault,
    }
}

/// The name that `javac` asks for, where a public class is not named as its file is.
fn file_name_wanted<'a>(build: &'a Build) -> Option<&'a str> {
    let request = "is public, should be declared in a file named ";
    let (_, name) = build.diagnostics.iter().find_map(|it| it.text.split_once(request))?;
    (!name.contains(['/', '\\'])).then_some(name)
}

/// The class that `site` would start, among those that were built in `folder` from `file_name`.
fn class_to_start(folder: &Path, file_name: &str, site: Site) -> Option<String> {
    let classes = startable_classes(folder);
    let named_as_the_file = classes.iter().find(|class| format!("{class}.java") == file_name);
    named_as_the_file.or(classes.first().filter(|_| !site.wants_class_main)).cloned()
}

/// The classes in `folder` that have a `main`, in order. Those of a package lie deeper.
fn startable_classes(folder: &Path) -> Vec<String> {
    let mut names = Vec::new();
    for file in fs::read_dir(folder).into_iter().flatten().flatten() {
        let bytes = fs::read(file.path()).unwrap_or_default();
        let class = String::from_utf8_lossy(&bytes);
        if SIGNS_OF_MAIN.iter().all(|sign| class.contains(sign)) {
            names.extend(file.path().file_stem().map(|stem| stem.to_string_lossy().into_owned()));
        }
    }
    names.sort();
    names
}
