//! Puzzles as people type and paste them.

use magic_squares::{Grid, square, text};

use crate::helpers::puzzle;
use crate::random::Random;

#[test]
fn blanks_margins_and_short_rows() {
    let school = "8 1 ? / ? ? ? / 4 ? ?";
    for (input, expected) in [
        ("8 1 ?\n_ . *\n4 NA nan\n", school),
        ("3\n8 1 na\nNaN NAN ?\n4 ? ?\n", school),
        ("[[8, 1, null], [None, null, null], [4, null, null]]", school),
        ("8\t1\n\t?\n4\n", school),
        ("8\t1\t\r\n\t\t\r\n4\t\t\r\n", school),
        ("3\n8\t1\t\n\t\t\n4\t\t\n", school),
        ("8\t1\t\n\n4\n", school),
        ("8\t1\n\n\t?\n\n4\n", school),
        ("3\t\t\n8\t1\t?\n?\t?\t?\n4\t?\t?\n", school),
        ("3\n8\t1\t?\t\n?\t?\t?\t\n4\t?\t?\t\n", school),
        ("3,,\n8,1,\n,,\n4,,\n", school),
        ("3\n8,1,?\n?,?,?\n4,?,?\n,,\n", school),
        ("8 | 1 |\n  |   |  \n4 |   |\n", school),
        ("8|1|\n||\n4||\n", school),
        ("Puzzle\n,,\n,,\n,,\n", "? ? ? / ? ? ? / ? ? ?"),
        ("Puzzle 1\n8,1,,\n,,,\n4,,,\n", school),
        ("Puzzle 1,,,\n8,1,?,\n?,?,?,\n4,?,?,\n", school),
        ("Puzzle\t\t\n8\t1\n\t?\n4\n", school),
        ("[[,,,],[,1,,],[,,2,],[,,,3]]", "? ? ? ? / ? 1 ? ? / ? ? 2 ? / ? ? ? 3"),
        ("16\t2\t3\n5\t11\t10\n9\t7\t6\n4\n", "16 2 3 ? / 5 11 10 ? / 9 7 6 ? / 4 ? ? ?"),
        ("8,1,\n,,\n4,,\n", school),
        ("8,1,,\n,,,\n4,,,\n", school),
        ("Puzzle;;\n8;1;\n;;\n4;\"\";\n", school),
        (";;;;\n;8;1;?;\n;?;?;?;\n;4;?;?;\n;;;;\n", school),
        ("\t8 1 ?\n\t? ? ?\n\t4 ? ?\n", school),
        ("|   |   |   |\n|---|---|---|\n| 8 | 1 |   |\n|   |   |   |\n| 4 |   |   |\n", school),
        ("|   |   |   |\n|---|---|---|\n| 8 | 1 | ? |\n| ? | ? | ? |\n| 4 | ? | ? |\n", school),
        ("|   |   |   |\n|---|---|---|\n| 3 | 5 |   |\n| 4 |   |   |\n", "? ? ? / 3 5 ? / 4 ? ?"),
        ("\\begin{matrix} 8 & 1 & \\\\ & & \\\\ 4 & & \\end{matrix}", school),
        (",,\n,5,\n,,\n", "? ? ? / ? 5 ? / ? ? ?"),
        (", , 6\n, 5,\n, ,\n", "? ? 6 / ? 5 ? / ? ? ?"),
        ("8\t1\n\t5\n\t\n", "8 1 ? / ? 5 ? / ? ? ?"),
        (",,\n,,\n,,\n", "? ? ? / ? ? ? / ? ? ?"),
        (",1,2\n3,,\n,,1\n", "? 1 2 / 3 ? ? / ? ? 1"),
        ("1\t2\t3\t4\n2\n3\n4\n", "1 2 3 4 / 2 ? ? ? / 3 ? ? ? / 4 ? ? ?"),
        (",,,\n,8,0,0\n,0,5,0\n,0,0,2\n", "8 0 0 / 0 5 0 / 0 0 2"),
        ("  0 1 2\n0 8 1 <NA>\n1 <NA> <na> <NA>\n2 4 <NA> <NA>\n", school),
        ("\\begin{matrix}8&1&\\cdot\\\\~&$\\cdot$&{\\cdot}\\\\4&~&\\cdot\\end{matrix}", school),
        ("?", "?"),
        (",,,\n,,,\n,,,\n", "? ? ? / ? ? ? / ? ? ?"),
        ("8 1 □\n★ ○ -\n4 __ #\n", school),
        ("8 1 $\n$ $ $\n4 $ [ ]\n", school),
        ("8 1 []\n(?) [_] [?]\n4 [] []\n", school),
        ("8 1 #\n# # #\n4 # #\n", school),
        ("8 1 -\n- - -\n4 - -\n", school),
        ("8 1 （ ）\n( ) () ( )\n4 ( ) ( )\n", school),
        ("8 1 a\nb c d\n4 E F\nS = 15\n", school),
        ("8\t1\tx\nx\tx\tx\n4\tx\tx\n", school),
        ("3 x 3\nA B C\n- - -\n8 1 ?\n? ? ?\n4 ? ?\nFill in the rest\n", school),
        ("A\tB\tC\n8\t1\t\n\t\t\n4\t\t\n", school),
        ("1\n3\n8\t1\t\n\t\t\n4\t\t\n0\n", school),
        ("8, 1, ?, ?, ?, ?, 4, ?, ?", school),
        ("\"\",\"V1\",\"V2\",\"V3\"\n\"1\",8,1,NA\n\"2\",NA,NA,NA\n\"3\",4,NA,NA\n", school),
        (",0,1,2\n0,8,1,nan\n1,nan,nan,nan\n2,4,nan,nan\n", school),
        (&format!("8,1,\n,,\n4,,\n{}", ",,\n".repeat(1000)), school),
    ] {
        assert_eq!(text::read_puzzle(input.as_bytes()), Ok(puzzle(expected)), "{input:?}");
    }
}

