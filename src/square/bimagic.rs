//! Builds squares that stay magic when every entry is squared.
//!
//! No rule is known for every order, so three are tried: tables for 8, 9 and 27; two pairs of
//! Latin squares over a magic rectangle; and one bimagic square within another.

use super::{build, refuse};
use crate::parts::group::Group;
use crate::parts::rectangle;
use crate::{Error, ErrorKind, Result, Square};

const MAX_ORDER: usize = 1000;

/// A magic square whose entries' squares have equal line sums too, to order 1,000.
///
/// It builds orders 8, 9 and 27; a·b, where a and b are at least 4, not multiples of 3, and both
/// odd or both multiples of 4; and products of such orders: 8, 9, 16, 25, 27, 32, 35, 49, 55, 64…
/// On 1..n², none has an order from 2 to 7. Any other order gives [`ErrorKind::NotBuilt`].
pub fn bimagic(order: usize) -> Result<Square> {
    build(order, MAX_ORDER, |n| {
        if n < 8 {
            let why =
                format!("no bimagic square of 1 to n² has order {n}. The smallest order is 8");
            return Err(refuse(ErrorKind::Impossible, n, &why));
        }
        construct(n).ok_or_else(|| not_built(n))
    })
}

fn not_built(n: i64) -> Error {
    let is_built = |order: &i64| construct(*order).is_some();
    let (below, above) = ((8..n).rfind(is_built), (n..=MAX_ORDER as i64).find(is_built));
    let nearest: Vec<String> = below.iter().chain(&above).map(i64::to_string).collect();
    let why = format!(
        "a bimagic square of order {n} may exist, but this program cannot build it. Try order {}",
        nearest.join(" or ")
    );
    refuse(ErrorKind::NotBuilt, n, &why)
}

fn construct(n: i64) -> Option<Square> {
    let mut factorings = (2..n).filter(|a| n % a == 0).map(|a| (a, n / a));
    match n {
        8 => Some(digitwise(n, 2, 1, &[44, 58, 35, 29, 52, 7])),
        9 => Some(digitwise(n, 3, 0, &[78, 35, 22, 74])),
        27 => Some(digitwise(n, 3, 0, &[669, 608, 66, 493, 563, 591])),
        _ => factorings.clone().find_map(from_latin_pairs).or_else(|| factorings.find_map(product)),
    }
}

/// Writes a cell's position in `base`, and adds to `origin` each digit times its image, digit by
/// digit with no carries. The `images` are given tables, not derived here; the tests verify them.
fn digitwise(n: i64, base: i64, origin: i64, images: &'static [i64]) -> Square {
    let digit = move |number: i64, at: u32| number / base.pow(at) % base;
    Square::new(n, move |r, c| {
        let position = r + n * c;
        let entry_digit = |at: u32| {
            let terms = (0..).zip(images).map(|(i, &image)| digit(position, i) * digit(image, at));
            (digit(origin, at) + terms.sum::<i64>()) % base
        };
        (0..images.len() as u32).map(|at| entry_digit(at) * base.pow(at)).sum::<i64>() + 1
    })
}

/// Every line holds each value of both base-n digits once. Reading the high digit from a magic
/// rectangle makes the sum of their products, and so of the squares, the same on every line.
fn from_latin_pairs((a, b): (i64, i64)) -> Option<Square> {
    if !Group::has_diagonal_pair(a) || !Group::has_diagonal_pair(b) || a % 2 != b % 2 {
        return None;
    }
    let (outer, inner, high) = (Group::new(a), Group::new(b), rectangle::magic(a, b).ok()?);
    Some(Square::new(a * b, move |r, c| {
        let (row, block) = outer.diagonal_pair(r / b, c / b);
        let (column, place) = inner.diagonal_pair(r % b, c % b);
        a * b * (high[row as usize][column as usize] - 1) + b * block + place + 1
    }))
}

/// One bimagic square in every cell of another.
fn product((a, b): (i64, i64)) -> Option<Square> {
    let (outer, inner) = (construct(a)?, construct(b)?);
    Some(Square::new(a * b, move |r, c| {
        b * b * (outer.at(r / b, c / b) - 1) + inner.at(r % b, c % b)
    }))
}
