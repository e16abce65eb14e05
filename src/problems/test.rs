//! Makes the inputs on which a solution is tested.

use std::fmt;

use crate::parts::random::Random;

/// One run of a solution.
pub struct Test {
    /// What it tries.
    pub purpose: Purpose,
    /// What the judge sends.
    pub input: String,
}

/// What a test tries. It prints as the test's name.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// A sample from the statement.
    Sample,
    /// One order alone.
    Order(usize),
    /// Many orders in one run, in the sequence that this names.
    Series(&'static str),
    /// Anything else, by name.
    Other(&'static str),
}

impl fmt::Display for Purpose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sample => f.write_str("sample"),
            Self::Order(order) => write!(f, "order {order}"),
            Self::Series(sequence) => write!(f, "orders {sequence}"),
            Self::Other(name) => f.write_str(name),
        }
    }
}

/// What stands round the cases of an input.
#[derive(Clone, Copy, PartialEq)]
pub enum Framing {
    /// Nothing: there is one case, or they run to the end of input.
    Bare,
    /// Their count comes first.
    Counted,
    /// A 0 comes last.
    EndedByZero,
}

impl Framing {
    /// The input that asks for `orders`.
    pub(crate) fn input(self, orders: &[usize]) -> String {
        let lines: String = orders.iter().map(|order| format!("{order}\n")).collect();
        self.put_round(&lines, orders.len())
    }

    /// The input whose `count` cases are `lines`.
    pub(crate) fn put_round(self, lines: &str, count: usize) -> String {
        match self {
            Self::Bare => lines.into(),
            Self::Counted => format!("{count}\n{lines}"),
            Self::EndedByZero => format!("{lines}0\n"),
        }
    }

    /// The lines of `input` that are its cases.
    pub(crate) fn take_off(self, input: &str) -> &str {
        match self {
            Self::Bare => input,
            Self::Counted => input.split_once('\n').map_or(input, |(_count, lines)| lines),
            Self::EndedByZero => input.strip_suffix("0\n").unwrap_or(input),
        }
    }
}

pub fn sample(input: &str) -> Vec<Test> {
    vec![Test { purpose: Purpose::Sample, input: input.into() }]
}

pub fn each_alone(orders: impl Iterator<Item = usize>, framing: Framing) -> Vec<Test> {
    let alone = |order| Test { purpose: Purpose::Order(order), input: framing.input(&[order]) };
    orders.map(alone).collect()
}

/// Each order alone, then all of them in one run, which finds what one case leaves to the next.
pub fn alone_and_in_series(orders: impl Iterator<Item = usize>, framing: Framing) -> Vec<Test> {
    let rising: Vec<usize> = orders.collect();
    let falling = rising.iter().copied().rev().collect();
    let repeated = rising.iter().flat_map(|&order| [order; 2]).collect();
    let mut random = Random::new();
    let mixed = (0..2 * rising.len()).map(|_| rising[random.below(rising.len())]).collect();

    let mut tests = each_alone(rising.iter().copied(), framing);
    for (sequence, orders) in
        [("rising", rising), ("falling", falling), ("repeated", repeated), ("mixed", mixed)]
    {
        tests.push(Test { purpose: Purpose::Series(sequence), input: framing.input(&orders) });
    }
    tests
}
