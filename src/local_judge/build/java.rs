//! Builds Java, which needs two names: that of the file, and that of the class to start.

use std::fs;
use std::path::Path;

use super::compiler::Compiler;
use super::outcome::{Build, Outcome, Reason};
use super::source::Source;
use crate::problems::Site;

/// What a class file holds if it has `void main(String[])`: that name, after its tag and length,
/// and that type.
const SIGNS_OF_MAIN: [&str; 2] = ["\u{1}\0\u{4}main", "([Ljava/lang/String;)V"];

pub fn build<'a>(compiler: &Compiler<'a>, folder: &str, source: &Source) -> Outcome<'a> {
    match compiler.compile(folder, source, "") {
        Outcome::Built(build) => {
            match class_to_start(&compiler.path(folder), &source.file_name, compiler.site) {
                Some(class) => {
                    Outcome::Built(Build { job: build.job.with_argument(&class), ..build })
                }
                None => compiler.reject(source, build.compilation, Reason::NoMainClass),
            }
        }
        Outcome::Rejected(rejection) => match file_name_wanted(&rejection.compilation.messages) {
            Some(_) if compiler.site.wants_class_main => {
                compiler.reject(source, rejection.compilation, Reason::NoMainClass)
            }
            // A site that takes any class saves the source under the name of the public one.
            Some(name) if source.file_name == "Main.java" && name != "Main.java" => {
                build(compiler, folder, &Source { file_name: name.into(), ..source.clone() })
            }
            _ => Outcome::Rejected(rejection),
        },
        fault => fault,
    }
}

/// The name that `javac` asks for, where a public class is not named as its file is.
fn file_name_wanted(messages: &str) -> Option<&str> {
    let (_, rest) = messages.split_once("is public, should be declared in a file named ")?;
    rest.lines().next().filter(|name| !name.contains(['/', '\\']))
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
