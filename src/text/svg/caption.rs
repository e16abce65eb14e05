//! Writes the caption of a picture. The checkers compute it from the cells, so it is true however
//! the figure was made.

use crate::check::{self, Measure, Property};
use crate::parts::natural::Natural;
use crate::{Circle, Grid};

/// The one product of a square that is magic under multiplication, and not under addition.
pub fn product(n: usize, cells: Vec<i64>) -> Option<String> {
    let grid = Grid::new(n, cells);
    let report = check::square(&grid);
    let first_row = &grid.cells()[..n];
    // A few zeros make any square multiplicative.
    if report.holds(Property::Magic)
        || !report.holds(Property::Multiplicative)
        || first_row.contains(&0)
    {
        return None;
    }
    let negatives = first_row.iter().filter(|&&entry| entry < 0).count();
    let sign = if negatives % 2 == 1 { "-" } else { "" };
    Some(format!("{sign}{}", Natural::product(first_row.iter().map(|entry| entry.unsigned_abs()))))
}

pub fn cube(n: usize, cells: &[i64]) -> Option<String> {
    let layer = |cells: &[i64]| Grid::new(n, cells.to_vec());
    let report = check::cube(&cells.chunks(n * n).map(layer).collect::<Vec<_>>()).ok()?;
    let lines = if report.holds(Property::Perfect) {
        "row, column, pillar, space diagonal and diagonal of a slice"
    } else if report.holds(Property::Magic) {
        "row, column, pillar and space diagonal"
    } else {
        "row, column and pillar"
    };
    Some(format!("Each {lines} sums to {}.", report.sum()?))
}

/// `cells` are the centre, then the rings.
pub fn circle(radii: usize, cells: &[i64]) -> Option<String> {
    let rings = cells[1..].chunks(radii).map(<[i64]>::to_vec).collect();
    let report = check::circle(&Circle::new(cells[0], rings).ok()?);
    let lines = [
        ("ring", Measure::Sum),
        ("diameter", Measure::DiameterSum),
        ("radius", Measure::RadiusSum),
    ];
    let claim = |(line, measure)| Some(format!("each {line} sums to {}", report.measure(measure)?));
    let claims: Vec<String> = lines.into_iter().filter_map(claim).collect();
    (!claims.is_empty()).then(|| format!("Without the centre, {}.", claims.join("; ")))
}
