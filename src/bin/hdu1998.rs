//! HDU 1998: the "right-upper" (Siamese) magic square.
//!
//! Input: a count T, then T odd orders. Output: each square, 4 columns a number.
//!
//! Put 1 in the middle of the top row and keep stepping up and right, wrapping at the edges.
//! When that cell is taken, which happens after every n numbers, go down one instead.
//!
//! ```text
//!  .  1  .       .  1  6       8  1  6
//!  3  .  .  -->  3  5  .  -->  3  5  7
//!  .  .  2       4  .  2       4  9  2
//! ```
//!
//! So the numbers lie in runs of n. A step keeps row + column and a new run adds 1 to it, so
//! that sum tells the run. A step adds 1 to row + 2 * column, and so does the move down, so
//! that sum tells the place in the run. Any cell is known without walking, in O(1).

use magic_squares::judge::counted;

fn main() {
    counted::run("hdu1998", cell)
}

fn cell(n: usize, row: usize, column: usize) -> usize {
    let run = (row + column + n / 2 + 1) % n;
    let place = (row + 2 * column + 1) % n;
    n * run + place + 1
}
