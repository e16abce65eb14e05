//! Finds common divisors and multiples, and checks that a size is within its limit.

use crate::{ErrorKind, Result};

/// The greatest common divisor of `a` and a positive `n`.
pub fn gcd(a: i64, n: i64) -> i64 {
    match a.rem_euclid(n) {
        0 => n,
        rest => gcd(n, rest),
    }
}

pub fn lcm(a: i64, b: i64) -> i64 {
    a / gcd(a, b) * b
}

/// `size` as the formulas take it, if it is from 1 to `limit`. `what` names it in the error.
pub fn within(size: usize, limit: usize, what: &str) -> Result<i64> {
    let kind = match size {
        0 => ErrorKind::Unsuitable,
        _ if size > limit => ErrorKind::PastLimit,
        _ => return Ok(size as i64),
    };
    Err(kind.because(format!("{what} must be from 1 to {limit}, not {size}")))
}
