//! Small questions about a piece of code, in which comments and literals are masked.

/// The `include` of `# include <stdio.h>`.
pub fn directive(line: &str) -> Option<&str> {
    words(line.trim_start().strip_prefix('#')?).next()
}

/// The names and numbers in `text`.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| !is_in_a_word(c)).filter(|word| !word.is_empty())
}

pub fn is_in_a_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

pub fn without_spaces(line: &str) -> String {
    line.split_whitespace().collect()
}

pub fn names(line: &str, name: &str) -> bool {
    words(line).any(|word| word == name)
}

/// Whether `line` has this whole `name` just before this `sign`, as in `cin <<`.
pub fn names_before(line: &str, name: &str, sign: &str) -> bool {
    line.match_indices(name).any(|(at, _)| {
        let (before, after) = (&line[..at], &line[at + name.len()..]);
        !before.ends_with(is_in_a_word) && after.trim_start().starts_with(sign)
    })
}

/// What follows the bracket that closes the one with which `code` starts.
pub fn after_brackets(code: &str) -> Option<&str> {
    let mut depth = 0;
    let end = code.find(|character| {
        depth += i32::from("([".contains(character)) - i32::from(")]".contains(character));
        depth <= 0
    })?;
    code.starts_with(['(', '[']).then(|| &code[end + 1..])
}

/// In `void prepare();` and `extern int *cells;`, a type and nothing else stands before the name.
pub fn declares(line: &str, name: &str) -> bool {
    let before = line.split(name).next().unwrap_or_default();
    let is_only_words = before.chars().all(|c| c.is_alphanumeric() || " \t_*&:".contains(c));
    let is_a_statement = matches!(words(before).next(), None | Some("return" | "else" | "do"));
    names(line, name) && is_only_words && !is_a_statement && !before.ends_with("::")
}
