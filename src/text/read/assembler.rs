//! Gathers tokens into rows of cells, whichever notation marks their ends.

use std::collections::VecDeque;
use std::mem;

use super::brackets::{Block, Brackets};
use super::heading::{self, Title};
use super::lines::Piece;
use super::tokens::{Bracket, Token, plain_row};
use super::{Cell, Kind, bad, past_limit};
use crate::{Error, Result};

#[derive(Default)]
pub struct Row {
    pub line: u64,
    pub cells: Vec<Cell>,
    pub block: Option<Block>,
    /// The title between this row and the last one that held anything.
    pub title: Option<Title>,
    /// Whether tabs, and only tabs, part its cells.
    pub tabbed: bool,
    /// Whether commas and something else part its cells, as when numbers hold commas.
    pub mixes_commas: bool,
    /// How many commas part its cells.
    pub commas: usize,
    /// Whether its line holds only digits and spaces.
    pub is_plain: bool,
    /// Whether a bar was taken off each end, as the border of a Markdown table.
    pub is_bordered: bool,
}

impl Row {
    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(|&cell| cell == Cell::Empty)
    }

    /// Whether its commas may belong to its numbers: they pair the cells off, or they stand among
    /// other separators that leave cells empty.
    pub fn may_have_decimal_commas(&self) -> bool {
        let are_paired = self.commas > 1 && self.cells.len() == 2 * self.commas;
        let has_gap = || self.cells.iter().rev().skip(1).any(|&cell| cell == Cell::Empty);
        self.mixes_commas && (are_paired || has_gap())
    }
}

/// What has parted the cells of a row so far.
#[derive(Default)]
struct Gaps {
    space: bool,
    tab: bool,
    other: bool,
}

/// The last token that mattered.
#[derive(Clone, Copy, Default, PartialEq)]
enum After {
    #[default]
    Nothing,
    Cell,
    Separator,
    Close,
    CentreKey,
}

#[derive(Default)]
pub struct Assembler {
    pub ready: VecDeque<Row>,
    pub brackets: Brackets,
    kind: Kind,
    row: Row,
    gaps: Gaps,
    after: After,
}

impl Assembler {
    pub fn new(kind: Kind) -> Self {
        Self { kind, ..Self::default() }
    }

    /// The most cells in any row here, finished or not.
    pub fn widest(&self) -> usize {
        self.ready.iter().fold(self.row.cells.len(), |widest, row| widest.max(row.cells.len()))
    }

    /// Takes a line that is only numbers and spaces, without making tokens of it.
    pub fn take_plain(&mut self, piece: &Piece) -> bool {
        let is_plain = piece.ends_line
            && !self.brackets.any_open()
            && plain_row(piece.text, &mut self.row.cells);
        if is_plain {
            (self.row.line, self.row.is_plain, self.after) = (piece.line, true, After::Nothing);
            self.end_row(false);
        }
        is_plain
    }

