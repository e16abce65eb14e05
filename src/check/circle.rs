//! Checks the properties of a circle.

use super::witness::{normal, one_sum, total};
use super::{Measure, Property, Report};
use crate::{Circle, Figure};

/// Judges every one of [`Property::OF_CIRCLES`], in O(rings · radii).
pub fn circle(circle: &Circle) -> Report {
    let rings = circle.rings();
    let width = rings[0].len();
    let ring_sums: Vec<i128> = rings.iter().map(total).collect();
    let radius_sums: Vec<i128> =
        (0..width).map(|at| total(rings.iter().map(|ring| &ring[at]))).collect();

    let ring_sum = one_sum(&ring_sums, "rings", |ring| format!("ring {}", ring + 1));
    let radius_sum = one_sum(&radius_sums, "radii", |radius| format!("radius {}", radius + 1));
    let has_diameters = width % 2 == 0;
    let diameter_sum = if has_diameters {
        let half = width / 2;
        let sums: Vec<i128> =
            (0..half).map(|at| radius_sums[at] + radius_sums[at + half]).collect();
        one_sum(&sums, "diameters", |at| {
            format!("the diameter of radii {} and {}", at + 1, at + half + 1)
        })
    } else {
        Err(format!("an odd number of radii, {width}, makes no diameters"))
    };
    let diameters = ring_sum.clone().and(diameter_sum.clone());
    let radii = ring_sum.clone().and(radius_sum.clone());
    // Equal radii make equal diameters, where there are any.
    let magic = if has_diameters { diameters.clone() } else { radii.clone() };

    let entries = [circle.centre()].into_iter().chain(rings.iter().flatten().copied());
    let normal = normal(entries, rings.len() * width + 1, |index| match index.checked_sub(1) {
        Some(cell) => format!("ring {}, radius {}", cell / width + 1, cell % width + 1),
        None => "the centre".into(),
    });
    Report::new(circle.shape())
        .stating(Measure::Sum, ring_sum.ok())
        .stating(Measure::DiameterSum, diameter_sum.ok())
        .stating(Measure::RadiusSum, radius_sum.ok())
        .judging(Property::Magic, magic)
        .judging(Property::Normal, normal)
        .judging(Property::Diameters, diameters)
        .judging(Property::Radii, radii)
}
