//! Formats the parts that many messages share.

use std::fmt::Display;
use std::iter;

use crate::quote::quote;
use crate::{ErrorKind, Result};

/// "1 ring", "2 rings", "3 radii".
pub fn count(number: usize, noun: &str) -> String {
    match (number, noun) {
        (1, _) => format!("1 {noun}"),
        (_, "radius") => format!("{number} radii"),
        _ => format!("{number} {noun}s"),
    }
}

/// Where the cell at `index` of a square of order n stands, counting from 1.
pub fn place(n: usize, index: usize) -> String {
    format!("row {}, column {}", index / n + 1, index % n + 1)
}

pub fn repeated(entry: impl Display, first_place: &str, second_place: &str) -> String {
    format!("{entry} stands at {first_place} and at {second_place}")
}

pub fn out_of_range(entry: i64, place: &str, largest: usize) -> String {
    format!("{entry} at {place} is outside 1 to {largest}")
}

/// "1, 3, 2".
pub fn listed(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

/// The one of `choices` that prints as `name`, or else an error that lists them.
pub fn named<T: Copy + Display>(what: &str, name: &str, choices: &[T]) -> Result<T> {
    choices.iter().copied().find(|choice| choice.to_string() == name).ok_or_else(|| {
        let why = format!("unknown {what} {}; choose from {}", quote(name), listed(choices));
        ErrorKind::BadInput.because(why)
    })
}

/// `text` in lines of at most `width` characters, broken at spaces.
pub fn wrapped(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        match lines.last_mut() {
            Some(line) if line.len() + 1 + word.len() <= width => *line += &format!(" {word}"),
            _ => lines.push(word.into()),
        }
    }
    lines
}

/// The columns that are left of 80, beside a label.
pub const LABELLED_WIDTH: usize = 68;

/// `lines`, each indented by 12 columns, with `label` in the indent of the first.
pub fn labelled(label: &str, lines: &[String]) -> String {
    let labels = iter::once(label).chain(iter::repeat(""));
    labels.zip(lines).map(|(label, line)| format!("  {label:10}{line}\n")).collect()
}

/// `text` as a JSON string, quotes included.
pub fn json_string(text: &str) -> String {
    let escaped = |c: char| match c {
        '"' | '\\' | ..' ' => format!("\\u{:04x}", c as u32),
        _ => c.to_string(),
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}
