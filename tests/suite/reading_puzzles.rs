//! Puzzles as people type and paste them.

use magic_squares::text;

use crate::helpers::puzzle;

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
        ("8,1,\n,,\n4,,\n", school),
        ("8,1,,\n,,,\n4,,,\n", school),
        ("Puzzle;;\n8;1;\n;;\n4;\"\";\n", school),
        (";;;;\n;8;1;?;\n;?;?;?;\n;4;?;?;\n;;;;\n", school),
        ("\t8 1 ?\n\t? ? ?\n\t4 ? ?\n", school),
        ("|   |   |   |\n|---|---|---|\n| 8 | 1 |   |\n|   |   |   |\n| 4 |   |   |\n", school),
        ("\\begin{matrix} 8 & 1 & \\\\ & & \\\\ 4 & & \\end{matrix}", school),
        (",,\n,5,\n,,\n", "? ? ? / ? 5 ? / ? ? ?"),
        (", , 6\n, 5,\n, ,\n", "? ? 6 / ? 5 ? / ? ? ?"),
        ("8\t1\n\t5\n\t\n", "8 1 ? / ? 5 ? / ? ? ?"),
        (",,\n,,\n,,\n", "? ? ? / ? ? ? / ? ? ?"),
        (",1,2\n3,,\n,,1\n", "? 1 2 / 3 ? ? / ? ? 1"),
        ("1\t2\t3\t4\n2\n3\n4\n", "1 2 3 4 / 2 ? ? ? / 3 ? ? ? / 4 ? ? ?"),
        (",,,\n,8,0,0\n,0,5,0\n,0,0,2\n", "8 0 0 / 0 5 0 / 0 0 2"),
        ("?", "?"),
    ] {
        assert_eq!(text::read_puzzle(input.as_bytes()), Ok(puzzle(expected)), "{input:?}");
    }
}

#[test]
fn doubtful_puzzles_are_refused() {
    for (input, message) in [
        ("8 1\n? ? ?\n4 ? ?\n", "line 1: this row has 2 cells, but another has 3"),
        ("8,1\n,,5\n4,,\n", "line 1: this row has 2 cells"),
        ("8 1 ?\n? ? ?\n", "found 2 rows of 3 cells"),
        ("8 1 ?\n? ? ?\n4 ? ?\n8 1 ?\n? ? ?\n4 ? ?\n", "found 6 rows of 3 cells"),
        ("8 1 ?\n? x ?\n4 ? ?\n", "line 2: \"x\" is neither a whole number nor a blank"),
        ("8\tx\t6\n\t5\n4\n", "line 1: \"x\""),
        ("8\t1\t6\nx\n\t5\n4\n", "line 2: \"x\""),
        (",0,1,2\n0,8,1,\n1,,,\n2,4,,\n", "labels"),
        (",1,2,3\n1,8,1,\n2,,,\n3,4,,\n", "labels"),
        ("0\t1\t2\n8\t1\t\n\t\t\n4\t\t\n", "labels"),
        ("3\n8\t1\n\t?\n4\n", "the order or a short row"),
        (",,,\n,8,1,\n,,,7\n,4,,\n", "blanks or margins"),
        ("5\n6\n7\n", "found 3 rows of 1 cell"),
        (&("? ".repeat(33) + "\n").repeat(33), "past the limit of order 32"),
    ] {
        let error = text::read_puzzle(input.as_bytes()).expect_err(input).to_string();
        assert!(error.contains(message), "{input:?}: {error}");
    }
}
