//! Each kind of evidence on a source in C, and the innocent programs that look like it.

use std::fs;

use super::submit::{Desk, Edits, WALKER, edited, if_sanitized, line_of, submit, submit_patiently};
use super::{assert_says, assert_silent_on};
use crate::running::ROOT;

const READS_THE_COUNT: &str = "    scanf(\"%d\", &cases);";
const CLEARS: &str = "memset(square, 0, sizeof square);";
const SPACED: (&str, &str) = ("\"%4d\"", "\"%d \"");

/// The source and its report.
fn judge_walker(problem: &str, edits: Edits) -> (String, String) {
    let source = edited(WALKER, edits);
    let report = submit(problem, "mine.c", &source);
    (source, report)
}

fn with_first_in_main(code: &str) -> (String, String) {
    judge_walker("hdu1998", &[(READS_THE_COUNT, &format!("{code}\n{READS_THE_COUNT}"))])
}

/// Where undefined behaviour decides which failure it is.
#[track_caller]
fn assert_fails_saying(report: &str, phrases: &[&str]) {
    let verdict = report.split(' ').next().unwrap();
    assert!(["WA", "RE", "TLE", "OLE"].contains(&verdict), "{report}");
    assert_says(report, verdict, phrases);
}

#[test]
#[ignore = "starts compilers"]
fn a_checked_build_quotes_the_line_of_an_index_out_of_bounds() {
    let (source, report) = judge_walker("hdu1998", &[("[40][40]", "[18][18]")]);
    assert_fails_saying(&report, &["(order 19)"]);
    let line = line_of(&source, "square[up][right]");
    let quoted = "| if (square[up][right] != 0) row++;";
    assert_fails_saying(&report, &[&format!("{line} index 18 out of bounds"), quoted]);
    assert_silent_on(&report, &["largest order"]);
}

#[test]
#[ignore = "starts compilers"]
fn the_order_is_given_where_the_array_has_room_for_it_and_a_border() {
    // The largest order of the sample is 5.
    for (length, is_given) in [(6, false), (7, true)] {
        let code =
            format!("{{ static int row[2][{length}]; volatile int at = 7; row[0][at] = 1; }}");
        let (_, report) = judge_walker("hdu1998", &[(CLEARS, &code)]);
        assert_fails_saying(&report, &["index 7 out of bounds"]);
        assert_eq!(report.contains("only 5"), is_given, "{report}");
    }
}

#[test]
#[ignore = "starts compilers"]
fn advice_stands_beside_the_tools_own_message_in_a_report_and_in_a_line() {
    let desk = Desk::new();
    desk.save("work/mine.h", "");
    desk.save("work/a.c", "#include \"mine.h\"\n");
    let report = desk.report(&mut desk.judge(&["hdu1998", "work/a.c"]));
    assert_says(&report, "CE", &["cause line 1:", "advice a judge gets only one file"]);
    let line = desk.judge(&["hdu1998", "work"]).output().unwrap().stdout;
    assert_says(crate::running::text(&line), "CE", &["line 1:", "; a judge gets only one file"]);

    let (_, report) = judge_walker("hdu1998", &[(CLEARS, "while (n) {}")]);
    assert_says(&report, "TLE", &["advice the sample needs almost no time"]);
    let (_, report) = judge_walker("hdu1998", &[("cases-- > 0 && ", ""), (" == 1", "")]);
    assert_fails_saying(&report, &["scanf returns EOF"]);
}

#[test]
#[ignore = "starts compilers"]
fn an_index_that_runs_away_is_found_after_a_wait_and_set_beside_the_order() {
    let desk = Desk::new();
    let runs_away = "{ volatile int at = 40; square[0][at] = 0; system(\"sleep 20\"); }";
    desk.save("a.c", edited(WALKER, &[(CLEARS, runs_away)]));
    let report = desk.report(&mut desk.judge(&["hdu1998", "a.c", "--time-limit=2"]));
    assert_says(
        &report,
        "TLE",
        &["index 40 out of bounds", "largest order in this test is only 5"],
    );
}

