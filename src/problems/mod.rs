//! The table of problems, which `magic bundle`, `judge` and `cases`, their help and the tests read.
//!
//! An entry takes its answers from the library's constructions, while a solution holds its own
//! formula, so each checks the other.

mod comparison;
mod layout;
mod referee;
mod test;

// One file a problem.
mod cf259b;
mod hdu1998;
mod hdu2183;
mod luogu2615;
mod uva1266;
mod yuki217;

pub use comparison::Comparison;
pub use referee::{Judgement, Solution};
pub use test::{Kind, Test};

use std::time::Duration;

use crate::{Grid, Result, Square};

/// Every problem, in the order that the help lists them.
pub const PROBLEMS: &[Problem] = &[
    hdu1998::PROBLEM,
    hdu2183::PROBLEM,
    luogu2615::PROBLEM,
    uva1266::PROBLEM,
    yuki217::PROBLEM,
    cf259b::PROBLEM,
];

/// HDU's limit, and the one assumed where a judge's own is not known.
const ONE_SECOND: Duration = Duration::from_secs(1);

/// A judge's problem, and the project's solutions to it.
pub struct Problem {
    /// The name of its binary, and of its folders of golden files.
    pub name: &'static str,
    /// The site that sets it.
    pub judge: &'static str,
    /// A few words for the help.
    pub summary: &'static str,
    /// The source of its binary.
    pub rust: &'static str,
    /// The part of [`judge`](crate::judge) that this source calls.
    pub runtime: Runtime,
    /// A solution in C89, exactly where the judge takes no Rust.
    pub c: Option<&'static str>,
    /// The time allowed for one test.
    pub time_limit: Duration,
    /// How the judge tells a right output.
    pub comparison: Comparison,
    /// Inputs that the judge could send, smallest first, and the same on every run.
    pub tests: fn() -> Vec<Test>,
    /// The squares that answer the numbers of such an input.
    answer: fn(numbers: &[i64]) -> Vec<Grid>,
    /// What is printed for a case, counted from 0. It ends with the square, a row a line.
    layout: fn(case: usize, square: &Grid) -> String,
}

/// What a solution is written against.
#[derive(Clone, Copy, PartialEq)]
pub enum Runtime {
    /// [`judge::run`](crate::judge::run) and the calls of [`Io`](crate::judge::Io).
    Calls,
    /// [`judge::counted`](crate::judge::counted).
    Counted,
    /// [`judge::until_zero`](crate::judge::until_zero).
    UntilZero,
}

/// One square of an answer.
pub struct Case {
    /// The square itself.
    pub square: Grid,
    /// All that is printed for it.
    pub text: String,
}

/// A right answer to one input.
pub struct Answer {
    /// Its squares, in order.
    pub cases: Vec<Case>,
    /// The whole output.
    pub text: String,
}

impl Problem {
    /// The answer to `input`, which must be one that the judge could send.
    pub fn answer(&self, input: &str) -> Answer {
        let number = |word: &str| word.parse().expect("a judge sends only numbers");
        let numbers: Vec<i64> = input.split_whitespace().map(number).collect();
        let case = |(index, square)| Case { text: (self.layout)(index, &square), square };
        let cases: Vec<Case> = (self.answer)(&numbers).into_iter().enumerate().map(case).collect();
        Answer { text: cases.iter().map(|case| case.text.as_str()).collect(), cases }
    }
}

/// The square of each of `orders`, by one construction.
fn squares(build: fn(usize) -> Result<Square>, orders: &[i64]) -> Vec<Grid> {
    let square = |&order: &i64| build(order as usize)?.to_grid();
    orders.iter().map(square).collect::<Result<_>>().expect("a judge sends only legal orders")
}
