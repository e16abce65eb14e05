//! Input that could mean two different grids is refused, and its plain neighbours are still read.

use magic_squares::text::{self, Symbol};
use magic_squares::{Grid, Result};

use super::text_around_grids::assert_skipped;
use super::{LO_SHU, squares};
use crate::helpers::{grid, puzzle};

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T>, line: u64, cause: &str) {
    let error = result.unwrap_err().to_string();
    assert!(error.starts_with(&format!("line {line}: ")) && error.contains(cause), "{error}");
}

#[test]
fn the_rows_of_a_square_on_one_line_are_equally_long() {
    for (cells, rows) in [
        (" ", "; "),
        (",", ";"),
        (", ", " | "),
        (" ", ", "),
        (",", " "),
        (" ", "\t"),
        (" & ", " \\\\ "),
    ] {
        let spelt = |line: &str| line.replace(' ', cells).replace('/', rows);
        for even in ["8 1 6/3 5 7/4 9 2", "8 1 6/3 5 7/4 9 2/", "8 1 6 3 5 7 4 9 2"] {
            assert_eq!(squares(spelt(even).as_bytes()), Ok(vec![grid(LO_SHU)]), "{}", spelt(even));
        }
        for ragged in ["8 1 6 3/5 7 4 9/2", "8/1 6 3 5 7/4 9 2", "1 2 3 4 5 6 7 8/1 2 3 4 5 6 7 9"]
        {
            assert_refused(squares(spelt(ragged).as_bytes()), 1, "do not all have");
        }
    }
    assert_refused(squares(&b"2 7 6; 9 5; 1 4 3 8"[..]), 1, "do not all have 3");
    assert_eq!(text::read_puzzle(&b",1,;,5,;4,,"[..]), Ok(puzzle("? 1 ? / ? 5 ? / 4 ? ?")));
    assert_refused(text::read_puzzle(&b"8 1 ?; ? 5; ? 4 ? 2"[..]), 1, "do not all have 3");
}

#[test]
fn a_point_before_three_zeros_may_separate_thousands() {
    for (input, line) in [
        ("800 900\n2.000 700", 2),
        ("2.000,3.000\n400,500", 1),
        ("500 2.000\n600 3.000", 1),
        ("1.000 7\n2.000 3.000", 1),
        ("3.000;4.000\n5.000;6.000", 1),
        ("[[12, 3],\n [-125.000, 4]]", 2),
    ] {
        assert_refused(squares(input.as_bytes()), line, "thousand");
    }
    assert_refused(text::read_puzzle(&b"?\t900\n2.000\t?"[..]), 2, "thousand");

    for (input, expected) in [
        ("2\n5.000,0.000\n-7.000,8.0e+00", "5 0 / -7 8"),
        (",0,1\n0,5.000,6.000\n1,7.000,8.000", "5 6 / 7 8"),
        ("1000.000;0.000\n5.00;6.0000", "1000 0 / 5 6"),
        ("5 6 # 1.000\n7 8.000e+00", "5 6 / 7 8"),
    ] {
        assert_eq!(squares(input.as_bytes()), Ok(vec![grid(expected)]), "{input}");
    }
    let two = squares(&b"5 6\n7 8\nAs floats:\n5.000 6.000\n7.000 8.000"[..]);
    assert_eq!(two, Ok(vec![grid("5 6 / 7 8"); 2]));
}

#[test]
fn a_factor_above_any_grid_is_refused() {
    for factor in [
        "   1.0e+03 *",
        "1.0e-04  *",
        "10^3 ×",
        "10³ ×",
        "ans = 1e6*",
        "1.0e+03 *,,",
        "1/2 .*",
        "10^{3} \\times",
    ] {
        for rows in ["8 1 6\n3 5 7\n4 9 2", "8,1,6\n3,5,7\n4,9,2", "8 1 6 3 5 7 4 9 2"] {
            let input = format!("A =\n{factor}\n\n{rows}");
            assert_refused(squares(input.as_bytes()), 2, "factor");
            assert_refused(text::read_puzzle(input.replace('5', "NaN").as_bytes()), 2, "factor");
        }
    }
    assert_refused(squares(&b"1000 x\n8 1 6\n3 5 7\n4 9 2"[..]), 1, "factor");
    assert_skipped("Puzzle 3 *\n*Order 3*\n");
    assert_eq!(text::read_latin_puzzle(&b"2 *\n* *"[..]), Ok(puzzle("2 ? / ? ?")));
}

fn latin(input: &str) -> Result<Vec<Grid<Symbol>>> {
    text::read_latin_squares(input.as_bytes()).collect()
}

/// The first `height` rows of the endless cyclic Latin square whose symbols start at `first`.
fn cyclic(order: usize, first: usize, height: usize, separator: &str) -> String {
    let cell = |at: usize| (first + at % order).to_string();
    let row = |row| (row..row + order).map(cell).collect::<Vec<_>>().join(separator) + "\n";
    (0..height).map(row).collect()
}

