//! Where a grid in brackets starts, and what may stand round it. A name, a prompt, prose and a few
//! wrappers leave its entries alone. Anything else might not, as in `2 * A` or `np.square(A)`.

use super::bad;
use super::cell::Cell;
use super::number::Flaw;
use super::table::folded_order;
use crate::quote::quote;
use crate::{Error, Result};

const OPENERS: [char; 3] = ['[', '{', '('];
pub const CLOSERS: [char; 3] = [']', '}', ')'];
pub const SEPARATORS: [char; 7] = [' ', '\t', ',', ';', '|', '&', '、'];

/// Functions and types that leave the entries alone, in any letter case and any module.
const WRAPPERS: &str = "array asarray matrix mat tensor constant dataframe list tuple vec! array! \
                        int int32 int64 any print pprint println disp matrixform tableform grid";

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
    let is_call = is_round && before.ends_with(char::is_alphanumeric);
    // `[,1]` is R's first column label, and `[[i32; 3]; 3]` a type.
    if is_call || ["[,1]", "[[i", "[[u"].iter().any(|start| list.starts_with(start)) {
        return false;
    } else if inside.starts_with(OPENERS) {
        return true;
    }
    let (row, after) = inside.split_at(inside.find([']', '}', ')', ';']).unwrap_or(inside.len()));
    let words = row.split(SEPARATORS).filter(|word| !word.is_empty());
    let cells = words.clone().filter(|word| Cell::parse(word) != Err(Flaw::NotANumber)).count();
    let stands_first = before.trim_matches(SEPARATORS).is_empty();
    if row.contains(OPENERS) || words.count() > 2 * cells {
        return false;
    }
    let Some(next) = after.strip_prefix(CLOSERS) else { return stands_first || !is_round };
    // One flat list is a row only on a line of nothing but lists. Elsewhere it is a whole square.
    let next = next.trim_start_matches(SEPARATORS).trim_end_matches('.');
    let is_among_lists = stands_first && (next.is_empty() || next.starts_with(OPENERS));
    is_among_lists && (row.contains(',') || cells > usize::from(is_round))
        || folded_order(cells).is_some()
}

/// Refuses what stands before a list, if it could change the entries.
pub fn check_lead_in(mut text: &str, line: u64) -> Result<()> {
    // Mathematica, Julia and Rust put the name of a wrapper right before the list.
    text = without_wrapper(text).unwrap_or(text);
    // Where a call is left open, the list is its argument.
    let is_argument = text.matches('(').count() > text.matches(')').count();
    while let Some((call, after)) = text.rsplit_once('(').filter(|_| is_argument) {
        check_last_word(after, line)?;
        text = without_wrapper(call).ok_or_else(|| alters(call, line))?;
    }
    check_last_word(text, line)
}

/// `text` less the name that it ends with, unless that is no wrapper's.
fn without_wrapper(text: &str) -> Option<&str> {
    let before = text.trim_end_matches(|c: char| c.is_alphanumeric() || "._!".contains(c));
    let name = text[before.len()..].rsplit('.').next()?;
    let is_wrapper = WRAPPERS.split(' ').any(|wrapper| wrapper.eq_ignore_ascii_case(name));
    (is_wrapper || before == text).then_some(before)
}

fn check_last_word(text: &str, line: u64) -> Result<()> {
    let mut words = text.trim_end_matches([' ', '\t', '&']).split_whitespace();
    let Some(last) = words.next_back() else { return Ok(()) };
    let introduces = last.ends_with(['=', ':', '>', ',', ';', ']', '→']) || last.ends_with("<-");
    let updates = last.strip_suffix('=').is_some_and(|sign| sign.ends_with(['+', '-', '*', '/']));
    let is_operand = words.next_back().is_some_and(|word| word.ends_with(['=', '*', '+', '/']));
    // `Lo Shu`, `(b)` and `2.` are prose; `k` and `2` are factors.
    let bare = last.trim_start_matches('(').trim_end_matches([')', '.']);
    let is_prose = bare.chars().all(char::is_alphanumeric) && (is_word(bare) || bare != last);
    let stands_apart = text.ends_with([' ', '\t']);
    if introduces && !updates || is_prose && stands_apart && !is_operand {
        return Ok(());
    }
    Err(alters(last, line))
}

/// Whether `text` reads as a word, and not as a variable such as `k`.
fn is_word(text: &str) -> bool {
    text.matches(char::is_alphabetic).count() > 2 || ["is", "of"].contains(&text)
}

/// Refuses what stands after a list, or after a call round it, unless punctuation parts it off.
pub fn check_trailer(text: &str, line: u64) -> Result<()> {
    let closes_call = text.matches(')').count() > text.matches('(').count();
    let call_ends = text.match_indices(')').filter(|_| closes_call);
    for rest in call_ends.map(|(at, _)| &text[at + 1..]).chain([text]) {
        let rest = rest.trim_start_matches([' ', '\t', ']', '}']);
        if !rest.starts_with([')', ',', ';']) && !matches!(rest.trim_end(), "" | ".") {
            return Err(alters(rest, line));
        }
    }
    Ok(())
}

/// Whether a line leaves its formula to the next, as `np.array(` and `2 *` do.
pub fn breaks_off(text: &str) -> bool {
    let text = text.trim_end();
    let ends_in = |sign: char| text.ends_with(sign) && text.matches(sign).count() == 1;
    // After a word, as in `Output:-` or `The square is -`, a dash only ends a title.
    let last_word = text.trim_end_matches([' ', ':', '-']).rsplit(' ').next();
    let is_title = last_word.is_some_and(is_word) && !text.contains('=');
    text.ends_with('(') || ends_in('*') || ends_in('+') || ends_in('-') && !is_title
}

fn alters(text: &str, line: u64) -> Error {
    let cause = "may be a factor, sign or function of the grid; give the entries themselves";
    bad(line, format!("{} {cause}", quote(text.trim())))
}
