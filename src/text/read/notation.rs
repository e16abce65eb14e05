//! Turns every line or list into a row, whether it holds cells or words. The list of notations is
//! closed: LaTeX is rewritten as lists, lists go to `brackets`, and other lines to `delimited`.

use std::collections::VecDeque;
use std::io::Read;
use std::mem;

use super::brackets::Brackets;
use super::cell::Cell;
use super::formula::{self, CLOSERS, SEPARATORS};
use super::latex::Latex;
use super::lines::{Lines, MAX_ROW_BYTES};
use super::row::Row;
use super::{FORMS, MAX_SIDE, bad, delimited, past_limit};
use crate::Result;

/// Room for the largest order and its margins: the width of a spreadsheet.
const MAX_ROW_CELLS: usize = 16_384;
const MAX_GAP_BYTES: usize = 8 << 20;

pub struct Parser<R> {
    lines: Lines<R>,
    line: u64,
    /// The bytes read since the last row that held anything for a grid.
    gap_bytes: usize,
    brackets: Brackets,
    latex: Latex,
    rows: VecDeque<Row>,
    /// Whether the text to come is in one formula with the last list.
    follows_list: bool,
    /// The lines above, if they break off in a formula.
    unfinished: String,
}

impl<R: Read> Parser<R> {
    pub fn new(source: R) -> Self {
        let (gap_bytes, brackets, latex, rows, follows_list, unfinished) = Default::default();
        let lines = Lines::new(source);
        Self { lines, line: 1, gap_bytes, brackets, latex, rows, follows_list, unfinished }
    }

    pub fn next(&mut self) -> Result<Option<Row>> {
        while self.rows.is_empty() && self.read_line()? {
            self.rows.retain(|row| !row.cells.is_empty());
        }
        let Some(row) = self.rows.pop_front() else {
            let never_closed = |line| Err(bad(line, "a bracket is opened and never closed"));
            return self.brackets.unclosed().map_or(Ok(None), never_closed);
        };
        if row.cells.len() > MAX_ROW_CELLS {
            return Err(past_limit(row.line, format!("{MAX_SIDE} cells in a row")));
        } else if row.words.is_empty() && !row.is_empty() && !row.is_dashed() {
            self.gap_bytes = 0;
        }
        Ok(Some(row))
    }

    /// Adds the rows that end on the next line. False at the end of input.
    fn read_line(&mut self) -> Result<bool> {
        let Some((text, ends_line)) = self.lines.next()? else { return Ok(false) };
        self.gap_bytes += text.len() + 1;
        if self.gap_bytes > MAX_GAP_BYTES {
            return Err(past_limit(self.line, "8 MiB of text without a row"));
        }
        let is_plain = ends_line && self.brackets.unclosed().is_none() && !self.latex.in_display;
        if is_plain && let Some(row) = delimited::numbers_only(text, self.line) {
            self.rows.push_back(row);
        } else if !text.is_empty() {
            let text = without_numpy_types(text);
            self.parse(text, ends_line)?;
        }
        self.line += u64::from(ends_line);
        Ok(true)
    }

    fn parse(&mut self, mut text: String, ends_line: bool) -> Result<()> {
        let (line, mut above) = (self.line, mem::take(&mut self.unfinished));
        if ends_line {
            text.truncate(without_comment(&text).len());
        }
        let text = self.latex.rewrite(text);
        if self.brackets.unclosed().is_none() {
            refuse_foreign(&text, line)?;
        }
        let mut rest = text.as_str();
        self.follows_list |= rest.trim_start().starts_with(CLOSERS);
        while !rest.is_empty() {
            if self.brackets.unclosed().is_none() {
                let Some(start) = formula::list_start(rest) else { break };
                self.beside_list(&rest[..start])?;
                formula::check_lead_in(&(mem::take(&mut above) + &rest[..start]), line)?;
                rest = &rest[start..];
            }
            let taken = self.brackets.parse(rest, line, &mut self.rows)?;
            self.follows_list = taken > 0;
            rest = &rest[taken..];
        }
        if self.brackets.row.len() > MAX_ROW_BYTES || !ends_line && !self.follows_list {
            return Err(past_limit(line, "1 MiB in one row"));
        }
        if !self.beside_list(rest)? && !self.follows_list {
            self.rows.push_back(delimited::parse(rest, line));
        }
        if ends_line {
            self.brackets.end_line(&mut self.rows)?;
            self.follows_list &= self.latex.in_display && rest.trim().is_empty();
            if self.latex.in_display || formula::breaks_off(rest) {
                self.unfinished = above + rest + " ";
            }
        }
        Ok(())
    }

