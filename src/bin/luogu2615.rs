//! Luogu P2615 (NOIP 2015): the Siamese magic square.
//!
//! Input: one odd order. Output: its square, with one space between numbers.
//!
//! The statement's four rules are one walk: from the middle of the top row, step up and right,
//! wrapping at the edges, and go down one where that cell is taken.
//!
//! That happens after every n numbers, so they lie in runs of n. Only a new run changes
//! row + column, so that sum tells the run. Every move adds 1 to row + 2 * column, so that sum
//! tells the place in the run. Any cell is known without walking, in O(1).

use magic_squares::judge::{self, Io};

fn main() {
    judge::run("luogu2615", "one odd order, from 1 to 999", solve)
}

fn solve(io: &mut Io) {
    let n = io.odd_order();
    for row in 0..n {
        io.print_row((0..n).map(|column| cell(n, row, column)));
    }
}

fn cell(n: usize, row: usize, column: usize) -> usize {
    let run = (row + column + n / 2 + 1) % n;
    let place = (row + 2 * column + 1) % n;
    n * run + place + 1
}