#[test]
fn doubtful_puzzles_are_refused() {
    for (input, message) in [
        ("8 1\n? ? ?\n4 ? ?\n", "line 2: this row has 3 cells, but the row on line 1 has 2"),
        ("8,1\n,,5\n4,,\n", "line 2: this row has 3 cells"),
        ("8 1 ?\n? ? ?\n", "has 2 rows of 3 cells"),
        ("8 1 ?\n? ? ?\n4 ? ?\n8 1 ?\n? ? ?\n4 ? ?\n", "line 4: the input has several puzzles"),
        ("8\t1\t\n\t5\t\n4\t\t\n8\t\t\n\t5\t\n\t\t2\n", "line 4: the input has several puzzles"),
        ("8 1 ?\n? ab ?\n4 ? ?\n", "line 2: \"ab\" is not a whole number"),
        ("1.5 ? ?\n? 2 ?\n? 1 ?\n", "line 1: \"1.5\" is not a whole number"),
        ("(-3) ? ?\n? 2 ?\n? 1 ?\n", "line 1: \"(-3)\" is not a whole number"),
        ("□ 2 □\n□ 1 □\n□ 1.5 □\n", "line 3: \"1.5\" is not a whole number"),
        ("Fill this in\n? 2 ?\n? 1 ?\n", "line 2: a square needs"),
        ("8 1 ?\n? ... ?\n4 ? ?\n", "line 2: \"...\" means that some cells are not shown"),
        ("8 1 a\n? b ?\n4 a ?\n", "row 1: the letter 'a' may mean a value"),
        ("四 九 二\n三 五 七\n八 一 六\n", "row 1: the letter '四' may mean a value"),
        ("8\tab\t6\n\t5\n4\n", "line 1: \"ab\""),
        ("8\t1\n\t5\n4.5\n", "line 3: \"4.5\""),
        ("8\t1\t6\n\t5\n7\n4x\n", "line 4: \"4x\""),
        ("1 ? ? ?\n2 ? 7 ?\n3 ? ? ?\n4x ? 5y ?\n", "line 4: \"4x\""),
        ("n/a,1,\n,,\n4,,\n", "line 1: \"n/a\""),
        ("8,ab,6\n,,\n,,\n", "line 1: \"ab\""),
        ("8\t1\t6\nab\n\t5\n4\n", "line 2: \"ab\""),
        (",0,1,2\n0,8,1,\n1,,,\n2,4,,\n", "labels"),
        (",1,2,3\n1,8,1,\n2,,,\n3,4,,\n", "labels"),
        ("0\t1\t2\n8\t1\t\n\t\t\n4\t\t\n", "labels"),
        ("3\n8\t1\n\t?\n4\n", "may be a short row"),
        (",,,\n,8,1,\n,,,7\n,4,,\n", "blanks or a margin"),
        (",a,b,c\n0,8,1,\n1,3,5,\n2,4,9,\n", "labels"),
        ("0,1,2\n8,1,6\n,5,\n,,\n", "labels"),
        ("2024\n8\t?\t6\n?\t5\t?\n4\t?\t?\n", "line 1: this line has only one cell"),
        ("16\t\t3\n\n\t7\n4\t14\n", "line 2: this empty line"),
        ("5\n6\n7\n", "this line has only one cell"),
        (&("? ".repeat(33) + "\n").repeat(33), "over the limit of order 32"),
    ] {
        assert_refused(input, message);
    }
}

