//! Completes partly filled squares.
//!
//! Magic and Latin puzzles share one complete search; [`forced`] does school puzzles by algebra.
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

mod forced;
mod guess;
mod model;
mod propagate;
mod search;
mod values;

pub use forced::forced;

use std::iter;
use std::time::{Duration, Instant};

use crate::{ErrorKind, Grid, Result, Shape, Square};
use model::Model;
use search::{Search, Step};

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
/// clash where the givens alone show one; [`ErrorKind::TimedOut`]; or [`ErrorKind::PastLimit`].
pub fn solutions(
    puzzle: &Grid<Option<i64>>,
    rules: Rules,
    time_limit: Option<Duration>,
) -> impl Iterator<Item = Result<Square>> + use<> {
    let (n, deadline) =
        (puzzle.order(), time_limit.and_then(|limit| Instant::now().checked_add(limit)));
    let shape = if rules == Rules::Magic { Shape::Square } else { Shape::Latin };
    let mut search = Some(Model::new(puzzle, rules).and_then(|model| match model.values {
        ..=64 => start::<1>(model),
        65..=128 => start::<2>(model),
        _ => start::<4>(model),
    }));
    let mut found_any = false;
    iter::from_fn(move || {
        let mut running = match search.take()? {
            Ok(running) => running,
            Err(error) => return Some(Err(error)),
        };
        match running(deadline) {
            Step::Solved(cells) => {
                (search, found_any) = (Some(Ok(running)), true);
                Some(Ok(Square::stored(shape, Grid::new(n, cells))))
            }
            Step::Exhausted => (!found_any).then(|| Err(no_solution())),
            Step::TimedOut => {
                Some(Err(ErrorKind::TimedOut.because("the time ran out before the search ended")))
            }
        }
    })
}

/// A search, whatever the width of its sets: each call runs it on, up to a deadline.
type Running = Box<dyn FnMut(Option<Instant>) -> Step + Send>;

fn start<const WORDS: usize>(model: Model) -> Result<Running> {
    let mut search = Search::<WORDS>::new(model)?;
    Ok(Box::new(move |deadline| search.run(deadline)))
}

fn no_solution() -> crate::Error {
    impossible("a complete search found none")
}

fn impossible(why: &str) -> crate::Error {
    ErrorKind::Impossible.because(format!("no solution: {why}"))
}
