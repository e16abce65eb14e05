//! Reads what compilers and crashing programs print.

/// Parts of the paths in a trace that are not the person's own, for when the source is unknown.
const LIBRARIES: [&str; 7] =
    ["java.base/", "/lib/python", "<frozen", "/rustc/", "/usr/include/", "sanitizer", "sysdeps/"];

/// Without colour codes such as `ESC[1;35m`, which `FORCE_COLOR` puts even into a pipe.
pub fn as_text(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes);
    let mut pieces = text.split("\x1b[");
    let start = pieces.next();
    let after_codes =
        pieces.map(|piece| piece.split_once(char::is_alphabetic).unwrap_or_default().1);
    start.into_iter().chain(after_codes).collect()
}

/// The 12 of `main.c:12:5`, `(Main.java:12)` or `File "main.py", line 12`, in the person's file.
pub fn own_line(message: &str, file_name: Option<&str>) -> Option<usize> {
    let message = message.replace("\", line ", ":").replace(", line ", ":");
    let is_in_a_library = LIBRARIES.iter().any(|part| message.contains(part));
    message.split([' ', '(', '"', '/', '\\']).find_map(|word| {
        let (file, rest) = word.split_once(':')?;
        let is_own = match file_name {
            Some(own) => file == own,
            None => file.contains('.') && !is_in_a_library,
        };
        let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
        digits.parse().ok().filter(|_| is_own)
    })
}
