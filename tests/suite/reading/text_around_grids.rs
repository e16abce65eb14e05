//! Text around a grid is skipped; a grid never is.

use magic_squares::{ErrorKind, text};

use super::{LO_SHU, squares};
use crate::helpers::{grid, puzzle, refusal};

pub const GOOD: &str = "8 1 6\n3 5 7\n4 9 2\n";

pub const PUZZLE: &str = "8 1 ? / ? 5 ? / 4 ? 2";
/// That puzzle with each kind of blank.
pub const PUZZLES: [&str; 4] = [
    "8 1 ?\n? 5 ?\n4 ? 2\n",
    "8 1 x\nx 5 x\n4 x 2\n",
    "8,1,\n,5,\n4,,2\n",
    "8\t1\t\n\t5\t\n4\t\t2\n",
];

/// Asserts that `lines` above or below a square or a puzzle leave it as it is.
#[track_caller]
pub fn assert_skipped(lines: &str) {
    let round = |grid: &str| [format!("{lines}{grid}"), format!("{grid}{lines}")];
    for input in round(GOOD) {
        assert_eq!(squares(input.as_bytes()), Ok(vec![grid(LO_SHU)]), "{input}");
    }
    for input in PUZZLES.into_iter().flat_map(round) {
        assert_eq!(text::read_puzzle(input.as_bytes()), Ok(puzzle(PUZZLE)), "{input}");
    }
}

/// Asserts that `lines` above or below a square are refused, as they may hold another.
#[track_caller]
fn assert_guarded(lines: &str) {
    for input in [format!("{lines}\n{GOOD}"), format!("{GOOD}\n{lines}")] {
        let error = squares(input.as_bytes()).expect_err(&input).to_string();
        assert!(error.contains("may be part of a square"), "{input}: {error}");
        assert!(error.contains("put # before it"), "{error}");
    }
    let comments: String = lines.lines().map(|line| format!("#{line}\n")).collect();
    assert_eq!(squares(format!("{comments}{GOOD}").as_bytes()), Ok(vec![grid(LO_SHU)]), "{lines}");
}

#[test]
fn any_name_type_or_call_around_a_list_is_text() {
    for list in ["[[8, 1, 6], [3, 5, 7], [4, 9, 2]]", "{{8,1,6},{3,5,7},{4,9,2}}"] {
        for text in [
            "is_magic(@)",
            "console.log(@);",
            "assert check(3, Matrix::from(&@)) == True",
            "solve(\n@\n)",
            "vector<vector<int>> m@;",
            "let m: [[f64; 3]; 3] = @;",
            "const M: [[T; N]; N] = @;",
            "$@$",
            "Attempt #2: @",
            "var m: [[Int]] = @",
            "m <- Int8@",
            "m = fromLists @",
            "'@",
            "幻方 @",
            "A @",
            "n=3 @",
            "2. @",
            "@ is magic",
            "Grade A+\n@",
            "Solution*\n@",
            "1 -\n@",
            "* n = 3 *\n@",
            "For n = 3:-\n@",
        ] {
            let input = text.replace('@', list);
            assert_eq!(squares(input.as_bytes()), Ok(vec![grid(LO_SHU)]), "{input}");
        }
    }
}

#[test]
fn the_code_that_made_a_grid_may_stand_above_it() {
    for code in [
        ">>> [[a[i][j] for j in range(3)] for i in range(3)]\n",
        "a = [[0] * n for _ in range(n)]\n",
        "[(a, b) for a in x]\n",
    ] {
        assert_skipped(code);
    }
    for slip in
        ["[[6, 1, 8], [7, five, 3], [2, nine, 4]]\n", "[[6, 1, 8] and [7, 5, 3] and [2, 8, 4]]\n"]
    {
        assert!(squares((slip.to_owned() + GOOD).as_bytes()).is_err(), "{slip}");
    }
}

#[test]
fn empty_brackets_may_separate_rows() {
    for spacer in ["[]", "[ ]", "[       ]", "[   ],", "[];", "{ },", "( )"] {
        let input = ["[8, 1, 6],", "[3, 5, 7],", "[4, 9, 2]"].join(&format!("\n{spacer}\n"));
        assert_eq!(squares(input.as_bytes()), Ok(vec![grid(LO_SHU)]), "{input}");
        let input = ["[8, 1, ?]", "[?, 5, ?]", "[4, ?, 2]"].join(&format!("\n{spacer}\n"));
        assert_eq!(text::read_puzzle(input.as_bytes()), Ok(puzzle(PUZZLE)), "{input}");
    }
}

#[test]
fn sums_are_no_rows() {
    for sum in ["a + b + c = 15", "a+b+c", "15 = a + b + c", "Row 1: a+b+c=15", "1. a + b + c = 15"]
    {
        let line =
            |[a, b, c]: [&str; 3]| sum.replace('a', a).replace('b', b).replace('c', c) + "\n";
        assert_skipped(&[["8", "1", "6"], ["3", "5", "7"], ["4", "9", "2"]].map(line).concat());
    }
    assert_skipped("2 × 9 × 12 = 216\n36 × 6 × 1 = 216\n3 × 4 × 18 = 216\n");
    assert_skipped("8 + 1 + 6 = 3 + 5 + 7 = 4 + 9 + 2\n");
}

