//! Builds circles whose diameters have equal sums.

use super::{checked, choose_centre};
use crate::parts::arithmetic::lcm;
use crate::parts::rectangle::skipping;
use crate::{Circle, ErrorKind, Result};

/// Equal rings and equal diameters, for an even number of radii. O(rings · radii).
///
/// Opposite cells pair a low number with a high one, and the pairs are dealt round the rings and
/// diameters in turn. A centre works exactly when it is 1 more than a multiple of both the number
/// of rings and the number of diameters. `None` takes the middle number, which always works.
pub fn diameters(rings: usize, radii: usize, centre: Option<i64>) -> Result<Circle> {
    let size @ (rings, radii) = checked(rings, radii)?;
    if radii % 2 == 1 {
        let why = format!(
            "diameters need an even number of radii, not {radii}. Ask for equal radii instead"
        );
        return Err(ErrorKind::Unsuitable.because(why));
    }
    let (diameters, pairs) = (radii / 2, rings * radii / 2);
    let round = lcm(rings, diameters);
    let wanted = centre.or(Some(pairs + 1));
    let centre = choose_centre(size, "diameters", wanted, |centre| (centre - 1) % round == 0)?;

    let mut cells = vec![vec![0; radii as usize]; rings as usize];
    for pair in 0..pairs {
        let ring = &mut cells[(pair % rings) as usize];
        // After each round the deal would repeat itself, so it slips on by one diameter.
        let diameter = (pair + pair / round) % diameters;
        ring[diameter as usize] = skipping(centre, pair + 1);
        ring[(diameter + diameters) as usize] = skipping(centre, 2 * pairs - pair);
    }
    Circle::new(centre, cells)
}
