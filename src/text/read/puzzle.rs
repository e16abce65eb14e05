//! Puzzles. Nearly anything may be a blank, so `A B C` and `- - -` may be rows, or a title and a
//! rule. The input is held, and both readings are tried.

use std::io::Read;

use super::bad;
use super::cell::Cell;
use super::framing::Framed;
use super::rows::{Entries, Rows};
use super::sheet::{self, MAX_ORDER};
use crate::{Error, ErrorKind, Grid, Result};

const MAX_BYTES: u64 = 8 << 20;

/// Reads one square with blanks, up to order 32, from at most 8 MiB.
///
/// A blank is `NA`, `NaN`, `null` or `None` in any letter case, an empty cell between separators,
/// or a mark with no letter or digit in it, such as `?` or `□`. Single letters are blanks too, if
/// they all differ or are all the same. Rows parted by tabs may be short: their missing cells are
/// blanks.
///
/// ```
/// let puzzle = magic_squares::text::read_puzzle("8\t1\n\t?\n4\n".as_bytes())?;
/// assert_eq!((puzzle.order(), puzzle.cell(2, 0), puzzle.cell(2, 1)), (3, Some(Some(4)), Some(None)));
/// # Ok::<(), magic_squares::Error>(())
/// ```
pub fn read_puzzle(source: impl Read) -> Result<Grid<Option<i64>>> {
    read(source, |letter, all| {
        let times = all.iter().filter(|&&other| other == letter).count();
        let is_numeral = "一二三四五六七八九十".contains(letter);
        is_numeral || 1 < times && times < all.len()
    })
}

/// Like [`read_puzzle`], but it refuses letters, which in a Latin square would be symbols.
pub fn read_latin_puzzle(source: impl Read) -> Result<Grid<Option<i64>>> {
    read(source, |_, _| true)
}

/// `has_meaning` says whether a letter, among all those of the puzzle, is more than a blank.
fn read(source: impl Read, has_meaning: fn(char, &[char]) -> bool) -> Result<Grid<Option<i64>>> {
    let mut input = Vec::new();
    source
        .take(MAX_BYTES + 1)
        .read_to_end(&mut input)
        .map_err(|error| Error::io("read", &error))?;
    if input.len() as u64 > MAX_BYTES {
        return Err(ErrorKind::PastLimit.because("past the limit of 8 MiB for a puzzle"));
    }
    let square = match locate(&input, Entries::Signs) {
        Ok(square) if !square.cells().contains(&Cell::Empty) => square,
        // Where empty cells are the blanks, letters and marks are likelier to be a title.
        with_signs => locate(&input, Entries::Blanks).or(with_signs)?,
    };
    let letters: Vec<char> = square.cells().iter().filter_map(|cell| cell.letter()).collect();
    for (number, row) in (1..).zip(square.rows()) {
        let mut own = row.iter().filter_map(|cell| cell.letter());
        if let Some(letter) = own.find(|&letter| has_meaning(letter, &letters)) {
            let why = format!("row {number}: {letter:?} may be a symbol, or tie cells together");
            return Err(ErrorKind::BadInput.because(why).and("write numbers, and ? for blanks"));
        }
    }
    Ok(square.map(Cell::number))
}

/// With no margins to find, a puzzle is read just as a square is.
fn locate(input: &[u8], entries: Entries) -> Result<Grid<Cell>> {
    let mut squares = Framed::new(Rows::new(input, entries), MAX_ORDER);
    let framed = squares.next().and_then(|first| match (first, squares.next::<Cell>()?) {
        (Some(only), None) => Ok(only),
        _ => Err(bad(squares.top.line, "the input holds several puzzles; give one at a time")),
    });
    // Whole rows under a lone cell show that cell to be framing, not a short row.
    if framed.is_ok() && Rows::new(input, entries).next()?.cells.len() == 1 {
        return framed;
    }
    sheet::square(Rows::new(input, entries))?.map_or(framed, Ok)
}
