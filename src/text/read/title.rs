//! Finds what the text around a magic puzzle may ask for, as in "Use 2 to 10" or "幻和为27".
//!
//! Its numbers decide, so this works in any language. A word can only excuse a number.

use super::comment::is_a_step;
use super::mention::{Link, Mention, are_in_order};
use crate::quote::quote;
use crate::{ErrorKind, Result};

const MAX_BYTES: usize = 64 << 10;

/// The text that was left out around a puzzle.
#[derive(Clone, Debug, Default)]
pub struct Title {
    /// Those with a digit, each after its number, except for the steps of a saved explanation.
    lines: Vec<(u64, String)>,
    bytes_with_digits: usize,
    has_text: bool,
}

/// One thing that a title may ask for, in place of the numbers 1 to n².
pub struct Request {
    /// What is asked for.
    pub wish: Wish,
    /// The line sum that goes with it.
    pub sum: i64,
    /// Its line, and the start of the text in quotes.
    pub place: String,
}

/// What a title may ask for.
#[derive(Clone, Copy, PartialEq)]
pub enum Wish {
    /// Only the line sum.
    Sum,
    /// Numbers in equal steps.
    Steps {
        /// The smallest.
        first: i64,
        /// At least 1.
        step: i64,
    },
    /// Numbers that are listed, and are not in equal steps.
    List,
}

/// What shows a wish, from the strongest evidence to the weakest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Evidence {
    /// `1, 3, 5, …, 17`
    EvenList,
    /// `2, 3, 4, 7, 8, 9, 12, 13, 14`
    OtherList,
    /// `2 to 10`
    Range,
    /// `2 through 18`, or `from 2 up to 10`
    LikelyEnds,
    /// `18`
    LoneNumber,
    /// `from 2 up to 18`, but also `3 numbers add up to 27`
    PossibleEnds,
}

/// One way to read the numbers of a line.
#[derive(Clone, Copy)]
struct Reading {
    evidence: Evidence,
    wish: Wish,
    sum: i128,
}

impl Title {
    pub(super) fn add(&mut self, line: u64, text: &str) {
        self.has_text = true;
        if text.contains(|c: char| c.is_ascii_digit()) && !is_a_step(text) {
            self.bytes_with_digits += text.len();
            self.lines.extend((self.bytes_with_digits <= MAX_BYTES).then(|| (line, text.into())));
        }
    }

    /// Whether any text was left out.
    pub fn has_text(&self) -> bool {
        self.has_text
    }

    /// All that it may ask of a puzzle of this `order`, the likeliest first.
    pub fn requests(&self, order: usize, has_givens: bool) -> Result<Vec<Request>> {
        if self.bytes_with_digits > MAX_BYTES {
            let why = "the text with digits around the puzzle is over the limit of 64 KiB";
            return Err(ErrorKind::PastLimit.because(why));
        }
        let usual = Usual { order: order as i128, count: (order * order) as i128 };
        let mut readings = Vec::new();
        for (line, text) in &self.lines {
            let numbers = numbers_that_count(text, order, has_givens);
            for at in 0..numbers.len() {
                readings.extend(usual.readings(&numbers[at..]).map(|it| (it, line, text)));
            }
        }
        readings.sort_by_key(|(reading, ..)| reading.evidence);

        // A list or a range overrules all weaker evidence.
        let best = readings.first().map(|(reading, ..)| reading.evidence);
        if let Some(stated) = best.filter(|&best| best <= Evidence::Range) {
            readings.retain(|(reading, ..)| reading.evidence == stated);
        }
        let requests =
            readings.into_iter().filter_map(|(Reading { wish, sum, .. }, line, text)| {
                let place = format!("line {line}: {}", quote(text));
                Some(Request { wish, sum: sum.try_into().ok()?, place })
            });
        Ok(requests.collect())
    }
}

