//! Grids as people save them: each kind of form is read rightly, or refused with its cause.

use std::io::{self, Read};

use magic_squares::text::{self, Symbol};
use magic_squares::{Grid, Result, cube};

use crate::helpers::grid;
use crate::random::Random;

const LO_SHU: &str = "8 1 6 / 3 5 7 / 4 9 2";

/// Ways to save the square above.
const FORMS: &[&str] = &[
    "8 1 6\n3 5 7\n4 9 2",
    "\u{feff}8 1 6\r\n\r\n3 5 7\r\n\r\n4 9 2\r\n\u{1a}",
    "８，１，６\r３\u{3000}５\u{a0}７\r+4 09 2\r",
    "8. 1.0 6e0\n3.000e+00 5 7\n4 0.9e1 20e-1\n",
    "\t8\t\t1\t\t6\n3\t\t5\t\t7\n4\t\t9\t\t2\t\n",
    "8,\t1,\t6,\n3,\t5,\t7,\n4,\t9,\t2\n",
    "sep=;\n;;;;\nMy square;;;;\n;\"8\";\"1\";\"6\";\n;3;5;7;\n;;;;\n;4;9;2;\n;;;;\n",
    "8|1|6\n3|5|7\n4|9|2\n",
    "Lo Shu (650 BC) [1]\n3 x 3\n# sum: 15\nshape = (3, 3)\n3\n8 1 6 # top\n3 5 7\n4 9 2\n# end\n",
    "ans =\n\n   8   1   6\n   3   5   7\n   4   9   2\n\n",
    "A = [8 1 6; 3 5 7; 4 9 2];",
    "A = [8, 1, 6;\n     3, 5, 7;\n     4, 9, 2;];",
    "[8 1 6\n 3 5 7\n 4 9 2]",
    "[8, 1, 6],\n[3, 5, 7],\n[4, 9, 2],\n",
    "[[8 1\n  6]\n [3 5\n  7]\n [4 9\n  2]]",
    "Out[1]: array([[8, 1, 6],\n  [3, 5, 7],\n  [4, 9, 2]], shape=(3, 3), dtype=int32)",
    "np.array(\n  [\n    [8, 1, 6],\n    [3, 5, 7],\n    [4, 9, 2],\n  ]\n)\n",
    "[(8, 1, 6), (3, 5, 7), (np.int64(4), '9', 2)]",
    "[\n [\n  8,\n  1,\n  6\n ],\n [3,5,7],[4,9,2]\n]",
    "{\n \"name\": \"Lo Shu\",\n \"order\": 3,\n \"rows\": [[8,1,6],[3,5,7],[4,9,2]]\n}",
    "int a[3][3] = {{8,1,6},{3,5,7},{4,9,2}};",
    "```\n| 8 | 1 | 6 |\n|:-:|:-:|:-:|\n| 3 | 5 | 7 |\n| 4 | 9 | 2 |\n```\n",
    "| A | B | C |\n| - | - | - |\n| 8 | 1 | 6 |\n| 3 | 5 | 7 |\n| 4 | 9 | 2 |\n",
    "+---+---+---+\n| 8 | 1 | 6 |\n+---+---+---+\n| 3 | 5 | 7 |\n| 4 | 9 | 2 |\n+---+---+---+\n",
    "$$M = \\begin{pmatrix} 8 & 1 & 6 \\\\[2pt] 3 & 5 &\n7 \\\\ 4 & 9 & 2 \\end{pmatrix}$$",
    "\\[\n\\left(\\begin{array}{|c|c|c|}\n\\hline\n8&1&6\\\\ \\hline\n3&5&7\\\\\n4&9&2\\\\\n\\end{array}\\right).\n\\]",
    "\\begin{array} {@{}*{3}{c}@{}} % c\n{8}&1&6\\cr 3&5&7\\\\ % d\n4&9&2\\end{array}\\label{a}",
    "[8 1 6 % top\n3 5 7\t#middle\n4 9 2]",
    "\t[,1]\t[,2]\t[,3]\n[1,]\t8\t1\t6\n[2,]\t3\t5\t7\n[3,]\t4\t9\t2\n",
    "> m\n     [,1] [,2] [,3]\n[1,]    8    1    6\n[2,]    3    5    7\n[3,]    4    9    2\n",
    "   0  1  2\n0  8  1  6\n1  3  5  7\n2  4  9  2\n",
    ",0,1,2\n0,8,1,6\n1,3,5,7\n2,4,9,2\n",
    "\t1\t2\t3\n1\t8\t1\t6\n2\t3\t5\t7\n3\t4\t9\t2\n",
];

fn squares(source: impl Read) -> Result<Vec<Grid>> {
    text::read_squares(source).collect()
}

/// Hands over one byte a read, which splits every character and line end.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

