//! Finds where a grid in brackets starts, and checks the text around it. Nothing is calculated. A
//! name, a call or a sentence is skipped. A factor or a sign, as in `2 * A`, is refused.

use super::number::Flaw;
use super::token::{CLOSERS, OPENERS, SEPARATORS, Token};
use super::{bad, folded_order};
use crate::quote::quote;
use crate::{Error, Result};

const SIGNS: [char; 10] = ['+', '-', '*', '/', '^', '@', '×', '÷', '⋅', '±'];
const LATEX_FACTORS: [&str; 6] = ["frac", "sqrt", "cdot", "times", "\\pm", "lambda"];

/// A grid starts at one of the first brackets of its line.
const MAX_TRIES: usize = 32;

/// Where the first grid or row in brackets starts. The brackets in a title, as in `Dürer (1514)`
/// or `int a[3][3]`, start none.
pub fn list_start(text: &str) -> Option<usize> {
    let brackets = text.match_indices(OPENERS).take(MAX_TRIES);
    brackets.map(|(at, _)| at).find(|&at| opens_list(&text[..at], &text[at..]))
}

fn opens_list(before: &str, list: &str) -> bool {
    let (is_round, inside) = (list.starts_with('('), list[1..].trim_start());
    // `array(` stands around a list, and `[,1]` is R's first column label.
    let is_call = is_round && before.ends_with(|c: char| c.is_ascii_alphanumeric());
    if is_call || list.starts_with("[,1]") || is_type(inside) {
        return false;
    } else if let Some(inner) = inside.strip_prefix(OPENERS) {
        // `[[0] * n for _ in range(n)]` is code.
        let is_code = list.rsplit_once(']').is_some_and(|(inside, _)| inside.contains(" for "));
        return !is_type(inner) && !is_code;
    }
    let (row, after) = first_row(inside);
    let words = row.split(SEPARATORS).filter(|word| !word.is_empty());
    let cells = words.clone().filter(|word| Token::parse(word) != Err(Flaw::NotANumber)).count();
    // `(see page 3)` is prose, but `[8, l0, 6]` is a row with a typo in it.
    let is_prose = words.count() > 2 * cells;
    if is_prose || row.contains(OPENERS) {
        return false;
    }
    let stands_first = before.trim_matches(SEPARATORS).is_empty();
    // `A = [8 1 6;` goes on, but `Sum (15; 3` is no list.
    let Some(next) = after.strip_prefix(CLOSERS) else { return stands_first || !is_round };

    // `[8, 1, 6],` is a row, but `Sums: [15, 15, 15]` is text, and so is the numbering `(2)`.
    let next = next.trim_start_matches(SEPARATORS).trim_end_matches('.');
    let is_among_lists = stands_first && (next.is_empty() || next.starts_with(OPENERS));
    let has_cells = row.contains(',') || cells > usize::from(is_round);
    // `A = [8, 1, 6, 3, 5, 7, 4, 9, 2]`
    let is_whole_square = folded_order(cells).is_some();
    is_among_lists && has_cells || is_whole_square
}

/// Splits the text after an opening bracket where its first row ends.
fn first_row(inside: &str) -> (&str, &str) {
    inside.split_at(inside.find([']', '}', ')', ';']).unwrap_or(inside.len()))
}

/// Whether the text after a bracket names a type, as in `[[i32; 3]; 3]` or `[[Int]]`.
fn is_type(inside: &str) -> bool {
    let (name, after) = first_row(inside);
    let is_array = after.starts_with(';') && !name.contains(SEPARATORS);
    // `[[a]]`, `[[NA]]` and `[[a, b]]` hold cells.
    let is_word = |word| Token::parse(word) == Err(Flaw::NotANumber);
    let is_list = after.starts_with("]]") && name.split(SEPARATORS).next().is_some_and(is_word);
    let is_name = name.starts_with(char::is_alphabetic) && !name.contains(OPENERS);
    is_name && (is_array || is_list)
}

/// Refuses a factor or a sign before a list, or before a call around it: `2 * np.array(`.
pub fn check_lead_in(text: &str, line: u64) -> Result<()> {
    // Rust borrows a list, and LaTeX aligns one, with `&`.
    let text = text.trim_end_matches('&');
    let (previous, last) = last_two_words(text);
    // `A = k [[…]]` is a product, but `m{{…}}` has a name.
    let is_variable = matches!(Token::parse(last), Ok(Token::Letter(k)) if k.is_lowercase());
    if is_variable && previous.ends_with('=') {
        return Err(alters(last, line));
    }
    let is_open = |at: &usize| text[*at..].matches('(').count() > text[*at..].matches(')').count();
    let calls = text.rmatch_indices('(').take(MAX_TRIES).map(|(at, _)| at).filter(is_open);
    for before in calls.map(|at| &text[..at]).chain([text]) {
        if ends_in_number(before) {
            return Err(alters(last_two_words(before).1, line));
        }
        let (_, last) = last_two_words(without_name(before));
        if is_sign(last) {
            return Err(alters(last, line));
        }
    }
    Ok(())
}

