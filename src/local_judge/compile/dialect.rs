//! Adapts C and C++ so that this machine's compiler takes what the site's compiler takes.

use super::code::{Code, directive, is_in_a_word};
use super::source::Source;
use crate::problems::{Language, Site, System};

const SITE_HEADER: &str = include_str!("c/site.h");
const ALLOWS_OLD_C: &str = include_str!("c/old_c.h");

/// What may stand between the `%` of a format and its letters.
const WIDTH: fn(char) -> bool = |c| "0123456789-+#.*".contains(c);

/// It has the length of `__int64`, so that columns stay as they were.
const OWN_INT64: &str = "__own64";

/// The headers of C++, after the value of `__cplusplus` from which they exist.
const CPP_HEADERS: [(u32, &str); 4] = [
    (
        199711,
        "algorithm bitset cassert cctype cerrno cfloat climits cmath complex csignal cstdarg \
         cstddef cstdio cstdlib cstring ctime deque exception fstream functional iomanip iostream \
         iterator limits list locale map memory numeric queue set sstream stack stdexcept string \
         typeinfo utility valarray vector",
    ),
    (
        201103,
        "array atomic chrono cinttypes cstdint forward_list mutex random ratio regex thread tuple \
         type_traits unordered_map unordered_set",
    ),
    (201703, "any charconv optional string_view variant"),
    (202002, "bit compare concepts format numbers print ranges span"),
];

pub fn is_cpp_header(name: &str) -> bool {
    CPP_HEADERS.iter().any(|(_, names)| names.split(' ').any(|it| it == name))
}

/// Stands in for gcc's `<bits/stdc++.h>`. It is found only where there is none, as on a Mac.
fn all_headers() -> String {
    let mut text = String::new();
    for (since, names) in CPP_HEADERS {
        for name in names.split(' ') {
            text += &format!("#if __cplusplus >= {since} && __has_include(<{name}>)\n");
            text += &format!("#include <{name}>\n#endif\n");
        }
    }
    text
}

/// The files that a build of `source` needs, each with its name: the copy, and any headers.
pub fn files(source: &Source, site: Site) -> Vec<(&str, String)> {
    if !source.toolchain.is_c_or_cpp() {
        return vec![(&source.file_name, source.text.clone())];
    }
    let copy = adapted(&without_line_marks(source), site.system);
    let mut header = SITE_HEADER.to_string();
    if !site.forbids_old_c {
        header += ALLOWS_OLD_C;
    }
    if site.system == System::Windows {
        header += "#define __int64 long long\n";
    }
    // MinGW needs this for `%lld` or `%zu`. But with it, reading a null `FILE` does not crash.
    let mut formats = copy.split('%').skip(1).map(|rest| rest.trim_start_matches(WIDTH));
    if formats.any(|rest| rest.starts_with(['l', 'z', 'h', 'L', 'j', 't'])) {
        header += "#define __USE_MINGW_ANSI_STDIO 1\n";
    }
    let mut files = vec![(&source.file_name[..], copy), ("site.h", header)];
    if source.toolchain.language == Language::Cpp {
        files.push(("bits/stdc++.h", all_headers()));
    }
    files
}

/// Tools that bundle a library leave `#line 1 "a.hpp"` or `# 1 "a.hpp"`. After that, the compiler
/// would name other files and lines than the person sees.
fn without_line_marks(source: &Source) -> String {
    let code = Code::of(source);
    let is_mark = |word: &str| word == "line" || word.parse::<usize>().is_ok();
    let kept = |(number, line)| match directive(code.line(number)).is_some_and(is_mark) {
        true => "\n",
        false => line,
    };
    (1..).zip(source.text.split_inclusive('\n')).map(kept).collect()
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
        let before_width = before.trim_end_matches(WIDTH);
        before_width.ends_with('%') && after.starts_with(|c| "diouxX".contains(c))
    })
}

/// The macro would make nonsense of `typedef long long __int64;`, so that declares another name.
/// The macro stays, as the typedef may stand under `#ifndef ONLINE_JUDGE`.
fn without_own_int64(text: &str) -> String {
    replaced_where(text, "__int64", OWN_INT64, |before, after| {
        // As in `my__int64` or `__int64_t`.
        if before.ends_with(is_in_a_word) || after.starts_with(is_in_a_word) {
            return false;
        }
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
