//! Solves school puzzles. It finds the cells that the line sums alone decide.
//!
//! The unknowns are the blanks and perhaps the line sum. Every integer completion is one
//! particular completion plus whole multiples of some *moves*. At first no line is looked at: the
//! unknowns are 0, and each has a move that adds 1 to it.
//!
//! A line's *excess* is its total less the line sum. For each line in turn, Euclid's algorithm
//! combines the moves until only one changes that excess. That move is used up to bring the excess
//! to 0, which takes a whole multiple of it or cannot be done. The other moves leave this line and
//! all earlier ones balanced. At the end, a cell is forced if no move that is left touches it.

use std::mem;

use super::{MAX_MAGIC_ORDER, impossible};
use crate::parts::arithmetic::within;
use crate::parts::line::Line;
use crate::parts::words::place;
use crate::{Error, ErrorKind, Grid, Result};

/// Fills in the cells that have one value in every magic completion, up to order 16. Entries may
/// be any integers, and may repeat. `sum` is the line sum, if it is given.
///
/// # Errors
/// [`ErrorKind::Impossible`] if there is no completion in integers, and [`ErrorKind::PastLimit`]
/// if a forced cell does not fit in an `i64`.
///
/// ```
/// use magic_squares::{solve, text};
///
/// let puzzle = text::read_puzzle("8 ? ?\n? ? ?\n? ? 2".as_bytes())?;
/// let forced = solve::forced(&puzzle, None)?;
/// assert_eq!(forced.rows().nth(1), Some(&[None, Some(5), None][..]));
/// # Ok::<(), magic_squares::Error>(())
/// ```
pub fn forced(puzzle: &Grid<Option<i64>>, sum: Option<i64>) -> Result<Grid<Option<i64>>> {
    let (n, completions) = (puzzle.order(), Completions::balanced(puzzle, sum)?);
    let cells = (0..n * n).map(|cell| completions.forced_cell(cell));
    Ok(Grid::new(n, cells.collect::<Result<_>>()?))
}

/// The line sums that the givens of a puzzle allow, where its blanks may hold any integers.
pub struct LineSums {
    one: i128,
    /// The others differ from that one by the multiples of this.
    period: i128,
}

impl LineSums {
    /// It fails if they allow none.
    pub fn of(puzzle: &Grid<Option<i64>>) -> Result<Self> {
        let mut completions = Completions::balanced(puzzle, None)?;
        let entry = completions.line_sum_entry();
        let lever = completions.take_only_lever(|_, change| Ok(change[entry]))?;
        let period = lever.map_or(0, |lever| lever.effect);
        Ok(Self { one: completions.particular[entry], period })
    }

    /// Whether `sum` is one of them.
    pub fn allows(&self, sum: i64) -> bool {
        let remainder = |number: i128| number.checked_rem_euclid(self.period).unwrap_or(number);
        remainder(sum.into()) == remainder(self.one)
    }

    /// The line sum, if the givens decide it.
    pub fn only(&self) -> Option<i64> {
        self.one.try_into().ok().filter(|_| self.period == 0)
    }
}

/// A number for each cell, then one for the line sum.
type Vector = Vec<i128>;

/// A move, and what it adds to the excess of the line in hand, or to the line sum.
struct Lever {
    change: Vector,
    effect: i128,
}

/// All the ways to balance the lines looked at so far.
struct Completions {
    order: usize,
    particular: Vector,
    moves: Vec<Vector>,
}

impl Completions {
    fn new(puzzle: &Grid<Option<i64>>, sum: Option<i64>) -> Self {
        let known = [puzzle.cells(), &[sum]].concat();
        let add_one_to = |unknown: usize| {
            let mut change = vec![0; known.len()];
            change[unknown] = 1;
            change
        };
        Self {
            order: puzzle.order(),
            particular: known.iter().map(|number| number.unwrap_or(0).into()).collect(),
            moves: (0..known.len()).filter(|&at| known[at].is_none()).map(add_one_to).collect(),
        }
    }

