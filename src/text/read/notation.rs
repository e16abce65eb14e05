//! Turns each line or list into a row of cells or words. Only a fixed set of notations is read.
//! LaTeX is rewritten as lists, `brackets` reads the lists, and `delimited` reads other lines.

use std::collections::VecDeque;
use std::io::Read;
use std::mem;

use super::brackets::Brackets;
use super::latex::Latex;
use super::left_out::LeftOut;
use super::lines::{Lines, MAX_ROW_BYTES};
use super::parsed_row::Row;
use super::token::{CLOSERS, Entries};
use super::{FORMS, MAX_SIDE, bad, comment, delimited, formula, past_limit};
use crate::Result;

/// Room for the largest order and its margins: the width of a spreadsheet.
const MAX_ROW_CELLS: usize = 16_384;
const MAX_GAP_BYTES: usize = 8 << 20;

const CENTRE_KEYS: [&str; 4] = ["\"centre\"", "\"center\"", "'centre'", "'center'"];

pub struct Parser<R> {
    lines: Lines<R>,
    line: u64,
    /// The bytes read since the last row that held anything for a grid.
    gap_bytes: usize,
    entries: Entries,
    brackets: Brackets,
    latex: Latex,
    rows: VecDeque<Row>,
    /// Whether the text to come is in one formula with the last list.
    follows_list: bool,
    /// The lines above, if they break off in a formula.
    unfinished: String,
    pub left_out: LeftOut,
}

impl<R: Read> Parser<R> {
    pub fn new(source: R, entries: Entries) -> Self {
        Self {
            lines: Lines::new(source),
            line: 1,
            gap_bytes: 0,
            entries,
            brackets: Brackets::default(),
            latex: Latex::default(),
            rows: VecDeque::new(),
            follows_list: false,
            unfinished: String::new(),
            left_out: LeftOut::default(),
        }
    }

    pub fn next(&mut self) -> Result<Option<Row>> {
        while self.rows.is_empty() && self.read_line()? {
            self.rows.retain(|row| !row.cells.is_empty());
        }
        let Some(row) = self.rows.pop_front() else {
            let never_closed = |line| Err(bad(line, "a bracket on this line is never closed"));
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
            return Err(past_limit(self.line, "8 MiB of text between rows"));
        }
        let is_plain = ends_line && self.brackets.unclosed().is_none() && !self.latex.in_display;
        if let Some(row) = is_plain.then(|| delimited::numbers_only(text, self.line)).flatten() {
            self.rows.push_back(row);
        } else if !text.is_empty() {
            let text = without_numpy_types(text);
            self.parse(&text, ends_line)?;
        }
        self.line += u64::from(ends_line);
        Ok(true)
    }

    fn parse(&mut self, whole_line: &str, ends_line: bool) -> Result<()> {
        let (line, mut above) = (self.line, mem::take(&mut self.unfinished));
        let (text, comment) = match ends_line {
            true => comment::split(whole_line, self.entries, self.latex.in_matrix),
            false => (whole_line, ""),
        };
        self.left_out.add(line, comment);
        let text = self.latex.rewrite(text, |caption| self.left_out.add(line, caption));
        if self.brackets.unclosed().is_none() {
            refuse_foreign(&text, line)?;
        }
        let rest = self.take_lists(&text, &mut above)?;
        // Only a line of lists may be longer than a row.
        let is_overlong = !ends_line && !self.follows_list;
        if is_overlong || self.brackets.row.len() > MAX_ROW_BYTES {
            return Err(past_limit(line, "1 MiB in one row"));
        }
        if self.follows_list || centre(rest).is_some() {
            self.beside_list(rest)?;
        } else {
            // Part of a line with a key in JSON, as in `[{"order": 3`, has gone to the brackets.
            let is_whole = rest.len() == text.len();
            let whole_line = if is_whole { whole_line.into() } else { [rest, comment].concat() };
            let (labels, cells) = delimited::split_r_labels(rest);
            self.left_out.add(line, labels);
            let row = delimited::parse(cells, line);
            self.rows.push_back(Row { whole_line, comment_length: comment.len(), ..row });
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

    /// Adds the rows of the lists in `text`, the first of which ends the formula from `above`.
    /// Gives the text after the last.
    fn take_lists<'a>(&mut self, mut text: &'a str, above: &mut String) -> Result<&'a str> {
        // `) * 2` closes a call around the list above it.
        self.follows_list |= text.trim_start().starts_with(CLOSERS);
        while !text.is_empty() {
            if self.brackets.unclosed().is_none() {
                let Some(start) = formula::list_start(text) else { break };
                let (lead_in, list) = text.split_at(start);
                self.beside_list(lead_in)?;
                formula::check_lead_in(&(mem::take(above) + lead_in), self.line)?;
                text = list;
            }
            let taken = self.brackets.parse(text, self.line, &mut self.rows)?;
            self.follows_list = taken > 0;
            text = &text[taken..];
        }
        Ok(text)
    }

    /// Takes `text` from before or after a list.
    fn beside_list(&mut self, text: &str) -> Result<()> {
        if self.follows_list {
            formula::check_trailer(text, self.line)?;
        }
        let Some(centre) = centre(text) else {
            self.left_out.add(self.line, text);
            return Ok(());
        };
        self.rows
            .push_back(Row { whole_line: centre.into(), ..delimited::parse(centre, self.line) });
        // `{"centre": 5, "rings": ` is all notation, but any other key is text.
        let is_notation = |word| ["", "centre", "center", "rings", centre.trim()].contains(&word);
        if !text.split(|c: char| !c.is_alphanumeric() && c != '-').all(is_notation) {
            self.left_out.add(self.line, text);
        }
        Ok(())
    }
}

/// The value that `text` gives as a circle's centre, as JSON does.
fn centre(text: &str) -> Option<&str> {
    let (_, after) = CENTRE_KEYS.iter().find_map(|key| text.split_once(key))?;
    after.trim_start_matches([' ', ':']).split([',', '}']).next()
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
    let signs = [("<td", "HTML"), ("{|", "a wiki table"), ("[|", "MiniZinc"), ("(c(", "R code")];
    let sign = signs.iter().find(|(sign, _)| text.contains(sign)).map(|&(_, name)| name);
    // Octave heads the first part `Columns 1 through 9`, and R the second `[,10] [,11]`.
    let is_wrapped_by_r = text.contains("] [,") && !text.contains("[,1]");
    let is_wrapped = text.contains("Columns 1 through") || is_wrapped_by_r;
    let name = sign.or(is_wrapped.then_some("a grid printed in blocks of columns"));
    name.map_or(Ok(()), |name| Err(bad(line, format!("{name} cannot be read; {FORMS}"))))
}
