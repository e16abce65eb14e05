//! Reads the puzzle for `magic solve`, and says how it may have been misunderstood.

use magic_squares::Grid;
use magic_squares::solve::Numbers;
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
