//! `magic cases` writes the tests of `magic judge` as files, for other tools.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use magic_squares::problems::{Comparison, Problem};

use crate::args::Args;
use crate::failure::{Failure, Outcome, note};
use crate::streams::print;

pub fn run(mut args: Args) -> Outcome {
    let problem @ Problem { name, .. } = args.problem()?;
    let folder = args.operand().filter(|folder| !folder.is_empty()).map(PathBuf::from);
    let folder = folder.ok_or_else(|| Failure::usage("give the folder to write the tests in"))?;
    args.finish("cases")?;

    let tests = (problem.tests)();
    let mut files = Vec::new();
    for (number, test) in (1..).zip(&tests) {
        // The number keeps them smallest first for tools that sort by name.
        let stem = format!("{number:02}-{}", test.purpose).replace(' ', "-");
        files.push((folder.join(format!("{stem}.in")), test.input.clone()));
        files.push((folder.join(format!("{stem}.out")), problem.answer(&test.input).text));
    }
    files.retain(|(path, text)| !holds(path, text));
    if let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return Err(Failure::usage(format!(
            "{path:?} already exists with other content, so nothing was written"
        )));
    }

    let failed =
        |path: &Path, error: io::Error| Failure::usage(format!("cannot write {path:?}: {error}"));
    fs::create_dir_all(&folder).map_err(|error| failed(&folder, error))?;
    for (path, text) in &files {
        write_whole(path, text).map_err(|error| failed(path, error))?;
    }
    if problem.comparison == Comparison::AnyMagicSquare {
        note(&format!(
            "{name} has many right answers, and each .out file holds one of them. \
             `magic judge` accepts them all"
        ));
    }
    print(&format!("{} tests of {name} are in {folder:?}\n", tests.len()))
}

/// Half a file, left by a full disk, would pass for a test and stop the next run.
fn write_whole(path: &Path, text: &str) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(text.as_bytes());
    if written.is_err() {
        let _ = fs::remove_file(path);
    }
    written
}

fn holds(path: &Path, text: &str) -> bool {
    let has_its_length = path.metadata().is_ok_and(|file| file.len() == text.len() as u64);
    has_its_length && fs::read(path).is_ok_and(|bytes| bytes == text.as_bytes())
}
