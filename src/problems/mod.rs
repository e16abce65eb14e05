//! Lists the problems. `magic show`, `bundle`, `judge`, `cases` and the tests all read this list.
//!
//! An entry takes its answers from the library's constructions, while a solution holds its own
//! formula, so each checks the other.

mod comparison;
mod layout;
mod limits;
mod site;
pub(crate) mod standard;
mod statement;
mod test;

// One file a problem.
mod cf259b;
mod hdu1998;
mod hdu2183;
mod luogu2615;
mod uva1266;
mod yuki217;

pub use comparison::Comparison;
pub use limits::Limits;
pub use site::{Language, Leniency, Site, System};
pub use standard::Standard;
pub use statement::Statement;
pub use test::{Framing, Purpose, Test};

pub(crate) use comparison::{as_integer, as_square, differ_only_in_spacing, tokens};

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

/// A judge's problem.
pub struct Problem {
    /// The name of its binary, and of its folders of golden files.
    pub name: &'static str,
    /// The site that sets it.
    pub site: Site,
    /// What that site calls it.
    pub number: &'static str,
    /// Where its statement is.
    pub address: &'static str,
    /// What it asks.
    pub statement: Statement,
    /// What one test may take.
    pub limits: Limits,
    /// What stands round the cases of an input.
    pub framing: Framing,
    /// Whether the numbers are placed one after another, so that the least one out of place shows
    /// where a solution went wrong.
    pub is_a_walk: bool,
    /// How the judge tells a right output.
    pub comparison: Comparison,
    /// Inputs that the judge could send, smallest first, and the same on every run.
    pub tests: fn() -> Vec<Test>,
    /// The squares that answer the numbers of such an input.
    answer: fn(numbers: &[i64]) -> Vec<Grid>,
    /// What is printed for a case, counted from 0. It ends with the square, a row a line.
    layout: fn(case: usize, square: &Grid) -> String,
}

/// One square of an answer.
#[derive(Clone)]
pub struct Case {
    /// The square itself.
    pub square: Grid,
    /// All that is printed for it.
    pub text: String,
}

/// A right answer to one input.
#[derive(Clone)]
pub struct Answer {
    /// Its squares, in order.
    pub cases: Vec<Case>,
    /// The whole output.
    pub text: String,
}

impl Problem {
    /// The problem that people mean by `typed`: its number, with or without its site, in any
    /// letter case and punctuation. So `luogu2615`, `Luogu P2615`, `p2615` and `2615` are one.
    pub fn named(typed: &str) -> Option<&'static Self> {
        PROBLEMS.iter().find(|problem| problem.names().contains(&plain(typed)))
    }

    fn names(&self) -> Vec<String> {
        let short_site = self.name.split(char::is_numeric).next().unwrap_or_default();
        let short_number = self.number.trim_start_matches(|c: char| !c.is_numeric());
        let mut names = vec![plain(self.name)];
        for site in ["", short_site, self.site.name] {
            names.extend([self.number, short_number].map(|number| plain(site) + &plain(number)));
        }
        names
    }

    /// The most lenient way in which its site may compare.
    pub(crate) fn lenient_comparison(&self) -> Comparison {
        self.site.leniency.map_or(self.comparison, |leniency| leniency.comparison)
    }

    /// The answer to `input`, which must be one that the judge could send.
    pub fn answer(&self, input: &str) -> Answer {
        let number = |word: &str| word.parse().expect("a judge sends only numbers");
        let numbers: Vec<i64> = input.split_whitespace().map(number).collect();
        let case = |(index, square)| Case { text: (self.layout)(index, &square), square };
        let cases: Vec<Case> = (self.answer)(&numbers).into_iter().enumerate().map(case).collect();
        Answer { text: cases.iter().map(|case| case.text.as_str()).collect(), cases }
    }
}

/// The letters and digits of `name`, in lower case.
fn plain(name: &str) -> String {
    name.to_lowercase().matches(char::is_alphanumeric).collect()
}

/// The square of each of `orders`, by one construction.
fn squares(build: fn(usize) -> Result<Square>, orders: &[i64]) -> Vec<Grid> {
    let square = |&order: &i64| build(order as usize)?.to_grid();
    orders.iter().map(square).collect::<Result<_>>().expect("a judge sends only legal orders")
}
