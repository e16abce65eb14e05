//! Builds magic cubes, by the three classic methods for squares in three dimensions.

use super::octants::{Deal, alternating, double};
use super::{checked, pack};
use crate::parts::permutation::is_inner;
use crate::{Cube, ErrorKind, Result};

/// A magic cube of any order but 2, which is [`ErrorKind::Impossible`].
pub fn magic(order: usize) -> Result<Cube> {
    match checked(order)? {
        2 => Err(ErrorKind::Impossible.because(
            "no magic cube of 1 to n³ has order 2, because two lines through a corner would end \
             in equal numbers",
        )),
        n if n % 2 == 1 => Ok(odd(n)),
        n if n % 4 == 0 => Ok(doubly_even(n)),
        n => Ok(singly_even(n)),
    }
}

/// Each base-n digit moves by 1 along every axis, so each such line meets all its values.
fn odd(n: i64) -> Cube {
    Cube::new(n, move |[x, y, z]| {
        let digits = [y + z - x, z + x - y, x + y - z];
        pack(n, digits.map(|digit| digit.rem_euclid(n)))
    })
}

/// Count in reading order, and complement half of every line, symmetrically.
fn doubly_even(n: i64) -> Cube {
    Cube::new(n, move |place @ [x, y, z]| {
        let is_complemented = is_inner(x) ^ is_inner(y) ^ is_inner(z);
        if is_complemented { n.pow(3) + 1 - pack(n, place) } else { pack(n, place) }
    })
}

/// The odd cube of half the order, doubled. Every line along an axis takes each turn once. The
/// number of turns is odd, so three deals that cancel together go before those that cancel in pairs.
fn singly_even(n: i64) -> Cube {
    const FIRST_DEALS: [Deal; 3] = [b"01234567", b"34567012", b"76410532"];
    let half = n / 2;
    double(odd(half), move |[x, y, z]| {
        let turn = (x + y - z).rem_euclid(half);
        FIRST_DEALS.get(turn as usize).copied().unwrap_or(alternating(turn))
    })
}
