//! yukicoder 217: a magic square of any order.
//!
//! Input: one order. Output: any magic square on 1..n*n, with one space between numbers.
//!
//! No one rule serves every order, so n mod 4 chooses among three. Each gives any cell in O(1).

use magic_squares::judge::{self, Io};

fn main() {
    judge::run("yuki217", "one order, from 1 to 999 but not 2", solve)
}

fn solve(io: &mut Io) {
    let n = io.order();
    let cell = match n % 4 {
        0 => complemented,
        2 => quadrants,
        _ => siamese,
    };
    for row in 0..n {
        io.print_row((0..n).map(|column| cell(n, row, column)));
    }
}

/// Stepping up and right lays the numbers in runs of n; run and place are linear in the cell.
fn siamese(n: usize, row: usize, column: usize) -> usize {
    let run = (row + column + n / 2 + 1) % n;
    let place = (row + 2 * column + 1) % n;
    n * run + place + 1
}

/// Count up in reading order, but down on the diagonals of every 4 by 4 block. Half of each
/// line then counts each way, and the two drifts cancel.
fn complemented(n: usize, row: usize, column: usize) -> usize {
    let is_inner = |index: usize| matches!(index % 4, 1 | 2);
    let before = n * row + column;
    if is_inner(row) == is_inner(column) { n * n - before } else { before + 1 }
}

/// Strachey's method: four Siamese squares, each on a quarter of the numbers, have equal columns.
/// Exchanging some cells between the upper and lower halves evens out rows and diagonals.
fn quadrants(n: usize, row: usize, column: usize) -> usize {
    let (half, band) = (n / 2, n / 4);
    let start = usize::from(row % half == band); // In the middle row, the band moves right.
    let is_exchanged = (start..start + band).contains(&column) || column > n - band;
    let is_lower = (row >= half) != is_exchanged;
    let quarter = [[0, 2], [3, 1]][usize::from(is_lower)][column / half];
    siamese(half, row % half, column % half) + quarter * half * half
}
