//! Reads lists in brackets, as Python, numpy, JSON, Octave and C write them. A row may take several
//! lines, and a line may have many rows, so the parser keeps a stack of open brackets. The text
//! between two brackets is one row. `formula` handles the text around the whole list.

use std::collections::VecDeque;
use std::mem;

use super::parsed_row::{Role, Row};
use super::{bad, delimited, past_limit};
use crate::Result;

const MAX_DEPTH: usize = 6;

/// What stands in a bracket, as far as it has been read. Each overrules those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Holds {
    Cells,
    /// Rows that end at `;` or with the line.
    Rows,
    Lists,
}

struct Bracket {
    opener: char,
    line: u64,
    holds: Holds,
    serial: u64,
}

#[derive(Default)]
pub struct Brackets {
    open: Vec<Bracket>,
    opened: u64,
    /// The row so far, and the line on which it starts.
    pub row: String,
    line: u64,
}

impl Brackets {
    /// The line of a bracket that is still open.
    pub fn unclosed(&self) -> Option<u64> {
        self.open.last().map(|bracket| bracket.line)
    }

    /// Takes text as far as the next bracket or `;`, and gives its length.
    pub fn parse(&mut self, text: &str, line: u64, rows: &mut VecDeque<Row>) -> Result<usize> {
        let length = text.find(['[', '{', '(', ']', '}', ')', ';']).unwrap_or(text.len());
        if self.row.trim_start().is_empty() {
            // The key in `{"order": 3` shows a JSON object, whose brackets are text.
            let is_key = text.trim_start().starts_with(['"', '\'']) && text[..length].contains(':');
            if is_key {
                self.open.clear();
                return Ok(0);
            }
            self.line = line;
        }
        self.row += &text[..length];
        match (self.open.last().map(|bracket| bracket.opener), text[length..].chars().next()) {
            (_, None) => return Ok(length),
            (_, Some(';')) => self.end_row(Holds::Rows, rows)?,
            (_, Some(opener @ ('[' | '{' | '('))) => {
                if self.open.len() == MAX_DEPTH {
                    return Err(past_limit(line, format!("{MAX_DEPTH} nested brackets")));
                }
                self.end_row(Holds::Lists, rows)?;
                self.opened += 1;
                self.open.push(Bracket { opener, line, holds: Holds::Cells, serial: self.opened });
            }
            (Some('['), Some(']')) | (Some('{'), Some('}')) | (Some('('), Some(')')) => {
                self.end_row(Holds::Cells, rows)?;
                self.open.pop();
            }
            _ => return Err(bad(line, "a closing bracket does not match any opening bracket")),
        }
        Ok(length + 1)
    }

    /// Octave ends a row with the line; numpy and JSON wrap rows over lines.
    pub fn end_line(&mut self, rows: &mut VecDeque<Row>) -> Result<()> {
        if self.row.trim_start().is_empty() {
            self.row.clear();
        } else if self.open.len() == 1 {
            return self.end_row(Holds::Rows, rows);
        }
        if !self.row.is_empty() {
            self.row.push('\n');
        }
        Ok(())
    }

    /// Ends the row, if one was begun, at a sign which shows what the innermost bracket `holds`.
    fn end_row(&mut self, holds: Holds, rows: &mut VecDeque<Row>) -> Result<()> {
        let whole_line = mem::take(&mut self.row);
        // Replacing one character at a time is much faster on the long rows of a large list.
        let unwrapped = whole_line.replace('\n', " ");
        let row = delimited::parse(unwrapped.replace('\t', " ").trim(), self.line);
        let Some(innermost) = self.open.last_mut() else { return Ok(()) };
        innermost.holds = innermost.holds.max(holds);
        // A row with a bracket to itself belongs to the list around that bracket.
        let lists = match innermost.holds {
            _ if row.cells.is_empty() => return Ok(()),
            Holds::Cells => &self.open[..self.open.len() - 1],
            Holds::Rows => &self.open[..],
            Holds::Lists if row.is_empty() => return Ok(()),
            Holds::Lists if !row.words.is_empty() => return Err(row.complaint()),
            Holds::Lists => return Err(bad(row.line, "this list has both cells and lists in it")),
        };
        let group = lists.last().map(|list| list.serial);
        // A lone `[2]` may number an exercise.
        let role = if group.is_none() && row.cells.len() == 1 { Role::Numbering } else { row.role };
        rows.push_back(Row { whole_line, group, role, is_layer: lists.len() > 1, ..row });
        Ok(())
    }
}