#[track_caller]
pub fn assert_refused(input: &str, message: &str) {
    let error = text::read_puzzle(input.as_bytes()).expect_err(input).to_string();
    assert!(error.contains(message), "{input:?}: {error}");
}

#[test]
fn any_different_letters_are_labels_unless_they_letter_the_blanks() {
    for (input, expected) in [
        ("# A B C\nX ? ? 6\nY ? ? ?\nZ ? ? ?", "? ? 6 / ? ? ? / ? ? ?"),
        ("* A B C\nD ? ? 6\nE ? ? ?\nF ? ? ?", "? ? 6 / ? ? ? / ? ? ?"),
        ("* A B C\nD 0 0 6\nE 0 5 0\nF 4 0 0", "0 0 6 / 0 5 0 / 4 0 0"),
        ("- 1 2 3\nP 8 a 6\nQ b c 7\nR 4 9 2", "8 ? 6 / ? ? 7 / 4 9 2"),
        ("# A B C\n1 8 1 6\n2 3 5 7\n3 4 9 2", "8 1 6 / 3 5 7 / 4 9 2"),
        ("* a b c\nd 10 11 8\nf 6 g 12\nh 15 14 0", "? ? ? ? / ? 10 11 8 / ? 6 ? 12 / ? 15 14 0"),
        ("x x x x\nx 10 11 8\nx 6 7 12\nx 15 14 1", "? ? ? ? / ? 10 11 8 / ? 6 7 12 / ? 15 14 1"),
    ] {
        assert_eq!(text::read_puzzle(input.as_bytes()), Ok(puzzle(expected)), "{input}");
    }
    // An empty last column must not make room for the labels.
    for input in ["X,2,,\nY,,,\nZ,,3,", "1,,,2,\n2,,,,\n3,,6,,\n4,,15,,"] {
        assert_refused(input, "may be labels or givens");
    }
}

