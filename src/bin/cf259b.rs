//! Codeforces 259B: restore the main diagonal of a 3 by 3 magic square.
//!
//! Input: 3 rows of 3, with 0 on the main diagonal. Output: the square, completed.
//!
//! The three rows hold 3 line sums and the lost diagonal holds 1, so the six givens hold 2.
//! With the line sum known, each row has one unknown.

use magic_squares::judge::{self, Io};

fn main() {
    judge::run("cf259b", "3 rows of 3 numbers from 1 to 100000, with 0 on the main diagonal", solve)
}

fn solve(io: &mut Io) {
    let mut square = [[0; 3]; 3];
    for index in 0..9 {
        let (row, column) = (index / 3, index % 3);
        square[row][column] = if row == column {
            io.number("a cell of the main diagonal", 0..=0)
        } else {
            io.number("an entry", 1..=100_000)
        };
    }
    let sum = square.iter().flatten().sum::<i64>() / 2;
    for (index, row) in square.iter_mut().enumerate() {
        row[index] = sum - row.iter().sum::<i64>();
    }
    io.require(is_magic(square, sum), "no main diagonal makes these numbers a magic square");
    for row in &square {
        io.print_row(row.iter());
    }
}

/// The judge promises this. The rows are right by construction; the other lines may not be.
fn is_magic(square: [[i64; 3]; 3], sum: i64) -> bool {
    let [[a, b, c], [d, e, f], [g, h, i]] = square;
    [a + d + g, b + e + h, c + f + i, a + e + i, c + e + g] == [sum; 5]
}
