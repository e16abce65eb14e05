//! Grids as people save them: each kind of form is read rightly, or refused with its cause.

mod advice;
mod comments;
mod dress;
mod left_out;
mod properties;
mod puzzles;
mod refusals;
mod text_around_grids;
mod two_readings;
mod typos;
mod worksheets;

use std::io::{self, Read};

use magic_squares::text::{self, Format, Kind, Symbol};
use magic_squares::{Grid, Result, cube, square};

use crate::helpers::grid;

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
    "8、1、6\n3、5、7\n4、9、2\n",
    "╔═══╤═══╤═══╗\n║ 8 │ 1 │ 6 ║\n╟───┼───┼───╢\n║ 3 │ 5 │ 7 ║\n║ 4 │ 9 │ 2 ║\n╚═══╧═══╧═══╝\n",
    "| **8** | `1` | 6 |\n|---|---|---|\n| 3 | **5** | 7 |\n| 4 | 9 | 2 |\n",
    "[[np.uint16(8), np.int8(1), np.float32(6.0)], [3, 5, 7], [4, 9, np.intp(2)]]",
    "\\begin{tabular}{c|c|c}\nOne & Two & Six\\\\\\midrule\n\\textbf{8}&1&6\\\\\\cline{2-3}3&5&7\\\\%\n4&9&2\n\\end{tabular}",
    "\\begin{matrix}~8~&~1&6~\\\\\n~~3&5&7\\\\\n4&9&2~\\end{matrix}",
    "8 1 6 3 5 7 4 9 2",
    "square = [8, 1, 6, 3, 5, 7, 4, 9, 2]",
    "8 1 6 # 15\n3 5 7 # 15\n4 9 2 # 15\n",
    "$ python3 siamese.py 3\nn = 3\nS = 15\nk = 1\n8 1 6\n3 5 7\n4 9 2\n\nMagic constant: 15\n0.002\n$\n",
    "8 1 6\n3 5 7\n4 9 2\nRow 1: 15\nRow 2: 15\nRow 3: 15\n[1] TRUE\n",
    "Page 12, exercise 4\nSide 3, total 15\n2.\n8 1 6\n3 5 7\n4 9 2\n",
    "[1]\n8 1 6\n3 5 7\n4 9 2\n",
    "3\n8 1 6 3 5 7 4 9 2\n",
    "8 1 6\n3 5 7\n4 9 2\nNone\n",
    "real 0m0.002s\nuser 0m0.001s\nsys 0m0.001s\n8 1 6\n3 5 7\n4 9 2\n",
    "Date: 2026-12-25\nTime: 12:30\n8 1 6\n3 5 7\n4 9 2\n",
    "Figure 2-1\nPage 12/40\n8 1 6\n3 5 7\n4 9 2\n",
    "Python 3.11.4\nnumpy 1.26.4\n8 1 6\n3 5 7\n4 9 2\n",
    "Numbers used: 1 2 3 4 5 6 7 8 9\n8 1 6\n3 5 7\n4 9 2\n",
    "Row sums: 15 15 15\nColumn sums: 15 15 15\nDiagonal sums: 15 15\n8 1 6\n3 5 7\n4 9 2\n",
    "8 1 6\n3 5 7\n4 9 2\nRows: 15 15 15\nColumns: 15 15 15\nDiagonals: 15 15\n",
    "1\n3\n8 1 6\n3 5 7\n4 9 2\n",
    "3\n8 1 6\n3 5 7\n4 9 2\n0\n",
    "\"\",\"a\",\"b\",\"c\"\n\"1\",8,1,6\n\"2\",3,5,7\n\"3\",4,9,2\n",
    "0 8 1 6\n1 3 5 7\n2 4 9 2\n",
    "Is it magic ?\n0 8 1 6\n1 3 5 7\n2 4 9 2\nMagic constant = 15\n",
    "1;2;3\n8;1;6\n3;5;7\n4;9;2\n",
    "{\"sums\": [15, 15, 15], \"square\": [[8, 1, 6], [3, 5, 7], [4, 9, 2]], \"order\": [3, 3]}",
    "[\n {\n  \"rows\": [[8, 1, 6], [3, 5, 7], [4, 9, 2]]\n }\n]",
    "let rows: [[u8; 3]; 3] = [[8, 1, 6], [3, 5, 7], [4, 9, 2]];",
    "vec![[8, 1, 6], [3, 5, 7], [4, 9, 2]]",
    "8 1 6\n# 2\n3 5 7\n%\n4 9 2\n",
    "[8  1  6]\n[       ]\n[3  5  7]\n[       ]\n[4  9  2]\n",
    "[8 1 6]\n[ ]\n[3 5 7]\n[ ]\n[4 9 2]\n",
    "[8 1 6] [3 5 7]\n[4 9 2]\n",
    "8 1 6 / 15\n3 5 7 / 15\n4 9 2 / 15\n",
    "pd.DataFrame(data=np.array([[8, 1, 6], [3, 5, 7], [4, 9, 2]]))",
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
fn framing_and_labels_come_off_each_of_several_squares() {
    let (second, order_4) = ("2 7 6\n9 5 1\n4 3 8\n", "1 2 3 4\n2 1 4 3\n3 4 1 2\n4 3 2 1\n");
    let first = "8 1 6\n3 5 7\n4 9 2\n";
    for (input, last) in [
        (format!("2\n3\n{first}4\n{order_4}"), order_4),
        (format!("3\n{first}\n4\n{order_4}-1\n"), order_4),
        (format!("{first}sum 15\n\nAnother one:\n{second}sum 15\n"), second),
        ("3\n8 1 6 3 5 7 4 9 2\n3\n2 7 6 9 5 1 4 3 8\n0\n".into(), second),
        (format!("2\n3\n8,1,6,3,5,7,4,9,2\n4\n{}", order_4.replace('\n', " ")), order_4),
        (format!("0 1 2\n{first}\n0 1 2\n{second}"), second),
    ] {
        let expected = vec![grid(LO_SHU), grid(&last.trim().replace('\n', "/"))];
        assert_eq!(squares(input.as_bytes()), Ok(expected), "{input}");
    }
}

