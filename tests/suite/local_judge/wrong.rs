//! A wrong solution for each verdict, and for each mistake that the judge names.

use std::path::PathBuf;
use std::sync::LazyLock;

use super::{PATIENT, assert_says, assert_silent_on, judge};
use crate::oracles::walk;
use crate::running::{C_COMPILER, compile};

static WRONG: LazyLock<PathBuf> =
    LazyLock::new(|| compile("wrong.c", include_str!("wrong.c"), &C_COMPILER, &[]));

/// Two `faults` are separated by a space.
fn judge_fault(problem: &str, faults: &str) -> String {
    let command = [WRONG.to_str().unwrap(), problem].into_iter().chain(faults.split(' '));
    judge(problem, PATIENT, &Vec::from_iter(command))
}

#[test]
fn each_judge_forgives_what_its_comparison_does() {
    for problem in ["hdu1998", "hdu2183", "luogu2615", "uva1266"] {
        assert_says(&judge_fault(problem, "none"), "AC", &[]);
        assert_says(&judge_fault(problem, "crlf"), "AC", &[]);
        let verdict = if problem == "luogu2615" { "AC" } else { "PE" };
        for fault in ["trailing-space", "blank-last"] {
            let report = judge_fault(problem, fault);
            assert_says(&report, verdict, &[]);
            assert_eq!(report.contains("HDU's FAQ"), problem.starts_with("hdu"), "{report}");
        }
    }
    assert_says(&judge_fault("luogu2615", "no-newline"), "AC", &[]);
}

#[test]
fn luogu_rejects_a_leading_space_and_is_not_told_of_the_trailing_one_that_it_forgives() {
    assert_says(&judge_fault("luogu2615", "leading-space"), "PE", &["row 1, column 1"]);
    let report = judge_fault("luogu2615", "spaces-at-both-ends");
    assert_says(&report, "PE", &["row 2, column 1"]);
    assert_says(&report, "PE", &["a space at the start of the line"]);
    assert_silent_on(&report, &["trailing"]);
}

#[test]
fn presentation_errors_are_placed_and_named() {
    for (problem, fault, place, mistake) in [
        ("hdu1998", "trailing-space", "the end of row 1", "a trailing space"),
        ("hdu1998", "blank-between", "case 2 of 2, order 5", "an extra empty line between cases"),
        ("hdu1998", "blank-first", "case 1 of 2", "an empty line before the first case"),
        ("hdu1998", "blank-last", "after the last case", "an empty line after the last case"),
        ("hdu1998", "blank-rows", "row 2, column 1", "an empty line within a case"),
        ("hdu1998", "width-5", "row 1, column 1", "in 5 columns; the judge wants them right-"),
        ("hdu1998", "one-space", "row 1, column 1", "separated by one space; the judge wants them"),
        ("hdu1998", "tabs", "row 1, column 1", "numbers are separated by tabs"),
        ("hdu1998", "left-aligned", "row 1, column 1", "wants the numbers right-aligned in 4"),
        ("hdu1998", "no-spaces", "row 1, column 1", "numbers run together"),
        ("luogu2615", "no-spaces", "row 1, column 2", "numbers run together"),
        ("hdu1998", "one-line", "the end of row 1", "each row must be one line"),
        ("hdu1998", "cr", "the end of row 1", "a carriage return"),
        ("hdu2183", "no-last-newline", "the end of row 7", "does not end in a newline"),
        ("luogu2615", "width-4", "row 1, column 1", "wants them separated by one space"),
        ("uva1266", "width-4", "row 1, column 1", "wants them right-aligned in 2 columns"),
        ("uva1266", "spaced-heading", "above the square", "spaces in this line are in other"),
        ("uva1266", "no-blank-between", "above the square", "empty line between cases is missing"),
        ("uva1266", "blank-between", "case 2 of 2", "an extra empty line between cases"),
    ] {
        let report = judge_fault(problem, fault);
        assert_says(&report, "PE", &[place, mistake]);
        let may_be_forgiven = ["trailing-space", "blank-last", "no-last-newline"].contains(&fault);
        assert_eq!(report.contains("FAQ"), may_be_forgiven, "{report}");
        let rests_on_uvas_width = (problem, fault) == ("uva1266", "width-4");
        assert_eq!(report.contains("UVa may accept"), rests_on_uvas_width, "{report}");
    }
}

