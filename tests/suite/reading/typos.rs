//! A row with a typo in it looks like text. The other rows must not pass for a smaller square.

use magic_squares::{Grid, Result, text};

use super::dress::{Labels, Table, dress, pick};
use crate::random::Random;

/// What is typed in place of a cell, which is `@`.
const TYPOS: &[&str] = &["@x", "x@", "l@", "@.5", "@/2", "@?", "@'", "O", "ab", "n/a", "#REF!"];
const BLANKS: &[&str] = &["?", ".", "_", "NA", "", "", "□", "-", "x"];

/// A square of order 3 to 6. Its first column and its top row often count up, as labels do.
fn numbers(random: &mut Random) -> Table {
    let order = 3 + random.below(4);
    let (first, shift) = (random.below(2), pick(random, &[0, 0, order - 1]));
    let is_latin = random.below(2) == 0;
    let cell = |row: usize, column: usize| {
        let offset = if is_latin { 0 } else { column * order };
        (first + (row + column + shift) % order + offset).to_string()
    };
    (0..order).map(|row| (0..order).map(|column| cell(row, column)).collect()).collect()
}

/// Leaves the first column as it is.
fn with_blanks(random: &mut Random, mut table: Table) -> Table {
    let blank = pick(random, BLANKS);
    for cell in table.iter_mut().flat_map(|row| &mut row[1..]) {
        if random.below(3) > 0 {
            *cell = blank.into();
        }
    }
    table
}

/// Half of the typos are in the top row or the bottom row, where titles and footers stand.
fn with_typo(random: &mut Random, mut table: Table) -> Table {
    let order = table.len();
    let any = random.below(order);
    let (row, column) = (pick(random, &[0, order - 1, any, any]), random.below(order));
    let number = table[row][column].parse().unwrap_or(7).to_string();
    let typo = pick(random, TYPOS).replace('@', &number);
    // In the corner, a word without a digit makes a true header: `ab 1 2 3`.
    let is_name = (row, column) == (0, 0) && !typo.contains(|c: char| c.is_ascii_digit());
    table[row][column] = if is_name { number + "x" } else { typo };
    table
}

/// The order of each square that was read. None for input that was refused.
fn orders<T: Copy>(squares: impl IntoIterator<Item = Result<Grid<T>>>) -> Option<Vec<usize>> {
    squares.into_iter().map(|square| Some(square.ok()?.order())).collect()
}

#[test]
fn a_grid_or_a_puzzle_with_one_typo_is_refused_or_keeps_its_order() {
    let (mut random, mut misread) = (Random(28), Vec::new());
    for _ in 0..600 {
        let table = numbers(&mut random);
        let order = table.len();
        let puzzle = with_blanks(&mut random, table.clone());
        let [square, puzzle] = [table, puzzle].map(|table| {
            let spoilt = with_typo(&mut random, table);
            dress(&mut random, &[spoilt], Labels::Sometimes)
        });
        for (input, found) in [
            (&square, orders(text::read_squares(square.as_bytes()))),
            (&square, orders(text::read_latin_squares(square.as_bytes()))),
            (&puzzle, orders([text::read_puzzle(puzzle.as_bytes())])),
            (&puzzle, orders([text::read_latin_puzzle(puzzle.as_bytes())])),
        ] {
            if let Some(found) = found.filter(|found| found != &[order]) {
                misread.push(format!("{input:?} has order {order}, not {found:?}"));
            }
        }
    }
    assert!(misread.is_empty(), "{} are misread:\n{}", misread.len(), misread.join("\n"));
}