    /// Takes the tokens of a line. The first `lead_in` of them come before the grid.
    pub fn take(&mut self, piece: &Piece, tokens: &[Token], lead_in: usize) -> Result<()> {
        let &Piece { text, line, ends_line } = piece;
        let tokens = match tokens {
            [Token::Separator(b'|'), inner @ .., Token::Separator(b'|')] if lead_in == 0 => {
                self.row.is_bordered = true;
                if inner.is_empty() {
                    self.push(Cell::Empty, line);
                }
                inner
            }
            all => all,
        };
        // Beside another separator, or in brackets, a tab is only spacing.
        let tabs_part_cells = !self.brackets.any_open()
            && text.contains('\t')
            && !text.contains([',', ';', '|', '&', '[', '{', '(']);
        for (index, token) in tokens.iter().enumerate() {
            match *token {
                Token::Separator(b'\t') if !tabs_part_cells => {}
                _ => self.token(token, index < lead_in, text, line)?,
            }
        }
        let outside = !self.brackets.any_open();
        if !ends_line && outside && self.after != After::Close {
            return Err(past_limit(line, "1 MiB in one row"));
        }
        if ends_line && self.brackets.newline_ends_row() {
            self.end_row(false);
            if outside {
                self.after = After::Nothing;
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn token(&mut self, token: &Token, in_lead_in: bool, text: &str, line: u64) -> Result<()> {
        let wrapped = in_lead_in || self.brackets.in_wrapper();
        match *token {
            // The full stop after a formula.
            Token::Cell(Cell::Blank)
                if self.after == After::Close
                    && text.trim_end_matches([' ', '$', '\\', ']']).ends_with('.')
                    && !self.brackets.any_open() => {}
            Token::Cell(cell) if !wrapped => {
                if self.brackets.in_list_of_lists() {
                    return Err(mixed_list(line));
                }
                self.gaps.space |= self.after == After::Cell;
                self.push(cell, line);
                self.after = After::Cell;
            }
            Token::Cell(centre) if self.after == After::CentreKey => {
                self.push(centre, line);
                self.end_row(true);
            }
            Token::Cell(_) | Token::Separator(_) | Token::Word(_) | Token::RowBreak if wrapped => {}
            Token::Separator(_) if self.after == After::Close => {}
            Token::Separator(b';') if self.brackets.any_open() => self.end_row(false),
            Token::RowBreak => self.end_row(false),
            Token::Separator(separator) => {
                if self.after != After::Cell {
                    self.push(Cell::Empty, line);
                }
                match separator {
                    b'\t' => self.gaps.tab = true,
                    b',' => self.row.commas += 1,
                    _ => self.gaps.other = true,
                }
                self.after = After::Separator;
            }
            // LaTeX's braces only group.
            Token::Open(Bracket::Curly) | Token::Close(Bracket::Curly)
                if self.brackets.in_latex() => {}
            Token::Open(_) | Token::Call if !self.row.is_empty() => return Err(mixed_list(line)),
            Token::Open(bracket) => {
                // As in numpy's `shape=(3, 3)`, which follows the grid.
                let is_argument =
                    wrapped && bracket == Bracket::Round && self.brackets.in_list_of_lists();
                self.open(bracket, in_lead_in || is_argument, line)?;
            }
            Token::Call => self.open(Bracket::Round, true, line)?,
            Token::Close(bracket) => {
                self.end_row(true);
                self.brackets.close(bracket, line)?;
                self.after = After::Close;
            }
            Token::Key { is_centre } => {
                self.brackets.mark_as_object();
                self.after = if is_centre { After::CentreKey } else { After::Nothing };
            }
            _ => {
                return Err(heading::complaint(
                    heading::spelling(text, token).unwrap_or(text),
                    line,
                    self.kind,
                ));
            }
        }
        Ok(())
    }

    fn open(&mut self, bracket: Bracket, is_wrapper: bool, line: u64) -> Result<()> {
        (self.row, self.gaps, self.after) = Default::default();
        self.brackets.open(bracket, is_wrapper, line)
    }

    fn push(&mut self, cell: Cell, line: u64) {
        if self.row.cells.is_empty() {
            self.row.line = line;
        }
        self.row.cells.push(cell);
    }

    fn end_row(&mut self, at_close: bool) {
        if self.row.cells.is_empty() {
            return;
        }
        let (mut row, gaps) = (mem::take(&mut self.row), mem::take(&mut self.gaps));
        if mem::take(&mut self.after) == After::Separator {
            row.cells.push(Cell::Empty);
        }
        if gaps.tab && gaps.space {
            row.cells.retain(|&cell| cell != Cell::Empty);
        }
        row.tabbed = gaps.tab && !gaps.space;
        row.mixes_commas = row.commas > 0 && (gaps.space || gaps.other);
        row.block = self.brackets.block_of_row(at_close);
        self.row.cells.reserve(row.cells.len());
        self.ready.push_back(row);
    }
}

fn mixed_list(line: u64) -> Error {
    bad(line, "cells and lists stand side by side; give every row its own brackets")
}
