//! HDU 2183: the diamond (Bachet) magic square.
//!
//! Input: odd orders, ended by 0. Output: each square, 4 columns a number.
//!
//! Write 1..n*n in runs of n down the diagonals of a diamond. Keep its central square, and move
//! every number outside it n cells inward.
//!
//! ```text
//!        1
//!     4  .  2          4  9  2
//!  7  .  5  .  3  -->  3  5  7
//!     8  .  6          8  1  6
//!        9
//! ```
//!
//! A number lies at row = run + place - n/2 and column = place - run + n/2, and moving inward
//! changes neither modulo n. Solve for run and place, and any cell is known in O(1).

use magic_squares::judge::until_zero;

fn main() {
    until_zero::run("hdu2183", cell)
}

fn cell(n: usize, row: usize, column: usize) -> usize {
    let half = n / 2 + 1; // Multiplying by this divides by 2, modulo n.
    let run = (row + n - 1 - column) * half % n;
    let place = (row + column) * half % n;
    n * run + place + 1
}
