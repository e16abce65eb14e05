//! Puzzles as people publish them, with labels and borders.

use magic_squares::text;

use super::puzzles::assert_refused;
use super::squares;
use crate::helpers::puzzle;

#[test]
fn a_row_with_a_label_is_never_left_out_as_text() {
    for input in [
        "a) | 4 |   | 2 |\n   |   | 5 |   |\n   | 8 |   | 6 |\n   |___|___|___|\n",
        "Q1 | 4 | 9 | 2 |\n   | ? | 5 | ? |\n   | 8 | ? | 6 |\n   | 15 | 15 | 15 |\n",
        "a) 4 ? 2\n   ? 5 ?\n   8 ? 6\n   - - -\n",
        "a) 2 ? ? total 15\n? ? ?\n? ? ?\n- - -\n",
        "a) 12 ? ?\n? ? ?\n? ? ?\n- - -\n",
        "a) 4,,2\n,5,\n8,,6\n,,\n",
    ] {
        assert_refused(input, "is not a whole number; this line looks like a row");
    }
    // This label is a number, so the row is too long.
    assert_refused("1. | 4 |  | 2 |\n|  | 5 |  |\n| 8 |  | 6 |\n|__|__|__|\n", "remove any label");
}

#[test]
fn a_title_with_numbers_or_separators_is_still_left_out() {
    for title in
        ["Puzzle 1,,", "Order,3,", "Sum,15,,", "Missing: 3, 7, 9", "Size 3 * 3", "Use 1 - 9"]
    {
        for rows in ["4,,2\n,5,\n8,,6", "4,*,2\n*,5,*\n8,*,6", "4,-,2\n-,5,-\n8,-,6"] {
            let input = format!("{title}\n{rows}\n");
            assert_eq!(
                text::read_puzzle(input.as_bytes()),
                Ok(puzzle("4 ? 2 / ? 5 ? / 8 ? 6")),
                "{input}"
            );
        }
    }
}

#[test]
fn a_title_that_lists_the_numbers_in_order_is_text() {
    for title in [
        "把-4,-3,-2,-1,0,1,2,3,4填入方格",
        "用-1、-2、-3、-4、-5、-6、-7、-8、-9做幻方",
        "Use 10 9 8 7 6 5 4 3 2",
        "Put in the 9 numbers 2,3,4,5,6,7,8,9,10!",
    ] {
        for rows in ["4 ? 2\n? 5 ?\n8 ? 6", "4\t\t2\n\t5\n8\t\t6", "1 4 ? 2\n2 ? 5 ?\n3 8 ? 6"] {
            let read = text::read_puzzle(format!("{title}\n{rows}\n").as_bytes());
            assert_eq!(read, Ok(puzzle("4 ? 2 / ? 5 ? / 8 ? 6")), "{title}\n{rows}");
        }
    }
    assert_refused("把8,1,6,3,5,7,4,9,2,0填入\n? ? ?\n? ? ?\n? ? ?", "may be part of a square");
}

#[test]
fn a_title_that_may_be_a_square_is_skipped_once_it_has_the_advised_sign() {
    let title = "Make each line 15. Use 1, 2, 3, 4, 6, 7, 8, 9.";
    for rows in
        ["4 ? 2\n? 5 ?\n8 ? 6", "4\t\t2\n\t5\n8\t\t6", "4,,2\n,5,\n8,,6", "4 # 2\n# 5 #\n8 # 6"]
    {
        assert_refused(&format!("{title}\n{rows}"), "put # before it");
        for sign in ["#", "# "] {
            let read = text::read_puzzle(format!("{sign}{title}\n{rows}\n").as_bytes());
            assert_eq!(read, Ok(puzzle("4 ? 2 / ? 5 ? / 8 ? 6")), "{rows}");
        }
    }
}

#[test]
fn a_name_of_one_letter_makes_no_row() {
    let read = text::read_puzzle("n,3,\n8,1,\n,5,\n4,,2\n".as_bytes());
    assert_eq!(read, Ok(puzzle("8 1 ? / ? 5 ? / 4 ? 2")));
}

#[test]
fn a_border_of_underscores_is_named() {
    for (rows, border) in [("| 4 |   | 2 |", "|___|___|___|"), ("|4|x|2|", "|_|_|_|")] {
        assert_refused(&format!("{rows}\n{border}\n").repeat(3), "line 2: these underscores may");
    }
    let blanks = text::read_puzzle("|4|9|2|\n|_|_|_|\n|8|_|6|".as_bytes());
    assert_eq!(blanks, Ok(puzzle("4 9 2 / ? ? ? / 8 ? 6")));
}

#[test]
fn a_2_in_the_corner_is_no_order_of_a_magic_square() {
    for (input, expected) in [
        ("2,,\n,5,1\n,,8\n", "2 ? ? / ? 5 1 / ? ? 8"),
        ("2\t\t\n9\t5\t\n4\t?\t\n", "2 ? ? / 9 5 ? / 4 ? ?"),
    ] {
        assert_eq!(text::read_puzzle(input.as_bytes()), Ok(puzzle(expected)), "{input}");
    }
}

#[test]
fn words_as_row_labels_are_to_be_removed() {
    let table = "| | Col 1 | Col 2 | Col 3 |\n|---|---|---|---|\n\
                 | Row 1 | 8 | 1 | 6 |\n| Row 2 | 3 | 5 | 7 |\n| Row 3 | 4 | 9 | 2 |\n";
    let error = squares(table.as_bytes()).unwrap_err().to_string();
    assert!(error.ends_with("remove the labels"), "{error}");
    assert_refused(&table.replace(['5', '6', '7', '9'], " "), "remove the labels");
}
