//! Builds circles whose radii have equal sums. Each is a magic rectangle, bent into rings.

use super::{checked, choose_centre};
use crate::parts::arithmetic::lcm;
use crate::parts::rectangle;
use crate::{Circle, Result};

/// Equal rings and equal radii. `None` takes the smallest centre that works.
///
/// The rings are evened out by a seeded search, which gives the same circle on every run. Should
/// it give up, the error is [`NotBuilt`](crate::ErrorKind::NotBuilt).
pub fn radii(rings: usize, radii: usize, centre: Option<i64>) -> Result<Circle> {
    let size @ (rings, radii) = checked(rings, radii)?;
    let (short, long, last) = (rings.min(radii), rings.max(radii), rings * radii + 1);
    let works = |centre: i64| {
        let total = last * (last + 1) / 2 - centre;
        let shares_evenly = total % lcm(rings, radii) == 0;
        let has_room = match short {
            // Lines of one cell cannot be equal.
            1 => long == 1,
            // The pairs are forced, and their differences must split into equal halves.
            2 if centre == long + 1 => matches!(long % 4, 0 | 3),
            2 => long > 2,
            _ => true,
        };
        shares_evenly && has_room
    };
    let centre = choose_centre(size, "radii", centre, works)?;
    Circle::new(centre, rectangle::without(rings, radii, centre)?)
}
