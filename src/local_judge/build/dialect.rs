//! What makes this machine's C and C++ the site's: two headers, and Windows' 64-bit integers.

use super::source::Source;
use crate::problems::{Language, Site, System};

const SITE_HEADER: &str = include_str!("c/site.h");

/// It has the length of `__int64`, so that columns stay as they were.
const OWN_INT64: &str = "__own64";

/// It is found only where the compiler has none of its own.
pub const ALL_HEADERS: &str = include_str!("c/stdc++.h");

/// The files that a build of `source` needs, each with its name: the copy, and any headers.
pub fn files(source: &Source, site: Site) -> Vec<(&str, String)> {
    if !source.toolchain.is_c_or_cpp() {
        return vec![(&source.file_name, source.text.clone())];
    }
    let header = match site.system {
        System::Linux => SITE_HEADER.into(),
        System::Windows => format!("{SITE_HEADER}#define __int64 long long\n"),
    };
    let mut files =
        vec![(&source.file_name[..], adapted(&source.text, site.system)), ("site.h", header)];
    if source.toolchain.language == Language::Cpp {
        files.push(("bits/stdc++.h", ALL_HEADERS.into()));
    }
    files
}

/// C or C++ that was written for a site on `system`, as any compiler takes it.
pub fn adapted(text: &str, system: System) -> String {
    match system {
        System::Linux => text.into(),
        System::Windows => without_own_int64(&with_portable_formats(text)),
    }
}

/// `%4I64d` becomes `%4lld`.
fn with_portable_formats(text: &str) -> String {
    replaced_where(text, "I64", "ll", |before, after| {
        let before_width = before.trim_end_matches(|c| "0123456789-+#.*".contains(c));
        before_width.ends_with('%') && after.starts_with(|c| "diouxX".contains(c))
    })
}

/// The macro would make nonsense of `typedef long long __int64;`, so that declares another name.
/// The macro stays, as the typedef may stand under `#ifndef ONLINE_JUDGE`.
fn without_own_int64(text: &str) -> String {
    replaced_where(text, "__int64", OWN_INT64, |before, after| {
        let statement = before.rsplit([';', '{', '}']).next().unwrap_or_default();
        let ends_it = after.trim_start().starts_with(';');
        // `using ll = __int64;` only uses the name, even below a comment that says "typedef".
        let is_a_typedef = ends_it && statement.contains("typedef") && !statement.contains('=');
        is_a_typedef || statement.split_whitespace().last() == Some("using")
    })
}

/// The compiler's messages, with the names that the person wrote.
pub fn with_original_names(messages: &str) -> String {
    messages.replace(OWN_INT64, "__int64")
}

/// `applies` is given all the text before an `old`, and all that after it.
fn replaced_where(text: &str, old: &str, new: &str, applies: fn(&str, &str) -> bool) -> String {
    let (mut result, mut copied) = (String::new(), 0);
    for (at, _) in text.match_indices(old) {
        if applies(&text[..at], &text[at + old.len()..]) {
            result.extend([&text[copied..at], new]);
            copied = at + old.len();
        }
    }
    result + &text[copied..]
}
