//! The kernel of the odd-order methods: both base-n digits of a cell are linear in its position.
//!
//! A method lays the numbers in runs of n along wrapped lines. The high digit says which run a
//! cell is in, and the low digit how far along it.

use crate::Square;

/// The digit (a·row + b·column + constant) mod n, as `[a, b, constant]`.
pub type Digit = [i64; 3];

/// The square whose cells are n·high + low + 1.
pub fn linear(n: i64, high: Digit, low: Digit) -> Square {
    let [high, low] = [high, low].map(|digit| digit.map(|factor| factor.rem_euclid(n)));
    let at = move |[a, b, constant]: Digit, r: i64, c: i64| (a * r + b * c + constant) % n;
    Square::new(n, move |r, c| n * at(high, r, c) + at(low, r, c) + 1).with_rows(move |r| {
        // Along a row each digit only gains a constant, so no division is needed.
        let (mut before_run, mut place) = (n * at(high, r, 0), at(low, r, 0));
        let next_cell = |_| {
            let cell = before_run + place + 1;
            before_run = wrap(before_run + n * high[1], n * n);
            place = wrap(place + low[1], n);
            cell
        };
        (0..n).map(next_cell).collect()
    })
}

/// `sum` modulo `modulus`, for a sum below twice that.
fn wrap(sum: i64, modulus: i64) -> i64 {
    if sum < modulus { sum } else { sum - modulus }
}
