//! Finds what this machine's compiler has accepted, but the site's would reject.

use super::code::{Code, directive};
use super::{Build, FirstError, Preprocessed, Reason};
use crate::problems::{Language, System};

/// Linux has none of these.
const WINDOWS_HEADERS: &str = "conio.h crtdbg.h direct.h io.h mmsystem.h process.h tchar.h \
                               winbase.h windef.h windows.h winsock.h winsock2.h";

/// How gcc and clang tell of old C. Before gcc 14, some of it has no flag of its own.
const OLD_C: [&str; 11] = [
    "[-Wimplicit-function-declaration]",
    "[-Wimplicit-int]",
    "type defaults to ",
    "parameter names (without types)",
    "[-Wint-conversion]",
    "[-Wincompatible-pointer-types]",
    "type mismatch in conditional expression",
    "with no value, in function returning non-void",
    "with a value, in function returning void",
    "should return a value",
    "should not return a value",
];

/// Why the site would reject a `build` that has succeeded here.
pub fn objection(build: &Build) -> Option<Reason> {
    if !build.source.toolchain.is_c_or_cpp() {
        return None;
    }
    let old_c = || first_error(build).filter(|error| is_forbidden_old_c(build, &error.message));
    windows_header(build)
        .or_else(|| forbidden_optimize(build).map(Reason::Optimize))
        .or_else(|| old_c().map(|error| Reason::Errors(Some(error))))
}

/// The first error that the site's compiler would give. Here it may be only a warning.
pub fn first_error(build: &Build) -> Option<FirstError> {
    let as_on_the_site = |line: &str| match is_forbidden_old_c(build, line) {
        true => line.replacen(": warning: ", ": error: ", 1),
        false => line.into(),
    };
    let messages: Vec<String> = build.messages.lines().map(as_on_the_site).collect();
    FirstError::find(&messages.join("\n"), &build.source.file_name)
}

pub fn is_forbidden_old_c(build: &Build, message: &str) -> bool {
    build.source.toolchain.language == Language::C
        && build.compiler.site.forbids_old_c
        && OLD_C.iter().any(|sign| message.contains(sign))
}

/// In any letter case, as Windows takes it.
pub fn is_windows_header(name: &str) -> bool {
    WINDOWS_HEADERS.split(' ').any(|header| header.eq_ignore_ascii_case(name))
}

/// One under an `#if` is let be, since `_WIN32` is defined here but not on the site.
fn windows_header(Build { compiler, source, .. }: &Build) -> Option<Reason> {
    if compiler.site.system != System::Linux {
        return None;
    }
    let code = Code::of(source);
    let mut includes = code.lines().filter(|&(_, line)| directive(line) == Some("include"));
    includes.find_map(|(line, _)| {
        let name = source.line(line)?.split(['<', '>', '"']).nth(1)?;
        let is_rejected = is_windows_header(name) && !code.is_conditional(line);
        is_rejected.then(|| Reason::WindowsHeader { line, name: name.into() })
    })
}

/// The first line with the pragma or the attribute `optimize`, where the site forbids them.
fn forbidden_optimize(build: &Build) -> Option<usize> {
    if !build.compiler.site.forbids_optimize || !build.source.text.contains("optimize") {
        return None;
    }
    Preprocessed::of(build)?.find(|line| {
        let code: String = line.split('"').step_by(2).collect(); // Without its strings.
        let mut attributes = code.split("__attribute").skip(1).flat_map(|it| it.split("))").next());
        code.starts_with("#pragmaGCCoptimize")
            || code.contains("gnu::optimize")
            || attributes.any(|list| list.contains("optimize"))
    })
}
