//! Refuses to skip text that could be a square. Such a square may be in an unknown notation, or
//! have a typo on each line. The guard sees each whole line, with its brackets and its comment.

use super::folded_order;
use super::mention::lists_numbers_for;
use super::parsed_row::Row;
use super::stray_row::{Beside, advice_on, could_be_row};
use super::tally::{Number, Tally};
use crate::Result;

/// Watches one stretch of text.
#[derive(Default)]
pub struct Guard {
    /// Its last lines, as far back as each could be a row.
    suspects: Vec<Suspect>,
}

impl Guard {
    /// Takes the `text` so far, each time that it has grown by a line.
    pub fn check(&mut self, text: &[Row]) -> Result<()> {
        let Some(last) = text.last() else { return Ok(()) };
        let tally = Tally::of(&last.whole_line).without_sums();
        if could_be_row(last, Beside::Text) {
            self.suspects.push(Suspect::of(last, &tally));
        } else {
            self.suspects.clear();
        }
        let count = self.suspects.len();
        let lines = if line_holds_square(&tally, &last.whole_line) {
            Some(1)
        } else {
            (2..=count).find(|&order| lines_hold_square(&self.suspects[count - order..]))
        };
        let why = "this line may be part of a square, so put # before it if it is only text";
        let Some(lines) = lines.map(|count| &text[text.len() - count..]) else { return Ok(()) };
        Err(lines[0].complaint().and(why).and(format!("otherwise, {}", advice_on(lines))))
    }
}

/// What matters of a line of text that could be a row.
struct Suspect {
    width: usize,
    /// Whether it could be a row of order 2, for which any two numbers are too little.
    has_two_cells: bool,
    /// How many of its numbers stand as cells do, and the least and the greatest of them.
    count: usize,
    least: i64,
    greatest: i64,
}

impl Suspect {
    fn of(line: &Row, tally: &Tally) -> Self {
        let cells = || tally.numbers.iter().filter(|number| number.is_cell());
        let (numbers, count) = (tally.numbers.len(), cells().count());
        // The marks in `8 □ □` are cells, but those in `3 : 16 : 2 : 13` separate them.
        let width = if line.has_only_cells() && numbers < 3 { line.cells.len() } else { numbers };

        // `1 2 ok`, `Row 1: [1, 2]` and `1.5 2`, but not `Row 1: 15` or `Start (0, 1)`.
        let is_list_of_two = count == 2 && cells().any(|cell| cell.gap.ends_with(['[', '{']));
        let has_label = line.words.lines().any(|word| word.starts_with(char::is_alphabetic));
        let is_bare_pair = line.cells.len() == 2 && !has_label;
        Self {
            width,
            has_two_cells: tally.alone() >= 2 || is_list_of_two || is_bare_pair,
            count,
            least: cells().map(|cell| cell.value).min().unwrap_or(i64::MAX),
            greatest: cells().map(|cell| cell.value).max().unwrap_or(i64::MIN),
        }
    }
}

/// Whether n `lines` could hold a square of order n, perhaps with a label and a total on each.
fn lines_hold_square(lines: &[Suspect]) -> bool {
    let order = lines.len();
    let widest = lines.iter().map(|line| line.width).max().unwrap_or(0);
    let has_shape = match order {
        // `5/1/24` above `12:30` is likelier a date and a time than a square with odd separators.
        2 => lines.iter().all(|line| line.has_two_cells),
        _ => widest >= 3,
    };
    // `Rows: 15 15 15` above `Columns: 15 15 15` repeats one number, in no square's shape.
    let count: usize = lines.iter().map(|line| line.count).sum();
    let least = lines.iter().map(|line| line.least).min();
    let is_one_number = least == lines.iter().map(|line| line.greatest).max();
    let are_line_sums = is_one_number && count > 2 * order && count != order * order;
    has_shape && widest <= order + 2 && !are_line_sums
}

/// Whether one `line`, with this `tally`, could hold a whole square.
fn line_holds_square(tally: &Tally, line: &str) -> bool {
    let all: Vec<&Number> = tally.numbers.iter().collect();
    let cells: Vec<&Number> = tally.numbers.iter().filter(|number| number.is_cell()).collect();
    // In `Square 2 = 6 1 8 … 4 sum 15`, only their own separators set off the label and the total.
    let differ = |a: &Number, b: &Number| a.gap.trim_start() != b.gap.trim_start();
    let has_label = matches!(all[..], [_, second, third, ..] if differ(second, third));
    let has_total = matches!(all[..], [.., before, last] if differ(before, last));
    let inner = &all[usize::from(has_label)..all.len() - usize::from(has_total)];
    // `6:1:8:…` may be cells, but `n=3 on 5/1/24 at 12:30 …` is a line from a log.
    let has_words = inner.iter().skip(1).any(|number| number.gap.contains(char::is_alphabetic));
    let may_be_cells = 2 * cells.len() > all.len() || !has_words;
    // In `Row 1: [6, 1, 8], Row 2: […`, the labels are no cells.
    let holds_square = [&all, inner, &cells].into_iter().any(|it| could_be_square(it, line));
    tally.is_mostly_numbers() && may_be_cells && holds_square
}

fn could_be_square(numbers: &[&Number], line: &str) -> bool {
    let Some(order) = folded_order(numbers.len()) else { return false };
    let mut values: Vec<i64> = numbers.iter().map(|number| number.value).collect();
    // `Numbers used: 1 2 3 4 5 6 7 8 9`, `把-4,-3,…填入方格`, or the labels of columns.
    let is_in_order = values.is_sorted() || lists_numbers_for(order, line);
    values.sort_unstable();
    let commonest = values.chunk_by(|a, b| a == b).map(<[i64]>::len).max().unwrap_or(0);
    // `order 3, sums 15 15 15 15 15 15 15 15`
    let are_line_sums = 2 * commonest > values.len();
    // `1 2 3 / 4 5 6 / 7 8 9` counts up too, but is laid out as a square.
    let gap = |at: usize| numbers[at].gap.trim();
    let is_in_rows = gap(1) == gap(2) && gap(1) != gap(order) && gap(order) == gap(2 * order);
    if is_in_rows { commonest < values.len() } else { !is_in_order && !are_line_sums }
}
