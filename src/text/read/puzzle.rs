//! Reads puzzles. Almost anything can be a blank, so `A B C` may be a row or a title, and `# 1 6`
//! may be a row or a comment. The whole input is kept in memory, and each meaning is tried.

use std::io::Read;
use std::iter;

use super::cut_square::Wanted;
use super::framing::Framed;
use super::left_out::Noted;
use super::parsed_row::Row;
use super::sheet::MAX_ORDER;
use super::skip_text::Rows;
use super::stray_row::{Beside, could_be_row};
use super::token::{Entries, Token};
use super::{bad, blanks, comment, puzzle_margins};
use crate::parts::words::count;
use crate::{Error, ErrorKind, Grid, Result};

const MAX_BYTES: u64 = 8 << 20;

/// Reads one square with blanks, up to order 32, from at most 8 MiB.
///
/// A blank is `NA`, `<NA>`, `NaN`, `null` or `None` in any letter case, LaTeX's `\cdot`, an empty
/// cell between separators, or a mark such as `?` or `□` (but not `=`). Single letters are blanks
/// too, if they all differ or are all the same. Rows separated by tabs may be short: their missing
/// cells are blanks.
///
/// A header and row labels are left out, if their corner holds a letter or a mark other than `?`,
/// and order 3 or more is left. Labels count from 0 or 1, or are different letters. But where all
/// the blanks are one stretch of the alphabet, the letters on the edges are blanks too.
///
/// A puzzle is refused if a shape such as `★` is repeated and so is another kind of blank, because
/// equal shapes may mean equal values. So is one of order 2 with an empty cell, because a
/// spreadsheet may have dropped an empty row and column.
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
    read(source, Wanted { max_order: MAX_ORDER, is_latin: false })
}

/// Like [`read_latin_puzzle`], and says what it left out and what it took as blanks.
pub fn read_latin_puzzle_noted(source: impl Read) -> Result<Noted<Grid<Option<i64>>>> {
    read(source, Wanted { max_order: MAX_ORDER, is_latin: true })
}

fn read(source: impl Read, wanted: Wanted) -> Result<Noted<Grid<Option<i64>>>> {
    let mut input = Vec::new();
    source
        .take(MAX_BYTES + 1)
        .read_to_end(&mut input)
        .map_err(|error| Error::io("read", &error))?;
    if input.len() as u64 > MAX_BYTES {
        return Err(ErrorKind::PastLimit.because("the puzzle is over the limit of 8 MiB"));
    }
    let Noted { value: mut square, mut notes, title } =
        likeliest(&input, wanted).map_err(|error| blame_a_border(&input, error))?;
    if let Some(inner) = blanks::within_labels(&square, wanted)? {
        square = inner;
        notes.push("left out the first row and the first column as labels".into());
    }
    blanks::check(&square, wanted)?;
    notes.extend(how_it_was_read(&square));
    Ok(Noted { value: square.map(Token::number), notes, title })
}

/// The puzzle with every mark as a blank, unless some are likelier to be a title or a comment.
fn likeliest(input: &[u8], wanted: Wanted) -> Result<Noted<Grid<Token>>> {
    let with = |entries| {
        let square = locate(input, entries, wanted)?;
        check_text(input, entries, &square.value).map(|()| square)
    };
    let plainer = || with(Entries::Blanks).or_else(|_| with(Entries::Marks));
    let as_written = with(Entries::AnyMarks);
    let cells = as_written.as_ref().map_or(&[][..], |square| square.value.cells());
    // Above `8,1,`, where empty cells are the blanks, `A,B,C` is likelier to be a title.
    let has_sign = comment::SIGNS.iter().any(|&sign| cells.contains(&Token::Mark(sign)));
    let may_have_title = cells.contains(&Token::Empty) && !has_sign;
    if as_written.is_ok() && !may_have_title {
        return as_written;
    }
    let Ok(square) = plainer() else { return as_written };
    check_comments(input, square.value.cells())?;
    Ok(square)
}

/// The rows of `input` up to its end or its first error. The last has no cells, only text above it.
fn all_rows(input: &[u8], entries: Entries) -> impl Iterator<Item = Result<Row>> {
    let mut rows = Rows::new(input, entries);
    iter::successors(Some(rows.next()), move |last| {
        last.as_ref().is_ok_and(|row| !row.cells.is_empty()).then(|| rows.next())
    })
}

/// Refuses the `square` that was read with these `entries`, if a row of it was left out as text.
fn check_text(input: &[u8], entries: Entries, square: &Grid<Token>) -> Result<()> {
    let beside = Beside::Puzzle(square, entries);
    for row in all_rows(input, entries) {
        if let Some(text) = row?.text_above.iter().find(|text| could_be_row(text, beside)) {
            let advice = "this line looks like a row, so remove any label or remark from it";
            return Err(text.complaint().and(advice));
        }
    }
    Ok(())
}

/// Below `8 # #`, the line `# 9 2` must not be lost as a comment. `cells` are those that were read.
fn check_comments(input: &[u8], cells: &[Token]) -> Result<()> {
    for sign in comment::SIGNS.into_iter().filter(|&sign| cells.contains(&Token::Mark(sign))) {
        for row in all_rows(input, Entries::AnyMarks) {
            let Row { cells, line, .. } = row?;
            if cells.first() == Some(&Token::Mark(sign)) {
                let why =
                    format!("{sign:?} is a blank in other rows, but here it may start a comment");
                return Err(bad(line, why).and(blanks::ONLY_NUMBERS));
            }
        }
    }
    Ok(())
}

/// Explains the `error` by a line such as `|___|___|___|`, which passes for a row of blanks.
fn blame_a_border(input: &[u8], error: Error) -> Error {
    let is_drawn = |line: &str| line.contains("_|_") && line.chars().all(|c| "_| \t".contains(c));
    match all_rows(input, Entries::AnyMarks).flatten().find(|row| is_drawn(&row.whole_line)) {
        Some(border) if error.kind() == ErrorKind::BadInput => {
            let why = "these underscores may be a border; if so, remove every line like this one";
            bad(border.line, why).and(format!("if they are blanks, the problem is on {error}"))
        }
        _ => error,
    }
}

fn locate(input: &[u8], entries: Entries, wanted: Wanted) -> Result<Noted<Grid<Token>>> {
    let framed = without_margins(Framed::new(Rows::new(input, entries), wanted));
    // Whole rows under a lone cell show that cell to be framing, not a short row.
    if framed.is_ok() && Rows::new(input, entries).next()?.cells.len() == 1 {
        return framed;
    }
    let mut rows = Rows::new(input, entries);
    puzzle_margins::square(&mut rows, wanted)?
        .map_or(framed, |square| Ok(rows.parser.left_out.beside(square)))
}

/// With no margins to find, a puzzle is read just as a square is.
fn without_margins(mut squares: Framed<&[u8]>) -> Result<Noted<Grid<Token>>> {
    match (squares.next()?, squares.next::<Token>()?) {
        (Some(only), None) => Ok(squares.rows.parser.left_out.beside(only)),
        _ => Err(bad(squares.top.line, "the input has several puzzles; give one at a time")),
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
