//! Lists the properties, and says which of them each kind of figure can have.

use std::fmt;
use std::str::FromStr;

use crate::parts::words::named;
use crate::{Error, Result};

/// Something that an object may or may not be. It prints and parses as its name in lower case.
///
/// ```
/// use magic_squares::check::Property;
///
/// assert_eq!("bimagic".parse(), Ok(Property::Bimagic));
/// assert_eq!(Property::Latin.to_string(), "latin");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Property {
    /// One sum on the rows, columns and both diagonals of a square; on the rows, columns, pillars
    /// and space diagonals of a cube. For a circle, [`Self::Diameters`] or [`Self::Radii`].
    Magic,
    /// The numbers from 1 up, once each.
    Normal,
    /// One sum on the rows and columns.
    Semimagic,
    /// Magic, and so are the wrapped diagonals.
    Pandiagonal,
    /// Cells opposite through the centre have one sum; the centre pairs with itself.
    Associative,
    /// Magic, and so are the squares of the entries.
    Bimagic,
    /// Bimagic, and so are the cubes of the entries.
    Trimagic,
    /// One product on the rows, columns and both diagonals.
    Multiplicative,
    /// The 2n + 2 line sums all differ.
    Heterosquare,
    /// The line sums all differ, and are consecutive.
    Antimagic,
    /// A magic cube with that sum on both diagonals of every slice too.
    Perfect,
    /// Equal rings and equal diameters.
    Diameters,
    /// Equal rings and equal radii.
    Radii,
    /// The same n symbols, once each, in every row and column.
    Latin,
    /// Latin, with each symbol once on both diagonals too.
    Diagonal,
    /// Two Latin squares that, laid on each other, show every pair of symbols once.
    Orthogonal,
}

impl Property {
    /// What [`square`](super::square()) judges.
    pub const OF_SQUARES: &[Self] = &[
        Self::Magic,
        Self::Normal,
        Self::Semimagic,
        Self::Pandiagonal,
        Self::Associative,
        Self::Bimagic,
        Self::Trimagic,
        Self::Multiplicative,
        Self::Heterosquare,
        Self::Antimagic,
    ];
    /// What [`cube`](super::cube()) judges.
    pub const OF_CUBES: &[Self] = &[Self::Magic, Self::Normal, Self::Perfect];
    /// What [`circle`](super::circle()) judges.
    pub const OF_CIRCLES: &[Self] = &[Self::Magic, Self::Normal, Self::Diameters, Self::Radii];
    /// What [`latin_pair`](super::latin_pair) judges; [`latin`](super::latin()) omits the last.
    pub const OF_LATIN_SQUARES: &[Self] = &[Self::Latin, Self::Diagonal, Self::Orthogonal];

    /// Its name in lower case, as it prints.
    pub fn name(self) -> String {
        self.to_string()
    }
}

impl fmt::Display for Property {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Magic => "magic",
            Self::Normal => "normal",
            Self::Semimagic => "semimagic",
            Self::Pandiagonal => "pandiagonal",
            Self::Associative => "associative",
            Self::Bimagic => "bimagic",
            Self::Trimagic => "trimagic",
            Self::Multiplicative => "multiplicative",
            Self::Heterosquare => "heterosquare",
            Self::Antimagic => "antimagic",
            Self::Perfect => "perfect",
            Self::Diameters => "diameters",
            Self::Radii => "radii",
            Self::Latin => "latin",
            Self::Diagonal => "diagonal",
            Self::Orthogonal => "orthogonal",
        })
    }
}

impl FromStr for Property {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self> {
        let mut all = Self::OF_SQUARES.to_vec();
        for property in [Self::OF_CUBES, Self::OF_CIRCLES, Self::OF_LATIN_SQUARES].concat() {
            if !all.contains(&property) {
                all.push(property);
            }
        }
        named("property", name, &all)
    }
}
