//! Finds the line sum that a title may state, as in "Each line adds up to 18" or "和都是21".

use std::mem;

use crate::quote::quote;

const WORDS_FOR_A_SUM: &str = "sum sums summing total totals totalling constant 和";
/// These are words for a sum before "up" or "to".
const FORMS_OF_ADD: &str = "add adds added adding";
/// What may stand between such a word and its number.
const LINKS: &str = "up to is be must should equal equals = 都 均 是 为 等 于";

/// A number that may be a line sum, in text that was left out.
#[derive(Clone, Debug)]
pub struct StatedSum {
    /// The number itself.
    pub number: i64,
    /// Its line, and the start of the text in quotes.
    pub place: String,
}

impl StatedSum {
    /// If `text` has a word for a sum: the number that ends it, and any that such a word leads to.
    pub(super) fn all_in(line: u64, text: &str) -> Vec<Self> {
        let words = words_of(text);
        let mut candidates = Vec::new();
        for at in words_for_a_sum(&words) {
            let after = &words[at + 1..];
            let links = after.iter().take_while(|word| is_among(word, LINKS)).count();
            let linked = after.get(links).filter(|_| links > 0);
            candidates.extend([linked, words.last()].into_iter().flatten());
        }
        let stated = |number| Self { number, place: format!("line {line}: {}", quote(text)) };
        candidates.into_iter().filter_map(|word| word.parse().ok()).map(stated).collect()
    }
}

pub fn has_a_word_for_a_sum(text: &str) -> bool {
    words_for_a_sum(&words_of(text)).next().is_some()
}

/// Their places among `words`.
fn words_for_a_sum(words: &[String]) -> impl Iterator<Item = usize> {
    (0..words.len()).filter(|&at| {
        let is_before = |list: &str| words.get(at + 1).is_some_and(|next| is_among(next, list));
        // In `11 和 12`, it means "and".
        let is_and = words[at] == "和" && at > 0 && words[at - 1].parse::<i64>().is_ok();
        is_among(&words[at], WORDS_FOR_A_SUM) && !is_and
            || is_among(&words[at], FORMS_OF_ADD) && is_before("up to")
    })
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|it| it == word)
}

/// In lower case: each word of ASCII, each number, each Chinese character, and `=`.
fn words_of(text: &str) -> Vec<String> {
    let (mut words, mut word) = (Vec::new(), String::new());
    for character in text.chars().chain([' ']) {
        // The dash of `1-9` is no minus.
        if character.is_ascii_alphanumeric() || character == '-' && word.is_empty() {
            word.push(character.to_ascii_lowercase());
            continue;
        }
        words.push(mem::take(&mut word));
        words.extend((character.is_alphabetic() || character == '=').then(|| character.into()));
    }
    words.retain(|word| !word.is_empty() && word != "-");
    words
}