/// `text` less a name at its very end, such as `np.array`, `Matrix::from` or `vec!`.
fn without_name(text: &str) -> &str {
    let is_in_name = |c: char| c.is_alphanumeric() || "._:!".contains(c);
    let before = text.trim_end_matches(is_in_name);
    // `**Answer**:` ends in no name, and `\cdot` is none.
    if text.ends_with(':') || before.ends_with('\\') { text } else { before }
}

fn last_two_words(text: &str) -> (&str, &str) {
    let mut words = text.trim_end_matches([' ', '\t', '&']).split_whitespace();
    let last = words.next_back().unwrap_or("");
    (words.next_back().unwrap_or(""), last)
}

/// Whether `word` is like `*`, `2*`, `*=` or `\cdot`. R's `<-` only assigns.
fn is_sign(word: &str) -> bool {
    let is_plain_sign = word.trim_end_matches('=').ends_with(SIGNS) && !word.ends_with("<-");
    let is_latex = word.contains('\\') && LATEX_FACTORS.iter().any(|name| word.contains(name));
    is_plain_sign || is_latex
}

/// Whether `text` ends in a factor such as `2`, `(2)`, `1/2`, `2 x` or `A=2`.
fn ends_in_number(text: &str) -> bool {
    let (previous, last) = last_two_words(text.trim_end_matches([' ', 'x']));
    let (name, value) = last.rsplit_once(['=', '(']).unwrap_or(("", last));
    let is_decimal = |part: &str| part.contains(char::is_numeric) && part.parse::<f64>().is_ok();
    let is_number = value.trim_end_matches(')').split('/').all(is_decimal);

    // `2. [[…]]` and `(2) [[…]]` number an exercise.
    let is_numbering = last.ends_with(['.', ')']) && !last.contains('/') && previous != "=";
    // `n=3 [[…]]` gives the order, and `S=15` the sum. Any other capital is the matrix itself.
    let is_matrix = name.len() == 1 && name.contains(char::is_uppercase) && !"NS".contains(name);
    let is_setting = last.contains('=') && !is_matrix;
    let stands_apart = text.ends_with([' ', '\t']);
    is_number && !(stands_apart && (is_numbering || is_setting))
}

/// Refuses what could apply to a list, or to a call around it, from behind: `+ 1`, `^2` or `.T`.
pub fn check_trailer(text: &str, line: u64) -> Result<()> {
    let text = text.trim_end();
    let closes_call = text.matches(')').count() > text.matches('(').count();
    let call_ends = text.match_indices(')').filter(|_| closes_call);
    for after in call_ends.map(|(at, _)| &text[at + 1..]).chain([text]) {
        let rest = after.trim_start_matches([' ', '\t', ']', '}', '$', '`', '"']);
        // `, dtype=int)`
        let is_parted = rest.starts_with([')', ',', ';', ':']);
        // `is magic` and `== True` are prose, but the `x` of `x 2` is a sign.
        let starts_word = rest.chars().take(2).filter(|c| c.is_alphabetic()).count() == 2;
        let is_prose = starts_word || ["==", "=>", "->"].iter().any(|sign| rest.starts_with(sign));
        let is_end = matches!(rest, "" | ".");
        if !(is_parted || is_prose || is_end) {
            return Err(alters(rest, line));
        }
    }
    Ok(())
}

/// Refuses a line of `text` that applies to the grid below it, as MATLAB's `1.0e+03 *` does.
pub fn check_title(text: &str, line: u64) -> Result<()> {
    let text = text.trim_end_matches(SEPARATORS);
    if breaks_off(text) && !text.ends_with('(') { Err(alters(text, line)) } else { Ok(()) }
}

/// Whether a line plainly leaves its formula to the next, as `np.array(`, `A = -` and `10^3 ×` do.
/// The titles `Grade A+`, `Output :-`, `1 -` and `** n = 3 **` do not.
pub fn breaks_off(text: &str) -> bool {
    let text = text.trim_end();
    let signs = ["*", "×", "+", "-", " x", "\\times", "\\cdot"];
    let before = signs.iter().find_map(|sign| text.strip_suffix(sign));
    let Some(before) = before else { return text.ends_with('(') };
    let sign = &text[before.len()..];
    let is_ornament = before.contains(sign) || before.ends_with(':');
    let is_in_number = |c: char| c.is_numeric() || ".eE+-^/{}$".contains(c);
    let is_number = before.contains(char::is_numeric)
        && before.trim_matches([' ', '\t', '.']).chars().all(is_in_number);
    !is_ornament && (before.contains('=') || is_number && sign != "-")
}

fn alters(text: &str, line: u64) -> Error {
    let cause = "may be a factor, sign or function that changes the grid; give the final numbers";
    bad(line, format!("{} {cause}", quote(text.trim())))
}