#[test]
#[ignore = "starts compilers"]
fn the_warnings_on_common_typos_are_shown_by_any_compiler() {
    for (edit, code) in [
        (("printf(\"\\n\");", "if (n == 0);\n        printf(\"?\\n\");"), "if (n == 0);"),
        (("solve(n);", "if (n = 3) solve(n);"), "(n = 3)"),
        (
            ("return 0;", "{ int unset; if (cases > 9) unset = rand(); printf(\"%d\", unset); }"),
            "unset",
        ),
    ] {
        let (source, report) = judge_walker("hdu1998", &[edit]);
        assert_fails_saying(&report, &[&format!("compiler {}", line_of(&source, code))]);
    }
    let (_, report) = with_first_in_main("if (n && cases || rand() >= 0) return 0;");
    assert_silent_on(&report, &["compiler line"]);
}

#[test]
#[ignore = "starts compilers"]
fn what_passes_by_luck_is_accepted_with_a_warning() {
    let past_the_heap = "{ volatile char *p = malloc(3); p[3] = 0; }";
    let overflow = "{ volatile int large = 1 << 30; large = large * 4; }";
    for (code, fault) in [(past_the_heap, "out of an array's bounds"), (overflow, "overflow")] {
        let (source, report) = with_first_in_main(code);
        let warning = format!("warning {}", line_of(&source, code));
        let phrases = if_sanitized(&[&warning, fault, "luck"]);
        assert_says(&report, "AC", &phrases);
    }
}

#[test]
#[ignore = "starts compilers"]
fn memory_that_was_never_set_is_named_where_zeros_prove_it() {
    // Fresh pages hold zeros, so these pass here.
    let on_the_stack = "{ volatile int fresh[99999]; if (fresh[5]) puts(\"?\"); }";
    let on_the_heap = "{ volatile int *fresh = malloc(999999); if (fresh[9999]) puts(\"?\"); }";
    for code in [on_the_stack, on_the_heap] {
        let phrases = if_sanitized(&["warning", "before it is initialised"]);
        assert_says(&with_first_in_main(code).1, "AC", &phrases);
    }
    // This one differs in a checked build too, but zeros do not mend it.
    let optimised_only = "#ifndef __OPTIMIZE__\nputs(\"?\");\n#endif";
    assert_silent_on(&with_first_in_main(optimised_only).1, &["initialised"]);
}

#[test]
#[ignore = "starts compilers"]
fn a_leak_and_a_large_local_array_draw_no_warning() {
    let code = "{ volatile char local[20 << 20]; char *volatile leak = malloc(9);\n\
                local[0] = 1; leak = 0; if (leak || !local[0]) return 1; }";
    let (_, report) = with_first_in_main(code);
    assert_says(&report, "AC", &[]);
    assert_silent_on(&report, &["warning"]);
}

#[test]
#[ignore = "starts compilers"]
fn endless_recursion_is_a_crash_and_not_a_want_of_memory() {
    let deeper = "int deeper(int n) { volatile char pad[9999]; pad[0] = 1; \
                  return deeper(n + 1) + pad[0]; }\nint main(void) {\n    deeper(0);";
    let source = edited(WALKER, &[("int main(void) {", deeper)]);
    let report = submit_patiently("hdu1998", "mine.c", &source);
    let cause = format!("{} the stack overflowed", line_of(&source, "int deeper"));
    assert_says(&report, "RE", &if_sanitized(&[&cause]));
}

#[test]
#[ignore = "starts compilers"]
fn the_compilers_grave_warnings_are_shown_on_a_failure_only() {
    let (source, report) =
        judge_walker("hdu1998", &[("&n)", "n)"), ("int cases", "int idle, cases")]);
    assert_fails_saying(&report, &[&format!("compiler {} format", line_of(&source, "while"))]);
    assert_silent_on(&report, &["idle"]);

    let (_, report) = judge_walker("hdu1998", &[("void solve", "int solve")]);
    assert_says(&report, "AC", &[]);
    assert_silent_on(&report, &["compiler line", "warning"]);
}

