//! An abelian group on 0..n in which both j ↦ 2j and j ↦ 2j − j are permutations, which is what
//! makes Latin squares orthogonal. Addition modulo n has this for odd n only, so the power of two
//! in n gets the arithmetic of binary polynomials instead.

#[derive(Clone, Copy)]
pub struct Group {
    power_of_two: i64,
    odd: i64,
}

impl Group {
    /// The group of order n, where n mod 4 is not 2.
    pub fn new(n: i64) -> Self {
        Self { power_of_two: 1 << n.trailing_zeros(), odd: n >> n.trailing_zeros() }
    }

    /// Whether [`Self::diagonal_pair`] works at order n.
    pub fn has_diagonal_pair(n: i64) -> bool {
        n >= 4 && n % 4 != 2 && n % 3 != 0
    }

    pub fn add(self, i: i64, j: i64) -> i64 {
        self.odd * ((i / self.odd) ^ (j / self.odd)) + (i + j) % self.odd
    }

    /// Twice the odd part, and x times the polynomial part, modulo xᵏ + x + 1.
    pub fn double(self, j: i64) -> i64 {
        let shifted = 2 * (j / self.odd);
        let modulus = if shifted >= self.power_of_two { self.power_of_two + 3 } else { 0 };
        self.odd * (shifted ^ modulus) + 2 * j % self.odd
    }

    /// A cell of two orthogonal Latin squares whose diagonals hold every symbol too.
    pub fn diagonal_pair(self, r: i64, c: i64) -> (i64, i64) {
        (self.add(r, self.double(c)), self.add(self.double(r), c))
    }
}