#[test]
fn every_form_is_read_in_every_encoding_however_it_arrives() {
    for form in FORMS {
        let marked = format!("\u{feff}😀 title\n{form}");
        let utf16 =
            |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
        for bytes in [form.as_bytes().to_vec(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
            assert_eq!(squares(&bytes[..]), Ok(vec![grid(LO_SHU)]), "{form}");
            assert_eq!(squares(Trickle(&bytes)), Ok(vec![grid(LO_SHU)]), "{form}");
        }
    }
}

#[test]
fn numbers_are_exact() {
    let input = "−9223372036854775808 9.223372036854775807e+18\n123456789012345678 -0";
    assert_eq!(
        squares(input.as_bytes()).unwrap()[0].cells(),
        [i64::MIN, i64::MAX, 123456789012345678, 0]
    );
}

#[test]
fn several_squares_follow_each_other() {
    let input = "1\n8 1 6\n3 5 7\n4 9 2\n8 1 6\n3 5 7\n4 9 2\nCase 4:\n2\n1 2\n3 4\n1\n";
    assert_eq!(
        squares(input.as_bytes()),
        Ok(["1", LO_SHU, LO_SHU, "1 2 / 3 4", "1"].map(grid).into())
    );
}

#[test]
fn what_is_in_doubt_is_refused_with_its_place_and_cause() {
    for (input, message) in [
        ("", "the input holds no grid"),
        ("8 1 6\n3 5\n4 9 2", "line 2: this row has 2 cells, but the one on line 1 has 3"),
        ("8 1 6\n3 5 7", "line 1: expected a square (n rows of n), found 2 rows of 3 cells"),
        ("8 1 6 3 5 7 4 9 2", "found 1 row of 9 cells"),
        ("8\n1\n6\n3\n", "found 4 rows of 1 cell"),
        ("8 l 6\n3 5 7\n4 9 2", "line 1: \"l\" is not a whole number"),
        ("8 1 6\n3 S5 7\n4 9 2", "line 2: \"S5\" is not a whole number"),
        ("1 2\n3 4\nsum 10", "line 3: \"sum\" is not a whole number; only # comments may follow"),
        ("1 2 3.5\n8 1 6\n3 5 7\n4 9 2", "line 1: \"3.5\" is not a whole number"),
        ("1 1/2\n3 4", "line 1: \"1/2\" is not a whole number"),
        ("1 1.2e+02\n3 4", "may be rounded"),
        ("1 9223372036854775808\n3 4", "does not fit"),
        ("[[1 ... 2]\n [3 ... 4]]", "line 1: \"...\" stands for cells that were left out"),
        ("1,5;2,5\n3,5;4,5", "every comma parts two cells"),
        ("1,0;2,0\n2,0;1,0\n1,0;2,0\n2,0;1,0", "line 1: this row seems to hold decimal"),
        ("1,0 2,0\n2,0 1,0\n1,0 2,0\n2,0 1,0", "line 1: this row seems to hold decimal"),
        ("\"1,000\",2\n3,4", "line 1: \"1,000\" is not a whole number"),
        ("1 ?\n3 4", "line 1: cell 2 is blank"),
        ("1,2,,\n,3,4,\n,,1,2\n3,,,4", "line 2: this row or the one above has an empty cell"),
        ("#N/A,1\n3,4", "line 1: \"#N/A\" is not a whole number"),
        ("1 kg,2\n3,4", "line 1: \"kg\" is not a whole number"),
        ("[[1,2],[3,4],[1,2],[3,4]]", "found 4 rows of 2 cells"),
        ("[[1,2]]\n[[3,4]]", "line 2: a new grid starts"),
        ("[[1,2],[3,4]", "line 1: a bracket is opened and never closed"),
        ("[[1,2],[3,4)]", "matches no opening one"),
        ("[[1,2],3,4]", "cells and lists stand side by side"),
        (" Columns 1 and 2:\n1 2\n3 4\n1 2\n3 4\n", "line 1: the grid is wrapped by columns"),
        (
            "  [,1] [,2]\n[1,] 1 2\n[2,] 3 4\n[3,] 1 2\n  [,3]\n[1,] 5\n",
            "line 5: the grid is wrapped by columns",
        ),
        ("\"\",\"V1\",\"V2\"\n\"1\",8,1\n\"2\",3,5\n", "if the first column holds labels"),
        ("0,1,2\n8,1,6\n3,5,7\n4,9,2\n", "if the first row holds labels"),
        (",0,1\n0,8,1\n2,3,5\n", "line 3: expected the row label 1"),
        ("structure(c(1L, 2L, 3L, 4L), dim = c(2L, 2L))", "R's code"),
        ("9\n1 2 3 4\n5 6 7 8", "a lone number, then 2 rows of 4 cells; `check circle`"),
        ("1\n2 3\n4 5", "this is a circle round 1"),
        ("[1]\n1 2\n2 1", "a lone number, then 2 rows"),
        ("(1,1) (2,2) (3,3) (4,4)\n(2,3) (1,4) (4,1) (3,2)", "found 8 rows of 2 cells"),
        ("A = 2*[1 2; 3 4]", "a factor or sign stands before the grid"),
        ("a b\nb a", "only `check latin` reads letters"),
        ("PK\u{3}\u{4}", "line 1: '\\u{3}' is not text"),
    ] {
        let error = squares(input.as_bytes()).expect_err(input).to_string();
        assert!(error.contains(message), "{input:?}: {error}");
    }
}

#[test]
fn cubes_are_read_as_cubes_and_only_so() {
    // Not on 1..27, so that only the headings and brackets show a cube.
    let layers: Vec<Grid> = cube::magic(3)
        .unwrap()
        .to_layers()
        .unwrap()
        .iter()
        .map(|layer| layer.map(|cell| cell + 1))
        .collect();
    let saved = |heading: &dyn Fn(usize) -> String, label: &str| -> String {
        let row = |row: &[i64]| format!("{label}{} {} {}\n", row[0], row[1], row[2]);
        (1..)
            .zip(&layers)
            .map(|(at, layer)| heading(at) + &layer.rows().map(row).collect::<String>())
            .collect()
    };
    for input in [
        saved(&|at| format!(", , {at}\n\n     [,1] [,2] [,3]\n"), "[1,] "),
        saved(&|at| format!("ans(:,:,{at}) =\n\n"), ""),
        format!(
            "{:?}",
            layers.iter().map(|layer| layer.rows().collect::<Vec<_>>()).collect::<Vec<_>>()
        ),
    ] {
        assert_eq!(text::read_cube(input.as_bytes()).as_ref(), Ok(&layers));
        assert!(squares(input.as_bytes()).unwrap_err().to_string().contains("`check cube`"));
    }
    assert_eq!(text::read_cube(saved(&|at| format!("Layer {at}\n"), "").as_bytes()), Ok(layers));
    assert!(
        squares("1 2\n3 4\n5 6\n7 8".as_bytes()).unwrap_err().to_string().contains("`check cube`")
    );
}

#[test]
fn a_circle_neither_loses_nor_gains_a_ring() {
    for input in [
        "3\n1 2 x y\n1 2 5 4\n",
        r#"{"centre":5,"rings":[[1,4],[2,3]],"sums":[5,5]}"#,
        r#"{"rings":[[1],[2]],"centre":3}"#,
    ] {
        assert!(text::read_circle(input.as_bytes()).is_err(), "{input}");
    }
}

#[test]
fn latin_squares_may_hold_letters() {
    let read: Result<Vec<_>> =
        text::read_latin_squares("Two symbols\nA\nα 7\n7 α".as_bytes()).collect();
    let (letter, number) = (Symbol::Letter('α'), Symbol::Number(7));
    assert_eq!(read.unwrap()[0].cells(), [letter, number, number, letter]);
}

/// Repeats its text, and fails the test if the reader takes far more than any limit needs.
struct Endless(&'static str, usize);

impl Read for Endless {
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
fn endless_input_is_refused_early() {
    for pattern in [
        "7", "1 ", "1,", "1;", " ", "\n", ";;\n", "\0", "[", "[]", "[1,\n", "x", "title\n", "#\n",
        "5\n", "\"", "\\begin{",
    ] {
        assert!(squares(Endless(pattern, 0)).is_err());
        assert!(text::read_circle(Endless(pattern, 0)).is_err());
        assert!(text::read_puzzle(Endless(pattern, 0)).is_err());
    }
    assert!(squares(b"[".chain(Endless("[1,2],", 0))).is_err());
    assert!(squares(b"[[".chain(Endless("1,\n", 0))).is_err());
    assert!(text::read_cube(Endless("1 2 3\n", 0)).is_err());
}

#[test]
fn mutated_input_never_panics_and_errors_are_one_clean_line() {
    let mut random = Random(7);
    let extras = [
        "\u{1b}",
        "é",
        "\\",
        "?",
        "\t",
        "\n",
        "\"",
        "e9",
        "[,1]",
        ", , 1\n",
        "\"centre\":",
        "(",
        "…",
    ];
    for _ in 0..20_000 {
        let mut bytes = FORMS[random.below(FORMS.len())].as_bytes().to_vec();
        for _ in 0..=random.below(4) {
            let donor = FORMS[random.below(FORMS.len())].as_bytes();
            let (at, from) = (random.below(bytes.len() + 1), random.below(donor.len()));
            let inserted = [
                &donor[from..donor.len().min(from + random.below(8))],
                extras[random.below(extras.len())].as_bytes(),
            ];
            bytes.splice(
                at..bytes.len().min(at + random.below(6)),
                inserted[random.below(2)].iter().copied(),
            );
        }
        let errors = [
            squares(&bytes[..]).err(),
            text::read_latin_squares(&bytes[..]).find_map(Result::err),
            text::read_cube(&bytes[..]).err(),
            text::read_circle(&bytes[..]).err(),
            text::read_puzzle(&bytes[..]).err(),
        ];
        assert!(errors.iter().flatten().all(|error| !error.to_string().contains(char::is_control)));
    }
}