#[test]
fn a_latin_square_with_a_row_too_many_or_too_few_is_refused() {
    for order in 3..=7 {
        for (first, separator) in [(0, " "), (1, " "), (0, ","), (1, "\t"), (1, " | ")] {
            for (height, cause) in [(order - 1, "missing a row"), (order + 1, "one row too many")] {
                let input =
                    format!("  My Latin square\n{}", cyclic(order, first, height, separator));
                assert_refused(latin(&input), 2, cause);
                // The puzzle's 0 is a blank too.
                let with_blanks = input.replace(&format!("{separator}1"), &format!("{separator}?"));
                let puzzle = if first == 0 { input } else { with_blanks };
                assert_refused(text::read_latin_puzzle(puzzle.as_bytes()), 2, cause);
            }
        }
    }
}

#[test]
fn labels_come_off_a_latin_square_where_they_cannot_be_cells() {
    let expected = grid("1 2 3 / 2 3 1 / 3 1 2").map(Symbol::Number);
    let labelled = "1 1 2 3\n2 2 3 1\n3 3 1 2\n";
    let headers = [
        "  1 2 3",
        "  A B C",
        ",A,B,C",
        "  V1 V2 V3",
        "id 1 2 3",
        "id,V1,V2,V3",
        "| id | V1 | V2 | V3 | # top",
        ",Mon,Tue,Wed",
        "\"\",\"V1\",\"V2\",\"V3\"",
    ];
    let others = ["0 1 2\n1 2 3\n2 3 1\n3 1 2", "0 1 2 3\n1 2 3 1\n2 3 1 2"].map(String::from);
    for input in headers.map(|header| format!("{header}\n{labelled}")).iter().chain(&others) {
        assert_eq!(latin(input), Ok(vec![expected.clone()]), "{input}");
        let read = text::read_latin_puzzle(input.replace("3 1\n", "? 1\n").as_bytes());
        assert_eq!(read, Ok(puzzle("1 2 3 / 2 ? 1 / 3 1 2")), "{input}");
    }
    let from_0 = grid("0 1 / 1 0").map(Symbol::Number);
    assert_eq!(latin("1 2\n0 1\n1 0"), Ok(vec![from_0]));
}

#[test]
fn a_short_first_row_of_letters_is_not_a_header() {
    assert_refused(latin("a b\nb c a\nc a b"), 2, "the row on line 1 has 2");
    assert_refused(text::read_puzzle(&b"x y\n1 5 x\n2 x 6"[..]), 2, "the row on line 1 has 2");
}

#[test]
fn only_a_table_one_row_short_is_told_to_add_a_row() {
    let advises = |input: &str| {
        squares(input.as_bytes()).unwrap_err().to_string().contains("add the missing row")
    };
    assert!(advises("8 1 6\n3 5 7"));
    assert!(!advises("8,,6\n3,,7\n4,,2"));
}

#[test]
fn tables_that_repeat_a_header_or_labels_are_not_cut_into_other_squares() {
    for order in 2..=5 {
        let rows = cyclic(order, 11, order, " ");
        let headed = cyclic(order, 0, 1, " ") + &rows;
        let labelled: String =
            (1..).zip(rows.lines()).map(|(at, row)| format!("{at} {row}\n")).collect();
        for (table, count) in
            [(headed, order), (labelled.clone(), order + 1), (labelled + "\n", order + 1)]
        {
            assert_refused(squares(table.repeat(count).as_bytes()), 1, "put a title above each");
            let titled = squares(format!("Next\n{table}").repeat(count).as_bytes());
            assert_eq!(titled, Ok(vec![grid(&rows.trim().replace('\n', "/")); count]));
        }
    }
    // The top row comes again a row later each time, but these are whole squares.
    let shifted = ["1 2 3\n2 3 1\n3 1 2\n", "3 1 2\n1 2 3\n2 3 1\n", "2 3 1\n3 1 2\n1 2 3\n"];
    assert_eq!(latin(&shifted.concat()).unwrap().len(), 3);
    assert_eq!(latin(&(shifted.join("\n") + "\n" + shifted[0])).unwrap().len(), 4);
}

#[test]
fn column_names_do_not_enlarge_a_puzzle_with_empty_cells() {
    for separator in [",", ";", "\t"] {
        for input in [
            ",A,B,C\n,6,,8\n,,5,\n,2,,",
            ",1,2,3\n,6,,8\n,,5,\n,2,,",
            ",6,,8\n,,5,\n,2,,\n,x,y,z",
            ",A,B,C\nX,6,,8\nY,,5,\nZ,2,,",
            ",A,B,C\nX,6,?,8\nY,?,5,?\nZ,2,?,?",
        ] {
            let input = input.replace(',', separator);
            assert!(text::read_puzzle(input.as_bytes()).is_err(), "{input:?}");
        }
    }
}
