//! Computes with natural numbers of any size, to compare products and sums of powers.

use std::fmt;

/// Below this many limbs, long multiplication beats Karatsuba's.
const KARATSUBA_LIMBS: usize = 32;

/// 64-bit limbs, lowest first, with no zero at the top.
#[derive(PartialEq)]
pub struct Natural(Vec<u64>);

impl Natural {
    /// The product of `factors`, multiplied in halves so that Karatsuba's method has equals.
    pub fn product(factors: impl Iterator<Item = u64>) -> Self {
        fn in_halves(words: &[u64]) -> Vec<u64> {
            if words.len() <= KARATSUBA_LIMBS {
                let mut limbs = vec![1];
                words.iter().for_each(|&word| scale(&mut limbs, word));
                return limbs;
            }
            let (left, right) = words.split_at(words.len() / 2);
            trimmed(multiply(&in_halves(left), &in_halves(right)))
        }
        // Small factors share a word.
        let (mut words, mut word) = (Vec::new(), 1u64);
        for factor in factors {
            word = word.checked_mul(factor).unwrap_or_else(|| {
                words.push(word);
                factor
            });
        }
        words.push(word);
        Self(trimmed(in_halves(&words)))
    }

    pub fn sum_of_powers(bases: impl Iterator<Item = u64>, power: u32) -> Self {
        let (mut sum, mut term) = (vec![0; power as usize + 1], Vec::new());
        for base in bases {
            term.clear();
            term.push(base);
            (1..power).for_each(|_| scale(&mut term, base));
            add(&mut sum, &term);
        }
        Self(trimmed(sum))
    }
}

/// In decimal, by long division: O(limbs²).
impl fmt::Display for Natural {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const NINETEEN_DIGITS: u128 = 10_u128.pow(19);
        let (mut rest, mut groups) = (self.0.clone(), Vec::new());
        while !rest.is_empty() {
            let mut remainder = 0;
            for limb in rest.iter_mut().rev() {
                let wide = remainder << 64 | u128::from(*limb);
                (*limb, remainder) = ((wide / NINETEEN_DIGITS) as u64, wide % NINETEEN_DIGITS);
            }
            groups.push(remainder);
            rest = trimmed(rest);
        }
        write!(f, "{}", groups.pop().unwrap_or(0))?;
        groups.iter().rev().try_for_each(|group| write!(f, "{group:019}"))
    }
}

fn trimmed(mut limbs: Vec<u64>) -> Vec<u64> {
    while limbs.last() == Some(&0) {
        limbs.pop();
    }
    limbs
}

/// a·b + c + d, as its low and high limbs.
fn multiply_add(a: u64, b: u64, c: u64, d: u64) -> (u64, u64) {
    let wide = u128::from(a) * u128::from(b) + u128::from(c) + u128::from(d);
    (wide as u64, (wide >> 64) as u64)
}

fn scale(limbs: &mut Vec<u64>, factor: u64) {
    let mut carry = 0;
    limbs.iter_mut().for_each(|limb| (*limb, carry) = multiply_add(*limb, factor, carry, 0));
    if carry != 0 {
        limbs.push(carry);
    }
}

/// Adds or subtracts `other`, by `step`. The result must fit in `limbs`.
fn ripple(limbs: &mut [u64], other: &[u64], step: impl Fn(u64, u64) -> (u64, bool)) {
    let (paired, rest) = limbs.split_at_mut(other.len().min(limbs.len()));
    let mut carry = false;
    for (limb, &other) in paired.iter_mut().zip(other) {
        let (partial, first) = step(*limb, other);
        let (whole, second) = step(partial, carry.into());
        (*limb, carry) = (whole, first | second);
    }
    for limb in rest {
        if !carry {
            break;
        }
        (*limb, carry) = step(*limb, 1);
    }
}

fn add(limbs: &mut [u64], other: &[u64]) {
    ripple(limbs, other, u64::overflowing_add);
}

fn multiply(a: &[u64], b: &[u64]) -> Vec<u64> {
    let half = a.len().max(b.len()).div_ceil(2);
    if a.len().min(b.len()) <= half.max(KARATSUBA_LIMBS) {
        long_multiplication(a, b)
    } else {
        karatsuba(a, b, half)
    }
}

fn long_multiplication(a: &[u64], b: &[u64]) -> Vec<u64> {
    let mut product = vec![0; a.len() + b.len()];
    for (shift, &factor) in a.iter().enumerate() {
        let mut carry = 0;
        for (limb, &other) in product[shift..].iter_mut().zip(b) {
            (*limb, carry) = multiply_add(factor, other, *limb, carry);
        }
        product[shift + b.len()] = carry;
    }
    product
}

/// Splits each number after `half` limbs, into a₀ and a₁, and b₀ and b₁.
fn karatsuba(a: &[u64], b: &[u64], half: usize) -> Vec<u64> {
    let mut product = vec![0; a.len() + b.len()];
    // (a₀ + a₁)(b₀ + b₁) − a₀b₀ − a₁b₁ is the middle term, at one multiplication instead of two.
    let (low, high) = (multiply(&a[..half], &b[..half]), multiply(&a[half..], &b[half..]));
    let [a_folded, b_folded] = [a, b].map(|limbs| {
        let mut folded = [&limbs[..half], &[0]].concat();
        add(&mut folded, &limbs[half..]);
        folded
    });
    let mut middle = multiply(&a_folded, &b_folded);
    for (outer, shift) in [(low, 0), (high, 2 * half)] {
        ripple(&mut middle, &outer, u64::overflowing_sub);
        product[shift..][..outer.len()].copy_from_slice(&outer);
    }
    add(&mut product[half..], &middle);
    product
}
