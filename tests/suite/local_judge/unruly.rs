//! Programs that misbehave. How soon and in how little memory they are judged is in the benchmark.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::Duration;
use std::{fs, io, thread};

use super::{PATIENT, assert_says, judge};
use crate::running::{C_COMPILER, binary, compile, run, run_file, scratch, start, text};

static UNRULY: LazyLock<PathBuf> =
    LazyLock::new(|| compile("unruly.c", include_str!("unruly.c"), &C_COMPILER, &[]));

fn word(path: &Path) -> &str {
    path.to_str().unwrap()
}

#[track_caller]
fn assert_none_is_left(lock: &Path) {
    let waited = run_file(&UNRULY, &[word(lock), "outlive"], io::empty());
    assert!(waited.status.success(), "a process still holds {lock:?}");
}

/// The report on `hdu1998`'s tests, for a program that has `habit` and would `then` run another.
fn judge_habit(habit: &str, time_limit: &str, then: &[&str]) -> String {
    let lock = scratch(habit).join("lock");
    let report =
        judge("hdu1998", time_limit, &[&[word(&UNRULY), word(&lock), habit], then].concat());
    assert_none_is_left(&lock);
    report
}

#[test]
fn a_program_that_never_ends_is_stopped_with_its_children() {
    for habit in ["spin", "close-and-hang", "stop", "hang-with-child", "flood-stderr"] {
        assert_says(&judge_habit(habit, "0.2", &[]), "TLE", &["stopped after 0.2 s"]);
    }
    let script = "\"$0\"; sleep 60";
    let report = judge("hdu1998", "1", &["sh", "-c", script, word(&binary("hdu1998"))]);
    assert_says(&report, "TLE", &["although the output was right"]);
    let script = "\"$0\"; echo 8 1 6; sleep 60";
    let report = judge("hdu1998", "1", &["sh", "-c", script, word(&binary("hdu1998"))]);
    assert_says(&report, "TLE", &["continues after the last case"]);
}

#[test]
fn with_no_option_a_command_gets_the_problems_time_by_the_clock() {
    let output = run("magic", &["judge", "hdu1998", "--", "sleep", "20"], io::empty());
    assert_says(text(&output.stdout), "TLE", &["stopped after 1 s"]);
}

#[test]
#[ignore = "slow, so left to .ci/run"]
fn output_is_limited_to_exactly_16_mib() {
    for (habit, verdict) in
        [("flood-stdout", "OLE"), ("past-16-mib", "OLE"), ("16-mib", "WA"), ("16-mib-token", "WA")]
    {
        assert_says(&judge_habit(habit, PATIENT, &[]), verdict, &[]);
    }
}

#[test]
fn what_is_not_text_is_escaped() {
    let phrases = ["actual \\xff\\xfe\\u{1b}[2J\\n", "not text", "stderr \\u{1b}[2J\\xff"];
    assert_says(&judge_habit("not-text", PATIENT, &[]), "WA", &phrases);
}

#[test]
fn the_end_of_a_long_stderr_is_kept() {
    // After 43,690 lines, it is the last words themselves that pass the 256 KiB which are kept.
    for lines in [43_690, 200_000] {
        let script = format!("yes debug | head -n {lines} >&2; echo last words >&2; exit 1");
        let report = judge("hdu1998", PATIENT, &["sh", "-c", &script]);
        assert_says(&report, "RE", &["debug last words"]);
    }
}

#[test]
fn a_program_that_never_reads_gets_its_verdict() {
    assert_says(&judge_habit("nothing", PATIENT, &[]), "WA", &["nothing was printed"]);
}

#[test]
#[ignore = "slow, so left to .ci/run"]
fn a_right_answer_is_accepted_whatever_else_goes_on() {
    for habit in ["leave-child", "leave-daemon", "chatter", "needs-size"] {
        assert_says(&judge_habit(habit, PATIENT, &[word(&binary("hdu1998"))]), "AC", &[]);
    }
}

#[test]
fn a_script_may_open_stdout_anew_for_each_line() {
    let script = "\"$0\" | while IFS= read -r row; do echo \"$row\" > /dev/stdout; done";
    assert_says(
        &judge("hdu1998", PATIENT, &["sh", "-c", script, word(&binary("hdu1998"))]),
        "AC",
        &[],
    );
}

#[test]
fn killing_the_judge_ends_the_program_too() {
    let lock = scratch("killed-judge").join("lock");
    let args =
        ["judge", "hdu1998", "--time-limit=0", "--", word(&UNRULY), word(&lock), "hang-with-child"];
    let mut judge = start("magic", &args);
    while fs::read(&lock).unwrap_or_default().is_empty() {
        assert!(judge.try_wait().unwrap().is_none(), "the judge ended by itself");
        thread::sleep(Duration::from_millis(10));
    }
    // The judge notes whom to kill just after it starts the program.
    thread::sleep(Duration::from_millis(500));
    judge.kill().and_then(|()| judge.wait()).unwrap();
    assert_none_is_left(&lock);
}
