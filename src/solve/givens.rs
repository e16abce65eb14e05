//! Finds conflicts among the given numbers, or among the line sums, without any search.

use super::{Rules, forced, impossible, line_sum};
use crate::parts::line::Line;
use crate::parts::seen::first_repeat;
use crate::parts::words::{out_of_range, place, repeated};
use crate::{ErrorKind, Grid, Result};

/// The error says what clashes.
type Checked = std::result::Result<(), String>;

/// Checks that the givens are in range, do not repeat, and leave each line its sum.
pub fn check(puzzle: &Grid<Option<i64>>, rules: Rules) -> Checked {
    let n = puzzle.order();
    let largest = rules.largest_number(n);
    check_range(puzzle, largest)?;

    let mut lines = rules.lines(n).into_iter().rev();
    if rules == Rules::Magic {
        // A repeated number is named before the sums that it spoils.
        check_repeats(puzzle, 0..n * n, largest)?;
        lines.try_for_each(|line| check_sum(puzzle, line))
    } else {
        lines.try_for_each(|line| check_repeats(puzzle, line.cells(n), largest))
    }
}

/// Checks that the line sums of a magic puzzle can all hold, and that the cells which they force
/// are in range and do not repeat.
///
/// The search weighs one line at a time, so it is blind to a clash between several, such as four
/// rows and four columns that ask different totals of the same block of blanks.
pub fn check_line_sums(puzzle: &Grid<Option<i64>>) -> Result<()> {
    let n = puzzle.order();
    match forced(puzzle, Some(line_sum(n))) {
        Ok(filled) => check_range(&filled, n * n)
            .and_then(|()| check_repeats(&filled, 0..n * n, n * n))
            .map_err(|clash| impossible(&format!("by the line sums, {clash}"))),
        Err(error) if error.kind() == ErrorKind::Impossible => Err(error),
        // Numbers too large to work with prove nothing.
        Err(_) => Ok(()),
    }
}

fn check_range(puzzle: &Grid<Option<i64>>, largest: usize) -> Checked {
    for (cell, &given) in puzzle.cells().iter().enumerate() {
        if let Some(number) = given.filter(|number| !(1..=largest as i64).contains(number)) {
            return Err(out_of_range(number, &place(puzzle.order(), cell), largest));
        }
    }
    Ok(())
}

fn check_repeats(
    puzzle: &Grid<Option<i64>>,
    cells: impl Iterator<Item = usize>,
    largest: usize,
) -> Checked {
    let (cells, numbers): (Vec<usize>, Vec<i64>) =
        cells.filter_map(|cell| Some((cell, puzzle.cells()[cell]?))).unzip();
    let Some((first, second)) = first_repeat(numbers.iter().copied(), largest) else {
        return Ok(());
    };
    let [here, there] = [first, second].map(|at| place(puzzle.order(), cells[at]));
    Err(repeated(numbers[first], &here, &there))
}

fn check_sum(puzzle: &Grid<Option<i64>>, line: Line) -> Checked {
    let n = puzzle.order();
    let numbers: Vec<i64> = line.cells(n).filter_map(|cell| puzzle.cells()[cell]).collect();
    let (total, wanted) = (numbers.iter().sum::<i64>(), line_sum(n));
    let is_full = numbers.len() == n;
    if total > wanted || is_full && total < wanted {
        return Err(format!(
            "the given numbers in {line} sum to {total}, but every line must sum to {wanted}"
        ));
    }
    Ok(())
}