#[test]
fn a_site_is_said_to_forgive_only_what_would_pass_every_test() {
    let between = "an extra empty line between cases";
    for (problem, faults, verdict, test, mistake) in [
        ("hdu2183", "blank-after-each", "PE", "12 of 15 (orders rising)", between),
        ("hdu2183", "blank-after-each trailing-space", "PE", "12 of 15", between),
        ("hdu2183", "no-newline", "PE", "12 of 15", "each row must be one line"),
        ("hdu1998", "one-cell trailing-space", "WA", "(order 9)", "belongs at row 5, column 7"),
        ("hdu2183", "array-of-20 blank-last", "RE", "(order 21)", "the 10 tests before it"),
        ("uva1266", "width-3", "PE", "(order 11)", "numbers run together"),
    ] {
        let report = judge_fault(problem, faults);
        assert_says(&report, verdict, &[test, mistake, "before it, apart from white space"]);
        assert_silent_on(&report, &["accept", "trailing"]);
    }
    for (fault, mistake) in [("no-blank-between", "is missing"), ("trailing-space", "2 columns")] {
        let report = judge_fault("uva1266", &format!("width-4 {fault}"));
        assert_says(&report, "PE", &["(sample)", mistake]);
        assert_silent_on(&report, &["accept"]);
    }
    assert_silent_on(&judge_fault("hdu1998", "one-cell"), &["apart from"]);
}

#[test]
fn wrong_answers_are_named() {
    for (problem, fault, mistake) in [
        ("hdu1998", "transposed", "the expected square, transposed"),
        ("hdu1998", "mirrored", "mirrored left to right"),
        ("hdu2183", "upside-down", "mirrored top to bottom"),
        ("hdu2183", "other-diagonal", "mirrored in the diagonal from top right"),
        ("uva1266", "clockwise", "rotated 90 degrees clockwise"),
        ("uva1266", "half-turn", "rotated 180 degrees"),
        ("luogu2615", "anticlockwise", "90 degrees anticlockwise (at order 3, another method"),
        ("hdu1998", "other-method", "from another method, the diamond"),
        ("hdu2183", "other-method", "from another method, the Siamese one"),
        ("uva1266", "other-method", "from another method than the statement's"),
        ("hdu1998", "from-zero", "every number is 1 too small"),
        ("hdu1998", "not-cleared", "Something is not cleared"),
        ("hdu1998", "slash-n", "a newline is \\n"),
        ("hdu1998", "reversed", "that row has 5 numbers; the judge wants 3"),
        ("hdu1998", "prompt", "a prompt or other text"),
        ("luogu2615", "prompt", "Enter·n:8·1·6"),
        ("uva1266", "prompt", "a prompt or other text"),
        ("hdu2183", "echo", "other numbers are printed before it"),
        ("hdu1998", "colour", "colour codes"),
        ("hdu1998", "row-long", "order 3, the end of row 1"),
        ("hdu1998", "row-long", "that row has 4 numbers; the judge wants 3"),
        ("hdu1998", "column-short", "order 3, row 1, column 3"),
        ("hdu1998", "column-short", "that row has 2 numbers; the judge wants 3"),
        ("hdu1998", "one-byte", "128 belongs at row 9, column 8, but yours has -128 there"),
        ("hdu1998", "first-only", "cases are missing: only 1 of 2 printed"),
        ("hdu1998", "last-only", "cases are missing: only 1 of 2 printed"),
        ("hdu2183", "first-only", "cases are missing: only 1 of 10 printed"),
        ("hdu2183", "row-short", "stops in the middle of a case"),
        ("hdu1998", "row-short", "too few numbers"),
        ("hdu2183", "stale-order", "(orders falling)"),
        ("hdu2183", "stale-order", "too many numbers"),
        ("uva1266", "one-more", "continues after the last case"),
        ("hdu1998", "floats", "\"8.0\" is not a plain whole number"),
        ("uva1266", "no-heading", "the heading is missing"),
    ] {
        assert_says(&judge_fault(problem, fault), "WA", &[mistake]);
    }
}