    /// Takes text from outside the brackets. True if it gives a circle's centre, as JSON does.
    fn beside_list(&mut self, text: &str) -> Result<bool> {
        if self.follows_list {
            formula::check_trailer(text, self.line)?;
        }
        let keys = ["\"centre\"", "\"center\"", "'centre'", "'center'"];
        let Some((_, after)) = keys.iter().find_map(|key| text.split_once(key)) else {
            return Ok(false);
        };
        let value = after.trim_start_matches([' ', ':']).split([',', '}']).next().unwrap_or("");
        self.rows.push_back(delimited::parse(value, self.line));
        Ok(true)
    }
}

/// The line less a comment. Before mere cells, `#` could be a puzzle's blank, and stays.
fn without_comment(text: &str) -> &str {
    let starts_word = |&(at, sign): &(usize, &str)| {
        let is_sign = sign != "/" || text[at..].starts_with("//");
        is_sign && (at == 0 || text[..at].ends_with([' ', '\t']))
    };
    let Some((at, _)) = text.match_indices(['#', '%', '/']).find(starts_word) else { return text };
    let (before, remark) = text.split_at(at);
    let spreadsheet_errors = ["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!"];
    let is_cell = spreadsheet_errors.iter().any(|error| remark.starts_with(error))
        || remark[1..].trim_start_matches(' ').starts_with(['\t', ',', ';', '|', '&', ']'])
        || remark.contains('\t') && !before.trim().is_empty();
    let is_quoted = before.matches('"').count() % 2 == 1;
    let is_word = |word: &str| Cell::parse(word.trim_matches(CLOSERS)).is_err();
    let has_words = remark.split(SEPARATORS).any(is_word);
    // Right after a list, `% 3` and `// 3` are arithmetic.
    let is_parted = remark.starts_with('#') || before.trim_end().ends_with([',', ';']);
    let follows_list = is_parted && before.trim_end_matches(SEPARATORS).ends_with(CLOSERS);
    if (has_words && !is_cell || follows_list) && !is_quoted { before } else { text }
}

/// Rewrites `np.int64(8)` as `8`.
fn without_numpy_types(text: &str) -> String {
    let mut parts = text.split("np.");
    let start = parts.next().unwrap_or("").to_owned();
    parts.fold(start, |plain, part| {
        let (name, rest) = part.split_once('(').unwrap_or_default();
        let kind = name.trim_end_matches(|c: char| c.is_ascii_digit() || "_cp".contains(c));
        let is_scalar = ["int", "uint", "float", "longlong", "ulonglong", "str"].contains(&kind);
        if is_scalar { plain + &rest.replacen(')', "", 1) } else { plain + "np." + part }
    })
}

/// Refuses notations that would otherwise pass for text, or for the wrong grid.
fn refuse_foreign(text: &str, line: u64) -> Result<()> {
    if let Some(c) = text.chars().find(|&c| c.is_ascii_control() && c != '\t') {
        return Err(bad(line, format!("{c:?} is not text; save the grid as UTF-8 text or CSV")));
    }
    let signs = [("<td", "HTML"), ("{|", "a wiki table"), ("[|", "MiniZinc"), ("(c(", "R's code")];
    let sign = signs.iter().find(|(sign, _)| text.contains(sign)).map(|&(_, name)| name);
    let is_wrapped =
        text.contains("Columns 1 through") || text.contains("] [,") && !text.contains("[,1]");
    let name = sign.or(is_wrapped.then_some("a grid wrapped by columns"));
    name.map_or(Ok(()), |name| Err(bad(line, format!("{name} is not read; {FORMS}"))))
}
