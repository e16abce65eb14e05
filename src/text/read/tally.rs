//! Counts the numbers and words in a piece of text, whatever its punctuation is.

use super::number::Flaw;
use super::token::{CLOSERS, OPENERS, SEPARATORS, Token};

/// How a number stands in its text.
#[derive(Clone, Copy, PartialEq)]
pub enum Standing {
    /// `8`
    Alone,
    /// `[8`, `vec![8` or `8]]`
    AtBracket,
    /// `8/1/6`, `#8` or `8.5`
    InWord,
}

pub struct Number<'a> {
    /// Its value, or for a number in a word that of its leading digits.
    pub value: i64,
    pub standing: Standing,
    /// The text between the number before and this one.
    pub gap: &'a str,
}

impl Number<'_> {
    /// Whether it stands as the cell of a row or a list would.
    pub fn is_cell(&self) -> bool {
        self.standing != Standing::InWord
    }
}

pub struct Tally<'a> {
    text: &'a str,
    /// Where the last number ends.
    end: usize,
    pub numbers: Vec<Number<'a>>,
    /// How many words start with a letter, once past any punctuation.
    pub words: usize,
}

impl<'a> Tally<'a> {
    pub fn of(text: &'a str) -> Self {
        let text = text.trim();
        let mut tally = Self { text, end: 0, numbers: Vec::new(), words: 0 };
        let mut at = 0;
        for word in text.split_inclusive(SEPARATORS) {
            tally.add_word(at, word.trim_end_matches(SEPARATORS));
            at += word.len();
        }
        tally
    }

    /// The tally less the terms and results of sums, such as `8 + 1 + 6 = 15` or `2 × 9 = 18`.
    pub fn without_sums(mut self) -> Self {
        let gaps: Vec<&str> = self.numbers.iter().map(|number| number.gap).collect();
        let last_equals = gaps.iter().rposition(|gap| gap.contains('='));
        let joins = |at: usize| {
            let gap = gaps.get(at).filter(|_| at > 0).unwrap_or(&"");
            let sign = gap.trim_matches([' ', '(', ')']);
            // Other signs could separate the cells of a row, unless a result follows.
            let is_operator = ["*", "×", "x", "·", "^"].contains(&sign) || *gap == " - ";
            sign.starts_with('+') || is_operator && last_equals > Some(at)
        };
        let is_result = |at: usize| at > 0 && joins(at - 1) && gaps[at].contains(['=', '>', '→']);
        let mut in_sum = (0..gaps.len()).map(|at| joins(at) || joins(at + 1) || is_result(at));
        self.numbers.retain(|_| in_sum.next() == Some(false));
        self
    }

    /// How many numbers stand alone.
    pub fn alone(&self) -> usize {
        self.numbers.iter().filter(|number| number.standing == Standing::Alone).count()
    }

    /// Whether it is like `2/7/6` or `row 8 1`, or has three together, as `8 1 6 is a row of it`.
    pub fn is_mostly_numbers(&self) -> bool {
        let follows_closely =
            |number: &Number| number.is_cell() && number.gap.trim_matches(SEPARATORS).is_empty();
        let are_together = |three: &[Number]| three[1..].iter().all(follows_closely);
        let outnumber_words = self.numbers.len() > self.words.max(1);
        outnumber_words || self.numbers.windows(3).any(are_together)
    }

    /// Adds the `word` that starts `at` that place in the text.
    fn add_word(&mut self, at: usize, word: &str) {
        let initial = word.chars().find(|c| c.is_alphanumeric());
        self.words += usize::from(initial.is_some_and(char::is_alphabetic));

        let start = word.rfind(OPENERS).map_or(0, |opener| opener + 1);
        let inner = word[start..].trim_end_matches(CLOSERS);
        let standing = if inner == word { Standing::Alone } else { Standing::AtBracket };
        match Token::parse(inner) {
            Ok(Token::Number(value)) => {
                self.add_pieces(at, &word[..start]);
                self.add_number(at + start, inner, value, standing);
            }
            // `1.5e+00` is one number, and so is a date or a time.
            Err(Flaw::Fraction | Flaw::MaybeRounded) => {
                self.add_number(at + start, inner, 0, Standing::InWord);
            }
            _ if is_date_or_time(word) => self.add_number(at, word, 0, Standing::InWord),
            _ => self.add_pieces(at, word),
        }
    }

    /// Adds the numbers inside a word such as `2/7/6`.
    fn add_pieces(&mut self, mut at: usize, word: &str) {
        // A dot is part of a number or a version, unless the whole line is like `2.7.6`.
        let is_dotted = word.len() == self.text.len() && word.matches('.').count() > 1;
        let parts = |c: char| !c.is_alphanumeric() && (c != '.' || is_dotted);
        for piece in word.split_inclusive(parts) {
            if piece.starts_with(char::is_numeric) {
                let digits = piece.split(|c: char| !c.is_ascii_digit()).next().unwrap_or("");
                let value = digits.parse().unwrap_or(0);
                self.add_number(at, piece.trim_end_matches(parts), value, Standing::InWord);
            }
            at += piece.len();
        }
    }

    fn add_number(&mut self, at: usize, spelling: &str, value: i64, standing: Standing) {
        self.numbers.push(Number { value, standing, gap: &self.text[self.end..at] });
        self.end = at + spelling.len();
    }
}

/// Whether `word` is like `2024-01-05` or `[12:30:45.2]`, and not a row such as `16:03:02:13`.
fn is_date_or_time(word: &str) -> bool {
    let digits = word.trim_matches(|c: char| !c.is_ascii_digit()).chars().take(11);
    let shape: String = digits.map(|c| if c.is_ascii_digit() { '0' } else { c }).collect();
    matches!(&*shape, "0000-00-00" | "0000-00-00T" | "00:00:00") || shape.starts_with("00:00:00.")
}