#[test]
fn a_mark_in_the_corner_of_labels_is_no_blank() {
    for top in [
        "| # | 1 | 2 | 3 |\n|---|---|---|---|",
        "| * | A | B | C |",
        "| n | 0 | 1 | 2 |",
        "| x | A | B | C |",
        "| # | X | Y | Z |",
    ] {
        let input = format!("{top}\n| 1 | 2 | ? | ? |\n| 2 | ? | ? | 1 |\n| 3 | ? | ? | ? |\n");
        for read in [text::read_puzzle_noted, text::read_latin_puzzle_noted] {
            let read = read(input.as_bytes()).expect(&input);
            assert_eq!(read.value, puzzle("2 ? ? / ? ? 1 / ? ? ?"), "{input}");
            assert!(read.notes.concat().contains("as labels"));
        }
    }
    assert_refused("_ 1 2 3\n1 _ _ _\n2 _ _ _\n3 _ _ _\n", "write ? in the corner");
    let latin = text::read_latin_puzzle("_ 1 2 3\n1 2 3 4\n2 3 4 1\n3 4 1 2\n".as_bytes());
    assert_eq!(latin, Ok(puzzle("? 1 2 3 / 1 2 3 4 / 2 3 4 1 / 3 4 1 2")));
    let in_doubt = text::read_latin_puzzle("# 1 2 3\n1 2 . 4\n2 . 4 .\n3 . 1 2\n".as_bytes());
    assert!(in_doubt.unwrap_err().to_string().contains("write ? in the corner"));
    for (input, expected) in [
        ("NA 1 2\n1 ? ?\n2 ? ?\n", "? 1 2 / 1 ? ? / 2 ? ?"),
        ("[[null, 1, 2], [1, null, null], [2, null, null]]", "? 1 2 / 1 ? ? / 2 ? ?"),
        ("_ 1 2\n1 2 3\n2 3 1\n", "? 1 2 / 1 2 3 / 2 3 1"),
        ("? a b\nc 5 e\nd 9 2\n", "? ? ? / ? 5 ? / ? 9 2"),
        ("★ a b c\nd 1 2 3\ne 4 5 6\nf 7 8 9\n", "? ? ? ? / ? 1 2 3 / ? 4 5 6 / ? 7 8 9"),
        ("a b c d\n1 4 5 6\n2 7 e 8\n3 9 9 9\n", "? ? ? ? / 1 4 5 6 / 2 7 ? 8 / 3 9 9 9"),
        ("_ 2 3\n2 ? ?\n3 ? ?\n", "? 2 3 / 2 ? ? / 3 ? ?"),
        ("# 1 2\n3 ? ?\n4 ? ?\n", "? 1 2 / 3 ? ? / 4 ? ?"),
        ("a b c\n1 5 9\n2 7 6\n", "? ? ? / 1 5 9 / 2 7 6"),
    ] {
        assert_eq!(text::read_puzzle(input.as_bytes()), Ok(puzzle(expected)), "{input:?}");
    }
}

#[test]
fn shapes_that_may_be_equal_unknowns_are_refused() {
    for input in ["★ 7 2\n△ ★ △\n4 ○ 6\n", "★ 7 2\n? ★ ?\n4 ? 6\n", "★,7,2\n,★,\n4,,6\n"]
    {
        assert_refused(input, "row 1: each '★' may mean the same value");
    }
    for input in ["□ 7 2\n□ ★ □\n4 □ 6\n", "○ 7 2\n△ ★ ☆\n4 □ 6\n", "- 7 2\n- ? ?\n4 ? 6\n"]
    {
        assert_eq!(text::read_puzzle(input.as_bytes()), Ok(puzzle("? 7 2 / ? ? ? / 4 ? 6")));
    }
}

#[test]
fn a_row_is_not_lost_as_a_comment_where_its_sign_is_a_blank() {
    assert_refused("A B C\n8 # #\n3 # #\n# 9 2\n", "line 4: '#' is a blank in other rows");
    assert_refused("A B C\n% 1 6\n3 % %\n4 % %\n", "line 2: '%' is a blank in other rows");
    for input in ["# My puzzle\n8 # #\n3 # #\n# 9 2\n", "8 ? ?\n3 ? ?\n# 1 2 3\n? 9 2\n"] {
        assert_eq!(text::read_puzzle(input.as_bytes()), Ok(puzzle("8 ? ? / 3 ? ? / ? 9 2")));
    }
}

