//! Completes partly filled squares.
//!
//! Magic and Latin puzzles share one complete search: strike out what cannot be, guess, and back
//! up at a dead end. Hard Latin puzzles are also searched by belief propagation, which estimates
//! the likeliest guess. [`forced`] does school puzzles by algebra.
//!
//! ```
//! use magic_squares::solve::{self, Rules};
//! use magic_squares::{Figure, text};
//!
//! let puzzle = text::read_puzzle("8 1 ?\n? ? ?\n? ? ?".as_bytes())?;
//! let square = solve::complete(&puzzle, Rules::Magic, None)?;
//! assert_eq!(square.row(2), Some(vec![4, 9, 2]));
//! # Ok::<(), magic_squares::Error>(())
//! ```

// The files, in the order in which a puzzle meets them:
//
//   numbers    says which numbers it holds, and ranks them
//   givens     refuses clashes that need no search
//   model      turns the puzzle into constraints on its blanks, each a set of `values`
//   search     shares the time between the prover and the scout
//   prover     the complete search, which guesses by `pressure`
//   scout      a second search for hard Latin puzzles, which guesses by `beliefs`
//   tree       guesses and backs up, for both of them
//   propagate  strikes out values after each guess
//
// Apart from the search:
//
//   forced     what the line sums alone force, by algebra
//   working    tells an answer as a teacher's steps

mod beliefs;
mod forced;
mod givens;
mod model;
mod numbers;
mod pressure;
mod propagate;
mod prover;
mod scout;
mod search;
mod tree;
mod values;

// Shared with the `magic` binary and the tests. They are no part of the API, and may change.
#[doc(hidden)]
pub mod working;
#[doc(hidden)]
pub use {forced::LineSums, numbers::Numbers};

pub use forced::forced;

use std::iter;
use std::time::{Duration, Instant};

use crate::parts::arithmetic::within;
use crate::parts::line::Line;
use crate::{Error, ErrorKind, Grid, Result, Shape, Square};
use model::Model;
use search::Search;

const MAX_MAGIC_ORDER: usize = 16;
const MAX_LATIN_ORDER: usize = 32;

/// What a puzzle must become.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rules {
    /// A magic square on 1..n², up to order 16.
    Magic,
    /// A Latin square on 1..n, up to order 32.
    Latin,
    /// A Latin square with each symbol once on both diagonals too.
    DiagonalLatin,
}

impl Rules {
    /// The lines that the rules speak of.
    fn lines(self, n: usize) -> Vec<Line> {
        let mut lines = Line::all(n);
        if self == Self::Latin {
            lines.truncate(2 * n);
        }
        lines
    }
}

/// One solution, the same on every run: the first of [`solutions`], or its error.
pub fn complete(
    puzzle: &Grid<Option<i64>>,
    rules: Rules,
    time_limit: Option<Duration>,
) -> Result<Square> {
    solutions(puzzle, rules, time_limit).next().unwrap_or_else(|| Err(no_solution()))
}

/// Every solution, once each, found as they are asked for. The time limit runs from this call.
///
/// # Errors
/// An error is the last item. It is [`ErrorKind::Impossible`] if there is no solution, naming the
/// clash where the givens or the line sums alone show one; [`ErrorKind::TimedOut`]; or
/// [`ErrorKind::PastLimit`].
pub fn solutions(
    puzzle: &Grid<Option<i64>>,
    rules: Rules,
    time_limit: Option<Duration>,
) -> impl Iterator<Item = Result<Square>> + use<> {
    solutions_with(Numbers::usual(rules, puzzle.order()), puzzle, rules, time_limit)
}

/// Like [`solutions`], but a magic square may hold other `numbers`. It is no part of the API.
#[doc(hidden)]
pub fn solutions_with(
    numbers: Numbers,
    puzzle: &Grid<Option<i64>>,
    rules: Rules,
    time_limit: Option<Duration>,
) -> impl Iterator<Item = Result<Square>> + use<> {
    let deadline = time_limit.and_then(|limit| Instant::now().checked_add(limit));
    let shape = if rules == Rules::Magic { Shape::Square } else { Shape::Latin };
    // `None` once the last item has been given.
    let mut search = Some(start(puzzle, rules, numbers));
    iter::from_fn(move || {
        let mut running = match search.take()? {
            Ok(running) => running,
            Err(error) => return Some(Err(error)),
        };
        let found = running(deadline).transpose()?;
        if found.is_ok() {
            search = Some(Ok(running));
        }
        Some(found.map(|grid| Square::stored(shape, grid)))
    })
}

/// A search, whatever the width of its sets: each call runs it on, up to a deadline.
type Running = Box<dyn FnMut(Option<Instant>) -> Result<Option<Grid>> + Send>;

/// Starts a search with the narrowest sets that hold the puzzle's numbers.
fn start(puzzle: &Grid<Option<i64>>, rules: Rules, numbers: Numbers) -> Result<Running> {
    let n = puzzle.order();
    let max_order = if rules == Rules::Magic { MAX_MAGIC_ORDER } else { MAX_LATIN_ORDER };
    within(n, max_order, "the order of this kind of puzzle")?;
    givens::check(puzzle, rules, numbers).map_err(|clash| impossible(&clash))?;
    match numbers.count {
        ..=64 => running(Model::<1>::new(puzzle, rules, numbers)),
        65..=128 => running(Model::<2>::new(puzzle, rules, numbers)),
        _ => running(Model::<4>::new(puzzle, rules, numbers)),
    }
}

fn running<const WORDS: usize>(model: Model<WORDS>) -> Result<Running> {
    let mut search = Search::new(model)?;
    Ok(Box::new(move |deadline| search.run(deadline)))
}

fn no_solution() -> Error {
    impossible("a complete search found none")
}

fn impossible(why: &str) -> Error {
    ErrorKind::Impossible.because(format!("no solution: {why}"))
}
