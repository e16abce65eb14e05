//! Strachey's quadrants.

use super::{Parity, siamese};
use crate::{Result, Square};

/// Strachey's method, for orders 6, 10, 14…
///
/// Each quadrant is the Siamese square of half the order, raised by 0, 1, 2 or 3 times its size.
/// That makes the columns right; exchanging some cells between the upper and lower halves mends
/// the rows and diagonals.
pub fn strachey(order: usize) -> Result<Square> {
    Parity::SinglyEven.build("strachey", order, |n| {
        let half = n / 2;
        let quadrant = siamese(order / 2)?;
        let for_rows = quadrant.clone();
        let cell = move |r, c| quadrant.at(r % half, c % half) + half * half * quarter(n, r, c);
        Ok(Square::new(n, cell).with_rows(move |r| {
            let mut row = for_rows.row_at(r % half);
            row.extend_from_within(..);
            // The quarter changes only at these columns.
            for stretch in [0, 1, n / 4, n / 4 + 1, half, n - n / 4 + 1, n].windows(2) {
                let raise = half * half * quarter(n, r, stretch[0]);
                row[stretch[0] as usize..stretch[1] as usize]
                    .iter_mut()
                    .for_each(|cell| *cell += raise);
            }
            row
        }))
    })
}

/// Which quarter of the numbers, 0 to 3, a cell draws from.
pub(super) fn quarter(n: i64, r: i64, c: i64) -> i64 {
    let (half, width) = (n / 2, n / 4);
    let indent = i64::from(r == width || r == half + width);
    let exchanged = (indent..indent + width).contains(&c) || c > n - width;
    match ((r >= half) != exchanged, c < half) {
        (false, true) => 0,
        (true, false) => 1,
        (false, false) => 2,
        (true, true) => 3,
    }
}