    /// Those in which every line has the line sum.
    fn balanced(puzzle: &Grid<Option<i64>>, sum: Option<i64>) -> Result<Self> {
        let n = puzzle.order();
        within(n, MAX_MAGIC_ORDER, "the order of this kind of puzzle")?;

        // The fullest lines first, so that a clash is found where people would see it.
        let is_blank = |&at: &usize| puzzle.cells()[at].is_none();
        let mut lines = Line::all(n);
        lines.sort_by_cached_key(|line| line.cells(n).filter(is_blank).count());

        let mut completions = Self::new(puzzle, sum);
        lines.into_iter().try_for_each(|line| completions.balance(line))?;
        Ok(completions)
    }

    /// Keeps only the completions in which `line` has the line sum.
    fn balance(&mut self, line: Line) -> Result<()> {
        let excess = self.excess(&self.particular, line)?;
        let why_not = match self.take_only_lever(|all, change| all.excess(change, line))? {
            Some(lever) if excess % lever.effect == 0 => {
                return subtract(&mut self.particular, &lever.change, excess / lever.effect);
            }
            Some(_) => format!("{line} needs fractions to have the same sum as the other lines"),
            None if excess == 0 => return Ok(()),
            None => match self.forced_entry(self.line_sum_entry()) {
                Some(line_sum) => {
                    let total = line_sum.checked_add(excess).ok_or_else(overflow)?;
                    format!("{line} has to sum to {total}, but the line sum is {line_sum}")
                }
                None => format!("{line} always differs from the line sum by {excess}"),
            },
        };
        Err(impossible(&why_not))
    }

    /// Combines the moves until at most one has an `effect`, and takes that one out.
    fn take_only_lever(
        &mut self,
        effect: impl Fn(&Self, &Vector) -> Result<i128>,
    ) -> Result<Option<Lever>> {
        let mut kept: Option<Lever> = None;
        for change in mem::take(&mut self.moves) {
            let mut lever = Lever { effect: effect(self, &change)?, change };
            if let Some(kept) = &mut kept {
                cancel(&mut lever, kept)?;
            }
            if lever.effect == 0 {
                self.moves.push(lever.change);
            } else {
                kept = Some(lever);
            }
        }
        Ok(kept)
    }

    fn excess(&self, vector: &Vector, line: Line) -> Result<i128> {
        let mut entries = line.cells(self.order).map(|cell| vector[cell]);
        let total = entries.try_fold(0, i128::checked_add).ok_or_else(overflow)?;
        total.checked_sub(vector[self.line_sum_entry()]).ok_or_else(overflow)
    }

    fn line_sum_entry(&self) -> usize {
        self.order * self.order
    }

    /// An entry of the vectors, if it is the same in every completion.
    fn forced_entry(&self, at: usize) -> Option<i128> {
        self.moves.iter().all(|change| change[at] == 0).then_some(self.particular[at])
    }

    fn forced_cell(&self, cell: usize) -> Result<Option<i64>> {
        let Some(number) = self.forced_entry(cell) else { return Ok(None) };
        i64::try_from(number).map(Some).map_err(|_| {
            let cell = place(self.order, cell);
            let why = format!("{cell} is forced to {number}, which does not fit in 64 bits");
            ErrorKind::PastLimit.because(why)
        })
    }
}

/// Euclid's algorithm: leaves `lever` with no effect, and `kept` with the greatest common divisor
/// of the two. Each step can be undone, so together they still reach all that they did.
fn cancel(lever: &mut Lever, kept: &mut Lever) -> Result<()> {
    while lever.effect != 0 {
        subtract(&mut lever.change, &kept.change, lever.effect / kept.effect)?;
        lever.effect %= kept.effect;
        if lever.effect != 0 {
            mem::swap(lever, kept);
        }
    }
    Ok(())
}

fn subtract(vector: &mut Vector, change: &Vector, times: i128) -> Result<()> {
    // A move touches few cells, and checked multiplication is slow.
    for (entry, &step) in vector.iter_mut().zip(change).filter(|&(_, &step)| step != 0) {
        let amount = step.checked_mul(times).ok_or_else(overflow)?;
        *entry = entry.checked_sub(amount).ok_or_else(overflow)?;
    }
    Ok(())
}

fn overflow() -> Error {
    ErrorKind::PastLimit.because("the calculation needs numbers of more than 128 bits")
}
