//! Lists of solutions: a line or a JSON object for each, and an honest status.

use std::process::{Command, Output};

use super::submit::{Desk, WALKER, edited};
use crate::running::{binary, text};

/// A desk for sources that are shell scripts. Its compiler only copies them, which is quick.
pub fn desk_for_scripts() -> Desk {
    let desk = Desk::new();
    let copies = "case $* in *sanitize*) exit 1; esac; cp main.c main; chmod +x main";
    desk.save_executable("copying-cc", format!("#!/bin/sh\n{copies}"));
    desk
}

pub fn right() -> String {
    format!("#!/bin/sh\nexec '{}'\n", binary("hdu1998").display())
}

pub const MUTE: &str = "#!/bin/sh\nread count\n";

fn command(desk: &Desk, words: &[&str]) -> Command {
    let mut command = desk.judge(&[&["hdu1998", "--time-limit=60"], words].concat());
    command.env("CC", "./copying-cc");
    command
}

pub fn judge(desk: &Desk, words: &[&str]) -> Output {
    command(desk, words).output().unwrap()
}

pub fn names_in_json(desk: &Desk, words: &[&str]) -> Vec<String> {
    let output = judge(desk, &[words, &["--format=json"]].concat());
    text(&output.stdout).lines().map(|object| object.split('"').nth(3).unwrap().into()).collect()
}

/// Holds stdout to these lines, each as its verdict, its name and a phrase of the rest.
#[track_caller]
pub fn assert_lines(output: &Output, status: i32, expected: &[(&str, &str, &str)]) {
    let stdout = text(&output.stdout);
    let lines: Vec<&str> = stdout.lines().collect();
    assert_eq!((output.status.code(), lines.len()), (Some(status), expected.len()), "{stdout}");
    for (line, (verdict, name, phrase)) in lines.iter().zip(expected) {
        let rest = line.strip_prefix(&format!("{verdict:3} {name}  "));
        assert!(rest.is_some_and(|rest| rest.contains(phrase)), "{name}: {line}");
    }
}

#[test]
fn several_files_get_a_line_each_and_a_bad_one_hides_none() {
    let desk = desk_for_scripts();
    desk.save("right.c", right());
    desk.save("mute.c", MUTE);
    let output = judge(&desk, &["right.c", "mute.c"]);
    let lines = "AC  right.c  all 14 tests pass\nWA  mute.c   nothing was printed on stdout\n";
    assert_eq!((output.status.code(), text(&output.stdout)), (Some(1), lines));
    assert_eq!(text(&output.stderr), "magic: 1 of 2 AC\n");

    desk.save("empty.c", " \n");
    desk.save("utf-16.c", b"\xff\xfei\0n\0t\0");
    desk.save("huge.c", " ".repeat(2 << 20));
    desk.save("folder.c/a.txt", "");
    desk.save("a.txt", WALKER);
    let lines = [
        ("--", "empty.c", "is empty"),
        ("--", "utf-16.c", "save it as UTF-8"),
        ("--", "huge.c", "1 MiB"),
        ("--", "folder.c", "has no source"),
        ("--", "missing.c", "No such file"),
        ("--", "a.txt", "compile it"),
        ("WA", "mute.c", ""),
        ("AC", "right.c", ""),
    ];
    let output = judge(&desk, &lines.map(|(_, name, _)| name));
    assert_lines(&output, 2, &lines);
    let last = text(&output.stderr).lines().last().unwrap();
    assert!(last.starts_with("magic: 1 of 8 AC; 6 could not be judged"), "{last}");
}

#[test]
fn whatever_may_be_a_solution_gets_a_line_and_spoils_the_status() {
    let desk = desk_for_scripts();
    for name in ["a.c", "b.go", "c.ZIP", "d.cpp.txt", "e.c++", "packed/f.7z", "v2/old/main.c"] {
        desk.save(&format!("all/{name}"), right());
    }
    let lines = [
        ("AC", "all/a.c", ""),
        ("--", "all/b.go", "another language"),
        ("--", "all/c.ZIP", "unpack it"),
        ("--", "all/d.cpp.txt", "rename it to \"d.cpp\""),
        ("--", "all/e.c++", "only .c, .cpp"),
        ("--", "all/packed", "--recursive"),
        ("--", "all/v2", "--recursive"),
    ];
    let output = judge(&desk, &["all/"]);
    assert_lines(&output, 2, &lines);
    assert_eq!(text(&output.stderr), "magic: 1 of 7 AC; 6 could not be judged\n");
}

#[test]
fn json_is_one_escaped_object_a_solution_with_or_without_a_verdict() {
    let desk = Desk::new();
    desk.save("all/a\"b.c", WALKER);
    desk.save("all/empty.c", "");
    desk.save("all/in/small.c", edited(WALKER, &[("solve(n);", "solve(n < 9 ? n : 1);")]));
    let output = desk.judge(&["--format=json", "hdu1998", "all", "--recursive"]).output().unwrap();
    let lines: Vec<&str> = text(&output.stdout).lines().collect();
    let [right, empty, wrong] = lines[..] else { panic!("{lines:?}") };

    let start = r#"{"solution": "all/a\u0022b.c", "problem": "hdu1998", "verdict": "AC", "#;
    let end = r#"\u000a", "summary": "all 14 tests pass"}"#;
    assert!(right.starts_with(start) && right.contains(r#""passed": 14"#) && right.ends_with(end));
    let start = r#"{"solution": "all/empty.c", "problem": "hdu1998", "verdict": null, "passed": 0"#;
    let end = r#""summary": "not judged: the file is empty"}"#;
    assert!(empty.starts_with(start) && empty.ends_with(end), "{empty}");
    assert!(wrong.contains(r#""WA", "passed": 4, "tests": 14, "report": "WA on"#), "{wrong}");
    assert_eq!(output.status.code(), Some(2));
}

#[test]
fn a_line_keeps_the_note_that_the_site_does_not_take_the_language() {
    let desk = Desk::new();
    desk.save("all/a.rs", "fn main() { typo }");
    let output = desk.judge(&["hdu1998", "all"]).output().unwrap();
    assert_lines(&output, 1, &[("CE", "all/a.rs", "; HDU itself does not take Rust")]);
}

#[test]
#[cfg(target_os = "linux")] // A Mac refuses such names.
fn names_that_are_not_utf_8_stay_apart() {
    use std::{ffi::OsStr, fs, os::unix::ffi::OsStrExt};

    let desk = desk_for_scripts();
    desk.save("class/王五.c", right());
    // 张三 and 李四 in GBK.
    for (name, source) in [(b"\xd5\xc5\xc8\xfd.c", right()), (b"\xc0\xee\xcb\xc4.c", "".into())] {
        fs::write(desk.folder.join("class").join(OsStr::from_bytes(name)), source).unwrap();
    }
    let lines = [
        ("--", r"class/\xC0\xEE\xCB\xC4.c", "is empty"),
        ("AC", r"class/\xD5\xC5\xC8\xFD.c", ""),
        ("AC", "class/王五.c", ""),
    ];
    assert_lines(&judge(&desk, &["class"]), 2, &lines);
    let names = lines.map(|(_, name, _)| name.replace('\\', r"\u005c"));
    assert_eq!(names_in_json(&desk, &["class"]), names);
}
