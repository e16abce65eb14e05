//! Finds and runs the real binaries.

use std::env::consts::EXE_SUFFIX;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::{fs, thread};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Cargo builds every binary into one folder before it runs these tests.
pub fn binary(name: &str) -> PathBuf {
    Path::new(env!("CARGO_BIN_EXE_magic")).with_file_name(format!("{name}{EXE_SUFFIX}"))
}

/// A new, empty folder under `target/`.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Starts a program with all three streams piped.
pub fn start(name: &str, args: &[&str]) -> Child {
    let mut command = Command::new(binary(name));
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// Runs a program on `input`, which may be endless.
pub fn run(name: &str, args: &[&str], mut input: impl Read + Send) -> Output {
    let mut child = start(name, args);
    let mut stdin = child.stdin.take().unwrap();
    thread::scope(|scope| {
        // The copy fails, rightly, once the program stops reading.
        scope.spawn(move || io::copy(&mut input, &mut stdin));
        child.wait_with_output().unwrap()
    })
}

pub fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}
