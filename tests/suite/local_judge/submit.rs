//! Saves sources in a folder of their own, and judges them there.

use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;
use std::{fs, thread};

use super::{PATIENT, report_in};
use crate::running::{PATH, binary, scratch};

pub const WALKER: &str = include_str!("walker.c");

/// Replacements of text.
pub type Edits<'a> = &'a [(&'a str, &'a str)];

/// Whether `cc` can make a checked build, by a probe that shares nothing with the judge.
static HAS_SANITIZERS: LazyLock<bool> = LazyLock::new(|| {
    let desk = Desk::new();
    desk.save("probe.c", "int main(void) { return 0; }");
    let probe = "cc -fsanitize=address,undefined -ftrivial-auto-var-init=zero probe.c && \
                 ASAN_OPTIONS=detect_leaks=0 exec ./a.out";
    let mut shell = Command::new("sh");
    shell.args(["-c", probe]).current_dir(&desk.folder).env("PATH", &*PATH).stderr(Stdio::null());
    let mut probe = shell.spawn().unwrap();
    // On macOS they can hang before `main`.
    let ended = comes_true(|| probe.try_wait().unwrap().is_some());
    let _ = probe.kill();
    let has_them = probe.wait().unwrap().success() && ended;
    if !has_them {
        // The test harness would swallow `eprintln!`.
        let _ =
            writeln!(io::stderr(), "SKIPPED: what only sanitizers find, as they do not work here");
    }
    has_them
});

/// `phrases`, which only the sanitizers can bring out. Without them, a report must admit as much.
pub fn if_sanitized<'a>(phrases: &[&'a str]) -> Vec<&'a str> {
    if *HAS_SANITIZERS { phrases.into() } else { vec!["run-time checks were made"] }
}

/// Waits up to 20 s. That is generous: it turns a hang into a failure, and measures nothing.
pub fn comes_true(mut holds: impl FnMut() -> bool) -> bool {
    (0..2000).inspect(|_| thread::sleep(Duration::from_millis(10))).any(|_| holds())
}

/// A program that runs `code` and then prints nothing, which is WA if it gets that far.
pub fn doing(code: &str) -> String {
    let headers = ["stdio.h", "stdlib.h", "string.h", "time.h", "unistd.h"];
    let includes: String = headers.map(|name| format!("#include <{name}>\n")).concat();
    format!("{includes}int main(void) {{ {code} return 0; }}\n")
}

#[track_caller]
pub fn edited(source: &str, edits: Edits) -> String {
    edits.iter().fold(source.into(), |source: String, (old, new)| {
        assert!(source.contains(old), "no {old:?} to replace");
        source.replacen(old, new, 1)
    })
}

/// "line N:", for the first line of `source` that holds `code`.
pub fn line_of(source: &str, code: &str) -> String {
    format!("line {}:", 1 + source.lines().position(|line| line.contains(code)).unwrap())
}

/// The report on `source`, saved as `name`.
#[track_caller]
pub fn submit(problem: &str, name: &str, source: impl AsRef<[u8]>) -> String {
    let desk = Desk::new();
    desk.save(name, source);
    desk.report(&mut desk.judge(&[problem, name]))
}

/// The same, for a program that a slow machine could take near to the time limit.
#[track_caller]
pub fn submit_patiently(problem: &str, name: &str, source: impl AsRef<[u8]>) -> String {
    let desk = Desk::new();
    desk.save(name, source);
    desk.report(&mut desk.judge(&[problem, name, "--time-limit", PATIENT]))
}

/// Where a contestant works, with a temporary folder that nothing else uses.
pub struct Desk {
    pub folder: PathBuf,
    temporary: PathBuf,
}

impl Desk {
    pub fn new() -> Self {
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        let name = format!("desk-{}-{}", std::process::id(), COUNT.fetch_add(1, Relaxed));
        Self { temporary: scratch(&format!("{name} tmp")), folder: scratch(&name) }
    }

    pub fn save(&self, name: &str, content: impl AsRef<[u8]>) {
        let path = self.folder.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    pub fn save_executable(&self, name: &str, content: impl AsRef<[u8]>) {
        // Another thread's fork would inherit the handle that wrote it, and make it "busy".
        self.save("draft", content);
        let copied = Command::new("cp").args(["draft", name]).current_dir(&self.folder).status();
        assert!(copied.unwrap().success());
        fs::set_permissions(self.folder.join(name), PermissionsExt::from_mode(0o755)).unwrap();
    }

    pub fn judge(&self, args: &[&str]) -> Command {
        let mut command = Command::new(binary("magic"));
        command.arg("judge").args(args).current_dir(&self.folder).env("TMPDIR", &self.temporary);
        // As many who write Rust have it; it must change no verdict.
        command.env("RUST_BACKTRACE", "1").env("PATH", &*PATH);
        for variable in ["CC", "CXX", "CFLAGS", "CXXFLAGS"] {
            command.env_remove(variable);
        }
        command
    }

    /// The report of `judge`, which must leave no file behind.
    #[track_caller]
    pub fn report(&self, judge: &mut Command) -> String {
        let files = || fs::read_dir(&self.folder).unwrap().count();
        let before = files();
        let report = report_in(&judge.output().unwrap());
        assert!(self.is_tidy() && files() == before, "a file is left after\n{report}");
        report
    }

    pub fn is_tidy(&self) -> bool {
        fs::read_dir(&self.temporary).unwrap().next().is_none()
    }
}

impl Drop for Desk {
    fn drop(&mut self) {
        let _ = [&self.folder, &self.temporary].map(fs::remove_dir_all);
    }
}
