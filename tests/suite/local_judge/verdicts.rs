//! One source for each verdict. Most other tests that start compilers are left to `.ci/run`.

use super::assert_says;
use super::submit::{Desk, WALKER, doing, edited, submit};

#[test]
fn a_right_source_is_accepted() {
    assert_says(&submit("hdu1998", "a.c", WALKER), "AC", &["all 14 tests"]);
}

#[test]
fn a_typo_is_a_compile_error() {
    assert_says(&submit("hdu1998", "a.c", "\nint main(void) { return typo; }"), "CE", &["line 2:"]);
}

#[test]
fn another_width_is_a_presentation_error() {
    assert_says(&submit("hdu1998", "a.c", edited(WALKER, &[("%4d", "%5d")])), "PE", &["5 columns"]);
}

#[test]
fn another_start_is_a_wrong_answer() {
    let source = edited(WALKER, &[("column = n / 2", "column = 0")]);
    assert_says(&submit("hdu1998", "a.c", source), "WA", &["1 belongs at row 1, column 2"]);
}

#[test]
fn another_status_is_a_runtime_error() {
    assert_says(&submit("hdu1998", "a.c", edited(WALKER, &[("return 0", "return 3")])), "RE", &[]);
}

#[test]
fn a_long_wait_exceeds_the_time_limit() {
    let desk = Desk::new();
    desk.save("a.c", doing("sleep(20);"));
    let report = desk.report(&mut desk.judge(&["hdu1998", "a.c", "--time-limit=0.2"]));
    assert_says(&report, "TLE", &["0.2 s"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_large_array_exceeds_the_memory_limit() {
    let fills = "static volatile char block[48 << 20];\n\
                 for (int at = 0; at < 48 << 20; at += 999) block[at] = 1; sleep(1);";
    assert_says(&submit("hdu1998", "a.c", doing(fills)), "MLE", &["32 MiB"]);
}

#[test]
fn endless_output_exceeds_the_output_limit() {
    let source = doing("for (;;) printf(\"%9999d\\n\", 1);");
    assert_says(&submit("hdu1998", "a.c", source), "OLE", &["16 MiB"]);
}
