//! Builds magic rectangles. All their rows have one sum, and all their columns have one sum.
//!
//! A formula makes the columns equal. Exchanges inside columns keep them so, and a seeded search
//! through such exchanges then makes the rows equal, one after another.

use super::permutation::level;
use super::random::Random;
use crate::{ErrorKind, Result};

pub type Rows = Vec<Vec<i64>>;

const ATTEMPTS: usize = 1000;

/// Found by another search: this one misses 4 by 5 without 11. The circle tests verify it.
const FOUR_BY_FIVE: [[i64; 5]; 4] =
    [[16, 18, 10, 5, 6], [2, 3, 9, 21, 20], [19, 8, 13, 14, 1], [7, 15, 12, 4, 17]];

/// The magic rectangle on 1..=rows·columns. Both sides must be odd, or both even.
pub fn magic(rows: i64, columns: i64) -> Result<Rows> {
    without(rows, columns, rows * columns + 1)
}

/// The `index`-th positive integer, from 1, when `gap` is left out.
pub fn skipping(gap: i64, index: i64) -> i64 {
    index + i64::from(index >= gap)
}

/// A magic rectangle on 1..=rows·columns + 1 less `gap`, whose total both sides must divide.
pub fn without(rows: i64, columns: i64, gap: i64) -> Result<Rows> {
    if rows > columns {
        let wide = without(columns, rows, gap)?;
        return Ok((0..rows as usize).map(|r| wide.iter().map(|row| row[r]).collect()).collect());
    }
    if (rows, columns, gap) == (4, 5, 11) {
        return Ok(FOUR_BY_FIVE.map(Vec::from).into());
    }
    // Each row takes the next `columns` numbers, in a levelled order. The orders are counted from
    // the row with the gap, since skipping it raises just the cells that `level` leaves short.
    let cell = |r: i64, c: i64| {
        let turn = (r - (gap - 1) / columns).rem_euclid(rows);
        skipping(gap, columns * r + level(rows, columns, turn, c) + 1)
    };
    let mut cells: Rows = (0..rows).map(|r| (0..columns).map(|c| cell(r, c)).collect()).collect();
    let target = cells.iter().flatten().sum::<i64>() / rows;
    let mut random = Random::new();
    for _ in 0..ATTEMPTS {
        shuffle_columns(&mut cells, &mut random);
        // The last row needs no work: it holds what the others leave.
        if (0..cells.len() - 1).all(|row| settle(&mut cells, row, target, &mut random)) {
            return Ok(cells);
        }
    }
    let why = format!(
        "the search for equal sums gave up after {ATTEMPTS} attempts. They may still exist"
    );
    Err(ErrorKind::NotBuilt.because(why))
}

fn shuffle_columns(cells: &mut Rows, random: &mut Random) {
    for column in 0..cells[0].len() {
        for row in 1..cells.len() {
            exchange(cells, row, random.below(row + 1), column);
        }
    }
}

/// Tries to bring `row` to the sum `target` by exchanges with the rows below it.
fn settle(cells: &mut Rows, row: usize, target: i64, random: &mut Random) -> bool {
    let (rows, columns) = (cells.len(), cells[0].len());
    let excess = |cells: &Rows| cells[row].iter().sum::<i64>() - target;
    for _ in 0..20 * (rows + columns) {
        if excess(cells) == 0 {
            break;
        }
        // One exchange at random, to get out of a rut; then the one that best cancels the excess.
        let other = row + 1 + random.below(rows - 1 - row);
        exchange(cells, row, other, random.below(columns));
        let excess = excess(cells);
        let best = (0..columns).min_by_key(|&c| (cells[row][c] - cells[other][c] - excess).abs());
        if let Some(column) = best.filter(|_| excess != 0) {
            exchange(cells, row, other, column);
        }
    }
    excess(cells) == 0
}

fn exchange(cells: &mut Rows, row: usize, other: usize, column: usize) {
    (cells[row][column], cells[other][column]) = (cells[other][column], cells[row][column]);
}
