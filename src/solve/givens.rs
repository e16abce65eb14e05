//! Finds conflicts among the given numbers, or among the line sums, without any search.

use super::{Numbers, Rules, forced, impossible};
use crate::parts::line::Line;
use crate::parts::seen::first_repeat;
use crate::parts::words::{place, repeated};
use crate::{ErrorKind, Grid, Result};

/// The error says what clashes.
type Checked = std::result::Result<(), String>;

/// Checks that the givens are in range, do not repeat, and leave each line its sum.
pub fn check(puzzle: &Grid<Option<i64>>, rules: Rules, numbers: Numbers) -> Checked {
    let n = puzzle.order();
    check_range(puzzle, numbers)?;

    let mut lines = rules.lines(n).into_iter().rev();
    if rules == Rules::Magic {
        // A repeated number is named before the sums that it spoils.
        check_repeats(puzzle, 0..n * n, numbers)?;
        lines.try_for_each(|line| check_sum(puzzle, line, numbers))
    } else {
        lines.try_for_each(|line| check_repeats(puzzle, line.cells(n), numbers))
    }
}

/// Checks that the line sums of a magic puzzle can all hold, and that the cells which they force
/// are in range and do not repeat.
///
/// The search weighs one line at a time, so it is blind to a clash between several, such as four
/// rows and four columns that ask different totals of the same block of blanks.
pub fn check_line_sums(puzzle: &Grid<Option<i64>>, numbers: Numbers) -> Result<()> {
    // The ranks decide: with a step of 2, half a step is still a whole number.
    let ranks = puzzle.map(|given| numbers.rank(given?));
    check_forced(&ranks, Numbers::usual(Rules::Magic, puzzle.order())).map_err(|_| {
        let in_general =
            || impossible(&format!("with these givens, {numbers} cannot give equal sums"));
        check_forced(puzzle, numbers).err().unwrap_or_else(in_general)
    })
}

fn check_forced(puzzle: &Grid<Option<i64>>, numbers: Numbers) -> Result<()> {
    match forced(puzzle, Some(numbers.line_sum())) {
        Ok(filled) => check_range(&filled, numbers)
            .and_then(|()| check_repeats(&filled, 0..numbers.count, numbers))
            .map_err(|clash| impossible(&format!("by the line sums, {clash}"))),
        Err(error) if error.kind() == ErrorKind::Impossible => Err(error),
        // Numbers too large to work with prove nothing.
        Err(_) => Ok(()),
    }
}

fn check_range(puzzle: &Grid<Option<i64>>, numbers: Numbers) -> Checked {
    for (cell, &given) in puzzle.cells().iter().enumerate() {
        if let Some(number) = given.filter(|&number| numbers.rank(number).is_none()) {
            let is_between = (numbers.first()..numbers.last()).contains(&number);
            let fault = if is_between { "is not among the numbers" } else { "is outside" };
            return Err(format!("{number} at {} {fault} {numbers}", place(puzzle.order(), cell)));
        }
    }
    Ok(())
}

fn check_repeats(
    puzzle: &Grid<Option<i64>>,
    cells: impl Iterator<Item = usize>,
    numbers: Numbers,
) -> Checked {
    let (cells, ranks): (Vec<usize>, Vec<i64>) =
        cells.filter_map(|cell| Some((cell, numbers.rank(puzzle.cells()[cell]?)?))).unzip();
    let Some((first, second)) = first_repeat(ranks.iter().copied(), numbers.count) else {
        return Ok(());
    };
    let [here, there] = [first, second].map(|at| place(puzzle.order(), cells[at]));
    Err(repeated(numbers.at(ranks[first]), &here, &there))
}

fn check_sum(puzzle: &Grid<Option<i64>>, line: Line, numbers: Numbers) -> Checked {
    let n = puzzle.order();
    let givens: Vec<i64> = line.cells(n).filter_map(|cell| puzzle.cells()[cell]).collect();
    let total: i128 = givens.iter().copied().map(i128::from).sum();
    let wanted = i128::from(numbers.line_sum());
    // A negative number in a blank could bring the total down again.
    let is_too_large = total > wanted && numbers.first() >= 0;
    if is_too_large || givens.len() == n && total != wanted {
        return Err(format!(
            "the given numbers in {line} sum to {total}, but every line must sum to {wanted}"
        ));
    }
    Ok(())
}
