//! Failures that look like a known mistake but have another cause, and evidence that is easily lost.

use std::io;

use super::submit::{Desk, WALKER, doing, edited, if_sanitized, line_of, submit};
use super::{PATIENT, assert_says, assert_silent_on, judge, report_in};
use crate::running::{binary, run};

const READS: &str = "scanf(\"%d\", &cases);";
#[cfg(target_os = "linux")]
const HOARDS: &str = "{ static volatile char big[48 << 20]; int at;\n\
    for (at = 0; at < 48 << 20; at += 999) big[at] = 1; system(\"sleep 0.3\"); }";

fn before_reading(code: &str) -> String {
    edited(WALKER, &[(READS, &format!("{code}\n    {READS}"))])
}

/// The report on a script, in which `$0` is the right solution and `$1` an empty file of its own.
fn judge_script(problem: &str, script: &str) -> String {
    let desk = Desk::new();
    desk.save("memory", "");
    let [solution, memory] = [binary(problem), desk.folder.join("memory")];
    judge(
        problem,
        PATIENT,
        &["sh", "-c", script, solution.to_str().unwrap(), memory.to_str().unwrap()],
    )
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "starts compilers"]
fn too_much_memory_is_blamed_on_no_format_and_no_file() {
    let desk_only = "if (fopen(\"in.txt\", \"r\")) freopen(\"in.txt\", \"r\", stdin);";
    let no_count = edited(&before_reading(HOARDS), &[(READS, "cases = 99;")]);
    for source in [no_count, before_reading(&[desk_only, HOARDS].concat())] {
        let report = submit("hdu1998", "a.c", source);
        assert_says(&report, "MLE", &[]);
        assert_silent_on(&report, &["cause"]);
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "starts compilers"]
fn no_second_run_follows_too_much_memory() {
    let desk = Desk::new();
    let log = desk.folder.join("log");
    desk.save("log", "");
    let logs = format!("echo run >> '{}'", log.display());
    desk.save("a.c", before_reading(&format!("system({logs:?}); {HOARDS}")));
    assert_says(&desk.report(&mut desk.judge(&["hdu1998", "a.c"])), "MLE", &[]);
    assert_eq!(std::fs::read_to_string(log).unwrap(), "run\n");
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "starts compilers"]
fn a_second_run_is_held_to_the_limit_on_memory() {
    let hoards_without_a_count = format!("{{ if (n == 2) return 0; {HOARDS} solve(n); }}");
    let edits = [(READS, "cases = 99;"), ("solve(n);", &hoards_without_a_count)];
    let report = submit("hdu1998", "a.c", edited(WALKER, &edits));
    assert_says(&report, "WA", &[]);
    assert_silent_on(&report, &["count"]);
}

#[test]
fn a_format_is_blamed_only_where_it_alone_makes_the_difference() {
    let until_the_end = "\"$0\"; grep -qx 0 \"$1\" && exit 1; exit 0";
    let reads_the_0 = format!("tee \"$1\" | {{ cat; echo 0; }} | {until_the_end}");
    assert_says(&judge_script("hdu2183", &reads_the_0), "RE", &["does not stop at the final 0"]);

    let fails_once = "[ -s \"$1\" ] || { echo once > \"$1\"; exit 1; }; \"$0\"";
    let has_room_for_ten = "tee \"$1\" | \"$0\" 2>/dev/null; [ $(wc -l < \"$1\") -le 10 ]";
    for script in [fails_once, has_room_for_ten] {
        let report = judge_script("hdu2183", script);
        assert_says(&report, "RE", &[]);
        assert_silent_on(&report, &["cause"]);
    }
}

#[test]
#[ignore = "starts compilers"]
fn a_case_that_is_right_alone_is_not_always_a_want_of_clearing() {
    let extra_row = ("solve(n);", "{ solve(n); if (n == 3) puts(\"0 0 0 0 0\"); }");
    let room_for_four = ("solve(n);", "{ static int seen; solve(++seen > 4 ? n + 2 : n); }");
    // Alone, an index past the row does no harm.
    let too_small = (
        "solve(n);",
        "{ static int rows[2][3]; volatile int at = 3;\n\
         solve(rows[0][at] ? n + 2 : n); rows[0][at] = 1; }",
    );
    for edit in [extra_row, room_for_four, too_small] {
        let report = submit("hdu1998", "a.c", edited(WALKER, &[edit]));
        assert_says(&report, "WA", &[]);
        assert_silent_on(&report, &["cleared"]);
    }
}

#[test]
#[ignore = "starts compilers"]
fn a_file_is_not_blamed_for_a_crash_that_comes_without_it_too() {
    let crash = "{ volatile int *volatile none = 0; *none = 1; }";
    let [input, output] = ["\"in.txt\", \"r\", stdin", "\"out.txt\", \"w\", stdout"];
    for code in [
        format!("{crash}\nfreopen({input});"),
        format!("if (fopen(\"in.txt\", \"r\")) freopen({input});\n{crash}"),
        format!("freopen({input}); {READS}\n{crash}"),
        format!("freopen({output});\n{crash}"),
    ] {
        let source = before_reading(&code);
        let report = submit("hdu1998", "a.c", &source);
        assert_says(
            &report,
            "RE",
            &if_sanitized(&[&format!("cause {}", line_of(&source, "none"))]),
        );
        assert_silent_on(&report, &["from a file", "sends the output"]);
    }
    let source = edited(WALKER, &[(READS, "fscanf(fopen(\"in.txt\", \"r\"), \"%d\", &cases);")]);
    assert_says(&submit("hdu1998", "a.c", source), "RE", &["the input is taken from a file"]);

    let mute = doing("if (getenv(\"MY_DESK\")) freopen(\"out.txt\", \"w\", stdout);");
    assert_silent_on(&submit("hdu1998", "a.c", mute), &["freopen"]);
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_stream_is_blamed_where_it_is_read_and_a_plain_delete_is_not() {
    let reads = "#include <fstream>\nusing namespace std;\nifstream idle;\nifstream cin(\"in.txt\");\n\
                 int main() { int n; cin >> n; }";
    assert_says(&submit("yuki217", "a.cpp", reads), "WA", &["line 4: the input is taken from a"]);
    let report = submit("yuki217", "a.cpp", edited(reads, &[("cin >> n;", "delete new int[3];")]));
    assert_says(&report, "WA", &[]);
    assert_silent_on(&report, &["cause"]);
}

#[test]
#[ignore = "starts compilers"]
fn a_checked_build_that_fails_by_chance_proves_nothing_uninitialised() {
    let desk = Desk::new();
    let memory = desk.folder.join("memory");
    let fails_once = format!(
        "#ifndef __OPTIMIZE__\nif (!fopen({memory:?}, \"r\")) return !fopen({memory:?}, \"w\");\n#endif"
    );
    desk.save("a.c", before_reading(&fails_once));
    let output = desk.judge(&["hdu1998", "a.c"]).output().unwrap();
    let report = super::report_in(&output);
    assert_says(&report, "AC", &[]);
    assert_silent_on(&report, &["initialised"]);
    assert!(memory.exists());
}

#[test]
#[ignore = "starts compilers"]
fn wrong_numbers_that_run_together_are_not_called_too_few() {
    for scale in ["1000 * square[row]", "10000000 * square[row]"] {
        let source = edited(WALKER, &[("\"%4d\", square[row]", &format!("\"%4d\", {scale}"))]);
        let report = submit("hdu1998", "a.c", source);
        assert_says(&report, "WA", &["several have run together"]);
        assert_silent_on(&report, &["too few", "not a plain whole number"]);
    }
}

#[test]
fn what_is_wrong_only_in_a_later_case_is_not_told() {
    let report = judge_script("hdu1998", "\"$0\" | sed '1s/8/9/; 4s/  24/2400/'");
    assert_says(&report, "WA", &["case 1 of 2", "8 belongs at row 1, column 1"]);
    assert_silent_on(&report, &["172400", "too few"]);
}

#[test]
fn an_exception_is_told_whatever_the_verdict() {
    let raises = "printf 'java.lang.Error: no\\n\\tat Main.run(Main.java:7)\\n' >&2";
    for (then, verdict, topic) in
        [("true", "WA", "cause"), ("\"$0\" | tr 8 9", "WA", "warning"), ("\"$0\"", "AC", "warning")]
    {
        let report = judge_script("luogu2615", &format!("{raises}; {then}"));
        assert_says(&report, verdict, &[&format!("{topic} line 7: java.lang.Error: no")]);
    }
}

#[test]
#[ignore = "starts compilers"]
fn an_overflow_within_rusts_library_is_placed_at_the_persons_line() {
    let source = "fn main() {\n    let cells = std::hint::black_box([100i8; 3]);\n\
                  let total: i8 = cells.iter().sum();\n    println!(\"{total}\");\n}\n";
    let cause = "cause line 3: panic: attempt to add with overflow";
    assert_says(&submit("cf259b", "a.rs", source), "WA", &[cause]);
}

#[test]
#[ignore = "starts compilers"]
fn a_complaint_counts_though_the_checked_run_then_runs_out_of_time() {
    let complains = "#ifndef __OPTIMIZE__\ngetchar(); fputs(\"main.c:3:1: runtime error: bad\\n\", stderr);\n\
                     for (;;) clock();\n#endif\n";
    let report = submit("hdu1998", "a.c", doing(&format!("\n{complains}")));
    assert_says(&report, "WA", &["cause line 3: bad"]);
}

#[test]
fn a_prompt_is_a_prompt_in_any_encoding() {
    // In GBK, and then as a source in GBK prints it.
    for prompt in [r"\307\353\312\344", "\u{fffd}\u{fffd}"] {
        let report = judge_script("hdu1998", &format!("printf '{prompt}\\n'; \"$0\""));
        assert_says(&report, "WA", &["there is a prompt"]);
    }
}

#[test]
fn only_the_sample_is_said_to_need_almost_no_time() {
    // The sample has two cases, and the next test has one.
    let script = "read t; [ $t = 1 ] && exec sleep 20; (echo $t; cat) | \"$0\"";
    let solution = binary("hdu1998");
    let words = ["judge", "hdu1998", "--", "sh", "-c", script, solution.to_str().unwrap()];
    // A busy machine may stop the sample itself. Such a run shows nothing, so it is repeated.
    let mut reports = (0..30).map(|_| report_in(&run("magic", &words, io::empty())));
    let report = reports.find(|it| !it.contains("(sample)")).expect("the sample never passed");
    assert_says(&report, "TLE", &["on test 2 of"]);
    assert_silent_on(&report, &["never ends"]);
}
