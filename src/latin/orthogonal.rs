//! Builds orthogonal pairs of Latin squares.
//!
//! A group gives them at once, except at the orders 4k + 2 that Euler thought impossible (Bose,
//! Shrikhande and Parker showed otherwise in 1960). Those grow from smaller pairs.

use std::array;

use super::checked;
use crate::parts::arithmetic::gcd;
use crate::parts::group::Group;
use crate::{ErrorKind, Pair, Result, Square};

/// One of the two squares.
#[derive(Clone, Copy, PartialEq)]
enum Member {
    First,
    Second,
}

/// Two Latin squares that, laid on each other, show every pair of symbols once.
///
/// They exist for every order but 2 and 6, which are [`ErrorKind::Impossible`].
pub fn orthogonal(order: usize) -> Result<Pair> {
    let why = match checked(order)? {
        2 => "its two Latin squares differ only in the names of the symbols",
        6 => "Tarry checked every case in 1900",
        n => return Ok(Pair([square(n, Member::First), square(n, Member::Second)])),
    };
    Err(ErrorKind::Impossible.because(format!(
        "no orthogonal pair has order {order}: {why}. Every order but 2 and 6 has one"
    )))
}

fn square(n: i64, member: Member) -> Square {
    match n {
        10 => Square::latin(n, move |r, c| TEN.symbol(member, r, c)),
        14 => Square::latin(n, move |r, c| FOURTEEN.symbol(member, r, c)),
        // Wilson's margin would be too wide, so each cell of order 10 becomes a pair of order 3.
        30 => Square::latin(n, move |r, c| {
            3 * TEN.symbol(member, r / 3, c / 3) + from_group(3, member, r % 3, c % 3)
        }),
        _ if n % 4 == 2 => wilson(n, member),
        _ => Square::latin(n, move |r, c| from_group(n, member, r, c)),
    }
}

fn from_group(n: i64, member: Member, r: i64, c: i64) -> i64 {
    let group = Group::new(n);
    match member {
        Member::First => group.add(r, c),
        Member::Second => group.add(r, group.double(c)),
    }
}

/// A first row, and the starts of a last row and a last column. Each next cell down a diagonal,
/// or along those two lines, holds the next symbol; only the last symbol stays as it is.
struct Starter {
    first_row: &'static [i64],
    last_row: i64,
    last_column: i64,
}

// Found by search. Each gives a square that is orthogonal to its own transpose, as a test shows.
const TEN: Starter =
    Starter { first_row: &[0, 9, 3, 5, 8, 1, 4, 6, 2], last_row: 6, last_column: 7 };
const FOURTEEN: Starter = Starter {
    first_row: &[0, 13, 3, 7, 12, 10, 2, 5, 11, 6, 9, 4, 1],
    last_row: 7,
    last_column: 8,
};

impl Starter {
    fn symbol(&self, member: Member, r: i64, c: i64) -> i64 {
        let (r, c) = if member == Member::Second { (c, r) } else { (r, c) };
        let last = self.first_row.len() as i64;
        match (r == last, c == last) {
            (true, true) => last,
            (true, false) => (c + self.last_row) % last,
            (false, true) => (r + self.last_column) % last,
            (false, false) => match self.first_row[(c - r).rem_euclid(last) as usize] {
                fixed if fixed == last => last,
                start => (r + start) % last,
            },
        }
    }
}

/// R. M. Wilson's construction (1974), for n = 3·blocks + extra. Each cell of a pair of order
/// `blocks` becomes a pair of order 3, or on `extra` diagonals one of order 4, whose spare row
/// and column go to the margin. The margin's corner is a pair of order `extra`.
fn wilson(n: i64, member: Member) -> Square {
    // With no factor 2 or 3, the tables of i + j, i + 2j and i + 3j are all orthogonal. The first
    // chooses the diagonals, and the other two are the pair.
    let blocks = (1..=(n - 1) / 3).rfind(|&blocks| gcd(6, blocks) == 1).unwrap_or(1);
    let slope = if member == Member::First { 2 } else { 3 };
    let (body, extra) = (3 * blocks, n - 3 * blocks);
    let [three, four] = [3, 4].map(|order| -> [[i64; 4]; 4] {
        array::from_fn(|r| array::from_fn(|c| from_group(order, member, r as i64, c as i64)))
    });
    Square::latin(n, move |r, c| {
        // The block that the cell belongs to. Line k of the margin serves those on diagonal k.
        let (i, j) = match (r < body, c < body) {
            (true, true) => (r / 3, c / 3),
            (true, false) => (r / 3, (c - body - r / 3).rem_euclid(blocks)),
            (false, true) => ((r - body - c / 3).rem_euclid(blocks), c / 3),
            (false, false) => return body + from_group(extra, member, r - body, c - body),
        };
        let diagonal = if i + j < blocks { i + j } else { i + j - blocks };
        let first_symbol = 3 * ((i + slope * j) % blocks);
        if diagonal >= extra {
            return first_symbol + three[r as usize % 3][c as usize % 3];
        }
        // In a block of order 4, row, column and symbol 0 are the spare ones.
        let index = |at: i64| if at < body { at as usize % 3 + 1 } else { 0 };
        match four[index(r)][index(c)] {
            0 => body + diagonal,
            symbol => first_symbol + symbol - 1,
        }
    })
}
