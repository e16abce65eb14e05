//! Random input: what is read is what was written, and nothing panics.

use magic_squares::{Grid, text};

use super::dress::{Table, dress, pick};
use super::{FORMS, squares};
use crate::random::Random;

/// The numbers 1 to n² in any order, for n from 3 to 6.
fn shuffled(random: &mut Random) -> Grid {
    let order = 3 + random.below(4);
    let mut cells: Vec<i64> = (1..).take(order * order).collect();
    random.shuffle(&mut cells);
    Grid::from_rows(cells.chunks(order).map(<[i64]>::to_vec)).unwrap()
}

fn table<T: Copy>(grid: &Grid<T>, spell: impl Fn(T) -> String) -> Table {
    grid.rows().map(|row| row.iter().copied().map(&spell).collect()).collect()
}

#[test]
fn dressed_squares_are_read_as_they_were() {
    let mut random = Random(21);
    for _ in 0..5000 {
        let grids: Vec<Grid> = (0..=random.below(2)).map(|_| shuffled(&mut random)).collect();
        let tables: Vec<Table> =
            grids.iter().map(|grid| table(grid, |cell| cell.to_string())).collect();
        let input = dress(&mut random, &tables);
        assert_eq!(squares(input.as_bytes()), Ok(grids), "{input:?}");
    }
}

#[test]
fn a_dressed_puzzle_is_read_as_it_was_or_refused() {
    let (mut random, mut refused) = (Random(22), 0);
    for _ in 0..5000 {
        let puzzle = shuffled(&mut random).map(|cell| (cell % 2 == 0).then_some(cell));
        let blank = pick(&mut random, &["?", "_", ".", "*", "NA", "", "", "", "□", "-", "--", "x"]);
        let cells = table(&puzzle, |cell| cell.map_or(blank.into(), |given| given.to_string()));
        let input = dress(&mut random, &[cells]);
        match text::read_puzzle(input.as_bytes()) {
            Ok(read) => assert_eq!(read, puzzle, "{input:?}"),
            Err(_) => refused += 1,
        }
    }
    assert!(refused < 200, "{refused}");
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
