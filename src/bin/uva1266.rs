//! UVa 1266: Siamese magic squares, each under its order and line sum.
//!
//! Input: odd orders, to the end of input. Output: each square under `n=N, sum=S`, in columns
//! one wider than N*N, with an empty line between cases but none after the last.
//!
//! Stepping up and right from the middle of the top row lays the numbers in runs of n. A cell's
//! run and its place in that run are both linear in its row and column, so it is known in O(1).
//! The n rows share the total of 1..n*n equally, which gives the line sum.

use magic_squares::judge::{self, Io};

fn main() {
    judge::run("uva1266", "odd orders, from 1 to 999, to the end of input", solve)
}

fn solve(io: &mut Io) {
    let first = io.odd_order();
    print_square(io, first);
    while io.has_more() {
        let n = io.odd_order();
        writeln!(io);
        print_square(io, n);
    }
}

fn print_square(io: &mut Io, n: usize) {
    let width = (n * n).to_string().len() + 1;
    writeln!(io, "n={}, sum={}", n, n * (n * n + 1) / 2);
    for row in 0..n {
        for column in 0..n {
            let run = (row + column + n / 2 + 1) % n;
            let place = (row + 2 * column + 1) % n;
            write!(io, "{:width$}", n * run + place + 1, width = width);
        }
        writeln!(io);
    }
}
