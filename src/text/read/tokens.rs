//! Splits a line into cells, separators, brackets and other words.

use std::ops::Range;

use super::{Cell, Kind, number};

const BLANK_MARKS: [&str; 8] = ["?", "_", ".", "*", "NA", "NaN", "null", "None"];

/// How many characters on a quote or a LaTeX argument must close, to count as one.
const MAX_ENCLOSED: usize = 500;

/// LaTeX commands that only affect the look of a table.
const DECORATIONS: [&str; 11] = [
    "hline",
    "toprule",
    "midrule",
    "bottomrule",
    "centering",
    "displaystyle",
    "quad",
    "[",
    "]",
    "(",
    ")",
];

#[derive(Clone, PartialEq)]
pub enum Token {
    Cell(Cell),
    Separator(u8),
    Open(Bracket),
    Close(Bracket),
    /// The `(` of `array(`.
    Call,
    /// LaTeX's `\\`.
    RowBreak,
    /// A key of a JSON object.
    Key {
        is_centre: bool,
    },
    /// Anything else, as its place in the line.
    Word(Range<u32>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Bracket {
    Square,
    Curly,
    Round,
    /// `\begin{matrix}` and its kin.
    Latex,
}

/// Which bytes end a word.
static ENDS_WORD: [bool; 256] = {
    let (mut table, mut rest) = ([false; 256], b" \t,;|&[]{}()\\$".as_slice());
    while let [byte, others @ ..] = rest {
        table[*byte as usize] = true;
        rest = others;
    }
    table
};

pub fn tokenize(text: &str, kind: Kind, tokens: &mut Vec<Token>) {
    tokens.clear();
    let (bytes, mut at) = (text.as_bytes(), 0);
    while let Some(&byte) = bytes.get(at) {
        if byte == b' ' {
            at += 1;
        } else if let Some((number, length)) = short_number(&bytes[at..]) {
            tokens.push(Token::Cell(Cell::Number(number)));
            at += length;
        } else {
            let (token, end) = other_token(text, at, kind);
            tokens.extend(token);
            at = end;
        }
    }
}

/// Takes a line of nothing but spaces and short numbers straight to `cells`, which stays empty if
/// the line holds anything else. Large inputs are mostly such lines.
pub fn plain_row(text: &str, cells: &mut Vec<Cell>) -> bool {
    let mut rest = text.as_bytes();
    loop {
        while let [b' ', after @ ..] = rest {
            rest = after;
        }
        let Some((number, length)) = short_number(rest) else { break };
        cells.push(Cell::Number(number));
        rest = &rest[length..];
    }
    if !rest.is_empty() {
        cells.clear();
    }
    rest.is_empty()
}

/// A word of 1 to 18 digits, and its length.
#[inline(always)]
fn short_number(bytes: &[u8]) -> Option<(i64, usize)> {
    let (number, length) = number::leading(bytes)?;
    bytes.get(length).is_none_or(|&next| ENDS_WORD[usize::from(next)]).then_some((number, length))
}

/// The token that starts `at`, unless it means nothing, and where it ends.
fn other_token(text: &str, at: usize, kind: Kind) -> (Option<Token>, usize) {
    let previous = text[..at].bytes().next_back();
    let token = match text.as_bytes()[at] {
        separator @ (b'\t' | b',' | b';' | b'|' | b'&') => Token::Separator(separator),
        b'(' if previous.is_some_and(|byte| byte.is_ascii_alphanumeric()) => Token::Call,
        b'(' => Token::Open(Bracket::Round),
        b'[' => Token::Open(Bracket::Square),
        b'{' => Token::Open(Bracket::Curly),
        b')' => Token::Close(Bracket::Round),
        b']' => Token::Close(Bracket::Square),
        b'}' => Token::Close(Bracket::Curly),
        b'$' => return (None, at + 1),
        // With a tab after it, the mark may stand for a cell.
        b'#' | b'%' | b'/'
            if matches!(previous, Some(b' ' | b'\t'))
                && starts_comment(&text[at..])
                && !text[at..].contains('\t') =>
        {
            return (None, text.len());
        }
        b'\\' => return latex(text, at),
        _ => {
            let (token, end) = quoted(text, at, kind).unwrap_or_else(|| {
                let length = text[at..].bytes().position(|byte| ENDS_WORD[usize::from(byte)]);
                let end = length.map_or(text.len(), |length| at + length);
                (word(text, at..end, kind), end)
            });
            return (Some(token), end);
        }
    };
    (Some(token), at + 1)
}

pub fn starts_comment(text: &str) -> bool {
    let starts_with = |marks: &[&str]| marks.iter().any(|mark| text.starts_with(mark));
    let spreadsheet_errors = ["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!"];
    starts_with(&["#", "%", "//"]) && !starts_with(&spreadsheet_errors)
}

/// A cell in quotes or in numpy's `np.int64(…)`, or a JSON key.
fn quoted(text: &str, at: usize, kind: Kind) -> Option<(Token, usize)> {
    let quotes =
        [("\"", '"'), ("'", '\''), ("np.int64(", ')'), ("np.int32(", ')'), ("np.float64(", ')')];
    let (open, close) = quotes.into_iter().find(|(open, _)| text[at..].starts_with(open))?;
    let start = at + open.len();
    let (length, _) = text[start..].char_indices().take(MAX_ENCLOSED).find(|&(_, c)| c == close)?;
    let inner = &text[start..][..length];
    let end = start + inner.len() + 1;
    if let Some(value) = text[end..].trim_start_matches(' ').strip_prefix(':') {
        return Some((
            Token::Key { is_centre: matches!(inner, "centre" | "center") },
            text.len() - value.len(),
        ));
    }
    let start = end - 1 - inner.trim_start().len();
    Some((word(text, start..start + inner.trim().len(), kind), end))
}

fn word(text: &str, place: Range<usize>, kind: Kind) -> Token {
    let word = &text[place.clone()];
    let mut characters = word.chars();
    Token::Cell(match (number::parse(word), characters.next()) {
        (Ok(number), _) => Cell::Number(number),
        (_, None) => Cell::Empty,
        _ if BLANK_MARKS.iter().any(|mark| mark.eq_ignore_ascii_case(word)) => Cell::Blank,
        (_, Some(letter))
            if kind == Kind::Latin && letter.is_alphabetic() && characters.next().is_none() =>
        {
            Cell::Letter(letter)
        }
        _ => return Token::Word(place.start as u32..place.end as u32),
    })
}

fn latex(text: &str, at: usize) -> (Option<Token>, usize) {
    let (name, mut rest) = command(&text[at + 1..]);
    let token = match name {
        "\\" => {
            // `\\[2pt]` adds space; a `[` that holds a number or a list is a bracket.
            rest = group(rest, '[', ']')
                .filter(|(gap, _)| gap.ends_with(char::is_alphabetic))
                .map_or(rest, |(_, after)| after);
            Some(Token::RowBreak)
        }
        "cr" => Some(Token::RowBreak),
        "label" | "caption" | "tag" => {
            rest = group(rest, '{', '}').map_or(rest, |(_, after)| after);
            None
        }
        "left" | "right" => {
            // Its delimiter is one character, or a command such as `\{`.
            rest = command(rest.strip_prefix('\\').unwrap_or(rest)).1;
            None
        }
        "begin" | "end" => {
            let (environment, after) = group(rest, '{', '}').unwrap_or(("", rest));
            rest = group(after, '[', ']').map_or(after, |(_, after)| after);
            let has_columns = matches!(environment, "array" | "tabular");
            if has_columns && name == "begin" {
                rest = group(rest.trim_start(), '{', '}').map_or(rest, |(_, after)| after);
            }
            let bracket = if name == "begin" { Token::Open } else { Token::Close };
            (has_columns || environment.contains("matrix")).then(|| bracket(Bracket::Latex))
        }
        _ if DECORATIONS.contains(&name) => None,
        _ => Some(Token::Word(at as u32..(text.len() - rest.len()) as u32)),
    };
    (token, text.len() - rest.len())
}

/// Splits off a command's name: a run of letters, or else one character.
fn command(text: &str) -> (&str, &str) {
    let letters = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    text.split_at(letters.max(text.chars().next().map_or(0, char::len_utf8)))
}

/// Splits off a command's argument.
fn group(text: &str, open: char, close: char) -> Option<(&str, &str)> {
    let (inner, mut depth) = (text.strip_prefix(open)?, 1);
    let (end, _) = inner.char_indices().take(MAX_ENCLOSED).find(|&(_, c)| {
        depth += i32::from(c == open) - i32::from(c == close);
        depth == 0
    })?;
    Some((&inner[..end], &inner[end + 1..]))
}
