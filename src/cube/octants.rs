//! Doubles the order of a cube. The cube is mirrored into eight octants. Each of the eight copies
//! of a cell then gets a different multiple, 0 to 7, of the number of cells added to it. Those
//! multiples are chosen so that every line has the same sum.

use crate::Cube;

/// The eighth that each octant gets, as eight digits.
pub type Deal = &'static [u8; 8];

/// Deals that cancel in pairs, to follow the few that a construction spells out.
pub fn alternating(turn: i64) -> Deal {
    if turn % 2 == 1 { b"01234567" } else { b"76543210" }
}

/// The cube of twice the order, given the `deal` for each cell of the small one.
pub fn double(small: Cube, deal: impl Fn([i64; 3]) -> Deal + Send + Sync + 'static) -> Cube {
    let half = small.order() as i64;
    Cube::new(2 * half, move |place| {
        let mirrored = place.map(|at| at.min(2 * half - 1 - at));
        // One bit for each axis: whether the cell is in the far half.
        let octant = place.iter().fold(0, |bits, &at| 2 * bits + usize::from(at >= half));
        small.at(mirrored) + half.pow(3) * i64::from(deal(mirrored)[octant] - b'0')
    })
}
