//! Input that could mean two different grids is refused, and its plain neighbours are still read.

use magic_squares::text;

use super::text_round_grids::assert_skipped;
use super::{LO_SHU, squares};
use crate::helpers::{grid, puzzle};

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: magic_squares::Result<T>, line: u64, cause: &str) {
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
        assert_refused(squares(input.as_bytes()), line, "a thousand");
    }
    assert_refused(text::read_puzzle(&b"?\t900\n2.000\t?"[..]), 2, "a thousand");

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
    for factor in ["   1.0e+03 *", "1.0e-04  *", "10^3 ×", "10³ ×", "ans = 1e6*", "1.0e+03 *,,"]
    {
        for rows in ["8 1 6\n3 5 7\n4 9 2", "8,1,6\n3,5,7\n4,9,2", "8 1 6 3 5 7 4 9 2"] {
            let input = format!("A =\n{factor}\n\n{rows}");
            assert_refused(squares(input.as_bytes()), 2, "factor");
            assert_refused(text::read_puzzle(input.replace('5', "NaN").as_bytes()), 2, "factor");
        }
    }
    assert_skipped("Puzzle 3 *\n*Order 3*\n");
    assert_eq!(text::read_latin_puzzle(&b"2 *\n* *"[..]), Ok(puzzle("2 ? / ? ?")));
}
