//! What has no reading, or two, is refused with its place and cause.

use std::io::{self, Read};

use magic_squares::ErrorKind;
use magic_squares::text::{self, Kind};

use super::squares;
use crate::helpers::refusal;

#[test]
fn what_is_in_doubt_is_refused_with_its_place_and_cause() {
    for (input, message) in [
        ("", "the input has no grid"),
        ("8 1 6\n3 5\n4 9 2", "line 2: this row has 2 cells, but the row on line 1 has 3"),
        (
            "8 1 6\n3 5 7",
            "line 1: a square needs n rows of n cells, but this has 2 rows of 3 cells",
        ),
        ("816\n357\n492\n", "line 2: this line has only one cell"),
        ("8 l 6\n3 5 7\n4 9 2", "line 1: 'l' is not a whole number"),
        ("8 1 6\n3 S5 7\n4 9 2", "line 2: \"S5\" is not a whole number"),
        ("1 1/2\n3 4", "line 1: \"1/2\" is not a whole number"),
        ("1 1.2e+02\n3 4", "may be rounded"),
        ("1 9223372036854775808\n3 4", "does not fit"),
        ("[[1 ... 2]\n [3 ... 4]]", "line 1: \"...\" means that some cells are not shown"),
        ("1,5;2,5\n3,5;4,5", "line 1: \"1,5\" has a comma"),
        ("1,0;2,0\n2,0;1,0\n1,0;2,0\n2,0;1,0", "line 1: \"1,0\" has a comma"),
        ("1,0 2,0\n2,0 1,0\n1,0 2,0\n2,0 1,0", "line 1: \"1,0\" has a comma"),
        ("\"1,000\",2\n3,4", "line 1: \"1,000\" has a comma"),
        ("1 ?\n3 4", "line 1: a cell is blank"),
        ("1,2,,\n,3,4,\n,,1,2\n3,,,4", "line 2: this row or the row on line 1 has an empty cell"),
        ("#N/A,1\n3,4", "line 1: \"#N/A\" is not a whole number"),
        ("1 kg,2\n3,4", "line 1: \"kg\" is not a whole number"),
        ("[[1,2],[3,4],[1,2],[3,4]]", "more rows than columns"),
        ("[[1,2]]\n[[3,4]]", "line 1: a square needs"),
        ("[[1,2],[3,4]", "line 1: a bracket on this line is never closed"),
        ("[[1,2],[3,4)]", "does not match any opening"),
        ("[[1,2],3,4]", "both cells and lists"),
        (" Columns 1 through 2:\n1 2\n3 4\n1 2\n3 4\n", "line 1: a grid printed in blocks"),
        (
            "  [,1] [,2]\n[1,] 1 2\n[2,] 3 4\n[3,] 1 2\n  [,3] [,4]\n[1,] 5 6\n",
            "line 5: a grid printed in blocks",
        ),
        (",0,1\n0,8,1\n2,3,5\n", "remove any totals or labels"),
        ("structure(c(1L, 2L, 3L, 4L), dim = c(2L, 2L))", "R code"),
        ("9\n1 2 3 4\n5 6 7 8", "line 1: this line has only one cell"),
        ("1\n2 3\n4 5", "line 1: this line has only one cell"),
        ("(1,1) (2,2) (3,3) (4,4)\n(2,3) (1,4) (4,1) (3,2)", "side by side"),
        ("A = 2*[1 2; 3 4]", "\"2*\" may be a factor"),
        ("a b\nb a", "line 1: 'a' is not a whole number"),
        ("3\n2\n1 2\n3 4\n", "line 1: the count here is 3, but the input has 1 square"),
        ("2\n2\n1 2\n3 4\n1 2\n3 4\n", "line 5: expected the order, 2, above"),
        ("1 2\n3 4\n0\n", "line 3: this line has only one cell"),
        ("1 2\n3 4\n5 ?\n", "line 3: a cell is blank"),
        ("1 2 3\n2 3 1\n3 1 2o\n", "line 3: \"2o\" is not a whole number"),
        ("1 2   5 6\n3 4   7 8\n", "has 2 rows of 4 cells"),
        ("[[1, 2], [3, 4], [5, six]]", "\"six\" is not a whole number"),
        ("<tr><td>1</td></tr>", "line 1: HTML cannot be read"),
        (
            "{| class=\"wikitable\"\n| 1 || 2\n|-\n| 3 || 4\n|}",
            "line 1: a wiki table cannot be read",
        ),
        ("[| 1, 2 | 3, 4 |]", "line 1: MiniZinc cannot be read"),
        ("PK\u{3}\u{4}", "line 1: '\\u{3}' is not text"),
    ] {
        let error = squares(input.as_bytes()).expect_err(input).to_string();
        assert!(error.contains(message), "{input:?}: {error}");
    }
}

