//! Reads the puzzle for `magic solve`, and says how it may have been misunderstood.

use magic_squares::Grid;
use magic_squares::solve::{self, Numbers};
use magic_squares::text::{self, Noted};

use crate::failure::{Failure, Outcome, Status, note};
use crate::hints;
use crate::streams::Input;

/// A square whose blanks are `None`.
pub type Puzzle = Grid<Option<i64>>;

/// What a puzzle is to become, which decides whether a letter in it can be a blank.
#[derive(Clone, Copy)]
pub enum Family {
    Square,
    Latin,
}

/// Reads the puzzle, and says what was left out and what was taken as blanks.
pub fn read(input: Input, family: Family) -> Outcome<Noted<Puzzle>> {
    let read = match family {
        Family::Square => text::read_puzzle_noted(input.source)?,
        Family::Latin => text::read_latin_puzzle_noted(input.source)?,
    };
    read.notes.iter().for_each(|line| note(line));
    Ok(read)
}

/// Refuses a magic puzzle whose title asks for another sum than these `numbers` give.
pub fn check_stated_sums(read: &Noted<Puzzle>, numbers: Numbers) -> Outcome {
    let line_sum = numbers.line_sum();
    // A smaller one may be the last of the numbers, or that of an exercise.
    let may_be_a_sum = |number: i64| number > numbers.last() || number < numbers.first().min(0);
    let mut stated = read.stated_sums.iter();
    let Some(other) = stated.find(|it| may_be_a_sum(it.number) && it.number != line_sum) else {
        return Ok(());
    };
    let (place, sum) = (&other.place, other.number);
    Err(Failure::usage(format!(
        "{place} seems to ask for the sum {sum}, but the numbers {numbers} give {line_sum}; name \
         your numbers with --from and --step, or use --any-numbers --sum {sum}; if {sum} is not \
         the sum of a line, remove that text"
    )))
}

/// Many school puzzles are not on 1..n², which is easy to overlook. `written` still has its zeros.
pub fn suggest_other_numbers(
    mut failure: Failure,
    written: &Puzzle,
    puzzle: &Puzzle,
    numbers: Numbers,
) -> Failure {
    let mut givens = puzzle.cells().iter().flatten().peekable();
    if failure.status != Status::No || givens.peek().is_none() {
        return failure;
    }
    if givens.any(|&given| numbers.rank(given).is_none()) {
        failure = failure.and("if the puzzle has other numbers, name them with --from and --step");
    }
    let zeros = if written == puzzle { "" } else { "write ? for each 0 and " };
    let advice = format!(
        "there is a solution if any integers are allowed, so {zeros}use `magic solve --any-numbers`"
    );
    if solve::forced(puzzle, None).is_ok() { failure.and(&advice) } else { failure }
}

/// Adds to a "no" how the puzzle may have been misunderstood.
pub fn hinted(failure: Failure, puzzle: &Puzzle) -> Failure {
    let no_blank = "the puzzle has no blank; if spaces or zeros mean blanks, write ? instead";
    let is_full = !puzzle.cells().contains(&None);
    match hints::framing(puzzle, |cell| cell).or(is_full.then_some(no_blank)) {
        Some(hint) if failure.status == Status::No => failure.and(hint),
        _ => failure,
    }
}

pub fn zeros_as_blanks(puzzle: &Puzzle, numbers: Numbers) -> Puzzle {
    let has_spare_zeros = puzzle.cells().contains(&Some(0)) && numbers.rank(0).is_none();
    if puzzle.cells().contains(&None) || !has_spare_zeros {
        return puzzle.clone();
    }
    note("no blank is marked, so each 0 is read as a blank");
    puzzle.map(|cell| cell.filter(|&number| number != 0))
}