fn numbers_that_count(text: &str, order: usize, has_givens: bool) -> Vec<Mention<'_>> {
    // An empty grid may well be meant to add up to this year.
    let is_a_year = |number: &Mention| has_givens && number.is_like_a_year();
    let numbers: Vec<Mention> =
        Mention::all_in(text).filter(|it| !it.is_excused(order) && !is_a_year(it)).collect();
    // `id 0 1 2`
    let is_a_header = order > 1 && numbers.iter().map(|it| it.value).eq(0..order as i128);
    if is_a_header { Vec::new() } else { numbers }
}

/// The numbers 1 to `count`, in a square of this `order`.
#[derive(Clone, Copy)]
struct Usual {
    order: i128,
    count: i128,
}

impl Usual {
    fn sum(self) -> i128 {
        self.order * (self.count + 1) / 2
    }

    fn holds(self, number: i128) -> bool {
        (1..=self.count).contains(&number)
    }

    /// Each wish that starts with the first of these `numbers`.
    fn readings(self, numbers: &[Mention]) -> impl Iterator<Item = Reading> + use<> {
        let lone =
            Reading { evidence: Evidence::LoneNumber, wish: Wish::Sum, sum: numbers[0].value };
        let lone = Some(lone).filter(|it| !self.holds(it.sum) && it.sum != self.sum());
        let all = [self.even_list(numbers), self.other_list(numbers), self.ends(numbers), lone];
        all.into_iter().flatten()
    }

    /// The first two give the step, and so the last. Those between may be left out.
    fn even_list(self, numbers: &[Mention]) -> Option<Reading> {
        let (first, second) = (numbers[0].value, numbers.get(1)?.value);
        let last = first + (self.count - 1) * (second - first);
        // `2, 3, 5, …` is no such list, but `2, 3, …, 10` is.
        let goes_on = |two: &&[Mention]| match two[0].link_to(two[1]) {
            Link::Apart => false,
            Link::Pause => two[1].value - two[0].value == second - first,
            Link::Range | Link::OneWord => true,
        };
        let pairs = numbers.windows(2).take(self.count as usize - 1);
        let mut listed = pairs.take_while(goes_on).map(|two| two[1].value);
        listed.find(|&value| value == last)?;
        self.between(first, last, Evidence::EvenList)
    }

    fn other_list(self, numbers: &[Mention]) -> Option<Reading> {
        let list =
            numbers.get(..self.count as usize).filter(|it| it.len() > 1 && are_in_order(it))?;
        let total: i128 = list.iter().map(|number| number.value).sum();
        let is_usual = list.iter().all(|number| self.holds(number.value));
        let reading =
            Reading { evidence: Evidence::OtherList, wish: Wish::List, sum: total / self.order };
        (!is_usual && total % self.order == 0).then_some(reading)
    }

    fn ends(self, numbers: &[Mention]) -> Option<Reading> {
        let [first, last, ..] = *numbers else { return None };
        let is_consecutive = last.value - first.value == self.count - 1;
        let evidence = match (first.link_to(last), is_consecutive) {
            (Link::Range, _) | (Link::OneWord, true) => Evidence::Range,
            _ if last.value < first.value => return None,
            (Link::OneWord, _) | (_, true) => Evidence::LikelyEnds,
            _ => Evidence::PossibleEnds,
        };
        self.between(first.value, last.value, evidence)
    }

    /// The wish for the numbers between two ends, if they fill the square and are not the usual.
    fn between(self, one_end: i128, other_end: i128, evidence: Evidence) -> Option<Reading> {
        let (first, last) = (one_end.min(other_end), one_end.max(other_end));
        let step = (last - first).checked_div(self.count - 1)?;
        let fills_it = step > 0 && first + step * (self.count - 1) == last;
        let sum = self.order * (first + last) / 2;
        let wish = Wish::Steps { first: first.try_into().ok()?, step: step.try_into().ok()? };
        (fills_it && (first, step) != (1, 1)).then_some(Reading { evidence, wish, sum })
    }
}
