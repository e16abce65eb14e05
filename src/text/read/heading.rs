//! Tells the lines that hold no cells from those that do.

use super::lines::refuse_binary;
use super::number::{self, Flaw};
use super::tokens::{Bracket, Token, starts_comment};
use super::{Cell, Kind, bad};
use crate::quote::quote;
use crate::{Error, Result};

/// A line that is known by its look alone.
#[derive(PartialEq)]
pub enum Heading {
    Comment,
    /// `|---|---|`
    Rule,
    /// `, , 2` or `ans(:,:,2) =`
    Layer,
    /// `[,1] [,2]`
    ColumnLabels,
}

pub fn recognise(text: &str, line: u64, kind: Kind) -> Result<Option<Heading>> {
    let text = text.trim();
    let wraps =
        || Err(bad(line, "the grid is wrapped by columns; print it wider, or save it as CSV"));
    let mut words = text.split([' ', '\t']);
    let is_r_layer = |rest: &str| kind != Kind::Puzzle && !rest.is_empty() && !rest.contains(',');
    Ok(match words.next().unwrap_or("") {
        first if first.starts_with(|c: char| c.is_ascii_digit()) => None,
        first if starts_comment(first) || first.starts_with("```") => Some(Heading::Comment),
        "[,1]" => Some(Heading::ColumnLabels),
        first
            if first
                .strip_prefix("[,")
                .and_then(|rest| rest.strip_suffix(']'))
                .is_some_and(is_count) =>
        {
            return wraps();
        }
        "Columns" if matches!(words.nth(1), Some("through" | "and")) => return wraps(),
        first if first.contains("structure(c(") || first.starts_with("matrix(c(") => {
            return Err(bad(line, "R's code for a matrix is not read; print the matrix instead"));
        }
        first if first.contains("(:,:,") || text.starts_with("[:, :, ") => Some(Heading::Layer),
        _ if text.strip_prefix(", , ").is_some_and(is_r_layer) => Some(Heading::Layer),
        _ if is_rule(text) => Some(Heading::Rule),
        _ => None,
    })
}

fn is_count(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_rule(text: &str) -> bool {
    text.chars().all(|c| "-=+:| ".contains(c))
        && ["--", "==", ":-", "-:", "|-|", "| - | - |"].iter().any(|dashes| text.contains(dashes))
}

/// The line less R's row label, `[2,]`.
pub fn without_row_label(text: &str) -> &str {
    let labelled = text.trim_start().strip_prefix('[').and_then(|rest| rest.split_once(",]"));
    let cells = labelled.filter(|(label, _)| is_count(label)).map(|(_, cells)| cells);
    cells.and_then(|cells| cells.strip_prefix([' ', '\t'])).unwrap_or(text)
}

/// Where a grid in brackets starts, after a lead-in such as `A = np.array(`. Brackets in a title,
/// as in `Dürer (1514)` or `int a[3][3]`, hold no rows.
pub fn grid_start(tokens: &[Token]) -> Option<usize> {
    let opens_grid = |start: usize| match &tokens[start..] {
        [Token::Open(Bracket::Latex), ..] | [Token::Open(_) | Token::Call] => true,
        [Token::Open(_), Token::Open(_), rest @ ..] => {
            !matches!(rest.first(), Some(Token::Word(_)))
        }
        [Token::Open(bracket), rest @ ..] if *bracket != Bracket::Round => {
            let is_inside =
                |token: &&Token| matches!(token, Token::Cell(_) | Token::Separator(b',' | b'\t'));
            matches!(
                rest.iter().find(|token| !is_inside(token)),
                None | Some(Token::Separator(b';'))
            )
        }
        _ => false,
    };
    (0..tokens.len()).find(|&start| opens_grid(start))
}

/// Refuses a lead-in that would change the entries, as `2*` or `-` does.
pub fn refuse_arithmetic(text: &str, lead_in: &[Token], line: u64) -> Result<()> {
    let is_operator = |word: &str| word.ends_with(['*', '/', '+', '-']) && !word.ends_with("<-");
    match lead_in.iter().rfind(|token| !matches!(token, Token::Open(_))) {
        Some(token)
            if matches!(token, Token::Cell(Cell::Number(_) | Cell::Blank))
                || spelling(text, token).is_some_and(is_operator) =>
        {
            Err(bad(line, "a factor or sign stands before the grid; work it into the entries"))
        }
        _ => Ok(()),
    }
}

/// A line of words outside brackets. It is a title only if a grid starts below it.
pub struct Title {
    pub line: u64,
    /// What to say if it turns out to stand where a row should.
    pub complaint: Error,
    /// Mostly cells: perhaps a row with a slip in it.
    pub looks_like_row: bool,
    /// How many cells it would have as a row, if it has any at all.
    pub width: Option<usize>,
    /// How many columns it would span in a spreadsheet, where empty ones count too.
    pub columns: usize,
}

impl Title {
    /// A first row with a slip in it passes for a title, and leaves the grid a row short.
    pub fn explain(&self, error: &Error) -> Error {
        let complaint = &self.complaint;
        complaint.kind().because(format!("{complaint}; taking that line as a title, {error}"))
    }
}

/// Takes a line as a title, unless it is plainly a row of numbers that are not all whole.
pub fn title(text: &str, tokens: &[Token], line: u64, kind: Kind) -> Result<Title> {
    refuse_binary(text, line)?;
    let words: Vec<&str> = tokens.iter().filter_map(|token| spelling(text, token)).collect();
    let complaint = complaint(words.first().unwrap_or(&text), line, kind);
    let is_flawed_number = |word: &&str| number::parse(word) != Err(Flaw::NotANumber);
    if !words.is_empty() && words.iter().all(is_flawed_number)
        || matches!(tokens, [Token::Open(_), Token::Open(_), Token::Cell(_), ..])
    {
        return Err(complaint);
    }
    let cells = tokens
        .iter()
        .filter(|token| matches!(token, Token::Cell(cell) if *cell != Cell::Empty))
        .count();
    let looks_like_row =
        cells > words.len() || cells > 0 && kind == Kind::Puzzle && text.trim_end().contains('\t');
    let width = (cells > 0).then_some(cells + words.len());
    let columns = 1 + tokens.iter().filter(|token| matches!(token, Token::Separator(_))).count();
    Ok(Title { line, complaint, looks_like_row, width, columns })
}

pub fn spelling<'a>(text: &'a str, token: &Token) -> Option<&'a str> {
    let Token::Word(place) = token else { return None };
    Some(&text[place.start as usize..place.end as usize])
}

/// Says why `word` is no cell.
pub fn complaint(word: &str, line: u64, kind: Kind) -> Error {
    let is_letter = word.chars().count() == 1 && word.chars().all(char::is_alphabetic);
    let cause = match (number::parse(word), kind) {
        (Err(Flaw::Elision), _) => "stands for cells that were left out; print the whole grid",
        (Err(Flaw::MaybeRounded), _) => {
            "stops short of the units digit and may be rounded; print every digit"
        }
        (Err(Flaw::TooLarge), _) => "does not fit in a signed 64-bit integer",
        (_, Kind::Latin) => "is neither a whole number nor a single letter",
        (_, Kind::Puzzle) => "is neither a whole number nor a blank (? _ . * NA NaN)",
        _ if is_letter => "is not a whole number (only `check latin` reads letters)",
        _ => "is not a whole number",
    };
    refuse_binary(word, line).err().unwrap_or_else(|| bad(line, format!("{} {cause}", quote(word))))
}
