//! Shows what a program printed, escaped and shortened, and the names of files.

use std::ffi::OsStr;

/// The most columns of an excerpt, and how many of them may come before the place of interest.
const WIDTH: usize = 62;
const LEAD: usize = 40;

/// The start of `bytes`, with all that is not printable escaped.
pub fn shortened(bytes: &[u8], width: usize) -> String {
    let (shown, is_cut) = fitting(escapes(bytes, ' '), width);
    shown.concat() + if is_cut { "..." } else { "" }
}

/// The start of a line of code or of a message, in which a backslash is only a backslash.
pub fn printable(text: &str, width: usize) -> String {
    let character = |c: char| match c {
        '\t' => " ".into(),
        '"' | '\'' | '\\' => c.into(),
        _ => c.escape_debug().to_string(),
    };
    let (shown, is_cut) = fitting(text.chars().map(character), width);
    shown.concat() + if is_cut { "..." } else { "" }
}

/// A zip file from a Chinese Windows leaves names in GBK. Their bytes are written as `\xD5`, as
/// `{:?}` writes them, so that two such names never look the same.
pub fn name_as_text(name: &OsStr) -> String {
    let mut text = String::new();
    for chunk in name.as_encoded_bytes().utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|byte| format!("\\x{byte:02X}")));
    }
    text
}

/// The line of `text` round the byte `at`, with its spaces shown, and that byte's column in it.
pub fn excerpt(text: &[u8], at: usize) -> (String, usize) {
    let is_newline = |&byte: &u8| byte == b'\n';
    let start = text[..at].iter().rposition(is_newline).map_or(0, |newline| newline + 1);
    let end = text[at..].iter().position(is_newline).map_or(text.len(), |offset| at + offset + 1);

    let nearest = start.max(at.saturating_sub(4 * LEAD));
    let backwards = escapes(&text[nearest..at], '·').collect::<Vec<_>>().into_iter().rev();
    let (mut before, starts_earlier) = fitting(backwards, LEAD);
    before.extend(starts_earlier.then(|| "...".into()));
    before.reverse();

    let column = before.concat().chars().count();
    let (after, goes_on) = fitting(escapes(&text[at..end], '·'), WIDTH - column);
    let ending = match goes_on {
        true => "...",
        false if text[at..end].ends_with(b"\n") => "",
        false => "(end of output)",
    };
    (before.concat() + &after.concat() + ending, column)
}

/// Each character, or each byte that is not text, as it is to be shown.
fn escapes(bytes: &[u8], space: char) -> impl Iterator<Item = String> {
    let character = move |c: char| match c {
        ' ' => space.into(),
        '"' | '\'' => c.into(),
        '·' => c.escape_unicode().to_string(),
        _ => c.escape_debug().to_string(),
    };
    bytes.utf8_chunks().flat_map(move |chunk| {
        let not_text = chunk.invalid().iter().map(|byte| format!("\\x{byte:02x}"));
        chunk.valid().chars().map(character).chain(not_text)
    })
}

/// As many whole `pieces` as fit in `width` columns, and whether any are left out.
fn fitting(pieces: impl Iterator<Item = String>, width: usize) -> (Vec<String>, bool) {
    let (mut shown, mut used) = (Vec::new(), 0);
    for piece in pieces {
        used += piece.chars().count();
        if used > width {
            return (shown, true);
        }
        shown.push(piece);
    }
    (shown, false)
}
