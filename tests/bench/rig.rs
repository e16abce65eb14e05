//! Runs programs under `measure.c`, and prints figures beside their targets.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;

pub const MAGIC: &str = env!("CARGO_BIN_EXE_magic");
pub const NO_INPUT: &str = "/dev/null";

/// The file for stdin, then the program and its arguments.
pub type Job<'a> = &'a [&'a str];

#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    pub peak_mib: f64,
    pub bytes: f64,
    pub status: i32,
}

/// A scratch folder, emptied at the end because its files are large.
pub struct Rig {
    folder: PathBuf,
}

impl Rig {
    pub fn new() -> Self {
        let rig = Self { folder: PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("bench") };
        fs::create_dir_all(&rig.folder).unwrap();
        rig.compile("measure", include_str!("measure.c"));
        rig
    }

    fn path(&self, name: &str) -> String {
        self.folder.join(name).to_str().unwrap().to_owned()
    }

    pub fn write(&self, name: &str, content: &str) -> String {
        fs::write(self.path(name), content).unwrap();
        self.path(name)
    }

    pub fn compile(&self, name: &str, source: &str) -> String {
        let source = self.write(&format!("{name}.c"), source);
        let compiled = Command::new("cc").args(["-O2", &source, "-o", &self.path(name)]).status();
        assert!(compiled.unwrap().success());
        self.path(name)
    }

    /// Saves a job's output under `name`.
    pub fn save(&self, name: &str, job: Job) -> String {
        let mut command = Command::new(job[1]);
        command.args(&job[2..]).stdin(File::open(job[0]).unwrap());
        assert!(command.stdout(File::create(self.path(name)).unwrap()).status().unwrap().success());
        self.path(name)
    }

    pub fn measure(&self, job: Job) -> Cost {
        let output = Command::new(self.path("measure")).args(job).output().unwrap();
        let report = String::from_utf8(output.stdout).unwrap();
        let figures: Vec<f64> = report.split_whitespace().map(|x| x.parse().unwrap()).collect();
        Cost {
            seconds: figures[0],
            peak_mib: figures[1] / 1024.0,
            bytes: figures[2],
            status: figures[3] as i32,
        }
    }

    /// The median run of each job. They take turns, so that noise falls on all alike.
    pub fn race<const N: usize>(&self, rounds: usize, jobs: [Job; N]) -> [Cost; N] {
        let mut runs: Vec<[Cost; N]> =
            (0..rounds).map(|_| jobs.map(|job| self.measure(job))).collect();
        assert!(runs.iter().flatten().all(|cost| cost.status == 0), "a job failed: {jobs:?}");
        std::array::from_fn(|job| {
            runs.sort_by(|a, b| a[job].seconds.total_cmp(&b[job].seconds));
            runs[rounds / 2][job]
        })
    }
}

impl Drop for Rig {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}

pub fn at_most(what: &str, figure: f64, target: f64) {
    show(what, figure, &format!("at most {target:.2}"), figure <= target);
}

pub fn at_least(what: &str, figure: f64, target: f64) {
    show(what, figure, &format!("at least {target:.2}"), figure >= target);
}

fn show(what: &str, figure: f64, target: &str, met: bool) {
    println!("  {what:52}{figure:9.2}   {target}{}", if met { "" } else { "   MISSED" });
}
