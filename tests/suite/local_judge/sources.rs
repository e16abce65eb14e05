//! Source files: the conditions that they are judged under, several at once, and what is left.

use std::fs;
use std::process::Stdio;

use super::submit::{Desk, WALKER, comes_true, doing, edited, submit};
use super::{assert_says, assert_silent_on, report_in};
use crate::running::{binary, text};

#[test]
#[ignore = "starts compilers"]
fn time_is_cpu_time_unless_a_limit_is_given() {
    let desk = Desk::new();
    // Only the first test has a count of 2.
    let sleeps = "if (cases == 2) system(\"sleep 1.2\");\n    while";
    desk.save("sleeps.c", edited(WALKER, &[("while", sleeps)]));
    assert_says(&desk.report(&mut desk.judge(&["hdu1998", "sleeps.c"])), "AC", &[]);
    let limited = desk.report(&mut desk.judge(&["hdu1998", "sleeps.c", "--time-limit=0.3"]));
    assert_says(&limited, "TLE", &["0.3 s of real time"]);

    assert_says(&submit("hdu1998", "a.c", doing("sleep(20);")), "TLE", &["3 s of real time"]);
}

#[test]
fn a_time_limit_of_0_lifts_the_limit() {
    let script = "sleep 1.5; echo late";
    assert_says(&super::judge("hdu1998", "0", &["sh", "-c", script]), "WA", &["actual late"]);
}

