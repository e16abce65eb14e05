//! The brackets that are open, and what they make of the cells within.

use super::tokens::Bracket;
use super::{bad, past_limit};
use crate::Result;

const MAX_DEPTH: usize = 6;

/// A run of rows that brackets or a heading mark as one grid.
#[derive(Clone, Copy, PartialEq)]
pub struct Block {
    /// Differs from block to block.
    pub id: u64,
    /// Whether it is marked as one of a stack.
    pub is_layer: bool,
}

struct Frame {
    bracket: Bracket,
    line: u64,
    id: u64,
    /// Not a list but something round one, like `array(…)` or a JSON object.
    is_wrapper: bool,
    holds_lists: bool,
    holds_rows: bool,
}

#[derive(Default)]
pub struct Brackets {
    open: Vec<Frame>,
    blocks: u64,
}

impl Brackets {
    pub fn new_block_id(&mut self) -> u64 {
        self.blocks += 1;
        self.blocks
    }

    pub fn open(&mut self, bracket: Bracket, is_wrapper: bool, line: u64) -> Result<()> {
        if self.open.len() == MAX_DEPTH {
            return Err(past_limit(line, format!("{MAX_DEPTH} nested brackets")));
        }
        if let Some(parent) = self.open.last_mut() {
            parent.holds_lists = true;
        }
        let id = self.new_block_id();
        self.open.push(Frame {
            bracket,
            line,
            id,
            is_wrapper,
            holds_lists: false,
            holds_rows: false,
        });
        Ok(())
    }

    pub fn close(&mut self, bracket: Bracket, line: u64) -> Result<()> {
        match self.open.pop() {
            Some(frame) if frame.bracket == bracket => Ok(()),
            _ => Err(bad(line, "a closing bracket matches no opening one")),
        }
    }

    pub fn expect_all_closed(&self) -> Result<()> {
        self.open
            .last()
            .map_or(Ok(()), |frame| Err(bad(frame.line, "a bracket is opened and never closed")))
    }

    /// A key shows that the innermost bracket is a JSON object.
    pub fn mark_as_object(&mut self) {
        if let Some(frame) = self.open.last_mut() {
            frame.is_wrapper = true;
        }
    }

    pub fn any_open(&self) -> bool {
        !self.open.is_empty()
    }

    pub fn in_wrapper(&self) -> bool {
        self.open.last().is_some_and(|frame| frame.is_wrapper)
    }

    pub fn in_latex(&self) -> bool {
        self.open.last().is_some_and(|frame| frame.bracket == Bracket::Latex)
    }

    pub fn in_list_of_lists(&self) -> bool {
        self.open.last().is_some_and(|frame| frame.holds_lists)
    }

    /// The lists round the current cell, from the inside out.
    fn lists(&self) -> impl Iterator<Item = &Frame> {
        self.open.iter().rev().take_while(|frame| !frame.is_wrapper)
    }

    /// Octave ends a row with the line; numpy, JSON and LaTeX wrap rows over lines.
    pub fn newline_ends_row(&self) -> bool {
        self.lists().count() < 2 && self.lists().all(|frame| frame.bracket != Bracket::Latex)
    }

    /// The block of the row that ends here. A row with a bracket to itself belongs to the list
    /// round that one.
    pub fn block_of_row(&mut self, at_close: bool) -> Option<Block> {
        let innermost = self.open.last_mut()?;
        let has_own_bracket = at_close && !innermost.holds_rows;
        innermost.holds_rows = true;
        let mut lists = self.lists().skip(usize::from(has_own_bracket));
        Some(Block { id: lists.next()?.id, is_layer: lists.next().is_some() })
    }
}
