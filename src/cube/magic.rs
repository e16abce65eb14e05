//! Magic cubes: the three classic kinds of square, each taken up a dimension.

use super::octants::{Deal, alternating, double};
use super::{checked, pack};
use crate::parts::permutation::is_inner;
use crate::{Cube, ErrorKind, Result};

const FIRST_DEALS: [Deal; 3] = [b"01234567", b"34567012", b"76410532"];

/// A magic cube of any order but 2, which is [`ErrorKind::Impossible`].
pub fn magic(order: usize) -> Result<Cube> {
    Ok(match checked(order)? {
        2 => {
            let why = "no magic cube on 1..n³ has order 2: two lines through a corner would end in \
                       equal numbers";
            return Err(ErrorKind::Impossible.because(why));
        }
        n if n % 2 == 1 => Cube::new(n, move |[x, y, z]| {
            pack(n, [y + z - x, z + x - y, x + y - z].map(|digit| digit.rem_euclid(n)))
        }),
        n if n % 4 == 0 => Cube::new(n, move |place @ [x, y, z]| {
            let complemented = is_inner(x) ^ is_inner(y) ^ is_inner(z);
            if complemented { n.pow(3) + 1 - pack(n, place) } else { pack(n, place) }
        }),
        n => double(magic(order / 2)?, move |[x, y, z]| {
            let turn = (x + y - z).rem_euclid(n / 2);
            FIRST_DEALS.get(turn as usize).copied().unwrap_or(alternating(turn))
        }),
    })
}
