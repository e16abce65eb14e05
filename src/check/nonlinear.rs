//! Compares the sums of powers and the products of lines. Both can exceed any integer type.
//!
//! Every line is compared with row 1, stopping at the first that differs. A line with the same
//! entries as row 1 agrees with it in everything, which spares Latin squares all the arithmetic.

use super::Verdict;
use crate::Grid;
use crate::parts::line::Line;
use crate::parts::natural::Natural;

const MAX_DEGREE: u32 = 10;

pub struct Lines<'a> {
    grid: &'a Grid,
    sums: &'a [i128],
    first_sorted: Vec<i64>,
    /// For each line, once known: whether it is row 1 in another order.
    like_first: Vec<Option<bool>>,
}

impl<'a> Lines<'a> {
    /// `sums` are those of [`Line::all`].
    pub fn new(grid: &'a Grid, sums: &'a [i128]) -> Self {
        let mut first_sorted = grid.cells()[..grid.order()].to_vec();
        first_sorted.sort_unstable();
        Self { grid, sums, first_sorted, like_first: vec![None; sums.len()] }
    }

    /// The first line whose `measure` is not that of row 1, with its entries.
    fn odd_line<T: PartialEq>(
        &mut self,
        measure: impl Fn(&[i64]) -> T,
    ) -> Option<(Line, Vec<i64>)> {
        let (n, wanted) = (self.grid.order(), measure(&self.first_sorted));
        Line::all(n).into_iter().enumerate().find_map(|(index, line)| {
            if self.like_first[index] == Some(true) {
                return None;
            }
            let mut entries: Vec<i64> = line.cells(n).map(|cell| self.grid.cells()[cell]).collect();
            let like_first = *self.like_first[index].get_or_insert_with(|| {
                // Sorting is slow, and a different sum settles it without.
                if self.sums[index] != self.sums[0] {
                    return false;
                }
                entries.sort_unstable();
                entries == self.first_sorted
            });
            (!like_first && measure(&entries) != wanted).then_some((line, entries))
        })
    }

    /// The highest power to which a magic square stays magic, and the witness against the next.
    pub fn degree(&mut self) -> (u32, Verdict) {
        // All lower powers agree by the time one is tried, so shifting every entry by the same
        // amount keeps the verdict. This shift leaves none negative.
        for power in 2..=MAX_DEGREE {
            let shifted = |line: &[i64]| {
                Natural::sum_of_powers(line.iter().map(|entry| entry.abs_diff(i64::MIN)), power)
            };
            let Some((line, entries)) = self.odd_line(shifted) else { continue };
            let shown = |line: &[i64]| small_sum_of_powers(line, power);
            let witness = match (shown(&entries), shown(&self.first_sorted)) {
                (Some(sum), Some(first)) => format!("{line} sums to {sum}, row 1 to {first}"),
                _ => format!("{line} and row 1 have different sums"),
            };
            return (power - 1, Err(format!("to the power {power}, {witness}")));
        }
        (MAX_DEGREE, Ok(()))
    }

    /// The one product of all lines, or `None` if it is too long to show.
    pub fn product(&mut self) -> Verdict<Option<i128>> {
        let first = small_product(&self.first_sorted);
        let Some((line, entries)) = self.odd_line(exact_product) else { return Ok(first) };
        Err(match (small_product(&entries), first) {
            (Some(product), Some(first)) => {
                format!("{line} has product {product}, row 1 has {first}")
            }
            _ => format!("{line} and row 1 have different products"),
        })
    }
}

/// The sign and the size of a product, or `None` if it is 0.
fn exact_product(line: &[i64]) -> Option<(i64, Natural)> {
    let sign: i64 = line.iter().map(|entry| entry.signum()).product();
    let sizes = line.iter().map(|entry| entry.unsigned_abs());
    (sign != 0).then(|| (sign, Natural::product(sizes)))
}

/// For showing, if it fits. A zero anywhere makes it fit, however large the rest is.
fn small_product(line: &[i64]) -> Option<i128> {
    if line.contains(&0) {
        return Some(0);
    }
    line.iter().try_fold(1_i128, |product, &entry| product.checked_mul(entry.into()))
}

/// For showing, if it fits.
fn small_sum_of_powers(line: &[i64], power: u32) -> Option<i128> {
    line.iter()
        .try_fold(0_i128, |sum, &entry| sum.checked_add(i128::from(entry).checked_pow(power)?))
}
