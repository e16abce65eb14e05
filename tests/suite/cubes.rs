//! Cubes: the constructions, the published tables and the checker.

use magic_squares::ErrorKind::{Impossible, PastLimit};
use magic_squares::check::{self, Property::*};
use magic_squares::{Cube, Figure, Grid, cube};

use crate::helpers::{assert_holds, grid, refusal};
use crate::oracles::all_equal;

/// Whether all full-length lines in the 13 directions have one sum, found by walking.
fn naive_perfect(cube: &Cube) -> bool {
    let n = cube.order();
    let line = |start: usize, direction: usize| -> Option<i64> {
        let along = |axis: u32, step: usize| {
            (start / n.pow(axis) % n + step * (direction / 3usize.pow(axis) % 3)).checked_sub(step)
        };
        (0..n).map(|step| cube.cell(along(0, step)?, along(1, step)?, along(2, step)?)).sum()
    };
    all_equal(
        (0..n.pow(3)).flat_map(|start| (0..13).filter_map(move |direction| line(start, direction))),
    )
}

#[test]
fn every_order_but_2_has_a_magic_cube() {
    for n in (1..=34).filter(|&n| n != 2) {
        let cube = cube::magic(n).unwrap();
        let report = check::cube(&cube.to_layers().unwrap()).unwrap();
        assert_holds(&report, &[Magic, Normal]);
        assert_eq!(report.holds(Perfect), naive_perfect(&cube));
    }
    assert_eq!(
        cube::magic(3).unwrap().to_layers().unwrap()[0],
        grid("1 15 26 / 17 19 6 / 24 8 10")
    );
    assert_eq!([2, 1001].map(|n| refusal(&cube::magic(n))), [Some(Impossible), Some(PastLimit)]);
}

/// This covers the published tables (5, 6), the deals found by search (10, 12…) and every order
/// that needs a rectangle (15, 21, 35, 105).
#[test]
fn every_order_from_5_has_a_perfect_cube() {
    for n in (5..=36).chain([1, 45, 105]) {
        let cube = cube::perfect(n).unwrap();
        assert_holds(&check::cube(&cube.to_layers().unwrap()).unwrap(), &[Perfect, Normal]);
        assert!(n > 16 || naive_perfect(&cube));
    }
    assert_eq!([2, 3, 4].map(|n| refusal(&cube::perfect(n))), [Some(Impossible); 3]);
}

#[test]
fn the_largest_cubes_have_the_right_sums() {
    for (order, build) in
        (997..=1000).flat_map(|order| [cube::magic, cube::perfect].map(|build| (order, build)))
    {
        let (cube, n) = (build(order).unwrap(), order as i64);
        for row in [0, order - 1, order * order - order, order * order - 1] {
            assert_eq!(cube.row(row).unwrap().iter().sum::<i64>(), n * (n.pow(3) + 1) / 2);
        }
        assert_eq!(refusal(&cube.to_layers()), Some(PastLimit));
    }
}

#[test]
fn near_misses_fail() {
    let layers = cube::perfect(7).unwrap().to_layers().unwrap();
    let cells: Vec<i64> = layers.iter().flat_map(Grid::cells).copied().collect();
    let judge = |cells: &[i64]| {
        let layers: Vec<Grid> =
            cells.chunks(49).map(|layer| Grid::from_rows(layer.chunks(7)).unwrap()).collect();
        check::cube(&layers).unwrap()
    };
    for (other, line) in
        [(1, "column 1 of layer 1"), (7, "row 1 of layer 1"), (49, "row 1 of layer 1")]
    {
        let mut swapped = cells.clone();
        swapped.swap(0, other);
        let report = judge(&swapped);
        assert!(
            report.holds(Normal) && report.witness(Magic).unwrap().starts_with(line),
            "{report}"
        );
    }
    // Exchanging two layers keeps every straight line, and spoils only diagonals.
    let mut layers = cube::perfect(5).unwrap().to_layers().unwrap();
    layers.swap(0, 1);
    let report = check::cube(&layers).unwrap();
    assert!(
        report.sum() == Some(315)
            && report.witness(Magic).unwrap().starts_with("the diagonal from")
    );
    assert!(!judge(&cells.iter().map(|cell| cell + 1).collect::<Vec<_>>()).holds(Normal));
}

#[test]
fn cubes_are_equal_if_their_cells_are() {
    assert_eq!(cube::magic(5).unwrap(), cube::magic(5).unwrap());
    // Both are the single number 1.
    assert_eq!(cube::magic(1).unwrap(), cube::perfect(1).unwrap());
    assert_ne!(cube::magic(5).unwrap(), cube::perfect(5).unwrap());
    assert_ne!(cube::magic(1).unwrap(), cube::magic(3).unwrap());
}
