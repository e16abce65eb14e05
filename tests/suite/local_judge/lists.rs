//! Folders and lists of solutions: a line or a JSON object for each, and an honest status.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::process::{Command, Output};

use super::submit::{Desk, WALKER, edited};
use crate::running::{binary, text};

/// A desk for sources that are shell scripts. Its compiler only copies them, which is quick.
fn desk_for_scripts() -> Desk {
    let desk = Desk::new();
    let copies = "case $* in *sanitize*) exit 1; esac; cp main.c main; chmod +x main";
    desk.save_executable("copying-cc", format!("#!/bin/sh\n{copies}"));
    desk
}

fn right() -> String {
    format!("#!/bin/sh\nexec '{}'\n", binary("hdu1998").display())
}

const MUTE: &str = "#!/bin/sh\nread count\n";

fn command(desk: &Desk, words: &[&str]) -> Command {
    let mut command = desk.judge(&[&["hdu1998", "--time-limit=60"], words].concat());
    command.env("CC", "./copying-cc");
    command
}

fn judge(desk: &Desk, words: &[&str]) -> Output {
    command(desk, words).output().unwrap()
}

/// Holds stdout to these lines, each as its verdict, its name and a phrase of the rest.
#[track_caller]
fn assert_lines(output: &Output, status: i32, expected: &[(&str, &str, &str)]) {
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

/// What tools leave in a project, with a file in each folder that must never run.
const OF_TOOLS: [&str; 12] = [
    "venv/pyvenv.cfg",
    "venv/lib/a.c",
    "conda/conda-meta/history",
    "conda/lib/a.c",
    "build/CMakeCache.txt",
    "build/_deps/a.c",
    "target/CACHEDIR.TAG",
    "target/debug/a.c",
    "CMakeFiles/a.c",
    "node_modules/a.c",
    "__pycache__/a.c",
    "__MACOSX/a.c",
];

#[test]
fn an_ordinary_repository_gives_status_0() {
    let desk = desk_for_scripts();
    desk.save("mine/a.c", right());
    let own = ["a.c.o", "README.md", "tests/a.in", "tests/a.out", "tests/more/2.ans"];
    for name in own.iter().chain(&OF_TOOLS) {
        desk.save(&format!("mine/{name}"), MUTE);
    }
    let skipped = "CMakeFiles README.md __MACOSX __pycache__ a.c.o build conda node_modules \
                   target tests venv";
    let names: Vec<String> = skipped.split(' ').map(|name| format!("\"mine/{name}\"")).collect();
    let last = format!("magic: 1 of 1 AC; skipped 11 that are not sources: {}\n", names.join(", "));
    for words in [&["mine"][..], &["mine/", "--recursive"]] {
        let output = judge(&desk, words);
        assert_lines(&output, 0, &[("AC", "mine/a.c", "all 14 tests pass")]);
        assert_eq!(text(&output.stderr), last);
    }
}

#[test]
fn every_student_of_a_class_gets_a_line() {
    let desk = desk_for_scripts();
    desk.save("class/right/main.c", right());
    for name in [
        "cmake/CMakeCache.txt",
        "cmake/CMakeLists.txt",
        "cmake/CMakeFiles/a.c",
        "cmake/src/main.c",
        "empty/.keep",
        "only-venv/venv/pyvenv.cfg",
        "program/a.out",
        "text/code.txt",
        "venv/lib/a.c",
        "venv/main.c",
        "venv/pyvenv.cfg",
        "word/week/report.docx",
        "word/1.in",
        "index.html",
    ] {
        desk.save(&format!("class/{name}"), MUTE);
    }
    let lines = [
        ("WA", "class/cmake/src/main.c", ""),
        ("--", "class/empty", "has no source"),
        ("--", "class/only-venv", "has no source"),
        ("--", "class/program", "has no source"),
        ("AC", "class/right/main.c", ""),
        ("--", "class/text", "has no source"),
        ("WA", "class/venv/main.c", ""),
        ("--", "class/word", "has no source"),
    ];
    let output = judge(&desk, &["class", "--recursive"]);
    assert_lines(&output, 2, &lines);
    let last = "magic: 1 of 8 AC; 5 could not be judged; skipped 11 that are not sources: \
                \"class/index.html\", and 10 in subfolders\n";
    assert_eq!(text(&output.stderr), last);

    let json = judge(&desk, &["class", "--recursive", "--format=json"]);
    let names = text(&json.stdout).lines().map(|object| object.split('"').nth(3).unwrap());
    assert!(names.eq(lines.map(|(_, name, _)| name)), "{}", text(&json.stdout));
}

#[test]
fn a_tools_folder_is_not_entered_even_if_it_is_named() {
    let desk = desk_for_scripts();
    OF_TOOLS.iter().for_each(|name| desk.save(name, MUTE));
    desk.save("venv/main.c", right());
    let lines = [
        ("AC", "venv/main.c", ""),
        ("--", "conda", "the subfolders are not entered"),
        ("--", "node_modules", "nothing in it is run"),
    ];
    assert_lines(&judge(&desk, &["venv", "conda", "node_modules", "--recursive"]), 2, &lines);
}

#[test]
fn subfolders_are_judged_on_request_but_never_hidden_ones_or_those_behind_links() {
    let desk = desk_for_scripts();
    let ran = desk.folder.join("ran");
    desk.save("class/ann/main.c", right());
    desk.save("class/bo/v2.c/main.c", format!("{MUTE}touch '{}'", ran.display()));
    for name in ["._a.c", ".git/a.c"] {
        desk.save(&format!("class/ann/{name}"), MUTE);
    }
    symlink("..", desk.folder.join("class/ann/circle")).unwrap();

    let unasked = [("--", "class/ann", "--recursive"), ("--", "class/bo", "--recursive")];
    assert_lines(&judge(&desk, &["class"]), 2, &unasked);
    assert!(!ran.exists());

    let output = judge(&desk, &["class", "--recursive"]);
    assert_lines(&output, 1, &[("AC", "class/ann/main.c", ""), ("WA", "class/bo/v2.c/main.c", "")]);
    assert_eq!(text(&output.stderr), "magic: 1 of 2 AC\n");
    assert!(ran.exists());
}

#[test]
fn a_subfolder_that_cannot_be_read_gets_a_line_and_the_rest_is_judged() {
    let desk = desk_for_scripts();
    desk.save("class/ann/main.c", right());
    desk.save("class/bo/main.c", right());
    let locked = desk.folder.join("class/ann");
    let is_root = locked.metadata().unwrap().uid() == 0;
    if is_root {
        // Root may read any folder, but not through a path that is too long.
        let deepens =
            "n=$(printf %0200d 0); for _ in $(seq 25); do mkdir b; mv ann b/$n; mv b ann; done";
        let mut shell = Command::new("sh");
        shell.args(["-c", deepens]).current_dir(desk.folder.join("class"));
        assert!(shell.status().unwrap().success());
    } else {
        fs::set_permissions(&locked, Permissions::from_mode(0o000)).unwrap();
    }
    let output = judge(&desk, &["class", "--recursive"]);
    fs::set_permissions(&locked, Permissions::from_mode(0o700)).unwrap();

    let [ann, bo] = text(&output.stdout).lines().collect::<Vec<_>>()[..] else { panic!() };
    assert!(ann.starts_with("--  class/ann") && ann.contains("not judged: cannot read"));
    assert!(bo.starts_with("AC  class/bo/main.c"));
    assert_eq!(output.status.code(), Some(2));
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
