//! A reader that stops early ends `magic` quietly, but never turns a failure into status 0.

use std::io::{self, Read, Write};
use std::process::{Command, Output, Stdio};
use std::thread;

use crate::running::{binary, start, text};

const MAGIC: &str = "8 1 6\n3 5 7\n4 9 2\n";
const NOT_MAGIC: &str = "1 2 3\n4 5 6\n7 8 9\n";
const SOLVABLE: &str = "8 1 ?\n? ? ?\n4 ? ?\n";
const UNSOLVABLE: &str = "1 2 ?\n? ? ?\n? ? ?\n";

/// Runs `magic` with a stdout whose reader has already gone.
fn unread(args: &[&str], input: &str) -> Output {
    let mut reader = start("magic", &["--version"]);
    let mut closed_pipe = reader.stdin.take().unwrap();
    reader.wait().unwrap();
    // A process that another test is starting may hold the reading end for a moment.
    while closed_pipe.write_all(b"?").is_ok() {
        thread::yield_now();
    }

    let mut command = Command::new(binary("magic"));
    command.args(args).stdin(Stdio::piped()).stdout(closed_pipe).stderr(Stdio::piped());
    let mut magic = command.spawn().unwrap();
    // This fails, rightly, if it ends before it has read everything.
    let _ = io::copy(&mut input.as_bytes(), &mut magic.stdin.take().unwrap());
    magic.wait_with_output().unwrap()
}

#[track_caller]
fn assert_status(args: &[&str], input: &str, status: i32) {
    let output = unread(args, input);
    let message = text(&output.stderr);
    assert_eq!(output.status.code(), Some(status), "{args:?}: {message}");
    assert!(!message.contains("cannot write"), "{args:?}: {message}");
}

#[test]
fn an_answer_keeps_its_status() {
    for (command, input, status) in [
        ("check", MAGIC, 0),
        ("check", NOT_MAGIC, 1),
        ("check --format json", NOT_MAGIC, 1),
        ("check latin", "1 1\n2 2\n", 1),
        ("check cube", "1 2\n3 4\n\n5 6\n7 8\n", 1),
        ("check circle", "1\n2 3 4 5\n6 7 8 9\n", 1),
        ("solve", UNSOLVABLE, 1),
        ("solve --all", UNSOLVABLE, 1),
        ("solve --count", UNSOLVABLE, 1),
        ("solve --explain", UNSOLVABLE, 1),
        ("solve --any-numbers", "1 2 3\n4 5 6\n7 8 ?\n", 1),
        ("solve latin --count", "1 1 ?\n? ? ?\n? ? ?\n", 1),
        ("square 2", "", 1),
        ("cube 2", "", 1),
        ("circle 4 8 --equal radii --centre 2", "", 1),
        ("latin 6 --orthogonal", "", 1),
    ] {
        assert_status(&command.split(' ').collect::<Vec<_>>(), input, status);
    }
}

#[test]
fn a_verdict_keeps_its_status() {
    let [right, wrong] = ["hdu1998", "hdu2183"].map(|name| binary(name).display().to_string());
    let judge = ["judge", "hdu1998", "--time-limit=60"];
    assert_status(&[&judge[..], &[&right]].concat(), "", 0);
    assert_status(&[&judge[..], &[&wrong]].concat(), "", 1);
    assert_status(&[&judge[..], &[&wrong, "--format=json"]].concat(), "", 1);
}

#[test]
fn work_that_is_left_undone_is_status_2() {
    let [right, wrong] = ["hdu1998", "hdu2183"].map(|name| binary(name).display().to_string());
    assert_status(&["judge", "hdu1998", "--time-limit=60", &right, &wrong], "", 2);
    assert_status(&["check"], &(MAGIC.repeat(1500) + NOT_MAGIC), 2);
}

#[test]
fn a_command_that_only_prints_ends_quietly_with_0() {
    for command in [
        "--help",
        "show",
        "bundle hdu1998",
        "square 5 --explain",
        "circle 6 8 --format svg",
        "solve",
        "solve --all",
        "solve --count",
        "solve --explain",
        "solve --any-numbers --explain",
    ] {
        let output = unread(&command.split(' ').collect::<Vec<_>>(), SOLVABLE);
        assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""), "{command}");
    }
}

#[test]
fn a_closed_pipe_ends_a_huge_output_quietly() {
    for args in [
        &["square", "999999"][..],
        &["cube", "1000", "--perfect"],
        &["latin", "10000", "--format=json"],
    ] {
        let mut child = start("magic", args);
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), text(&output.stderr)), (Some(0), ""));
    }
}
