//! Echoes a user's text safely.

/// The start of `text` in quotes, with anything unprintable escaped.
pub fn quote(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((cut, _)) => format!("{:?}...", &text[..cut]),
        None => format!("{text:?}"),
    }
}
