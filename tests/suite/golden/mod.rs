//! Runs every case under `inputs/` and compares stdout, stderr and status with `expected/`.
//!
//! A case is `CASE.in` (stdin) or `CASE.args` (arguments, parted by spaces) or both. Without
//! `CASE.err` stderr must be empty, and without `CASE.status` the status is 0. `CASE.out` may be
//! left out only beside a status, and then stdout must be empty. Dotfiles are ignored.
//!
//! `BLESS=1 cargo test` first rewrites the expected files from what the programs do. It never
//! rewrites a statement's sample, or any file of a program that fails one.

mod case;
mod of_the_runner;

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

pub use case::Case;

use crate::difference::assert_output;
use crate::running::{ROOT, binary, run};

/// The README shows it. It is no case's `.out`, since a picture is shown only under such a name.
const PICTURE: &str = "expected/walk.svg";

/// The project's cases. Every test gets them from here, so none sees a file before it is blessed.
pub static CASES: LazyLock<Vec<Case>> = LazyLock::new(|| {
    let cases = find_cases(Path::new(ROOT));
    if is_blessing() {
        for line in bless(&cases) {
            // The test harness would swallow `eprintln!`.
            let _ = writeln!(io::stderr(), "{line}");
        }
    }
    cases
});

/// Blesses the `cases` of each program that passes its samples, and says what it did.
fn bless(cases: &[Case]) -> Vec<String> {
    let mut said = Vec::new();
    for cases in cases.chunk_by(|one, next| one.program() == next.program()) {
        let samples = cases.iter().filter(|case| case.is_sample());
        match samples.flat_map(Case::mismatches).next() {
            Some(fault) => said.push(format!(
                "nothing is blessed for {}, because it fails its statement's sample: {fault}",
                cases[0].program()
            )),
            None => {
                let changed = cases.iter().flat_map(Case::bless);
                said.extend(changed.map(|file| format!("blessed {}", file.display())));
            }
        }
    }
    said
}

fn is_blessing() -> bool {
    env::var_os("BLESS").is_some_and(|value| value == "1")
}

pub fn cases_of(program: &str) -> impl Iterator<Item = &'static Case> {
    CASES.iter().filter(move |case| case.program() == program)
}

/// Every file under `folder`, in order.
fn files(folder: &Path) -> BTreeSet<PathBuf> {
    let mut found = BTreeSet::new();
    for entry in fs::read_dir(folder).into_iter().flatten().map(Result::unwrap) {
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        } else if entry.path().is_dir() {
            found.extend(files(&entry.path()));
        } else {
            found.insert(entry.path());
        }
    }
    found
}

fn find_cases(root: &Path) -> Vec<Case> {
    let inputs = root.join("inputs");
    let is_input = |file: &PathBuf| file.extension().is_some_and(|e| e == "in" || e == "args");
    let name = |file: PathBuf| file.strip_prefix(&inputs).unwrap().with_extension("");
    let names: BTreeSet<PathBuf> = files(&inputs).into_iter().filter(is_input).map(name).collect();
    let cases = names.into_iter().map(|name| Case::new(root, name));
    cases.filter(|case| binary(case.program()).is_file()).collect()
}

/// Everything that is wrong under `root`: first each file that no case reads, then each mismatch.
fn faults(root: &Path, cases: &[Case]) -> Vec<String> {
    let present = &files(&root.join("inputs")) | &files(&root.join("expected"));
    let used: BTreeSet<PathBuf> =
        cases.iter().flat_map(Case::files).chain([root.join(PICTURE)]).collect();
    let unused = present.difference(&used).map(|file| {
        format!("{}: unused; a case is inputs/PROGRAM/CASE.in or .args", file.display())
    });
    unused.chain(cases.iter().flat_map(Case::mismatches)).collect()
}

#[test]
fn golden_cases_match_byte_for_byte() {
    assert!(!CASES.is_empty(), "no cases under {ROOT}");
    let faults = faults(Path::new(ROOT), &CASES);
    assert!(faults.is_empty(), "wrong files: {}\n{}", faults.len(), faults.join("\n"));
    let _ = writeln!(io::stderr(), "all {} golden cases match", CASES.len());
}

#[test]
fn the_readmes_picture_is_what_the_command_draws() {
    let drawn = run("magic", &["square", "5", "--explain", "--format", "svg"], io::empty()).stdout;
    let [picture, readme] = [PICTURE, "README.md"].map(|name| Path::new(ROOT).join(name));
    if is_blessing() {
        fs::write(&picture, &drawn).unwrap();
    }
    assert_output(drawn, fs::read(picture).unwrap(), format!("{PICTURE}; BLESS=1 redraws it"));
    assert!(fs::read_to_string(readme).unwrap().contains(&format!("]({PICTURE})")));
}
