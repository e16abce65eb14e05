//! Adds and doubles the numbers below n in a way that gives orthogonal Latin squares.
//!
//! For odd n, ordinary arithmetic modulo n will do. The tables of r + c and of r + 2c are both
//! Latin, and they are orthogonal: their difference gives c back, and then r.
//!
//! ```text
//! r + c    r + 2c
//! 0 1 2    0 2 1
//! 1 2 0    1 0 2      modulo 3
//! 2 0 1    2 1 0
//! ```
//!
//! For even n that fails, because 2c repeats. So write n as 2ᵏ times an odd number, and split each
//! symbol to match. Its odd part keeps ordinary arithmetic. Its k bits are taken as a polynomial
//! in x: adding is xor, and "doubling" multiplies by x, modulo xᵏ + x + 1. Neither x nor x + 1
//! divides that modulus, so doubling and the difference can both be undone again.
//!
//! This needs k ≠ 1, which leaves out the orders 2, 6, 10…

/// A symbol is `odd` times its bits, plus its odd part.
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

    /// Whether [`Self::diagonal_pair`] works at order n. Its main diagonal holds 3r, so 3 must not
    /// divide n.
    pub fn has_diagonal_pair(n: i64) -> bool {
        n >= 4 && n % 4 != 2 && n % 3 != 0
    }

    pub fn add(self, i: i64, j: i64) -> i64 {
        let bits = (i / self.odd) ^ (j / self.odd);
        self.odd * bits + (i + j) % self.odd
    }

    pub fn double(self, j: i64) -> i64 {
        let (times_x, modulus) = ((j / self.odd) << 1, self.power_of_two + 0b11);
        let bits = if times_x >= self.power_of_two { times_x ^ modulus } else { times_x };
        self.odd * bits + 2 * j % self.odd
    }

    /// A cell of two orthogonal Latin squares whose diagonals hold every symbol too.
    pub fn diagonal_pair(self, r: i64, c: i64) -> (i64, i64) {
        (self.add(r, self.double(c)), self.add(self.double(r), c))
    }
}
