//! Generates random numbers with a linear congruential generator (Knuth's MMIX constants). A search
//! that uses it gives the same answer on every run and every machine.

pub struct Random(u64);

impl Random {
    pub fn new() -> Self {
        Self(1)
    }

    /// A number from 0 to `bound` − 1.
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % bound
    }

    /// A number from 0 up to 1.
    pub fn fraction(&mut self) -> f32 {
        const STEPS: usize = 1 << 24; // As many as an `f32` tells apart.
        self.below(STEPS) as f32 / STEPS as f32
    }
}