#[test]
fn a_sum_with_its_signs_on_the_numbers_does_not_widen_a_puzzle() {
    let input = "8 +1 +6 = 15\n3 +5 +7 = 15\n8\t1\t\n\t5\t\n4\t\t2\n";
    assert_eq!(refusal(&text::read_puzzle(input.as_bytes())), Some(ErrorKind::BadInput));
}

#[test]
fn line_sums_dates_and_times_are_no_rows() {
    for lines in [
        "Rows: [15, 15, 15]\nColumns: [15, 15, 15]\nDiagonals: [15, 15]\n",
        "Rows: [15, 15, 14]\nColumns: [15, 14, 15]\n",
        "sums 15 15 15 15 15 15 15 15, order 3\n",
        "Sums: 30 31 38 37 35 36 32 33 34 29\n",
        "12:30:45 start\n12:30:46 run\n12:30:47 done\n",
        "Start (0, 1)\nStep (-1, 1)\n",
    ] {
        assert_eq!(
            squares((lines.to_owned() + GOOD).as_bytes()),
            Ok(vec![grid(LO_SHU)]),
            "{lines}"
        );
    }
}

#[test]
fn a_puzzle_from_a_spreadsheet_may_stand_under_its_title() {
    for title in ["Puzzle 1\t\t", "Sum = 15\t\t\n\t\t", "\tExercise 2\t", "S = 15 # 3 * 5"] {
        let input = format!("{title}\n8\t1\t\n\t5\t\n4\t\t2\n");
        assert_eq!(text::read_puzzle(input.as_bytes()), Ok(puzzle(PUZZLE)), "{input:?}");
    }
    // A number in a cell of its own may be a given.
    assert!(text::read_puzzle("ab\t3\n8\t1\t\n\t5\t\n4\t\t2\n".as_bytes()).is_err());
}

#[test]
fn text_that_could_be_a_square_is_never_skipped() {
    let good = "8 1 6\n3 5 7\n4 9 2\n";
    let bad = ["2 7 6", "9 5 1", "4 8 3"];
    let remarks = [
        "@ yes",
        "row: @",
        "@ = 15",
        "@ (15)",
        "* @",
        "@ -> 15",
        "[@] ok",
        "@ 0.5",
        "@ is a row of it",
        "Row #1: @",
        "row # @",
        "Row one of my square: [@]",
        "@ -> 2+7+6=15",
    ];
    let remarked = |remark: &str| bad.map(|cells| remark.replace('@', cells) + "\n").concat();
    let mut hidden: Vec<String> = remarks.map(remarked).into();
    hidden.extend(remarks.map(|remark| remarked(remark).replace(' ', "/")));
    hidden.extend([" ", "; ", " / ", "],["].map(|joint| format!("bad: {}\n", bad.join(joint))));
    hidden.extend(
        [".", ":", "_", " : ", " ! ", " * ", " - ", " # "]
            .map(|joint| remarked("@").replace(' ', joint)),
    );
    hidden.push("5 5 5 ok\n".repeat(3));
    hidden.push("2 7 6 / 9 5 1 / 4 8 3\n".into());
    for hidden in hidden {
        for input in [format!("{hidden}\n{good}"), format!("{good}\n{hidden}")] {
            assert_eq!(refusal(&squares(input.as_bytes())), Some(ErrorKind::BadInput), "{input}");
        }
    }
}

#[test]
fn a_label_and_a_total_on_each_line_do_not_hide_a_square() {
    assert_guarded("1) 2 7 6 15 ok\n2) 9 5 1 15 ok\n3) 4 8 3 15 ok\n");
}

#[test]
fn a_square_on_one_line_is_seen_through_brackets_labels_and_comments() {
    for square in [
        "vec![vec![6, 1, 8], vec![7, 5, 3], vec![2, 8, 4]]",
        "List.of(List.of(1, 2, 3), List.of(4, 5, 6), List.of(7, 8, 9))",
        "[6, 1, 8], [7, 5, 3], [2, 8, 4]",
        "6:1:8:7:5:3:2:8:4",
        "1 2 3 / 4 5 6 / 7 8 9",
    ] {
        for line in ["let m = @;", "Attempt #2: @", "Square 2 = @ sum 15", "No 2 - @", "try # @"] {
            assert_guarded(&(line.replace('@', square) + "\n"));
        }
    }
    assert_guarded("Attempt # 2: [[6,1,8],[7,5,3],[2,8,4]]\n");
    assert_guarded("6 1 8 ok 7 5 3x ok 2 8 4\n");
    assert_guarded("Row 1: [6, 1, 8], Row 2: [7, 5, 3], Row 3: [2, 8, 4]\n");
}

#[test]
fn a_numbered_attempt_is_a_square_like_any_other() {
    let input = "Expected: [[8,1,6],[3,5,7],[4,9,2]]\nAttempt #2: [[6,1,8],[7,5,3],[2,8,4]]";
    assert_eq!(squares(input.as_bytes()), Ok(vec![grid(LO_SHU), grid("6 1 8 / 7 5 3 / 2 8 4")]));
}

#[test]
fn marks_between_cells_do_not_widen_a_row() {
    assert_guarded("3 : 16 : 2 : 13\n5 : 10 : 11 : 8\n9 : 6 : 7 : 12\n4 : 15 : 14 : 1\n");
}

#[test]
fn two_lines_that_could_be_a_square_of_order_2_are_never_skipped() {
    for row in ["@ ok", "row: @", "Row #1: @", "Row 1: [@]", "@.5"] {
        assert_guarded(&["1 2", "3 4"].map(|cells| row.replace('@', cells) + "\n").concat());
    }
}
