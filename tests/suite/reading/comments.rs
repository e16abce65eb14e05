//! `#`, `%` and `//` start comments, but also stand for blanks and arithmetic.

use magic_squares::{ErrorKind, text};

use super::text_round_grids::{GOOD, PUZZLE, PUZZLES, assert_skipped};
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
    for remark in [
        " # 15",
        " % 15",
        " // 45 / 3",
        " #1st",
        " # 6 1 8",
        " # as given",
        " # 15 # 15",
        " % 15 %",
    ] {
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
            let input = "8,,@\n,5,@\n,,2@\n".replace(',', separator).replace('@', remark);
            let expected = puzzle("8 ? ? / ? 5 ? / ? ? 2");
            assert_eq!(text::read_puzzle(input.as_bytes()), Ok(expected), "{input:?}");
        }
    }
}

#[test]
fn a_comment_may_follow_a_boxed_blank() {
    let input = "8 1 [ ] // 15\n( ) 5 ( ) // 15\n4 [?] 2 // 15\n";
    assert_eq!(text::read_puzzle(input.as_bytes()), Ok(puzzle(PUZZLE)));
}

#[test]
fn a_sign_after_a_whole_list_is_a_comment_only_if_its_rows_have_them() {
    for remark in [" // 15", " % 15"] {
        let commented = "[[8, 1, 6],@\n [3, 5, 7],\n [4, 9, 2]]@\n".replace('@', remark);
        assert_eq!(squares(commented.as_bytes()), Ok(vec![grid(LO_SHU)]), "{commented}");
        let formula = format!("[[8, 1, 6],\n [3, 5, 7],\n [4, 9, 2]]{remark}\n");
        for input in [formula.clone(), commented + &formula] {
            assert_eq!(refusal(&squares(input.as_bytes())), Some(ErrorKind::BadInput), "{input}");
        }
    }
}

#[test]
fn a_comment_and_final_separators_do_not_enlarge_a_puzzle() {
    for rows in ["8 1 ?;\n? 5 ?;\n4 ? 2;\n", "8,1,?,\n?,5,?,\n4,?,2,\n"] {
        for comment in ["# 8 1 6\n", "# ? ? ?\n", "% 3 x 3\n"] {
            for input in [format!("{comment}{rows}"), format!("{rows}{comment}")] {
                assert_eq!(text::read_puzzle(input.as_bytes()), Ok(puzzle(PUZZLE)), "{input}");
            }
        }
    }
}

#[test]
fn comments_below_short_rows_do_not_enlarge_a_puzzle() {
    for comment in ["# 8 1 6\n", "#\t8\t1\t6\n#\t3\t5\t7\n#\t4\t9\t2\n"] {
        let input = format!("8\t1\n\t5\n4\t\t2\n{comment}");
        assert_eq!(text::read_puzzle(input.as_bytes()), Ok(puzzle(PUZZLE)), "{comment:?}");
    }
}

#[test]
fn a_blank_in_a_remark_is_no_cell() {
    for title in ["3 # ?\n", "3 % ?\n", "3 // ?\n", "3 # 15 ?\n"] {
        let (square, question) = (title.to_owned() + GOOD, title.to_owned() + PUZZLES[0]);
        assert_eq!(squares(square.as_bytes()), Ok(vec![grid(LO_SHU)]), "{title}");
        assert_eq!(text::read_puzzle(question.as_bytes()), Ok(puzzle(PUZZLE)), "{title}");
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
        ("# 1 6\n# # 7\n4 # #\n", "? 1 6 / ? ? 7 / 4 ? ?"),
        ("\t\t8 # 6\n\t\t3 5 #\n\t\t4 # 2\n", "8 ? 6 / 3 5 ? / 4 ? 2"),
        ("#,1,\n3,,\n4,,\n", "? 1 ? / 3 ? ? / 4 ? ?"),
        ("8\t1\t6\n#\t5\n4\n", "8 1 6 / ? 5 ? / 4 ? ?"),
        ("1 2 3\n2 ? ?\n3 ? ?\n# 3 1\n", "1 2 3 / 2 ? ? / 3 ? ?"),
    ] {
        assert_eq!(text::read_puzzle(input.as_bytes()), Ok(puzzle(expected)), "{input:?}");
    }
}
