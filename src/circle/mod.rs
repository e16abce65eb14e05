//! Builds magic circles, with up to 100 rings and 100 radii.
//!
//! A circle holds 1..=rings·radii + 1. One number is the centre, which is left out of every sum.
//! All rings have one sum, and so do all [`diameters`] or all [`radii`].
//!
//! # Errors
//! A centre that cannot work is [`ErrorKind::Impossible`], with a list of those that can.
//!
//! ```
//! let circle = magic_squares::circle::diameters(2, 4, None)?;
//! assert_eq!(circle.centre(), 5);
//! assert_eq!(circle.rings(), [[1, 3, 9, 7], [4, 2, 6, 8]]);
//! # Ok::<(), magic_squares::Error>(())
//! ```

mod diameters;
mod radii;

pub use diameters::diameters;
pub use radii::radii;

use crate::parts::arithmetic::within;
use crate::parts::words::listed;
use crate::{ErrorKind, Result, Shape};

const MAX_SIDE: usize = 100;

fn checked(rings: usize, radii: usize) -> Result<(i64, i64)> {
    let rings = within(rings, MAX_SIDE, "the number of rings")?;
    Ok((rings, within(radii, MAX_SIDE, "the number of radii")?))
}

/// The centre `wanted`, or else the smallest, among those at which the `lines` can be equal.
fn choose_centre(
    (rings, radii): (i64, i64),
    lines: &str,
    wanted: Option<i64>,
    works: impl Fn(i64) -> bool,
) -> Result<i64> {
    let numbers = 1..=rings * radii + 1;
    let centres: Vec<i64> = numbers.clone().filter(|&centre| works(centre)).collect();
    let why = match wanted.or(centres.first().copied()) {
        Some(centre) if centres.contains(&centre) => return Ok(centre),
        Some(centre) if !centres.is_empty() => {
            let cause = if numbers.contains(&centre) {
                "The other numbers cannot be divided into equal sums"
            } else {
                "That is not one of its numbers"
            };
            format!(" if the centre is {centre}. {cause}. The centre can be {}", listed(&centres))
        }
        _ => ". With any centre, the other numbers cannot be divided into equal sums".into(),
    };
    let shape = Shape::Circle { rings: rings as usize, radii: radii as usize };
    let claim = format!("no {shape} with 1 to {} has equal rings and {lines}", numbers.end());
    Err(ErrorKind::Impossible.because(claim + &why))
}