#[test]
fn a_table_that_is_a_square_is_read_as_it_stands() {
    for rows in ["0 1 2 / 1 5 6 / 2 7 8", "1 2 3 / 2 3 1 / 3 1 2", "1 2 3 / 3 4 7 / 4 6 10"] {
        let twice = format!("{rows}/{rows}").replace('/', "\n");
        assert_eq!(squares(twice.as_bytes()), Ok(vec![grid(rows), grid(rows)]));
    }
}

#[test]
fn only_empty_columns_inside_a_square_are_worth_a_note() {
    for (input, has_gap) in [("1,,2\n3,,4", true), (",1,2,\n,3,4,", false), ("1,2\n3,4", false)] {
        let mut squares = text::read_squares(input.as_bytes());
        assert_eq!(squares.next(), Some(Ok(grid("1 2 / 3 4"))));
        assert_eq!(squares.left_out_columns(), has_gap, "{input}");
    }
}

#[test]
fn a_string_parses_as_exactly_one_grid() {
    assert_eq!("8 1 6; 3 5 7; 4 9 2".parse(), Ok(grid(LO_SHU)));
    assert!("".parse::<Grid>().is_err());
    let error = "1 2\n3 4\n\n1 2\n3 4".parse::<Grid>().unwrap_err();
    assert_eq!(error.to_string(), "expected one square, found 2");
}

#[test]
fn a_list_on_one_line_may_be_longer_than_any_row() {
    let square = square::magic(601).unwrap();
    let mut json = Vec::new();
    text::write(&square, Format::Json, &mut json).unwrap();
    json.retain(|&byte| byte != b'\n');
    assert!(json.len() > 2 << 20);
    assert!(squares(&json[..]) == Ok(vec![square.to_grid().unwrap()]));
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
        assert_eq!(squares(input.as_bytes()).unwrap_err().looks_like(), Some(Kind::Cube));
    }
    assert_eq!(text::read_cube(saved(&|at| format!("Layer {at}\n"), "").as_bytes()), Ok(layers));
}

#[test]
fn a_circle_neither_loses_nor_gains_a_ring() {
    for input in ["3\n1 2 x y\n1 2 5 4\n", "5\n1 4\n2 3 ok\n", r#"{"rings":[[1],[2]],"centre":3}"#]
    {
        assert!(text::read_circle(input.as_bytes()).is_err(), "{input}");
    }
}

#[test]
fn latin_squares_may_hold_letters() {
    let read: Result<Vec<_>> =
        text::read_latin_squares("Two symbols\nA\nα 7\n7 α".as_bytes()).collect();
    // The size is no fourth row, which would make the first a header.
    let mut sized = text::read_latin_squares("1 2 3\n2 3 1\n3 1 2\n3 x 3".as_bytes());
    assert_eq!(sized.next(), Some(Ok(grid("1 2 3 / 2 3 1 / 3 1 2").map(Symbol::Number))));
    for list in ["[a b; b a]", "[[a b; b a]]", "[[a, b], [b, a]]"] {
        let square = text::read_latin_squares(list.as_bytes()).next().unwrap().unwrap();
        assert_eq!(square.cells(), ['a', 'b', 'b', 'a'].map(Symbol::Letter), "{list}");
    }
    let (letter, number) = (Symbol::Letter('α'), Symbol::Number(7));
    assert_eq!(read.unwrap()[0].cells(), [letter, number, number, letter]);
}
