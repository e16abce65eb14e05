//! The inputs that a solution is tried on.

use std::fmt;

use crate::parts::random::Random;

/// One run of a solution.
pub struct Test {
    /// What it tries.
    pub kind: Kind,
    /// What the judge sends.
    pub input: String,
}

/// What a test tries, which tells what its failure may mean. It prints as the test's name.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A sample from the statement.
    Sample,
    /// One order alone.
    Order(usize),
    /// Many orders in one run, in the sequence that this names.
    Series(&'static str),
    /// Anything else, by name.
    Other(&'static str),
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sample => f.write_str("sample"),
            Self::Order(order) => write!(f, "order {order}"),
            Self::Series(sequence) => write!(f, "orders {sequence}"),
            Self::Other(name) => f.write_str(name),
        }
    }
}

/// Writes orders as a problem's input.
type Frame = fn(orders: &[usize]) -> String;

pub fn one_a_line(orders: &[usize]) -> String {
    orders.iter().map(|order| format!("{order}\n")).collect()
}

pub fn sample(input: &str) -> Vec<Test> {
    vec![Test { kind: Kind::Sample, input: input.into() }]
}

pub fn each_alone(orders: impl Iterator<Item = usize>, frame: Frame) -> Vec<Test> {
    orders.map(|order| Test { kind: Kind::Order(order), input: frame(&[order]) }).collect()
}

/// Each order alone, then all of them in one run, which finds what one case leaves to the next.
pub fn alone_and_in_series(orders: impl Iterator<Item = usize>, frame: Frame) -> Vec<Test> {
    let rising: Vec<usize> = orders.collect();
    let falling = rising.iter().copied().rev().collect();
    let repeated = rising.iter().flat_map(|&order| [order; 2]).collect();
    let mut random = Random::new();
    let mixed = (0..2 * rising.len()).map(|_| rising[random.below(rising.len())]).collect();

    let mut tests = each_alone(rising.iter().copied(), frame);
    for (sequence, orders) in
        [("rising", rising), ("falling", falling), ("repeated", repeated), ("mixed", mixed)]
    {
        tests.push(Test { kind: Kind::Series(sequence), input: frame(&orders) });
    }
    tests
}
