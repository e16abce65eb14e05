//! Latin squares and pairs to order 130, and the checker.

use std::collections::HashSet;

use magic_squares::ErrorKind::Impossible;
use magic_squares::check::{self, Property::*};
use magic_squares::{Grid, Square, latin};

use crate::difference::assert_same;
use crate::helpers::{assert_holds, grid, refusal, rows};
use crate::oracles::{counts_from_1, lines};

fn held(square: &Square) -> Grid {
    assert!(counts_from_1(rows(square).remove(0)));
    square.to_grid().unwrap()
}

#[test]
fn cyclic_and_diagonal_squares() {
    for n in 1..=130 {
        assert_holds(&check::latin(&held(&latin::cyclic(n).unwrap())), &[Latin]);
        if let 2 | 3 = n {
            assert_eq!(refusal(&latin::diagonal(n)), Some(Impossible));
            continue;
        }
        let square = latin::diagonal(n).unwrap();
        assert_holds(&check::latin(&held(&square)), &[Latin, Diagonal]);
        assert!(lines(&rows(&square)).into_iter().all(counts_from_1));
    }
    let example = grid("0 4 1 2 3 / 4 2 3 1 0 / 3 1 4 0 2 / 1 0 2 3 4 / 2 3 0 4 1");
    assert_eq!(held(&latin::diagonal(5).unwrap()), example.map(|symbol| symbol + 1));
}

#[test]
fn every_order_but_2_and_6_has_an_orthogonal_pair() {
    for n in 1..=130 {
        if let 2 | 6 = n {
            assert_eq!(refusal(&latin::orthogonal(n)), Some(Impossible));
            continue;
        }
        let [first, second] = latin::orthogonal(n).unwrap().squares().each_ref().map(held);
        check::latin_pair(&first, &second)
            .iter()
            .for_each(|report| assert_holds(report, &[Latin, Orthogonal]));
        assert_eq!(first.cells().iter().zip(second.cells()).collect::<HashSet<_>>().len(), n * n);
    }
}

#[test]
fn the_starters_found_by_search_are_orthogonal_to_their_transposes() {
    for n in [10, 14] {
        let [first, second] = latin::orthogonal(n).unwrap().squares().each_ref().map(rows);
        assert_same(&lines(&first)[n..2 * n], &second, format!("order {n}"));
    }
}

#[test]
fn pairs_are_equal_if_their_squares_are() {
    let pair = |n: usize| latin::orthogonal(n).unwrap();
    assert_eq!(pair(5), pair(5));
    assert_ne!(pair(5), pair(7));
}

#[test]
fn near_misses_fail() {
    for (square, property, witness) in [
        ("1 2 3 / 2 3 1 / 3 2 1", Latin, "2 stands at row 1, column 2 and at row 3, column 2"),
        ("1 2 3 / 2 3 1 / 3 1 4", Latin, "4 at row 3, column 3 is not one of the symbols in row 1"),
        ("1 2 2 / 2 3 1 / 3 1 2", Latin, "2 stands at row 1, column 2 and at row 1, column 3"),
        ("1 2 3 / 2 3 1 / 3 1 2", Diagonal, "3 stands at row 1, column 3 and at row 2, column 2"),
    ] {
        assert_eq!(check::latin(&grid(square)).witness(property), Some(witness));
    }
    let cyclic = grid("1 2 3 / 2 3 1 / 3 1 2");
    for (other, witness) in [
        (
            "1 2 3 / 2 3 1 / 3 1 2",
            "the pair (2, 2) stands at row 1, column 2 and at row 2, column 1",
        ),
        ("1 1 1 / 2 2 2 / 3 3 3", "the second square is not Latin"),
        ("1", "the orders differ: 3 and 1"),
    ] {
        assert_eq!(check::latin_pair(&cyclic, &grid(other))[0].witness(Orthogonal), Some(witness));
    }
}

#[test]
fn symbols_are_escaped_in_json() {
    let report = check::latin(&Grid::from_rows([["\"\n\\"; 2]; 2]).unwrap());
    assert!(report.to_json().contains(r#""latin": "\u0022\u000a\u005c stands at"#));
}
