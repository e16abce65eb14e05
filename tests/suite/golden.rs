//! Runs every case under `inputs/` and compares stdout, stderr and status with `expected/`.
//!
//! A case is `CASE.in` (stdin) or `CASE.args` (arguments, parted by spaces) or both, and
//! `CASE.out`. Without `CASE.err` stderr must be empty; without `CASE.status` the status is 0.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::running::{ROOT, binary, scratch};

pub struct Case {
    /// The path of its input files, without the extension.
    input: PathBuf,
    expected: PathBuf,
}

impl Case {
    pub fn name(&self) -> &str {
        self.input.file_name().unwrap().to_str().unwrap()
    }

    pub fn expected(&self, extension: &str) -> Option<Vec<u8>> {
        fs::read(self.expected.with_extension(extension)).ok()
    }

    /// Runs `program` on the case, and describes every line that is not as expected.
    pub fn mismatches(&self, program: &Path) -> Vec<String> {
        let args = fs::read_to_string(self.input.with_extension("args")).unwrap_or_default();
        let stdin = File::open(self.input.with_extension("in")).map_or(Stdio::null(), Stdio::from);
        let mut command = Command::new(program);
        command.args(args.split_whitespace()).current_dir(ROOT).stdin(stdin);
        let output = command.output().unwrap();
        let status = format!("{}\n", output.status.code().unwrap_or(-1)).into_bytes();
        let streams =
            [("out", output.stdout, ""), ("err", output.stderr, ""), ("status", status, "0\n")];
        let compare = |(extension, actual, default): (&str, Vec<u8>, &str)| {
            let expected = self.expected(extension).unwrap_or_else(|| default.into());
            differences(&self.expected.with_extension(extension), &expected, &actual)
        };
        streams.into_iter().flat_map(compare).collect()
    }
}

fn differences(file: &Path, expected: &[u8], actual: &[u8]) -> Vec<String> {
    let [expected, actual] =
        [expected, actual].map(|bytes| bytes.split_inclusive(|&b| b == b'\n').collect::<Vec<_>>());
    let visible = |line: &[u8]| line.escape_ascii().to_string().replace(' ', "·");
    let describe = |index: usize| {
        let [want, got] =
            [&expected, &actual].map(|lines| lines.get(index).copied().unwrap_or_default());
        let column = want.iter().zip(got).take_while(|(a, b)| a == b).count() + 1;
        let place = format!("{}: line {}, column {column}", file.display(), index + 1);
        (want != got)
            .then(|| format!("{place}\n  expected {}\n  actual   {}", visible(want), visible(got)))
    };
    (0..expected.len().max(actual.len())).filter_map(describe).collect()
}

/// The cases of a program, or what is wrong with its folders.
pub fn cases(root: &Path, program: &str) -> Result<Vec<Case>, Vec<String>> {
    let [inputs, expected] = ["inputs", "expected"].map(|side| root.join(side).join(program));
    let mut faults = Vec::new();
    let [input_files, expected_files] = [&inputs, &expected].map(|folder| {
        let found = files(folder, &mut faults).into_iter();
        found.map(|file| file.strip_prefix(folder).unwrap().to_owned()).collect::<Vec<_>>()
    });
    let stems = |files: &[PathBuf], extensions: &[&str]| -> BTreeSet<PathBuf> {
        files
            .iter()
            .filter(|file| has_extension(file, extensions))
            .map(|file| file.with_extension(""))
            .collect()
    };
    let complete = &stems(&input_files, &["in", "args"]) & &stems(&expected_files, &["out"]);
    let sides = [
        (&inputs, input_files, &["in", "args"][..]),
        (&expected, expected_files, &["out", "err", "status"]),
    ];
    for (folder, files, extensions) in sides {
        for file in files {
            if !has_extension(&file, extensions) || !complete.contains(&file.with_extension("")) {
                faults.push(format!("orphan file {}", folder.join(file).display()));
            }
        }
    }
    let case = |stem: &PathBuf| Case { input: inputs.join(stem), expected: expected.join(stem) };
    if faults.is_empty() { Ok(complete.iter().map(case).collect()) } else { Err(faults) }
}

