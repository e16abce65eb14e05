//! Finds a character that a Chinese keyboard, a word processor or a web page has put in the code.

use super::{Advice, Evidence};

const UNDECODABLE: &str = "a character is not ASCII and may be full-width; retype it in ASCII";

/// The first line that has one, up to the line of the error, and what it is. gcc takes `t，n` for
/// one name, so its error comes later, where `t` is used. Other languages stop at once.
pub fn before_the_error(evidence: &Evidence) -> Option<Advice> {
    let (code, error_line) = (evidence.code, evidence.error_line()?);
    let first = if evidence.source?.toolchain.is_c_or_cpp() { 1 } else { error_line };
    let lines = code.lines().filter(|(number, _)| (first..=error_line).contains(number));
    // A `#pragma region` may hold any text.
    let mut lines = lines.filter(|(_, line)| !line.contains("#pragma"));
    lines.find_map(|(number, line)| Some(Advice::at(number, line.chars().find_map(described)?)))
}

fn described(character: char) -> Option<String> {
    let (kind, plain) = match character {
        '\u{ff01}'..='\u{ff5e}' => ("full-width", char::from_u32(character as u32 - 0xfee0)?),
        '、' => ("full-width", ','),
        '。' => ("full-width", '.'),
        '【' => ("full-width", '['),
        '】' => ("full-width", ']'),
        '《' => ("full-width", '<'),
        '》' => ("full-width", '>'),
        '\u{3000}' => ("full-width", ' '),
        '‘' | '’' => ("curly", '\''),
        '“' | '”' => ("curly", '"'),
        '\u{a0}' | '\u{202f}' => ("no-break", ' '),
        // The file is not UTF-8, and its encoding is not guessed.
        char::REPLACEMENT_CHARACTER => return Some(UNDECODABLE.into()),
        _ => return None,
    };
    let [shown, plain] =
        [character, plain].map(|it| if plain == ' ' { "space".into() } else { it.to_string() });
    Some(format!("there is a {kind} {shown} (U+{:04X}); type a plain {plain}", character as u32))
}
