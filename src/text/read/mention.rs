//! Finds the numbers in a sentence of any language, and those that only name or date something.

use super::number;

/// A number after one of these words names an exercise, a page or the like.
const NAMES: &str = "case chapter class day example exercise figure grade lesson level no p page \
                     problem puzzle question sheet task unit week worksheet year 第 习 题 例";
const MONTHS: &str = "january february march april may june july august september october \
                      november december jan feb mar apr jun jul aug sep sept oct nov dec";
/// A number before one of these is no sum. `分` is not among them, because of `把2~10分别填入`.
const UNITS: &str = "st nd rd th marks minutes 年 月 日 班";
const BESIDE_A_SIZE: &str = "x × * by order size 阶";
const PAUSES: [char; 9] = [',', '、', ';', ':', '(', ')', '.', '。', '|'];

/// A number in a line of text.
#[derive(Clone, Copy)]
pub struct Mention<'a> {
    pub value: i128,
    line: &'a str,
    start: usize,
    end: usize,
}

/// What stands between two numbers.
#[derive(Clone, Copy, PartialEq)]
pub enum Link {
    /// `2~10`, `2 to 10`, `2到10` or `2, …, 10`
    Range,
    /// `2, 3`, `2 3` or `15 (23`
    Pause,
    /// `2 through 10` or `4 sum 34`
    OneWord,
    /// More than that, or the sign of a sum.
    Apart,
}

impl<'a> Mention<'a> {
    pub fn all_in(line: &'a str) -> impl Iterator<Item = Self> {
        let is_digit = |c: char| c.is_ascii_digit();
        let digits = line.match_indices(is_digit).map(|(at, _)| at);
        digits.filter(move |&at| !line[..at].ends_with(is_digit)).filter_map(move |start| {
            let end = line.len() - line[start..].trim_start_matches(is_digit).len();
            let value = i128::from(line[start..end].parse::<i64>().ok()?);
            // The dash of `1-9` or `1--9` is no minus.
            let is_no_minus = |c: char| c.is_ascii_alphanumeric() || c == '-';
            Some(match line[..start].strip_suffix(['-', '–']) {
                Some(rest) if !rest.ends_with(is_no_minus) => {
                    Self { value: -value, line, start: rest.len(), end }
                }
                _ => Self { value, line, start, end },
            })
        })
    }

    pub fn link_to(self, next: Self) -> Link {
        let gap = &self.line[self.end..next.start];
        let word = gap.trim_matches(|c: char| !c.is_alphabetic());
        let is_short = gap.matches(char::is_alphabetic).count() <= 2;
        let has_dots = gap.contains('…') || gap.contains("..");
        let is_a_pause = gap.contains(PAUSES) || gap.trim().is_empty();
        match is_short {
            _ if gap.contains(|c: char| c.is_ascii_digit() || "+=".contains(c)) => Link::Apart,
            true if has_dots || !is_a_pause => Link::Range,
            true => Link::Pause,
            false if word.chars().all(|c| c.is_ascii_alphabetic()) => Link::OneWord,
            false => Link::Apart,
        }
    }

    /// Whether it only names or dates something, or gives the size of a square of this `order`.
    pub fn is_excused(self, order: usize) -> bool {
        let (before, after) = (&self.line[..self.start], &self.line[self.end..]);
        let (previous, next) = (last_word(before), first_word(after));
        let is_beside = |words: &str| is_among(words, previous) || is_among(words, next);

        // `int64`, `Q12` and `Out[12]`
        let touches_a_letter = before.trim_end_matches('[').ends_with(is_latin);
        // `12.`, `(12)` and `12、把` number their line, but `2...10` and `2、3` do not.
        let ends_a_label = after.starts_with(['.', ')']) && !after.starts_with("..")
            || after.strip_prefix('、').is_some_and(|rest| rest.starts_with(char::is_alphabetic));
        let is_a_label = ends_a_label && !before.contains(char::is_alphanumeric);
        // The 题 of `第3题 2~10` belongs to the 3.
        let is_taken =
            before.trim_end().strip_suffix('题').is_some_and(|it| it.ends_with(char::is_numeric));
        let is_a_name = is_among(NAMES, previous) && !is_taken;
        // `March 12, 2025`
        let before_a_day =
            before.trim_end_matches(|c: char| c.is_ascii_digit() || ", ".contains(c));
        let ends_a_date = self.is_like_a_year() && is_among(MONTHS, last_word(before_a_day));
        let is_a_date = ends_a_date || is_beside(MONTHS) || self.is_compound();
        let is_a_size = self.value == order as i128 && is_beside(BESIDE_A_SIZE);
        touches_a_letter
            || is_a_label
            || is_a_name
            || is_a_date
            || is_a_size
            || is_among(UNITS, next)
    }

    pub fn is_like_a_year(self) -> bool {
        (1900..2100).contains(&self.value)
    }

    /// Whether it is a part of `2026-03-18`, `2026-2027`, `12:30` or `3.11`. But `2-10` is a range.
    fn is_compound(self) -> bool {
        let belongs = |c: &char| c.is_ascii_digit() || "-./:".contains(*c);
        let left = self.line[..self.start].chars().rev().take(10).take_while(belongs).count();
        let right = self.line[self.end..].chars().take(10).take_while(belongs).count();
        let is_a_sign = |c: char| !c.is_ascii_digit();
        let word = self.line[self.start - left..self.end + right].trim_matches(is_a_sign);
        match word.split(is_a_sign).collect::<Vec<_>>()[..] {
            [first, second] if word.contains('-') => {
                self.is_like_a_year() && first.parse().map(|it: i128| it + 1) == second.parse()
            }
            [_, _] => number::parse(word).is_err(),
            [_, middle, _] => !middle.is_empty(),
            _ => false,
        }
    }
}

/// Whether these `numbers` are a list that only rises, or only falls.
pub fn are_in_order(numbers: &[Mention]) -> bool {
    let is_a_list = numbers.windows(2).all(|two| two[0].link_to(two[1]) != Link::Apart);
    let rises = numbers.is_sorted_by(|a, b| a.value < b.value);
    let falls = numbers.is_sorted_by(|a, b| a.value > b.value);
    is_a_list && (rises || falls)
}

/// Whether `line` lists in order as many numbers as fill a square of this `order`.
pub fn lists_numbers_for(order: usize, line: &str) -> bool {
    Mention::all_in(line).collect::<Vec<_>>().windows(order * order).any(are_in_order)
}

/// The `page` of `page 12` or `page #12`. Any character but a Latin letter is a word by itself.
fn last_word(text: &str) -> &str {
    let text = text.trim_end_matches([' ', '#']);
    // The dot of `No. 12` ends no sentence, but that of `Solve the puzzle. 18 is the sum` does.
    let (text, longest) = text.strip_suffix('.').map_or((text, usize::MAX), |rest| (rest, 3));
    let last = text.char_indices().next_back().map_or(0, |(at, _)| at);
    let word = &text[text.trim_end_matches(is_latin).len().min(last)..];
    if word.chars().count() <= longest { word } else { "" }
}

fn first_word(text: &str) -> &str {
    let text = text.trim_start();
    let first = text.chars().next().map_or(0, char::len_utf8);
    &text[..(text.len() - text.trim_start_matches(is_latin).len()).max(first)]
}

fn is_latin(character: char) -> bool {
    character.is_ascii_alphabetic()
}

fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known.eq_ignore_ascii_case(word))
}