#[test]
#[ignore = "starts compilers"]
fn the_maths_library_is_linked() {
    let source = doing("volatile double x = 8; double cbrt(double); printf(\"%.0f\", cbrt(x));");
    assert_says(&submit("hdu1998", "a.c", source), "WA", &["actual 2"]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "starts compilers"]
fn memory_is_judged_by_each_problems_limit_on_the_heap_and_on_the_stack() {
    let fill = "for (int at = 0; at < 48 << 20; at += 999) block[at] = 1; usleep(300000);";
    for block in ["volatile char *block = malloc(48 << 20);", "volatile char block[48 << 20];"] {
        let source = doing(&format!("{block} {fill}"));
        assert_says(&submit("hdu1998", "a.c", &source), "MLE", &["32 MiB"]);
        assert_says(&submit("yuki217", "a.c", &source), "WA", &[]);
    }
}

#[test]
#[ignore = "starts compilers"]
fn a_source_runs_where_no_stray_file_is_found() {
    let desk = Desk::new();
    desk.save("in.txt", "3\n");
    desk.save("a.c", doing("puts(fopen(\"in.txt\", \"r\") ? \"found\" : \"empty\");"));
    assert_says(&desk.report(&mut desk.judge(&["yuki217", "a.c"])), "WA", &["actual empty"]);

    let leaves_a_file = "if (fopen(\"left\", \"r\")) return 1; fopen(\"left\", \"w\"); return 0;";
    assert_says(
        &submit("hdu1998", "a.c", edited(WALKER, &[("return 0;", leaves_a_file)])),
        "AC",
        &[],
    );
}

#[test]
#[ignore = "starts compilers"]
fn a_source_sees_only_the_variables_that_it_needs_and_a_command_sees_all() {
    let desk = Desk::new();
    desk.save("a.c", doing("system(\"echo [$CI_TOKEN] $PYTHONUSERBASE\");"));
    desk.save("a.rs", "fn main() { print!(\"[{}]\", option_env!(\"CI_TOKEN\").unwrap_or(\"\")) }");
    desk.save_executable("program", "#!/bin/sh\necho [$CI_TOKEN]");
    for (words, printed) in [
        (&["a.c"][..], "actual []·3.12"),
        (&["a.rs"], "actual []"),
        (&["program"], "actual [secret]"),
        (&["--", "sh", "program"], "actual [secret]"),
    ] {
        let mut judge = desk.judge(&[&["yuki217"], words].concat());
        judge.env("CI_TOKEN", "secret").env("PYTHONUSERBASE", "3.12");
        assert_says(&desk.report(&mut judge), "WA", &[printed]);
    }
}

#[test]
#[ignore = "starts compilers"]
fn any_path_and_a_bom_gbk_or_crlf_are_accepted() {
    let gbk_comment = b"/* \xbb\xc3\xb7\xbd */\n";
    for (name, source) in [
        ("my work/\u{5e7b}\u{65b9} (1).C", [b"\xef\xbb\xbf", WALKER.as_bytes()].concat()),
        ("cr.c", format!("#line 1\n{WALKER}").replace('\n', "\r").into_bytes()),
        ("./-gbk.c", [gbk_comment, WALKER.replace('\n', "\r\n").as_bytes()].concat()),
    ] {
        assert_says(&submit("hdu1998", name, source), "AC", &[]);
    }
}

#[test]
#[ignore = "starts compilers"]
fn the_users_compiler_and_flags_are_honoured() {
    let desk = Desk::new();
    desk.save("a.c", edited(WALKER, &[("\"%4d\"", "FORMAT")]));
    desk.save_executable("no checks", "#!/bin/sh\ncase $* in *sanitize*) exit 1; esac; cc \"$@\"");
    let mut judge = desk.judge(&["hdu1998", "a.c"]);
    judge.env("CC", "./no checks").env("CFLAGS", "-g -DFORMAT=\"%4d\"");
    let report = desk.report(&mut judge);
    assert_says(&report, "AC", &["no run-time checks were made", "array indexes, memory use"]);
    assert_silent_on(&report, &["warning"]);

    let output = judge.env("CC", "no-such-cc -g").output().unwrap();
    assert_eq!((output.status.code(), text(&output.stdout)), (Some(2), ""));
    assert!(text(&output.stderr).contains("cannot find \"no-such-cc -g\"") && desk.is_tidy());
}

#[test]
#[ignore = "starts compilers"]
fn one_line_gives_the_cause_rather_than_the_mistake() {
    let desk = Desk::new();
    desk.save("a.c", edited(WALKER, &[("scanf(\"%d\", &cases);", "cases = 99;")]));
    assert_says(&desk.report(&mut desk.judge(&["hdu1998", "a.c"])), "WA", &["cause", "mistake"]);
    let output = desk.judge(&["hdu1998", "a.c", "a.c"]).output().unwrap();
    let line = text(&output.stdout).lines().next().unwrap();
    assert!(line.starts_with("WA  a.c  it does not read the count") && line.ends_with("right"));
    assert!(line.len() > 80, "this cause is too short to show that none is cut off");
}

#[test]
fn no_word_is_the_argument_of_another() {
    let desk = Desk::new();
    desk.save_executable("a.out", format!("#!/bin/sh\nexec '{}'\n", binary("hdu1998").display()));
    desk.save_executable("mute", "#!/bin/sh\n");
    // On a disk of Windows, every file is marked as a program.
    desk.save_executable("wrong.c", "slip");
    let judge = |words: &[&str]| desk.judge(&[&["hdu1998"], words].concat()).output().unwrap();

    let output = judge(&["a.out", "./wrong.c", "./mute"]);
    assert!(text(&output.stdout).lines().map(|line| &line[..2]).eq(["AC", "CE", "WA"]));
    assert_eq!(output.status.code(), Some(1));

    for words in [&["sh", "a.out"][..], &["sh", "-u", "a.out"], &["./a.out", "--", "argument"]] {
        let output = judge(words);
        let message = text(&output.stderr);
        assert_eq!(output.status.code(), Some(2));
        assert!(message.contains("put -- before") || message.contains("after --,"), "{message}");
    }
    assert_says(&report_in(&judge(&["--", "sh", "a.out"])), "AC", &[]);
    assert_says(&report_in(&judge(&["true"])), "WA", &[]);
}

#[test]
#[ignore = "starts compilers"]
fn a_judge_that_is_killed_leaves_no_file_while_building_or_running() {
    let desk = Desk::new();
    let sign = desk.folder.join("started");
    let waits = format!("touch \"$TMPDIR/litter\" '{}'; sleep 30", sign.display());
    desk.save("a.c", doing(&format!("system({waits:?});")));
    desk.save_executable("slow-cc", format!("#!/bin/sh\n{waits}\n"));
    for compiler in ["./slow-cc", "cc"] {
        let mut judge = desk.judge(&["hdu1998", "a.c", "--time-limit=0"]);
        let mut judge = judge.env("CC", compiler).stdout(Stdio::null()).spawn().unwrap();
        assert!(comes_true(|| sign.exists()));
        assert!(!desk.is_tidy());
        judge.kill().and_then(|()| judge.wait()).unwrap();
        assert!(comes_true(|| desk.is_tidy()));
        fs::remove_file(&sign).unwrap();
    }
}
