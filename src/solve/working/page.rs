//! Records what the pupil knows so far, and writes each step as text.

use std::fmt::Display;

use crate::Grid;
use crate::parts::line::Line;
use crate::parts::words::{listed, place};
use crate::solve::Numbers;

/// Numbers are `i128` here, so that the sum of a line of any `i64` fits.
pub struct Page {
    pub order: usize,
    pub lines: Vec<Line>,
    pub cells: Vec<Option<i128>>,
    /// The numbers that the square must hold, unless it may hold any.
    pub stock: Option<Numbers>,
    /// The line sum that came with the puzzle.
    pub stated_sum: Option<i128>,
    /// The line sum, once a step has said it.
    pub line_sum: Option<i128>,
}

pub enum Step {
    LineSum {
        sentence: String,
        sum: i128,
    },
    /// The `reason` leads up to the words "row R, column C is V".
    Fill {
        reason: String,
        at: usize,
        number: i128,
    },
}

impl Page {
    pub fn new(puzzle: &Grid<Option<i64>>, lines: Vec<Line>) -> Self {
        Self {
            order: puzzle.order(),
            lines,
            cells: puzzle.cells().iter().map(|cell| cell.map(i128::from)).collect(),
            stock: None,
            stated_sum: None,
            line_sum: None,
        }
    }

    /// Records what `step` found, and gives its sentences, each with a capital.
    pub fn write(&mut self, step: Step) -> String {
        let mut text = match step {
            Step::LineSum { sentence, sum } => {
                self.line_sum = Some(sum);
                sentence
            }
            Step::Fill { reason, at, number } => {
                self.cells[at] = Some(number);
                format!("{reason} {} is {number}", place(self.order, at))
            }
        };
        let starts: Vec<usize> =
            text.match_indices(". ").map(|(at, _)| at + 2).chain([0]).collect();
        starts.into_iter().for_each(|at| text[at..=at].make_ascii_uppercase());
        text + "."
    }

    pub fn is_full(&self) -> bool {
        !self.cells.contains(&None)
    }

    pub fn blanks(&self, line: Line) -> impl Iterator<Item = usize> {
        line.cells(self.order).filter(|&at| self.cells[at].is_none())
    }

    pub fn numbers(&self, line: Line) -> impl Iterator<Item = i128> {
        line.cells(self.order).filter_map(|at| self.cells[at])
    }

    /// The numbers of the stock that stand in no cell yet, the smallest first.
    pub fn unused(&self) -> impl Iterator<Item = i128> {
        let all = self.stock.into_iter().flat_map(Numbers::all);
        all.filter(|&number| !self.cells.contains(&Some(number)))
    }

    pub fn passes_through(&self, line: Line, cell: usize) -> bool {
        line.cells(self.order).any(|at| at == cell)
    }

    /// All the lines, those with the fewest blanks first.
    pub fn fullest_lines(&self) -> Vec<Line> {
        let mut lines = self.lines.clone();
        lines.sort_by_cached_key(|&line| self.blanks(line).count());
        lines
    }
}

/// A line's name, for a reader who may not know which diagonal is which.
pub fn name(line: Line) -> String {
    match line {
        Line::Row(_) | Line::Column(_) => line.to_string(),
        Line::MainDiagonal => format!("{line} (from top left)"),
        Line::OtherDiagonal => format!("{line} (from top right)"),
    }
}

/// A number that follows a sign: `15 - (-8)` is plainer than `15 - -8`.
pub fn term(number: i128) -> String {
    if number < 0 { format!("({number})") } else { number.to_string() }
}

/// `-8 + 1 + (-6)`, where the `sign` is `+`.
pub fn joined(numbers: impl IntoIterator<Item = i128>, sign: char) -> String {
    let mut numbers = numbers.into_iter();
    let first = numbers.next().map(|first| first.to_string()).unwrap_or_default();
    numbers.fold(first, |so_far, number| format!("{so_far} {sign} {}", term(number)))
}

/// "1, 2 and 4", where the `conjunction` is "and".
pub fn in_words(items: impl Iterator<Item = impl Display>, conjunction: &str) -> String {
    let list = listed(items);
    match list.rsplit_once(", ") {
        Some((most, last)) => format!("{most} {conjunction} {last}"),
        None => list,
    }
}

/// The only one of `items`, or `None` if there are more or fewer.
pub fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}
