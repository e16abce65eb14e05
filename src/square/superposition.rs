//! Builds a square from two Latin squares. Each of them gives one base-n digit of every cell.
//!
//! Every row and column of A and of B holds each of 1..n once, so all have one sum. The shifts
//! differ enough that no pair of digits comes twice, and so every number comes once.

use super::linear::{Digit, linear};
use super::{Parity, refuse};
use crate::figure::stage::{Stage, Tile};
use crate::parts::arithmetic::gcd;
use crate::parts::words::listed;
use crate::{ErrorKind, Result, Square};

/// The square n(B − 1) + A, for odd orders. With `shift` = (x, y), each row of A is the one above
/// moved left by x, and each row of B is the one above moved right by y.
///
/// x, y and x + y must be coprime to the order. `first_rows` are those of A and B, each a
/// permutation of 1..n; they are refused if a diagonal comes out wrong, which can happen whenever
/// x ± 1 or y ± 1 shares a factor with the order. `None` chooses rows that always work.
///
/// ```
/// use magic_squares::{Figure, square};
///
/// let square = square::superposition(3, (1, 1), Some([&[1, 3, 2], &[2, 1, 3]]))?;
/// assert_eq!(square.row(0), Some(vec![4, 3, 8]));
/// # Ok::<(), magic_squares::Error>(())
/// ```
pub fn superposition(
    order: usize,
    shift: (i64, i64),
    first_rows: Option<[&[i64]; 2]>,
) -> Result<Square> {
    let square = Parity::Odd.build("superposition", order, |n| {
        let (x, y) = (shift.0.rem_euclid(n), shift.1.rem_euclid(n));
        if [x, y, x + y].iter().any(|&moved| gcd(moved, n) != 1) {
            let (x, y) = shift;
            let why = format!(
                "shift {x},{y} does not work. Both shifts and their sum must be coprime to {n}"
            );
            return Err(refuse(ErrorKind::Unsuitable, n, &why));
        }
        // The middle row of each counts up from 1.
        let a = Digit { per_row: x, per_column: 1, constant: -(n / 2) * x };
        let b = Digit { per_row: -y, per_column: 1, constant: n / 2 * y };
        Ok(linear(n, b, a))
    })?;
    let square = match first_rows {
        Some(rows) => from_first_rows(order as i64, shift, rows)?,
        None => square,
    };
    Ok(square.with_stages(move |square| stages(square, shift)))
}

fn from_first_rows(n: i64, shift: (i64, i64), rows: [&[i64]; 2]) -> Result<Square> {
    let unsuitable = |why: String| Err(refuse(ErrorKind::Unsuitable, n, &why));
    for (name, row) in ["A", "B"].into_iter().zip(rows) {
        let mut sorted = row.to_vec();
        sorted.sort_unstable();
        if !sorted.into_iter().eq(1..=n) {
            return unsuitable(format!("the first row of {name} must hold 1 to {n} once each"));
        }
    }
    let [a, b] = rows.map(<[i64]>::to_vec);
    let (left, right) = (shift.0.rem_euclid(n), shift.1.rem_euclid(n));
    let square = Square::new(n, move |r, c| {
        n * (b[(c - right * r).rem_euclid(n) as usize] - 1) + a[((c + left * r) % n) as usize]
    });
    // Rows and columns are right by construction, so only the diagonals can fail.
    let wanted = n * (n * n + 1) / 2;
    let main: i64 = (0..n).map(|r| square.at(r, r)).sum();
    let other: i64 = (0..n).map(|r| square.at(r, n - 1 - r)).sum();
    if (main, other) != (wanted, wanted) {
        return unsuitable(format!(
            "with these first rows the diagonals sum to {main} and {other}, but both must be {wanted}"
        ));
    }
    Ok(square)
}

fn stages(square: &Square, (left, right): (i64, i64)) -> Vec<Stage> {
    let n = square.order() as i64;
    let digits = |name: &str, way: &str, by: i64, digit: fn(i64, i64) -> i64| {
        let at = |r, c| digit(square.at(r, c) - 1, n) + 1;
        let (first_row, by) = (listed((0..n).map(|c| at(0, c))), by.rem_euclid(n));
        let sentence = format!(
            "Start {name} with the row {first_row}. Each next row is the row above it, \
             moved {way} by {by}."
        );
        Stage::new(sentence, n, |r, c| Tile::Plain(at(r, c)))
    };
    let combine = format!("In each cell put {n}(B - 1) + A.");
    vec![
        digits("A", "left", left, i64::rem_euclid),
        digits("B", "right", right, i64::div_euclid),
        Stage::new(combine, n, |r, c| Tile::Plain(square.at(r, c))),
    ]
}
