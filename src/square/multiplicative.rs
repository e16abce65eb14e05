//! Builds squares in which every line has the same product.
//!
//! Exponents add where numbers multiply, so 2 to the power of a magic square would do, but its
//! entries would be vast. These rules spread the same idea over several small factors.

use std::collections::HashSet;

use super::strachey::quarter;
use super::{Parity, build, magic};
use crate::parts::group::Group;
use crate::{Result, Shape, Square};

const MAX_ORDER: usize = 100;

/// Enough for the two digits of the largest order, at up to 7 bits each.
const PRIMES: [i64; 14] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43];

/// Distinct positive integers with one product on every row, column and diagonal, to order 100.
///
/// The entries are small, but not always the smallest possible.
///
/// ```text
/// 18   1  12
///  4   6   9
///  3  36   2
/// ```
pub fn multiplicative(order: usize) -> Result<Square> {
    build(order, MAX_ORDER, |n| {
        let square = if Group::has_diagonal_pair(n) {
            from_latin_pair(n)
        } else if Parity::of(n) == Parity::SinglyEven {
            // Strachey's quadrants, doubled 0 to 3 times in place of being raised.
            let (half, quadrant) = (n / 2, from_exponents(n / 2, &PRIMES[1..])?);
            Square::new(n, move |r, c| quadrant.at(r % half, c % half) << quarter(n, r, c))
        } else {
            from_exponents(n, &PRIMES)?
        };
        // Stored, because only a look at every entry tells how wide the columns must be.
        Ok(Square::stored(Shape::Square, square.to_grid()?))
    })
}

/// Every line holds each of 1..n and each of n factors once. The factors are chosen greedily, so
/// that all n² products differ.
fn from_latin_pair(n: i64) -> Square {
    let mut products = HashSet::new();
    let mut accept = |factor: &i64| {
        let multiples = (1..=n).map(|a| a * factor);
        let fresh = multiples.clone().all(|product| !products.contains(&product));
        if fresh {
            products.extend(multiples);
        }
        fresh
    };
    let factors: Vec<i64> = (1..).filter(&mut accept).take(n as usize).collect();
    let group = Group::new(n);
    Square::new(n, move |r, c| {
        let (a, b) = group.diagonal_pair(r, c);
        (a + 1) * factors[b as usize]
    })
}

/// Uses the digits of an ordinary magic square's entries as the exponents of primes.
fn from_exponents(n: i64, primes: &'static [i64]) -> Result<Square> {
    let sums = magic(n as usize)?;
    let base = if n % 2 == 0 { 2 } else { 3 };
    // The number of digits that 0..n needs in that base.
    let width = (n - 1).ilog(base) + 1;
    // Centred among the numbers of that width, complementary values have complementary digits.
    let centring = (base.pow(width) - n) / 2;
    Ok(Square::new(n, move |r, c| {
        let number = sums.at(r, c) - 1;
        let digits = |part: i64| (0..width).map(move |at| (part + centring) / base.pow(at) % base);
        let exponents = digits(number % n).chain(digits(number / n));
        primes.iter().zip(exponents).map(|(prime, exponent)| prime.pow(exponent as u32)).product()
    }))
}
