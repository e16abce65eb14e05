//! The rows of the input, each with the title and the heading that stand above it.

use std::io::Read;

use super::assembler::{Assembler, Row};
use super::brackets::Block;
use super::heading::{self, Heading, Title};
use super::lines::{Lines, Piece};
use super::tokens::{Token, tokenize};
use super::{Kind, past_limit};
use crate::{ErrorKind, Result};

/// Room for the largest order and its margins: the width of a spreadsheet.
const MAX_ROW_CELLS: usize = 16_384;
const MAX_TITLE_LINES: usize = 100;
const MAX_GAP_BYTES: usize = 8 << 20;

pub struct Rows<R> {
    lines: Lines<R>,
    sorter: Sorter,
    any_row: bool,
    last_line: u64,
}

impl<R: Read> Rows<R> {
    pub fn new(source: R, kind: Kind) -> Self {
        let sorter = Sorter { kind, assembler: Assembler::new(kind), ..Sorter::default() };
        Self { lines: Lines::new(source), sorter, any_row: false, last_line: 0 }
    }

    pub fn next(&mut self) -> Result<Option<Row>> {
        let sorter = &mut self.sorter;
        let mut row = loop {
            if let Some(row) = sorter.assembler.ready.pop_front() {
                break row;
            }
            let Some(piece) = self.lines.next()? else { return self.end().map(|()| None) };
            sorter.sort(&piece)?;
            if sorter.assembler.widest() > MAX_ROW_CELLS {
                return Err(past_limit(piece.line, "10000 cells in a row"));
            }
        };
        self.last_line = row.line;
        row.block = row.block.or(sorter.heading_block);
        if !row.is_empty() {
            row.title = sorter.title.take();
            (sorter.title_lines, sorter.gap_bytes, self.any_row) = (0, 0, true);
        }
        Ok(Some(row))
    }

    fn end(&mut self) -> Result<()> {
        self.sorter.assembler.brackets.expect_all_closed()?;
        // Rows of separators alone can be a whole puzzle.
        let is_dangling = |title: &Title| self.any_row || self.last_line < title.line;
        let Some(title) = self.sorter.title.take_if(|title| is_dangling(title)) else {
            return Ok(());
        };
        let context =
            if self.any_row { "only # comments may follow a grid" } else { "no grid was found" };
        Err(ErrorKind::BadInput.because(format!("{}; {context}", title.complaint)))
    }

    /// After the last row: the title that only empty rows stood below.
    pub fn into_unclaimed_title(self) -> Option<Title> {
        self.sorter.title
    }

    /// The line of the first Markdown rule.
    pub fn rule_line(&self) -> Option<u64> {
        self.sorter.rule_line
    }
}

/// Keeps the lines that hold no cells, and passes the others to the assembler.
#[derive(Default)]
struct Sorter {
    kind: Kind,
    assembler: Assembler,
    tokens: Vec<Token>,
    heading_block: Option<Block>,
    rule_line: Option<u64>,
    // These three are about the text since the last row.
    title: Option<Title>,
    title_lines: usize,
    gap_bytes: usize,
}

impl Sorter {
    fn sort(&mut self, piece: &Piece) -> Result<()> {
        let &Piece { text, line, .. } = piece;
        self.gap_bytes += text.len() + 1;
        if self.gap_bytes > MAX_GAP_BYTES {
            return Err(past_limit(line, "8 MiB of text without a row"));
        } else if self.assembler.take_plain(piece) {
            return Ok(());
        } else if let Some(heading) = heading::recognise(text, line, self.kind)? {
            return self.heading(heading, piece);
        }
        let outside = !self.assembler.brackets.any_open();
        let text = if outside { heading::without_row_label(text) } else { text };
        tokenize(text, self.kind, &mut self.tokens);

        let has_words =
            || self.tokens.iter().any(|token| matches!(token, Token::Word(_) | Token::Call));
        let lead_in =
            if outside && has_words() { heading::grid_start(&self.tokens) } else { Some(0) };
        if let Some(lead_in) = lead_in {
            heading::refuse_arithmetic(text, &self.tokens[..lead_in], line)?;
            return self.assembler.take(&Piece { text, ..*piece }, &self.tokens, lead_in);
        }
        let title = heading::title(text, &self.tokens, line, self.kind)?;
        self.title = self.title.take().filter(|kept| kept.looks_like_row).or(Some(title));
        self.count_title(piece)
    }

    fn heading(&mut self, heading: Heading, piece: &Piece) -> Result<()> {
        let is_layer =
            heading == Heading::Layer || self.heading_block.is_some_and(|block| block.is_layer);
        match heading {
            Heading::Layer | Heading::ColumnLabels => {
                self.heading_block =
                    Some(Block { id: self.assembler.brackets.new_block_id(), is_layer });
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
}
