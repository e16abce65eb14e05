//! Reads squares, and keeps only one in memory at a time. It remembers a few facts about each
//! square, so that at the end it can tell whether they were the layers of one cube.

use std::fmt;
use std::io::Read;

use super::cut_square::Wanted;
use super::framing::Framed;
use super::parsed_row::Row;
use super::skip_text::Rows;
use super::token::{Entries, Token};
use super::{MAX_CUBE_ORDER, MAX_SIDE, bad};
use crate::error::Kind;
use crate::parts::seen::Seen;
use crate::text::Symbol;
use crate::{ErrorKind, Grid, Result};

const TOO_MANY_ROWS: &str = "this list has more rows than columns";

/// Reads one square after another, holding one at a time. There is at least one item.
///
/// An error is the last item, and casts doubt on those before it: rows left over, or squares that
/// turn out to be the layers of a cube, are only found at the end.
pub fn read_squares(source: impl Read) -> Squares<impl Read, i64> {
    Squares::new(source, Entries::Numbers, |number| number)
}

/// Like [`read_squares`], but a cell may also be a single letter.
pub fn read_latin_squares(source: impl Read) -> Squares<impl Read, Symbol> {
    let number_or_0 = |symbol| if let Symbol::Number(number) = symbol { number } else { 0 };
    Squares::new(source, Entries::Symbols, number_or_0)
}

/// The iterator that [`read_squares`] and [`read_latin_squares`] return.
pub struct Squares<R, T> {
    framed: Framed<R>,
    past: Past,
    has_ended: bool,
    number: fn(T) -> i64,
}

impl<R: Read, T> Squares<R, T> {
    /// Whether the last square had empty columns between its own, which were left out. They may
    /// have been meant as a puzzle's blanks.
    pub fn left_out_columns(&self) -> bool {
        self.framed.top.columns.windows(2).any(|pair| pair[1] > pair[0] + 1)
    }

    /// What was left out so far. For the `magic` binary: it is no part of the API, and may change.
    #[doc(hidden)]
    pub fn note(&self) -> Option<String> {
        self.framed.rows.parser.left_out.note()
    }

    fn new(source: R, entries: Entries, number: fn(T) -> i64) -> Self {
        let wanted = Wanted { max_order: MAX_SIDE, is_latin: entries == Entries::Symbols };
        let framed = Framed::new(Rows::new(source, entries), wanted);
        // JSON marks the squares of a Latin pair just as it marks layers.
        let past = Past { are_layers: entries == Entries::Numbers, ..Past::default() };
        Self { framed, past, has_ended: false, number }
    }
}

/// Shows how far the reading has come. The source need not be `Debug`.
impl<R, T> fmt::Debug for Squares<R, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Squares")
            .field("read", &self.past.squares)
            .field("has_ended", &self.has_ended)
            .finish_non_exhaustive()
    }
}

impl<R: Read, T: Copy + PartialEq + From<Token>> Iterator for Squares<R, T> {
    type Item = Result<Grid<T>>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended {
            return None;
        }
        let (line, group) = (self.framed.top.line, self.framed.top.group);
        // `[[1,2],[3,4],[1,2],[3,4]]` is not two squares.
        let runs_on = |top: &Row| group.is_some() && top.group == group;
        let item = match self.framed.next() {
            Ok(Some(_)) if runs_on(&self.framed.top) => Some(Err(bad(line, TOO_MANY_ROWS))),
            Ok(Some(square)) => {
                let numbers = square.cells().iter().copied().map(self.number);
                self.past.add(&self.framed.top, square.order(), numbers);
                Some(Ok(square))
            }
            Ok(None) => self.past.check_not_cube().err().map(Err),
            Err(error) => Some(Err(error)),
        };
        self.has_ended = !matches!(item, Some(Ok(_)));
        item
    }
}

/// What is remembered of the squares so far.
#[derive(Default)]
struct Past {
    squares: usize,
    /// Their order, while all have the same.
    order: Option<usize>,
    /// Whether all are marked as layers.
    are_layers: bool,
    /// Their numbers, while all differ as those of one cube would.
    seen: Option<Seen>,
}

impl Past {
    fn add(&mut self, top: &Row, n: usize, mut numbers: impl Iterator<Item = i64>) {
        if self.squares == 0 {
            self.order = Some(n);
            self.seen = (n <= MAX_CUBE_ORDER).then(|| Seen::new(n.pow(3)));
        }
        self.order.take_if(|order| *order != n);
        self.are_layers &= top.is_layer || top.text_above.iter().any(|text| text.is_layer);
        self.seen.take_if(|seen| !numbers.all(|number| seen.insert(number)));
        self.squares += 1;
    }

    /// Refuses squares that, taken together, are plainly one cube.
    fn check_not_cube(&self) -> Result<()> {
        let n = self.squares;
        if n > 1 && self.order == Some(n) && (self.seen.is_some() || self.are_layers) {
            let why = format!("these are the layers of a cube of order {n}");
            return Err(ErrorKind::BadInput.because(why).suggesting(Kind::Cube));
        }
        Ok(())
    }
}
