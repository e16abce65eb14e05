//! Gathers tokens into rows of cells, whichever notation marks their ends.

use std::collections::VecDeque;
use std::io::Read;
use std::mem;

use super::brackets::{Block, Brackets};
use super::heading::{self, Heading, Title};
use super::lines::{Lines, Piece};
use super::tokens::{Bracket, Token, plain_row, tokenize};
use super::{Cell, Kind, bad, past_limit};
use crate::{Error, ErrorKind, Result};

/// Room for the largest order and its margins: the width of a spreadsheet.
const MAX_ROW_CELLS: usize = 16_384;
const MAX_TITLE_LINES: usize = 100;
const MAX_GAP_BYTES: usize = 8 << 20;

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
}

impl Row {
    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(|&cell| cell == Cell::Empty)
    }
}

pub struct Rows<R> {
    lines: Lines<R>,
    tokens: Vec<Token>,
    state: State,
}

impl<R: Read> Rows<R> {
    pub fn new(source: R, kind: Kind) -> Self {
        Self {
            lines: Lines::new(source),
            tokens: Vec::new(),
            state: State { kind, ..State::default() },
        }
    }

    pub fn next(&mut self) -> Result<Option<Row>> {
        while self.state.ready.is_empty() {
            match self.lines.next()? {
                Some(piece) => self.state.piece(&piece, &mut self.tokens)?,
                None => return self.state.end_input().map(|()| None),
            }
        }
        Ok(self.state.ready.pop_front())
    }

    /// The line of the first Markdown rule.
    pub fn rule_line(&self) -> Option<u64> {
        self.state.rule_line
    }
}

/// What has parted the cells of a row so far.
#[derive(Default)]
struct Gaps {
    space: bool,
    tab: bool,
    comma: bool,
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
struct State {
    kind: Kind,
    ready: VecDeque<Row>,
    row: Row,
    gaps: Gaps,
    after: After,
    brackets: Brackets,
    heading_block: Option<Block>,
    title: Option<Title>,
    title_lines: usize,
    gap_bytes: usize,
    rule_line: Option<u64>,
    any_row: bool,
}

impl State {
    fn piece(&mut self, piece: &Piece, tokens: &mut Vec<Token>) -> Result<()> {
        let &Piece { mut text, line, ends_line } = piece;
        self.gap_bytes += text.len() + 1;
        if self.gap_bytes > MAX_GAP_BYTES {
            return Err(past_limit(line, "8 MiB of text without a row"));
        }
        let outside = !self.brackets.any_open();
        if outside && ends_line && plain_row(text, &mut self.row.cells) {
            (self.row.line, self.after) = (line, After::Nothing);
            self.end_row(false);
            return Ok(());
        } else if let Some(heading) = heading::recognise(text, line, self.kind)? {
            return self.heading(heading, piece);
        } else if outside {
            text = heading::without_row_label(text);
        }
        tokenize(text, self.kind, tokens);

        let mut lead_in = 0;
        if outside && tokens.iter().any(|token| matches!(token, Token::Word(_) | Token::Call)) {
            let Some(start) = heading::grid_start(tokens) else {
                let title = heading::title(text, tokens, line, self.kind)?;
                self.title = self.title.take().filter(|kept| kept.looks_like_row).or(Some(title));
                return self.count_title(piece);
            };
            lead_in = start;
        }
        let tokens = match &tokens[..] {
            [Token::Separator(b'|'), inner @ .., Token::Separator(b'|')] if lead_in == 0 => inner,
            all => all,
        };
        // Beside another separator, or in brackets, a tab is only spacing.
        let tabs_part_cells =
            outside && text.contains('\t') && !text.contains([',', ';', '|', '&', '[', '{', '(']);
        for (index, token) in tokens.iter().enumerate() {
            match *token {
                Token::Separator(b'\t') if !tabs_part_cells => {}
                _ => self.token(token, index < lead_in, text, line)?,
            }
        }
        if self.row.cells.len() > MAX_ROW_CELLS
            || !ends_line && !self.brackets.any_open() && self.after != After::Close
        {
            return Err(past_limit(line, "10000 cells in a row"));
        }
        if ends_line && self.brackets.newline_ends_row() {
            self.end_row(false);
            if !self.brackets.any_open() {
                self.after = After::Nothing;
            }
        }
        Ok(())
    }

    fn heading(&mut self, heading: Heading, piece: &Piece) -> Result<()> {
        let is_layer =
            heading == Heading::Layer || self.heading_block.is_some_and(|block| block.is_layer);
        match heading {
            Heading::Layer | Heading::ColumnLabels => {
                self.heading_block = Some(Block { id: self.brackets.new_block_id(), is_layer });
            }
            Heading::Rule => self.rule_line = self.rule_line.or(Some(piece.line)),
            Heading::Comment => {}
        }
        self.count_title(piece)
    }

    fn count_title(&mut self, piece: &Piece) -> Result<()> {
        self.title_lines += 1;
        if !piece.ends_line {
            Err(past_limit(piece.line, "1 MiB in one row"))
        } else if self.title_lines > MAX_TITLE_LINES {
            let limit = past_limit(piece.line, format!("{MAX_TITLE_LINES} lines of title"));
            Err(self.title.take().map_or(limit.clone(), |title| {
                limit.kind().because(format!("{limit} ({})", title.complaint))
            }))
        } else {
            Ok(())
        }
    }

    #[inline(always)]
    fn token(&mut self, token: &Token, in_lead_in: bool, text: &str, line: u64) -> Result<()> {
        let wrapped = in_lead_in || self.brackets.in_wrapper();
        match *token {
            // The full stop after a formula.
            Token::Cell(Cell::Blank)
                if self.after == After::Close
                    && text.contains('.')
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
                    b',' => self.gaps.comma = true,
                    _ => self.gaps.other = true,
                }
                self.after = After::Separator;
            }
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
        row.mixes_commas = gaps.comma && (gaps.space || gaps.other);
        row.block = self.brackets.block_of_row(at_close).or(self.heading_block);
        if !row.is_empty() {
            row.title = self.title.take();
            (self.title_lines, self.gap_bytes, self.any_row) = (0, 0, true);
        }
        self.row.cells.reserve(row.cells.len());
        self.ready.push_back(row);
    }

    fn end_input(&mut self) -> Result<()> {
        self.brackets.expect_all_closed()?;
        let Some(title) = self.title.take() else { return Ok(()) };
        let context =
            if self.any_row { "only # comments may follow a grid" } else { "no grid was found" };
        Err(ErrorKind::BadInput.because(format!("{}; {context}", title.complaint)))
    }
}

fn mixed_list(line: u64) -> Error {
    bad(line, "cells and lists stand side by side; give every row its own brackets")
}
