//! The properties, and which kind of object has which.

/// Something that an object may or may not be.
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

    /// Its name in lower case, as reports show it.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}
