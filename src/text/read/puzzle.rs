//! Puzzles. Nearly anything may be a blank, so `A B C`, `- - -` and `# 1 6` may be rows, or a
//! title, a rule and a comment. The input is held, and each reading is tried.

use std::io::Read;

use super::framing::Framed;
use super::labels::counts_up;
use super::left_out::Noted;
use super::puzzle_margins::{self, MAX_ORDER};
use super::skip_text::{Entries, Rows};
use super::token::Token;
use super::{bad, comment};
use crate::parts::words::count;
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
    Ok(read_puzzle_noted(source)?.value)
}

/// Like [`read_puzzle`], but it refuses letters, which in a Latin square would be symbols.
pub fn read_latin_puzzle(source: impl Read) -> Result<Grid<Option<i64>>> {
    Ok(read_latin_puzzle_noted(source)?.value)
}

/// Like [`read_puzzle`], and says what it left out and what it took as blanks.
pub fn read_puzzle_noted(source: impl Read) -> Result<Noted<Grid<Option<i64>>>> {
    read(source, |letter, all| {
        // In `a 1 a` above `b 5 c`, the two `a`s may be meant to be equal.
        let times = all.iter().filter(|&&other| other == letter).count();
        let ties_cells = 1 < times && times < all.len();
        let is_numeral = "一二三四五六七八九十".contains(letter);
        ties_cells || is_numeral
    })
}

/// Like [`read_latin_puzzle`], and says what it left out and what it took as blanks.
pub fn read_latin_puzzle_noted(source: impl Read) -> Result<Noted<Grid<Option<i64>>>> {
    read(source, |_, _| true)
}

/// `has_meaning` says whether a letter, among all those of the puzzle, is more than a blank.
fn read(
    source: impl Read,
    has_meaning: fn(char, &[char]) -> bool,
) -> Result<Noted<Grid<Option<i64>>>> {
    let mut input = Vec::new();
    source
        .take(MAX_BYTES + 1)
        .read_to_end(&mut input)
        .map_err(|error| Error::io("read", &error))?;
    if input.len() as u64 > MAX_BYTES {
        return Err(ErrorKind::PastLimit.because("past the limit of 8 MiB for a puzzle"));
    }
    let Noted { value: square, mut notes } = likeliest(&input)?;
    let letters: Vec<char> = square.cells().iter().filter_map(|cell| cell.letter()).collect();
    for (number, row) in (1..).zip(square.rows()) {
        let mut own = row.iter().filter_map(|cell| cell.letter());
        if let Some(letter) = own.find(|&letter| has_meaning(letter, &letters)) {
            let why = format!("row {number}: {letter:?} may be a symbol, or tie cells together");
            return Err(ErrorKind::BadInput.because(why).and("write numbers, and ? for blanks"));
        }
    }
    notes.extend(how_it_was_read(&square));
    Ok(Noted { value: square.map(Token::number), notes })
}

/// The puzzle with every mark as a blank, unless some are likelier to be a title or a comment.
fn likeliest(input: &[u8]) -> Result<Noted<Grid<Token>>> {
    let plainer = || locate(input, Entries::Blanks).or_else(|_| locate(input, Entries::Marks));
    let as_written = match locate(input, Entries::AnyMarks) {
        Ok(as_written) => as_written,
        Err(error) => return plainer().or(Err(error)),
    };
    let square = &as_written.value;
    let has_empty_cells = square.cells().contains(&Token::Empty);
    if !square.cells().iter().any(|&cell| comment::is_sign(cell)) {
        // Above `8,1,`, where empty cells are the blanks, `A,B,C` is likelier to be a title.
        return Ok(if has_empty_cells { plainer().unwrap_or(as_written) } else { as_written });
    }
    let Ok(commented) = plainer() else { return Ok(as_written) };
    // As a row, `# 3 1` below a whole Latin puzzle would turn its `1 2 3` into a header.
    let top = commented.value.rows().next();
    let lost_top_row = top.is_some_and(counts_up) && top != square.rows().next();
    // As rows, `# 8 1 6` and two more below `8\t1` would make it a short row of order 6.
    let has_grown = square.order() > commented.value.order();
    let was_padded = has_grown && without_margins(input, Entries::AnyMarks).is_err();
    // As a row, `# 8 1 6` would make a blank of what follows the `;` in `8 1 ?;`.
    let took_margin = has_grown && marks_its_blanks(&commented.value);
    let made_up_blanks = has_empty_cells && (was_padded || took_margin);
    Ok(if lost_top_row || made_up_blanks { commented } else { as_written })
}

/// Whether a `square` has blanks, and none of them is an empty cell.
fn marks_its_blanks(square: &Grid<Token>) -> bool {
    let cells = square.cells();
    cells.iter().any(|cell| cell.number().is_none()) && !cells.contains(&Token::Empty)
}

fn locate(input: &[u8], entries: Entries) -> Result<Noted<Grid<Token>>> {
    let framed = without_margins(input, entries);
    // Whole rows under a lone cell show that cell to be framing, not a short row.
    if framed.is_ok() && Rows::new(input, entries).next()?.cells.len() == 1 {
        return framed;
    }
    let mut rows = Rows::new(input, entries);
    puzzle_margins::square(&mut rows)?.map_or(framed, |square| Ok(rows.left_out().beside(square)))
}

/// With no margins to find, a puzzle is read just as a square is.
fn without_margins(input: &[u8], entries: Entries) -> Result<Noted<Grid<Token>>> {
    let mut squares = Framed::new(Rows::new(input, entries), MAX_ORDER);
    match (squares.next()?, squares.next::<Token>()?) {
        (Some(only), None) => Ok(squares.rows.left_out().beside(only)),
        _ => Err(bad(squares.top.line, "the input holds several puzzles; give one at a time")),
    }
}

/// The note for a `square` whose blanks could have been meant as a header or a margin.
fn how_it_was_read(square: &Grid<Token>) -> Option<String> {
    let cells = square.cells();
    let has_letters = cells.iter().any(|cell| cell.letter().is_some());
    let blanks = match (has_letters, cells.contains(&Token::Empty)) {
        (true, true) => "letters and empty cells",
        (true, false) => "letters",
        (false, true) => "empty cells",
        (false, false) => return None,
    };
    let givens = count(cells.iter().filter_map(|cell| cell.number()).count(), "given");
    Some(format!("read as a puzzle of order {} with {givens}; {blanks} are blanks", square.order()))
}
