//! A circle is rings of numbers around a centre.

use super::{Figure, Shape, longest};
use crate::{ErrorKind, Result};

/// Rings of equal length round a centre. Cells at one position in every ring form a radius.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Circle {
    centre: i64,
    rings: Vec<Vec<i64>>,
}

impl Circle {
    /// A circle from its centre and its rings, from the inside out.
    ///
    /// # Errors
    /// [`ErrorKind::BadInput`] unless there are rings, all of one length of at least 1.
    pub fn new(centre: i64, rings: Vec<Vec<i64>>) -> Result<Self> {
        let radii = rings.first().map_or(0, Vec::len);
        if radii == 0 || rings.iter().any(|ring| ring.len() != radii) {
            return Err(ErrorKind::BadInput.because("a circle needs rings, all of one length"));
        }
        Ok(Self { centre, rings })
    }

    /// The number in the centre, which is left out of every sum.
    pub fn centre(&self) -> i64 {
        self.centre
    }

    /// The rings, from the inside out.
    pub fn rings(&self) -> &[Vec<i64>] {
        &self.rings
    }
}

impl Figure for Circle {
    type Entry = i64;

    fn shape(&self) -> Shape {
        Shape::Circle { rings: self.rings.len(), radii: self.rings[0].len() }
    }

    fn row(&self, index: usize) -> Option<Vec<i64>> {
        match index {
            0 => Some(vec![self.centre]),
            _ => self.rings.get(index - 1).cloned(),
        }
    }

    fn longest_entry(&self) -> usize {
        longest(self.rings.iter().flatten().copied().chain([self.centre]))
    }
}