#[test]
fn a_factor_or_a_sign_that_applies_to_a_list_is_refused() {
    let latex = "\\begin{bmatrix} 8&1&6 \\\\ 3&5&7 \\\\ 4&9&2 \\end{bmatrix}";
    for grid in ["[[8, 1, 6], [3, 5, 7], [4, 9, 2]]", "[8 1 6; 3 5 7; 4 9 2]", latex] {
        for formula in [
            "3@",
            "A = -@",
            "A = k @",
            "(2)@",
            "2 * np.array(@)",
            "1 + Matrix(@)",
            "@ + 1",
            "@^2",
            "@.T",
            "@'",
            "np.array(@, dtype=int) % 3",
            "np.array(@).T",
            "np.array(\n@\n) * 2",
            "A = 2 *\n@",
            "10 +\n@",
            "A = -\n@",
            "A = total -\n@",
            "A *= @",
            "$$\n\\frac{1}{2}\n@\n$$",
            "\\[\n@\n\\cdot 2\n\\]",
            "@ + @",
            "@ x 2",
            "2 x @",
            "2 × @",
            "1/2 @",
            "A=2 @",
            "A = (2) @",
            "A = 2 \\cdot @",
            "-Int8@",
            "print(2*Matrix::from(@))",
            "2 * np.array(\n@\n)",
        ] {
            let input = formula.replace('@', grid);
            let error = squares(input.as_bytes()).expect_err(&input).to_string();
            assert!(error.contains("may be a factor, sign or function"), "{input:?}: {error}");
        }
    }
}

#[test]
fn squares_side_by_side_in_brackets_are_refused() {
    for (order, count) in [(2, 2), (3, 2), (3, 3), (4, 2), (4, 3), (5, 2)] {
        for gap in [" ", "    ", "\t"] {
            let row = |at| format!("{:?}", (0..order).map(|cell| at + cell).collect::<Vec<_>>());
            let input: String =
                (0..order).map(|at| vec![row(at); count].join(gap) + "\n").collect();
            let error = squares(input.as_bytes()).expect_err(&input).to_string();
            assert!(error.contains("side by side"), "{input}: {error}");
        }
    }
}

#[test]
fn bytes_in_another_encoding_are_named_as_such() {
    let error = squares(&b"8\xa3\xac1\n3\xa3\xac5\n"[..]).unwrap_err().to_string();
    assert!(error.starts_with("line 1: ") && error.contains("save the file as UTF-8"), "{error}");
}

#[test]
fn a_refusal_says_what_the_input_looks_like_and_names_no_command() {
    for (error, kind) in [
        (squares("1 2\n3 4\n5 6\n7 8".as_bytes()).unwrap_err(), Kind::Cube),
        (squares("9\n1 2 3 4\n5 6 7 8".as_bytes()).unwrap_err(), Kind::Circle),
        (squares("1\n2 3\n4 5".as_bytes()).unwrap_err(), Kind::Circle),
        (squares("a b\nb a".as_bytes()).unwrap_err(), Kind::Latin),
        (squares("1 ?\n? 1".as_bytes()).unwrap_err(), Kind::Puzzle),
        (text::read_cube("1 2\n3 4".as_bytes()).unwrap_err(), Kind::Square),
        (text::read_circle("1 2\n3 4".as_bytes()).unwrap_err(), Kind::Square),
    ] {
        assert_eq!(error.looks_like(), Some(kind), "{error}");
        assert!(!error.to_string().contains('`'), "{error}");
    }
}

#[test]
fn each_limit_is_refused_as_one() {
    let rows = |order: usize, count: usize| ("7 ".repeat(order) + "\n").repeat(count);
    for found in [
        refusal(&squares(rows(10_002, 2).as_bytes())),
        refusal(&text::read_cube(rows(465, 465).as_bytes())),
        refusal(&text::read_circle(("1\n".to_owned() + &rows(2, 10_001)).as_bytes())),
        refusal(&text::read_puzzle(rows(33, 33).replace(' ', "\t").as_bytes())),
        refusal(&squares(("title\n".repeat(101) + "1").as_bytes())),
        refusal(&squares("[[[[[[[1]]]]]]]".as_bytes())),
    ] {
        assert_eq!(found, Some(ErrorKind::PastLimit));
    }
}

/// Repeats its text, and fails the test if the reader takes far more than any limit needs.
struct Endless<'a>(&'a str, usize);

impl Read for Endless<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        assert!(self.1 < 12 << 20, "{:?} is not refused", self.0);
        for byte in buffer.iter_mut() {
            *byte = self.0.as_bytes()[self.1 % self.0.len()];
            self.1 += 1;
        }
        Ok(buffer.len())
    }
}

#[test]
fn a_square_just_past_the_limit_is_refused_at_its_first_rows() {
    let row = "7 ".repeat(10_001) + "\n";
    assert_eq!(refusal(&squares(Endless(&row, 0))), Some(ErrorKind::PastLimit));
    // Labels add a column, and are no part of the order.
    let labelled: String = (0..32).map(|label| format!("{label}{}\n", " ?".repeat(32))).collect();
    assert_eq!(text::read_puzzle(labelled.as_bytes()).unwrap().order(), 32);
}

#[test]
#[ignore = "slow, so left to .ci/run"]
fn endless_input_is_refused_early() {
    let (margin, comment) = (";".repeat(99) + "\n", "#".repeat(99) + "\n");
    for pattern in [
        "7", "1 ", "1,", "1;", " ", "\n", &margin, "\0", "[", "[]", "[1,\n", "x", "title\n",
        &comment, "5\n", "\"", "\\begin{",
    ] {
        assert!(squares(Endless(pattern, 0)).is_err());
        assert!(text::read_circle(Endless(pattern, 0)).is_err());
        assert!(text::read_puzzle(Endless(pattern, 0)).is_err());
    }
    assert!(squares(b"[".chain(Endless("[1,2],", 0))).is_err());
    assert!(squares(b"[[".chain(Endless("1,\n", 0))).is_err());
    assert!(text::read_cube(Endless("1 2 3\n", 0)).is_err());
}