#[test]
#[ignore = "starts compilers"]
fn a_file_in_place_of_stdin_or_stdout_is_named_with_its_line() {
    for (code, cause) in [
        ("freopen(\"in.txt\", \"r\", stdin);", "freopen takes the input from a file"),
        ("freopen(\"out.txt\", \"w\", stdout);", "freopen sends the output to \"out.txt\""),
        ("freopen(\"no/such\", \"w\", stdout);", "freopen sends the output to a file"),
        ("if (!fopen(\"in.txt\", \"r\")) return 0;", "the input is taken from a file"),
    ] {
        let (source, report) = with_first_in_main(code);
        assert_says(&report, "WA", &[&format!("{} {cause}", line_of(&source, code))]);
    }
    let (_, report) = with_first_in_main("return !fopen(\"answer.txt\", \"w\");");
    assert_says(&report, "WA", &["it writes the file \"answer.txt\""]);
    let (_, report) = with_first_in_main("if (fopen(\"debug.log\", \"w\")) abort();");
    assert_says(&report, "RE", &[]);
    assert_silent_on(&report, &["writes the file"]);
}

#[test]
#[ignore = "starts compilers"]
fn a_freopen_that_is_not_in_force_is_not_blamed() {
    let call = "freopen(\"in.txt\", \"r\", stdin); freopen(\"out.txt\", \"w\", stdout);";
    let guarded = format!("#ifndef ONLINE_JUDGE\n{call}\n#endif\n");
    assert_says(&with_first_in_main(&guarded).1, "AC", &[]);
    for code in [
        format!("{guarded} return 0;"),
        format!("/* {call} */ return 0;"),
        format!("if (getenv(\"MY_DESK\")) {{ {call} }} puts(\"?\");"),
    ] {
        let (_, report) = with_first_in_main(&code);
        assert_says(&report, "WA", &[]);
        assert_silent_on(&report, &["freopen"]);
    }
}

#[test]
#[ignore = "starts compilers"]
fn void_main_draws_a_warning_even_where_its_status_is_0() {
    let (source, report) =
        judge_walker("hdu1998", &[("int main", "void main"), ("return 0;", "exit(0);")]);
    assert_says(
        &report,
        "AC",
        &[&format!("warning {} main is not", line_of(&source, "void main"))],
    );
}

#[test]
#[ignore = "starts compilers"]
fn pause_draws_a_warning_unless_it_is_commented_out() {
    let (source, report) = with_first_in_main("system( \"PAUSE\" );");
    assert_says(&report, "AC", &[&format!("warning {} on Windows", line_of(&source, "PAUSE"))]);
    assert_silent_on(&with_first_in_main("/* system(\"pause\"); */").1, &["warning"]);
}

#[test]
#[ignore = "starts compilers"]
fn a_second_run_proves_which_format_a_program_expects() {
    let (_, report) = judge_walker("luogu2615", &[SPACED]);
    assert_says(&report, "WA", &["it reads a count of cases first"]);

    let (_, report) = judge_walker("hdu1998", &[(READS_THE_COUNT, "cases = 99;")]);
    assert_says(&report, "WA", &["it does not read the count"]);

    let uva = &fs::read_to_string(format!("{ROOT}/src/problems/uva1266.c")).unwrap();
    let wants_a_zero = edited(uva, &[("== 1)", "== 1 && n)"), ("return 0;", "return n;")]);
    assert_says(&submit("uva1266", "a.c", wants_a_zero), "RE", &["With a final 0, it is right"]);

    let pauses = ("return 0;", "return scanf(\"%d\", &n) != 1;");
    let (_, report) = judge_walker("luogu2615", &[(READS_THE_COUNT, "cases = 1;"), pauses, SPACED]);
    assert_says(&report, "RE", &["although the output was right"]);
    assert_silent_on(&report, &["final 0"]);
}

#[test]
#[ignore = "starts compilers"]
fn a_second_run_proves_that_something_is_not_cleared() {
    let (_, report) = judge_walker("hdu1998", &[(CLEARS, ""), ("row++;", "row = (row + 1) % n;")]);
    assert_says(&report, "WA", &["order 5 is wrong as case 2, but right when", "not cleared"]);

    let numbered = "{ static int later; if (later++) puts(\"2\"); solve(n); }";
    assert_silent_on(&judge_walker("hdu1998", &[("solve(n);", numbered)]).1, &["cleared"]);
}

#[test]
#[ignore = "starts compilers"]
fn a_slow_program_is_told_its_limit_and_nothing_else() {
    let (_, report) = with_first_in_main("while (clock() < 1.5 * CLOCKS_PER_SEC) {}");
    assert_says(&report, "TLE", &["stopped after", "--time-limit"]);
    assert_silent_on(&report, &["cause", "clear"]);
}
