//! One golden case: its files, and running, comparing and blessing it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::difference::first_difference;
use crate::running::{ROOT, binary};

const EXTENSIONS: [&str; 5] = ["in", "args", "out", "err", "status"];
const SUCCESS: &[u8] = b"0\n";

pub struct Case {
    root: PathBuf,
    /// Such as `hdu1998/refused/even`.
    pub name: PathBuf,
}

impl Case {
    pub fn new(root: &Path, name: PathBuf) -> Self {
        Self { root: root.into(), name }
    }

    pub fn program(&self) -> &str {
        self.name.iter().next().unwrap().to_str().unwrap_or_default()
    }

    /// Whether it lies directly in its program's folder, where only a judge's input may.
    pub fn is_top_level(&self) -> bool {
        self.name.iter().count() == 2
    }

    /// Whether it is a sample from a problem's statement, such as `cf259b/sample-2`.
    pub fn is_sample(&self) -> bool {
        let stem = self.name.file_name().unwrap().to_string_lossy();
        self.is_top_level() && stem.starts_with("sample")
    }

    pub fn file(&self, extension: &str) -> PathBuf {
        let side = if matches!(extension, "in" | "args") { "inputs" } else { "expected" };
        let mut path = self.root.join(side).join(&self.name).into_os_string();
        // `with_extension` would take the `.2` off a case called `sample.2`.
        path.push(format!(".{extension}"));
        path.into()
    }

    /// Every file that the case reads, if it is there.
    pub fn files(&self) -> [PathBuf; 5] {
        EXTENSIONS.map(|extension| self.file(extension))
    }

    pub fn read(&self, extension: &str) -> Option<Vec<u8>> {
        let file = self.file(extension);
        file.exists().then(|| fs::read(file).unwrap())
    }

    /// What the file with this extension says, or what its absence does.
    pub fn expected(&self, extension: &str) -> Option<Vec<u8>> {
        self.read(extension).or_else(|| match extension {
            "status" => Some(SUCCESS.into()),
            "out" if !self.file("status").exists() => None,
            _ => Some(Vec::new()),
        })
    }

    /// Runs `program`, and gives each result with the extension of the file that should hold it.
    pub fn run(&self, program: &Path) -> [(&'static str, Vec<u8>); 3] {
        let args = String::from_utf8(self.read("args").unwrap_or_default()).unwrap();
        let stdin = self.file("in").exists().then(|| File::open(self.file("in")).unwrap());
        let mut command = Command::new(program);
        command.args(args.split_whitespace()).current_dir(ROOT);
        let output = command.stdin(stdin.map_or(Stdio::null(), Stdio::from)).output().unwrap();
        let status = format!("{}\n", output.status.code().unwrap_or(-1));
        [("out", output.stdout), ("err", output.stderr), ("status", status.into())]
    }

    /// One fault for each expected file that the case's own program does not reproduce.
    pub fn mismatches(&self) -> Vec<String> {
        self.mismatches_in(self.run(&binary(self.program())))
    }

    pub fn mismatches_in(&self, results: [(&str, Vec<u8>); 3]) -> Vec<String> {
        let compare = |(extension, actual): (&str, Vec<u8>)| {
            let fault = match self.expected(extension) {
                Some(expected) => first_difference(&expected, &actual)?,
                None if self.is_sample() => "missing; copy it from the statement".into(),
                None => "missing; write it, or run BLESS=1 cargo test".into(),
            };
            Some(format!("{}: {fault}", self.file(extension).display()))
        };
        results.into_iter().filter_map(compare).collect()
    }

    /// Makes the expected files say what the program does, and returns those that changed.
    /// A sample says what the statement does, so it is left alone.
    pub fn bless(&self) -> Vec<PathBuf> {
        if self.is_sample() {
            return Vec::new();
        }
        let results = self.run(&binary(self.program()));
        let printed_nothing = results[0].1.is_empty();
        let mut changed = Vec::new();
        for (extension, actual) in results {
            let is_needed = match extension {
                "status" => actual != SUCCESS || printed_nothing,
                _ => !actual.is_empty(),
            };
            let (file, wanted) = (self.file(extension), is_needed.then_some(actual));
            if self.read(extension) != wanted {
                fs::create_dir_all(file.parent().unwrap()).unwrap();
                match wanted {
                    Some(bytes) => fs::write(&file, bytes).unwrap(),
                    None => fs::remove_file(&file).unwrap(),
                }
                changed.push(file);
            }
        }
        changed
    }
}
