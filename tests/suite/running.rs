//! Finds and runs the real binaries.

use std::env::consts::EXE_SUFFIX;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Output, Stdio};
use std::sync::LazyLock;
use std::{env, fs, str, thread};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// MinGW, for one, may have no `cc`.
pub static C_COMPILER: LazyLock<&str> = LazyLock::new(|| {
    let starts = |name: &&str| Command::new(name).arg("--version").output().is_ok();
    ["cc", "gcc", "clang"].into_iter().find(starts).expect("these tests need a C compiler")
});

/// This machine's `PATH`. On Unix it ends with a `cc`, since rustc links with nothing else.
pub static PATH: LazyLock<String> = LazyLock::new(|| {
    let path = env::var("PATH").unwrap();
    if cfg!(windows) || *C_COMPILER == "cc" {
        return path;
    }
    let folder = scratch(&format!("cc-{}", std::process::id()));
    let link = format!("ln -s \"$(command -v {})\" cc", *C_COMPILER);
    assert!(
        Command::new("sh").args(["-c", &link]).current_dir(&folder).status().unwrap().success()
    );
    format!("{path}:{}", folder.display())
});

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

/// Compiles `source`, saved under the name `file`, which must draw no warning.
pub fn compile(file: &str, source: &str, compiler: &str, flags: &[&str]) -> PathBuf {
    let label: String = format!("{compiler}{flags:?}").matches(char::is_alphanumeric).collect();
    let folder = scratch(&format!("{file}-{label}"));
    let (file, program) = (folder.join(file), folder.join("main.exe"));
    fs::write(&file, source).unwrap();
    let mut command = Command::new(compiler);
    let compiled =
        command.args(flags).arg(file).arg("-o").arg(&program).env("PATH", &*PATH).output();
    let compiled = compiled.unwrap_or_else(|error| panic!("cannot run {compiler}: {error}"));
    assert!(compiled.status.success() && compiled.stderr.is_empty(), "{}", text(&compiled.stderr));
    program
}

/// Starts one of the project's programs with all three streams piped.
pub fn start(name: &str, args: &[&str]) -> Child {
    start_file(&binary(name), args)
}

fn start_file(program: &Path, args: &[&str]) -> Child {
    let mut command = Command::new(program);
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.spawn().unwrap()
}

/// Runs one of the project's programs on `input`, which may be endless.
pub fn run(name: &str, args: &[&str], input: impl Read + Send) -> Output {
    run_file(&binary(name), args, input)
}

pub fn run_file(program: &Path, args: &[&str], mut input: impl Read + Send) -> Output {
    let mut child = start_file(program, args);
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