#[test]
fn a_magic_puzzle_that_a_spreadsheet_has_cropped_to_order_2_is_refused() {
    for input in ["8,1\n,5\n", "8\t1\n3\n", "8;\r\n;5\r\n"] {
        assert_refused(input, "write ? in each blank cell");
    }
    assert_eq!(text::read_puzzle("8,1\n?,5\n".as_bytes()), Ok(puzzle("8 1 / ? 5")));
    assert_eq!(text::read_latin_puzzle("1,2\n,1\n".as_bytes()), Ok(puzzle("1 2 / ? 1")));
}

#[test]
fn letters_are_no_blanks_in_a_latin_puzzle() {
    assert_eq!(text::read_latin_puzzle("1 #\n# #".as_bytes()), Ok(puzzle("1 ? / ? ?")));
    let error = text::read_latin_puzzle("1 ?\n? x".as_bytes()).unwrap_err().to_string();
    assert!(error.starts_with("row 2: the letter 'x' may mean a value"), "{error}");
}

const SEPARATORS: [&str; 3] = [",", ";", "\t"];

/// A square of order 3 to 6 with most of its cells blank.
fn sparse_puzzle(random: &mut Random) -> Grid<Option<i64>> {
    let solved = square::magic(3 + random.below(4)).unwrap();
    solved.to_grid().unwrap().map(|cell| (random.below(5) < 2).then_some(cell))
}

fn fields(puzzle: &Grid<Option<i64>>) -> Vec<Vec<String>> {
    let field = |cell: &Option<i64>| cell.map_or(String::new(), |number| number.to_string());
    puzzle.rows().map(|row| row.iter().map(field).collect()).collect()
}

fn saved(fields: &[Vec<String>], separator: &str) -> String {
    fields.iter().map(|row| row.join(separator) + "\n").collect()
}

#[test]
fn a_spreadsheets_empty_cells_are_read_rightly_or_refused() {
    let (mut random, mut refused) = (Random(12), 0);
    for _ in 0..3000 {
        let puzzle = sparse_puzzle(&mut random);
        let input = saved(&fields(&puzzle), SEPARATORS[random.below(3)]);
        match text::read_puzzle(input.as_bytes()) {
            Ok(read) => assert_eq!(read, puzzle, "{input:?}"),
            Err(_) => refused += 1,
        }
    }
    // Only a puzzle whose outer row and column are both empty is in doubt.
    assert!(refused < 150, "{refused}");
}

#[test]
fn a_typo_in_any_cell_of_a_spreadsheet_is_refused_with_its_line() {
    let mut random = Random(13);
    for _ in 0..10_000 {
        let mut fields = fields(&sparse_puzzle(&mut random));
        let (row, column) = (random.below(fields.len()), random.below(fields.len()));
        fields[row][column] = ["ab", "n/a", "about 8", "#DIV/0!", "1.5"][random.below(5)].into();
        let input = saved(&fields, SEPARATORS[random.below(3)]);
        let error = text::read_puzzle(input.as_bytes()).expect_err(&input).to_string();
        assert!(error.starts_with(&format!("line {}: \"", row + 1)), "{input:?}: {error}");
    }
}

#[test]
#[ignore = "slow, so left to .ci/run"]
fn decimal_commas_never_pass_for_separators() {
    let mut random = Random(14);
    for _ in 0..10_000 {
        let mut fields = fields(&sparse_puzzle(&mut random));
        fields.iter_mut().flatten().filter(|field| !field.is_empty()).for_each(|f| *f += ",0");
        let input = saved(&fields, [";", "\t"][random.below(2)]);
        assert!(!input.contains(',') || text::read_puzzle(input.as_bytes()).is_err(), "{input:?}");
    }
}
