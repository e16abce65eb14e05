//! Knows the headers and functions of Windows, which HDU and Codeforces have and Unix lacks.
//!
//! Such a header has nothing of Windows in it here, and no function is imitated. So a program that
//! only includes one gets its verdict, and a program that needs a name from Windows gets none.

use std::fs;

use super::build::Build;
use super::diagnostic::{Diagnostic, Location, Severity};
use super::outcome::Rejection;
use super::source::Source;
use super::syntax::{declares, names_before, words};
use crate::local_judge::visible::printable;
use crate::{Error, ErrorKind};

const HEADERS: &str = "conio.h crtdbg.h direct.h io.h mmsystem.h process.h tchar.h winbase.h \
                       windef.h windows.h winsock.h winsock2.h";

/// MinGW's `<windows.h>` brings these in.
const IN_WINDOWS_H: &str = "#include <stdlib.h>\n#include <string.h>\n#include <ctype.h>\n";

/// A program may use these with no header of Windows. Those of `<conio.h>` come first.
pub const FUNCTIONS: &str = "cgets _cgets cprintf _cprintf cputs _cputs cscanf _cscanf getch _getch \
                             getche _getche kbhit _kbhit putch _putch ungetch _ungetch \
                             Sleep _sleep itoa _itoa ltoa _atoi64 _i64toa strrev _strrev strlwr \
                             _strlwr strupr _strupr stricmp _stricmp strcmpi strnicmp _TCHAR";
pub const SECURE_FUNCTIONS: &str = "scanf_s fscanf_s sscanf_s printf_s fprintf_s sprintf_s gets_s \
                                    fopen_s freopen_s strcpy_s strncpy_s strcat_s memcpy_s _itoa_s";

/// In any letter case, as Windows takes it.
pub fn is_windows_header(name: &str) -> bool {
    HEADERS.split(' ').any(|header| header.eq_ignore_ascii_case(name))
}

fn is_a_function(name: &str) -> bool {
    words(FUNCTIONS).chain(words(SECURE_FUNCTIONS)).any(|function| function == name)
}

/// The headers to supply. An `io.h` beside the `source` is the person's own.
pub fn stand_ins(source: &Source) -> impl Iterator<Item = &'static str> {
    let includes = |header| source.code.includes().any(|(_, it)| it.eq_ignore_ascii_case(header));
    HEADERS.split(' ').filter(move |header| includes(header) && !source.is_beside(header))
}

pub fn text_of_stand_in(header: &str) -> &'static str {
    if header == "windows.h" { IN_WINDOWS_H } else { "" }
}

/// Says why there is no verdict, if the first error is about a name that the site may have.
pub fn lack_of_a_name(rejection: &Rejection) -> Option<Error> {
    let Build { compiler, source, diagnostics, .. } = &rejection.build;
    rejection.first_error().filter(|_| compiler.imitates_windows())?;
    // For `void f(DWORD n)`, gcc first says that `f` is "declared void".
    let mut errors = diagnostics.iter().filter(|it| it.severity == Severity::Error);
    let error = errors.find(|it| !it.text.ends_with("declared void"))?;
    let name = missing_name(error, source)?;

    let otherwise = if is_a_function(name) {
        "If it is your own name, define it".into()
    } else if is_spelled_as_in_windows(name) {
        let header = large_header_that_was_read(&rejection.build)?;
        format!(
            "If it is your own or a standard name, remove the headers of Windows, such as \
             <{header}>, to see the error"
        )
    } else {
        return None;
    };
    let line = error.line_in(&source.code).or_else(|| source.code.first_with(&[name]))?;
    let (site, name) = (compiler.site.name, printable(name, 40));
    Some(ErrorKind::BadInput.because(format!(
        "line {line}: {site} runs on Windows and may have the name {name}, but this machine does \
         not, so the verdict is not known. Write the program without it, or judge it on Windows. \
         {otherwise}"
    )))
}

/// As `DWORD`, `GetTickCount` and `_T` are.
fn is_spelled_as_in_windows(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_uppercase() || c == '_')
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// The name that is unknown in this `error`, unless it is a function of the person's own.
fn missing_name<'a>(error: &'a Diagnostic, source: &Source) -> Option<&'a str> {
    let name = error.unknown_name().or(error.unknown_type())?;
    if name == "main" {
        // `<tchar.h>` turns this into `main`.
        return source.code.first_with(&["_tmain"]).map(|_| "_tmain");
    }
    // The person's own `Print` may stand further down, but `int getch(void);` needs Windows to link.
    let declares_it = |line: &str| names_before(line, name, "(") && declares(line, name);
    let needs_windows = matches!(error.location, Location::Undefined(_)) && is_a_function(name);
    let is_their_own = !needs_windows && source.code.lines().any(|(_, line)| declares_it(line));
    (!is_their_own).then_some(name)
}

/// Any but `<conio.h>`, whose names are listed. One under `#ifdef _WIN32` is not read, so the
/// compiler is asked for its list of files.
fn large_header_that_was_read(Build { compiler, source, .. }: &Build) -> Option<&'static str> {
    let mut large = stand_ins(source).filter(|&header| header != "conio.h").peekable();
    large.peek()?;
    let list = fs::read_to_string(compiler.variant("files", source, "-M")?.file).ok()?;
    large.find(|&header| list.split_whitespace().any(|it| it.trim_start_matches("./") == header))
}