fn has_extension(file: &Path, extensions: &[&str]) -> bool {
    file.extension().is_some_and(|found| extensions.iter().any(|known| found == *known))
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect()
}

fn files(folder: &Path, faults: &mut Vec<String>) -> Vec<PathBuf> {
    let entries = entries(folder);
    if entries.is_empty() {
        faults.push(format!("empty folder {}", folder.display()));
    }
    let expand = |entry: PathBuf| if entry.is_dir() { files(&entry, faults) } else { vec![entry] };
    entries.into_iter().flat_map(expand).collect()
}

/// Everything that is wrong under `root`, for every program that has a folder there.
fn faults(root: &Path) -> Vec<String> {
    let folders = [entries(&root.join("inputs")), entries(&root.join("expected"))].concat();
    let programs: BTreeSet<&str> =
        folders.iter().map(|folder| folder.file_name().unwrap().to_str().unwrap()).collect();
    assert!(!programs.is_empty(), "no cases under {}", root.display());
    let judge = |program: &str| match cases(root, program) {
        Ok(cases) => cases.iter().flat_map(|case| case.mismatches(binary(program))).collect(),
        Err(faults) => faults,
    };
    programs.into_iter().flat_map(judge).collect()
}

#[test]
fn every_case_matches_byte_for_byte() {
    let faults = faults(Path::new(ROOT));
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

const ORDER_3: &str = "   8   1   6\n   3   5   7\n   4   9   2\n";

/// What the runner says of one good case of `hdu1998` after `changes` are written over it.
fn faults_after(name: &str, changes: &[(&str, &str)]) -> String {
    let root = scratch(&format!("golden-{name}"));
    let good = [("inputs/hdu1998/a.in", "1 3"), ("expected/hdu1998/a.out", ORDER_3)];
    for (path, content) in good.iter().chain(changes) {
        let (folder, file) = path.rsplit_once('/').unwrap();
        fs::create_dir_all(root.join(folder)).unwrap();
        if !file.is_empty() {
            fs::write(root.join(path), content).unwrap();
        }
    }
    faults(&root).join("\n")
}

#[test]
fn the_runner_catches_wrong_bytes() {
    assert_eq!(faults_after("good", &[]), "");
    let transposed = "   8   3   4\n   1   5   9\n   6   7   2\n";
    for (name, wrong, report) in [
        ("space", ORDER_3.replace("7\n", "7 \n"), "line 2, column 13\n  expected ···3···5···7·\\n"),
        ("crlf", ORDER_3.replace('\n', "\r\n"), "line 1, column 13\n  expected ···8···1···6\\r\\n"),
        ("newline", ORDER_3.trim_end().into(), "line 3, column 13\n  expected ···4···9···2\n"),
        ("transposed", transposed.into(), "line 3, column 4\n  expected ···6···7···2\\n"),
    ] {
        let faults = faults_after(name, &[("expected/hdu1998/a.out", &wrong)]);
        assert!(faults.contains(report), "{name}: {faults}");
    }
}

#[test]
fn the_runner_catches_other_streams_and_stray_files() {
    for (path, report) in [
        ("expected/hdu1998/a.err", "a.err: line 1, column 1"),
        ("expected/hdu1998/a.status", "a.status: line 1, column 1"),
        ("inputs/hdu1998/b.in", "orphan file"),
        ("inputs/hdu1998/a.txt", "orphan file"),
        ("expected/hdu1998/b.out", "orphan file"),
        ("inputs/hdu1998/invalid/", "empty folder"),
        ("expected/hdu2183/a.out", "empty folder"),
    ] {
        let faults = faults_after("stray", &[(path, "2\n")]);
        assert!(faults.contains(report), "{path}: {faults}");
    }
}
