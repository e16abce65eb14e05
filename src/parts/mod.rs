//! Holds small tools that the constructions, the checkers, the reader and the solver share.
//!
//! Formulas work in `i64` throughout, and count rows `r` and columns `c` from 0.

pub mod arithmetic;
pub mod group;
pub mod line;
pub mod natural;
pub mod permutation;
pub mod random;
pub mod rectangle;
pub mod seen;
pub mod words;
