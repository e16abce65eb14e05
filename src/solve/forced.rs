//! School puzzles: what the line sums alone force.
//!
//! All integer completions are one completion plus integer multiples of some *moves*. At first
//! each blank is a move. For each line, Euclid's algorithm combines the moves until only one
//! changes that line's balance; that one is used up to balance it, which takes a whole multiple
//! of it or cannot be done. A cell is forced if no remaining move touches it.

use super::{MAX_MAGIC_ORDER, impossible};
use crate::parts::arithmetic::within;
use crate::parts::line::Line;
use crate::parts::words::place;
use crate::{Error, ErrorKind, Grid, Result};

/// A number for each cell, then one for the line sum.
type Vector = Vec<i128>;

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
    let n = puzzle.order();
    within(n, MAX_MAGIC_ORDER, "the order of this kind of puzzle")?;
    let known = [puzzle.cells(), &[sum]].concat();
    let mut completion: Vector = known.iter().map(|cell| cell.unwrap_or(0).into()).collect();
    let unit = |blank: usize| (0..known.len()).map(|at| i128::from(at == blank)).collect();
    let mut moves: Vec<Vector> =
        (0..known.len()).filter(|&at| known[at].is_none()).map(unit).collect();
    let is_forced = |moves: &[Vector], at: usize| moves.iter().all(|change| change[at] == 0);

    // The fullest lines first, so that a clash is found where people would see it.
    let mut lines = Line::all(n);
    lines.sort_by_key(|line| line.cells(n).filter(|&cell| known[cell].is_none()).count());
    for line in lines {
        let excess = |vector: &Vector| {
            let total =
                line.cells(n).try_fold(0i128, |total, cell| total.checked_add(vector[cell]));
            total.and_then(|total| total.checked_sub(vector[n * n])).ok_or_else(overflow)
        };
        let off_by = excess(&completion)?;
        match take_only_move(&mut moves, excess)? {
            Some((change, step)) if off_by % step == 0 => {
                subtract(&mut completion, &change, off_by / step)?
            }
            Some(_) => {
                return Err(impossible(&format!(
                    "{line} can only match the other lines with fractions"
                )));
            }
            None if off_by == 0 => {}
            None if is_forced(&moves, n * n) => {
                let wanted = completion[n * n];
                let total = wanted.checked_add(off_by).ok_or_else(overflow)?;
                return Err(impossible(&format!(
                    "{line} has to sum to {total}, but the line sum is {wanted}"
                )));
            }
            None => {
                return Err(impossible(&format!("{line} is always off the line sum, by {off_by}")));
            }
        }
    }
    let cell = |at: usize| {
        let too_large = |_| {
            ErrorKind::PastLimit.because(format!(
                "{} is forced to {}, which does not fit in 64 bits",
                place(n, at),
                completion[at]
            ))
        };
        is_forced(&moves, at).then(|| i64::try_from(completion[at]).map_err(too_large)).transpose()
    };
    Ok(Grid::new(n, (0..n * n).map(cell).collect::<Result<_>>()?))
}

/// Combines `moves` until at most one has any `effect`, and takes that one out, with its effect.
fn take_only_move(
    moves: &mut Vec<Vector>,
    effect: impl Fn(&Vector) -> Result<i128>,
) -> Result<Option<(Vector, i128)>> {
    let mut pivot: Option<(Vector, i128)> = None;
    for mut change in std::mem::take(moves) {
        let mut step = effect(&change)?;
        while step != 0 {
            let Some((least, least_step)) = &mut pivot else { break };
            subtract(&mut change, least, step / *least_step)?;
            step %= *least_step;
            if step != 0 {
                std::mem::swap(least, &mut change);
                std::mem::swap(least_step, &mut step);
            }
        }
        if step == 0 { moves.push(change) } else { pivot = Some((change, step)) }
    }
    Ok(pivot)
}

fn subtract(vector: &mut Vector, change: &Vector, times: i128) -> Result<()> {
    vector.iter_mut().zip(change).try_for_each(|(entry, by)| {
        *entry = by.checked_mul(times).and_then(|by| entry.checked_sub(by)).ok_or_else(overflow)?;
        Ok(())
    })
}

fn overflow() -> Error {
    ErrorKind::PastLimit.because("the working needs numbers of more than 128 bits")
}
