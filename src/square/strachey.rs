//! Builds a square of order 6, 10, 14… from four quadrants, by Strachey's method.
//!
//! Four copies of an odd square, raised by 0 and 3 quarters of the numbers on the left and by 2
//! and 1 on the right, have equal columns. Exchanges within columns keep those, and enough of
//! them, in the right places, bring the rows and diagonals to the same sum.

use super::{Parity, siamese};
use crate::figure::stage::{Overlay, Stage, Tile};
use crate::parts::words::count;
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
        Ok(Square::new(n, cell).with_rows(move |r| row(&for_rows, r)).with_stages(stages))
    })
}

/// Which quarter of the numbers, 0 to 3, a cell draws from.
pub(super) fn quarter(n: i64, r: i64, c: i64) -> i64 {
    let comes_from_below = (r >= n / 2) != is_exchanged(n, r, c);
    match (comes_from_below, c < n / 2) {
        (false, true) => 0,
        (true, false) => 1,
        (false, false) => 2,
        (true, true) => 3,
    }
}

fn is_exchanged(n: i64, r: i64, c: i64) -> bool {
    let width = n / 4;
    // The middle row of each half starts one later, so that each diagonal meets one more exchange.
    let indent = i64::from(r == width || r == n / 2 + width);
    (indent..indent + width).contains(&c) || c > n - width
}

/// A whole row: the quadrant's twice over, raised in stretches.
fn row(quadrant: &Square, r: i64) -> Vec<i64> {
    let half = quadrant.order() as i64;
    let (n, width) = (2 * half, half / 2);
    let mut row = quadrant.row_at(r % half);
    row.extend_from_within(..);
    // The quarter changes only at these columns.
    for stretch in [0, 1, width, width + 1, half, n - width + 1, n].windows(2) {
        let raise = half * half * quarter(n, r, stretch[0]);
        for cell in &mut row[stretch[0] as usize..stretch[1] as usize] {
            *cell += raise;
        }
    }
    row
}

fn stages(square: &Square) -> Vec<Stage> {
    let n = square.order() as i64;
    let (half, width) = (n / 2, n as usize / 4);
    let [one, two, three] = [1, 2, 3].map(|quarters| quarters * half * half);
    let on_the_right = match width - 1 {
        0 => String::new(),
        columns => format!(" Also mark {} at the right.", count(columns, "column")),
    };
    let fill = format!(
        "Put the Siamese square of order {half} in each quadrant. Add {one} at the bottom right, \
         {two} at the top right and {three} at the bottom left. Mark {} at the left. In the \
         middle row of each half, start the marks 1 cell further right.{on_the_right}",
        count(width, "column")
    );
    let filled = |r, c| match is_exchanged(n, r, c) {
        true => Tile::Marked(square.at((r + half) % n, c)),
        false => Tile::Plain(square.at(r, c)),
    };
    let exchange = format!(
        "Exchange each marked number of the top half with the number {half} rows below it."
    );
    let exchanged = |r, c| Tile::fresh_if(is_exchanged(n, r, c), square.at(r, c));
    [Stage::new(fill, n, filled), Stage::new(exchange, n, exchanged)]
        .map(|stage| stage.with(Overlay::Blocks(half as usize)))
        .into()
}
