//! The methods for odd orders share this formula: both base-n digits are linear in row and column.
//!
//! A method lays the numbers in runs of n along wrapped lines. The high digit says which run a
//! cell is in, and the low digit how far along it.

use crate::Square;

/// The digit (per_row·row + per_column·column + constant) mod n.
#[derive(Clone, Copy)]
pub struct Digit {
    pub per_row: i64,
    pub per_column: i64,
    pub constant: i64,
}

impl Digit {
    fn at(self, n: i64, r: i64, c: i64) -> i64 {
        (self.per_row * r + self.per_column * c + self.constant).rem_euclid(n)
    }
}

/// The square whose cells are n·run + place + 1.
pub fn linear(n: i64, run: Digit, place: Digit) -> Square {
    let cell = move |r, c| n * run.at(n, r, c) + place.at(n, r, c) + 1;
    // Along a row each digit only gains a constant, so no division is needed.
    let (run_gain, place_gain) = (run.per_column.rem_euclid(n), place.per_column.rem_euclid(n));
    Square::new(n, cell).with_rows(move |r| {
        let (mut before_run, mut along_run) = (n * run.at(n, r, 0), place.at(n, r, 0));
        let next_cell = |_| {
            let cell = before_run + along_run + 1;
            before_run = wrap(before_run + n * run_gain, n * n);
            along_run = wrap(along_run + place_gain, n);
            cell
        };
        (0..n).map(next_cell).collect()
    })
}

/// `sum` modulo `modulus`, for a sum below twice that.
fn wrap(sum: i64, modulus: i64) -> i64 {
    if sum < modulus { sum } else { sum - modulus }
}
