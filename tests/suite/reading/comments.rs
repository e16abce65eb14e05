//! `#`, `%` and `//` start comments, but also stand for blanks and arithmetic.

use magic_squares::{ErrorKind, text};

use super::text_around_grids::assert_skipped;
use super::{LO_SHU, squares};
use crate::helpers::{grid, puzzle, refusal};

#[test]
fn a_grid_that_is_commented_out_is_skipped() {
    for sign in ["# ", "#", "% ", "// ", "  ## ", "# # "] {
        for other in ["6 1 8\n7 5 3\n2 9 4", "6,1,8\n7,,3\n2,9,", "[[6,1,8],[7,5,3],[2,9,4]]"] {
            let lines: String = other.lines().map(|line| format!("{sign}{line}\n")).collect();
            assert_skipped(&lines);
        }
    }
}

#[test]
fn a_comment_may_follow_any_row() {
    for remark in [" # 15", " % 15", " // 45 / 3", " #1st", " # 6 1 8", " # as given"] {
        for input in ["8 1 6@\n3 5 7@\n4 9 2@\n", "[[8, 1, 6],@\n [3, 5, 7],@\n [4, 9, 2]@\n]"] {
            let input = input.replace('@', remark);
            assert_eq!(squares(input.as_bytes()), Ok(vec![grid(LO_SHU)]), "{input}");
        }
    }
}

#[test]
fn a_comment_may_follow_the_empty_cells_of_a_puzzle() {
    for remark in [" # 15", " % 15 %", " // ?"] {
        for separator in [",", "\t"] {
            let input = "8,,@\n,5,@\n4,,2@\n".replace(',', separator).replace('@', remark);
            let expected = puzzle("8 ? ? / ? 5 ? / 4 ? 2");
            assert_eq!(text::read_puzzle(input.as_bytes()), Ok(expected), "{input:?}");
        }
    }
}

#[test]
fn after_a_whole_list_only_a_hash_starts_a_comment() {
    let ending_in =
        |remark| squares(format!("[[8, 1, 6],\n [3, 5, 7],\n [4, 9, 2]] {remark}").as_bytes());
    assert_eq!(ending_in("# 15"), Ok(vec![grid(LO_SHU)]));
    for arithmetic in ["// 15", "% 15"] {
        assert_eq!(refusal(&ending_in(arithmetic)), Some(ErrorKind::BadInput), "{arithmetic}");
    }
}

#[test]
fn a_comment_sign_beside_empty_cells_is_never_taken_for_a_blank() {
    for input in [
        "# 8 1 6\n8 1 ?;\n? 5 ?;\n4 ? 2;\n",
        "8\t1\n\t5\n4\t\t2\n# 8 1 6\n",
        "8\t\t # 15\n\t5\t # 15\n\t\t2 # 15\n",
        "#,1,\n3,,\n4,,\n",
    ] {
        let error = text::read_puzzle(input.as_bytes()).expect_err(input).to_string();
        assert!(error.contains("start a comment"), "{input:?}: {error}");
    }
}

#[test]
fn a_sign_among_cells_starts_no_comment() {
    let halves =
        ["8 1 6 / 6 1 8\n3 5 7 / 7 5 3\n4 9 2 / 2 8 4\n", "1 2 # #\n2 1 # #\n# # 1 2\n# # 2 1\n"];
    for input in halves {
        assert_eq!(refusal(&squares(input.as_bytes())), Some(ErrorKind::BadInput), "{input}");
    }
}

#[test]
fn a_comment_sign_is_a_blank_only_where_the_square_needs_it() {
    for (input, expected) in [
        (
            "| 8 | # | 6 | # top\n| 3 | # | 7 | # next\n| # | # | # | # last\n",
            "8 ? 6 / 3 ? 7 / ? ? ?",
        ),
        ("# 1 6\n# # 7\n4 # #\n", "? 1 6 / ? ? 7 / 4 ? ?"),
        ("\t\t8 # 6\n\t\t3 5 #\n\t\t4 # 2\n", "8 ? 6 / 3 5 ? / 4 ? 2"),
    ] {
        assert_eq!(text::read_puzzle(input.as_bytes()), Ok(puzzle(expected)), "{input:?}");
    }
    let latin = text::read_latin_puzzle(&b"1 2 3\n2 ? ?\n3 ? ?\n# 3 1\n"[..]);
    assert_eq!(latin, Ok(puzzle("1 2 3 / 2 ? ? / 3 ? ?")));
}
