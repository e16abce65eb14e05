//! Adapts C and C++ so that this machine's compiler takes what the site's compiler takes.

use super::code::{Code, Edit};
use super::compiler::Compiler;
use super::source::Source;
use super::syntax::{directive, is_in_a_word, names};
use super::windows::{stand_ins, text_of_stand_in};
use crate::problems::{Language, System};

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
pub fn files<'a>(source: &'a Source, compiler: &Compiler) -> Vec<(&'a str, String)> {
    let (code, site) = (&source.code, compiler.site);
    if !source.toolchain.is_c_or_cpp() {
        return vec![(&source.file_name, code.original().into())];
    }
    let mut header = SITE_HEADER.to_string();
    if !site.forbids_old_c {
        header += ALLOWS_OLD_C;
    }
    if site.system == System::Windows {
        header += "#define __int64 long long\n";
    }
    // MinGW needs this for `%lld` or `%zu`. But with it, reading a null `FILE` does not crash.
    let needs_c99 = |(_, letters): (usize, &str)| {
        let becomes_ll = site.system == System::Windows && letters.starts_with("I64");
        becomes_ll || letters.starts_with(['l', 'z', 'h', 'L', 'j', 't'])
    };
    if formats(code).any(needs_c99) {
        header += "#define __USE_MINGW_ANSI_STDIO 1\n";
    }
    let copy = adapted(code, site.system, compiler.workspace.host);
    let mut files = vec![(&source.file_name[..], copy), ("site.h", header)];
    if compiler.imitates_windows() {
        files.extend(stand_ins(source).map(|name| (name, text_of_stand_in(name).into())));
    }
    if source.toolchain.language == Language::Cpp {
        files.push(("bits/stdc++.h", all_headers()));
    }
    files
}

/// C or C++ that was written for a site on `system`, as any compiler on this `host` takes it.
pub fn adapted(code: &Code, system: System, host: System) -> String {
    let mut edits: Vec<Edit> = line_marks(code).collect();
    if system == System::Windows {
        edits.extend(portable_formats(code).chain(own_int64(code)));
        edits.extend(portable_includes(code).filter(|_| host != System::Windows));
    }
    code.edited(edits)
}

/// Windows finds a header in any letter case, and with `\` for `/`.
pub fn portable_name(header: &str) -> String {
    header.to_ascii_lowercase().replace('\\', "/")
}

/// `<Stdio.h>` becomes `<stdio.h>`, and `<bits\stdc++.h>` becomes `<bits/stdc++.h>`.
fn portable_includes(code: &Code) -> impl Iterator<Item = Edit> {
    code.include_places().map(|(_, place)| (place.clone(), portable_name(&code.original()[place])))
}

/// Tools that bundle a library leave `#line 1 "a.hpp"` or `# 1 "a.hpp"`. After that, the compiler
/// would name other files and lines than the person sees.
fn line_marks(code: &Code) -> impl Iterator<Item = Edit> {
    let is_mark = |word: &str| word == "line" || word.parse::<usize>().is_ok();
    let marks = code.lines().filter(move |(_, line)| directive(line).is_some_and(is_mark));
    marks.filter_map(|(number, line)| {
        // A comment on either side may reach another line, so it stays.
        let start = code.place(number)?.start + line.find('#')?;
        Some((start..start + line.trim().len(), String::new()))
    })
}

/// Where the letters of each format start, and the text from there on: `I64d…` for `"%4I64d"`.
fn formats(code: &Code) -> impl Iterator<Item = (usize, &str)> {
    code.in_literals("%").map(|at| {
        let letters = code.original()[at + 1..].trim_start_matches(WIDTH);
        (code.original().len() - letters.len(), letters)
    })
}

/// `%4I64d` becomes `%4lld`.
fn portable_formats(code: &Code) -> impl Iterator<Item = Edit> {
    formats(code).filter_map(|(at, letters)| {
        let is_an_integer = letters.strip_prefix("I64")?.starts_with(|c| "diouxX".contains(c));
        is_an_integer.then_some((at..at + "I64".len(), "ll".into()))
    })
}

/// The macro would make nonsense of `typedef long long __int64;`, so that declares another name.
/// The macro stays, as the typedef may stand under `#ifndef ONLINE_JUDGE`.
fn own_int64(code: &Code) -> impl Iterator<Item = Edit> {
    let declarations = code.uses_of("__int64").filter(|place| {
        let (before, after) = (&code.masked()[..place.start], &code.masked()[place.end..]);
        if after.trim_start().starts_with(';') {
            let statement = before.rsplit([';', '{', '}']).next().unwrap_or_default();
            names(statement, "typedef")
        } else {
            before.trim_end().rsplit(|c| !is_in_a_word(c)).next() == Some("using")
        }
    });
    declarations.map(|place| (place, OWN_INT64.into()))
}

/// The compiler's messages, with the names that the person wrote.
pub fn with_original_names(messages: &str) -> String {
    messages.replace(OWN_INT64, "__int64")
}