#[test]
fn one_wrong_cell_is_shown_at_the_smallest_input() {
    let report = judge_fault("hdu1998", "one-cell");
    let right = walk(9, 1)[4][6];
    let phrases = [
        "(order 9)",
        "input 1\\n9\\n",
        "case 1 of 1, order 9, row 5, column 7",
        &format!("{right} belongs at row 5, column 7, but yours has {} there", right + 1),
        "each order from 3 to 7 passes",
    ];
    assert_says(&report, "WA", &phrases);
    let line = |label: &str| report.lines().find(|line| line.trim().starts_with(label)).unwrap();
    let column = line("^").len() - 1;
    let marked = |label| line(label).chars().skip(column).take(2).collect::<String>();
    assert_eq!([marked("expected"), marked("actual")], [right, right + 1].map(|n| n.to_string()));
}

#[test]
fn a_walk_is_told_its_first_wrong_move_beside_the_right_square() {
    // From 3 at row 2, column 1, the way is blocked, and this walk goes right and not down.
    let phrases = [
        "4 belongs at row 3, column 1, but yours is at row 2, column 2",
        "expected | yours 8 1 6 |",
    ];
    assert_says(&judge_fault("hdu1998", "blocked-goes-right"), "WA", &phrases);
    let phrases = ["transposed", "1 belongs at row 1, column 2, but yours is at row 2, column 1"];
    assert_says(&judge_fault("hdu1998", "transposed"), "WA", &phrases);
    assert_silent_on(&judge_fault("hdu1998", "one-cell"), &["| yours"]);
}

#[test]
fn what_no_evidence_shows_is_not_guessed() {
    let report = judge_fault("hdu2183", "array-of-20");
    assert_says(&report, "RE", &["(order 21)", "21\\n0\\n", "each order from 3 to 19"]);
    assert_silent_on(&report, &["array", "place"]);
    assert_says(&judge_fault("hdu2183", "status-3"), "RE", &[": 3, although the output was right"]);
    // The second case of the sample is wrong alone too; a missing one was never printed.
    for fault in ["wrong-at-5", "first-only"] {
        let report = judge_fault("hdu1998", fault);
        assert_says(&report, "WA", &["case 2 of 2"]);
        assert_silent_on(&report, &["cleared", "count"]);
    }
}

#[cfg(unix)]
#[test]
fn a_checker_takes_any_magic_square_and_tokens_any_spacing() {
    use crate::running::binary;

    let [magic, cf259b] = ["magic", "cf259b"].map(binary);
    for (problem, script, verdict, phrase) in [
        ("yuki217", "read n; \"$0\" square $n | sed '1!G;h;$!d' | tr '\\n' ' '", "AC", ""),
        ("yuki217", "read n; \"$0\" square $n --method heterosquare", "WA", "not magic: row"),
        ("yuki217", "echo 1 2 3 4 5 6 7 8 9", "WA", "yours 1 2 3 4 5 6 7 8 9"),
        ("yuki217", "echo 3 5 7 8 1 6 4 9 2", "WA", "(order 3)"),
        ("yuki217", "echo 5 5 5 5 5 5 5 5 5", "WA", "does not hold 1 to 9 once each"),
        ("yuki217", "echo 8 1 6 3 5 7 4 9 2 0", "WA", "after the last case"),
        ("yuki217", "echo 2 7 6 9 5 1 4 3", "WA", "too few numbers"),
        ("yuki217", "echo 8 1 6 3 +5 7 4 9 2", "WA", "row 2, column 2"),
        ("yuki217", "echo 8 1 6 3 5 7 4 9 2", "WA", "(order 4)"),
        ("cf259b", "\"$1\" | tr '\\n ' '\\t\\n'", "AC", ""),
        ("cf259b", "echo 1 1 1 1 1 1 1 1 1", "WA", "not one with the given numbers"),
        ("cf259b", "\"$1\" | tr -d ' '", "WA", "run together"),
        ("uva1266", "echo n=3, total=15; echo n 8 1 6", "WA", "the heading is not the one"),
        ("cf259b", "cat", "WA", "not magic: the main diagonal sums to 0"),
    ] {
        let command = ["sh", "-c", script, magic.to_str().unwrap(), cf259b.to_str().unwrap()];
        assert_says(&judge(problem, PATIENT, &command), verdict, &[phrase]);
    }
}
