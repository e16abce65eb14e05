//! The writer against `format!`, and round trips through the reader.

use magic_squares::text::{self, Format};
use magic_squares::{Grid, circle, cube, latin, square};

use crate::difference::{assert_output, assert_same};
use crate::helpers::written;
use crate::random::Random;

const READABLE: [Format; 3] = [Format::Text, Format::Csv, Format::Json];

/// Grids whose longest entries have every length, with the powers of ten and their neighbours.
fn random_grids() -> impl Iterator<Item = Grid> {
    let mut random = Random(6);
    (0..600).map(move |round| {
        let (n, digits, signed) =
            (if round < 20 { 90 } else { 1 + random.below(6) }, 1 + round % 20, round % 3 == 0);
        let mut entry = || {
            let power = 10_i64.saturating_pow(random.below(digits + 1) as u32);
            let size =
                [power - 1, power / 10, random.below(power as usize) as i64][random.below(3)];
            if signed && random.below(2) == 0 {
                -size - 2 * i64::from(digits == 20 && size == i64::MAX - 1)
            } else {
                size
            }
        };
        Grid::from_rows((0..n).map(|_| (0..n).map(|_| entry()).collect::<Vec<i64>>())).unwrap()
    })
}

#[test]
fn numbers_are_written_as_format_writes_them() {
    for grid in random_grids() {
        let width =
            grid.cells().iter().map(|cell| cell.to_string().len() + 1).max().unwrap().max(4);
        let joined = |width: usize, comma: &str, between: &str| {
            let line = |row: &[i64]| {
                row.iter().map(|cell| format!("{cell:width$}")).collect::<Vec<_>>().join(comma)
            };
            grid.rows().map(line).collect::<Vec<_>>().join(between)
        };
        assert_output(written(&grid, Format::Text), joined(width, "", "\n") + "\n", "text");
        assert_output(written(&grid, Format::Csv), joined(0, ",", "\n") + "\n", "CSV");
        let json = format!("[[{}]]\n", joined(0, ",", "],["));
        assert_output(written(&grid, Format::Json), json, "JSON");
    }
}

#[test]
fn squares_and_puzzles_survive_a_round_trip() {
    // Order 450 makes a line of JSON longer than the reader holds at once.
    for grid in random_grids().chain([square::magic(450).unwrap().to_grid().unwrap()]) {
        for format in READABLE {
            let read: Vec<_> = text::read_squares(written(&grid, format).as_bytes()).collect();
            assert_same(read, vec![Ok(grid.clone())], format);
            let puzzle = grid.map(|cell| (cell % 3 != 1).then_some(cell));
            assert!(
                grid.order() > 32
                    || text::read_puzzle(written(&puzzle, format).as_bytes()) == Ok(puzzle)
            );
        }
    }
}

#[test]
fn cubes_circles_and_pairs_survive_a_round_trip() {
    for (format, n) in READABLE.into_iter().flat_map(|format| [1, 3, 4, 5, 10].map(|n| (format, n)))
    {
        let cube = cube::magic(n).unwrap();
        assert_same(text::read_cube(written(&cube, format).as_bytes()), cube.to_layers(), format);
        for circle in [
            circle::diameters(n, 2, None),
            circle::diameters(n, 2 * n, Some(1)),
            circle::radii(n, n, None),
        ] {
            let read = text::read_circle(written(circle.as_ref().unwrap(), format).as_bytes());
            assert_same(read, circle, format);
        }
        let pair = latin::orthogonal(n).unwrap();
        let read: Vec<_> = text::read_latin_squares(written(&pair, format).as_bytes()).collect();
        let squares = pair.squares().iter().map(|it| Ok(it.to_grid()?.map(text::Symbol::Number)));
        assert_same(read, squares.collect(), format);
    }
}
