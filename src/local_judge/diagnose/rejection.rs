//! Explains why a source does not build. It gives the first error, in plainer words if it can.

use super::code::{Code, declares, names, words};
use super::{headers, look_alike, notes};
use crate::local_judge::compile::{Build, FirstError, Location, Reason, Rejection, is_cpp_header};
use crate::local_judge::report::{Finding, Topic};
use crate::local_judge::visible::printable;
use crate::problems::{Language, Site, System};

const ERROR_LINES: usize = 10;
const WIDTH: usize = 130;

/// Headers and functions that standard C and C++ lack: where they are from, and whether a site on
/// Windows may have them.
const FOREIGN: [(&str, bool, &str); 5] = [
    (
        "Windows",
        true,
        "conio.h windows.h Windows.h io.h direct.h process.h tchar.h getch _getch getche _getche \
         kbhit _kbhit Sleep itoa _itoa strrev strlwr strupr stricmp _TCHAR",
    ),
    (
        "Windows and Visual Studio",
        true,
        "scanf_s fscanf_s sscanf_s printf_s sprintf_s gets_s fopen_s freopen_s strcpy_s strcat_s",
    ),
    ("a Visual Studio project", false, "stdafx.h StdAfx.h pch.h"),
    ("Turbo C", false, "graphics.h dos.h alloc.h clrscr gotoxy randomize"),
    ("Turbo C or Visual C++ 6", false, "iostream.h iomanip.h fstream.h"),
];

/// How gcc and clang say that a name is unknown, and not that it is misused.
const MISSING: [&str; 5] =
    ["No such file", "file not found", "not declared", "been declared", "undeclared"];

/// The cause, the command, and its messages from the first error on.
pub fn compile_error(rejection: &Rejection) -> Vec<Finding> {
    let Build { source, command, messages, .. } = &rejection.build;
    let site = rejection.build.compiler.site;
    let code = Code::of(source);
    let cause = match &rejection.reason {
        Reason::NoMainClass => Some(no_main_class(&code, site)),
        Reason::Optimize(line) => {
            let what =
                "does not allow `#pragma GCC optimize` or the attribute `optimize`; remove it";
            Some((Some(*line), format!("{} {what}", site.name)))
        }
        Reason::Errors(Some(error)) => Some(cause(error, &code, rejection)),
        Reason::Errors(None) | Reason::Stopped => None,
    };
    let cause = cause.map(|(line, what)| match line {
        Some(number) => Finding::at_line(Topic::Cause, number, &what, Some(source)),
        None => Finding::new(Topic::Cause, what),
    });

    let start = rejection.first_error().map_or(0, |error| error.index);
    let shown = messages.lines().skip(start).filter(|line| !line.trim().is_empty());
    let evidence = [
        Finding::new(Topic::Detail("command"), printable(command, 3 * WIDTH)),
        Finding::exhibit("errors", shown.take(ERROR_LINES).map(|l| printable(l, WIDTH)).collect()),
    ];
    cause.into_iter().chain(evidence).chain(notes::unknown_standards(rejection)).collect()
}

/// The line, if there is one, and what is wrong there.
type Cause = (Option<usize>, String);

fn cause(error: &FirstError, code: &Code, rejection: &Rejection) -> Cause {
    let line = match &error.location {
        Location::Line(line, _) => Some(*line),
        // Without a `main`, MinGW looks for that of a program with windows.
        Location::Undefined(symbol) if symbol == "main" || symbol.starts_with("WinMain") => {
            return (None, "there is no function named main; check its spelling".into());
        }
        Location::Undefined(symbol) => first_use(symbol, code),
        Location::Unknown => None,
    };
    if let Some((line, what)) =
        line.and_then(|line| look_alike::up_to(line, code, &rejection.build.source))
    {
        return (Some(line), what);
    }
    let (its_code, message) = (line.map_or("", |line| code.line(line)), &error.message);
    let site = rejection.build.compiler.site;
    let plainer = match rejection.build.source.toolchain.language {
        Language::C => foreign_name(error, code, site).or_else(|| cpp_in_c(its_code)),
        Language::Cpp => foreign_name(error, code, site),
        Language::Python => python_2(message),
        Language::Rust | Language::Java => None,
    };
    match plainer.or_else(|| headers::missing(rejection)) {
        Some(plainer) => (line, printable(&plainer, 3 * WIDTH)),
        None => (line_without_semicolon(error, code).or(line), printable(message, 3 * WIDTH)),
    }
}

/// The first line that names the function or variable of `symbol`, and does not just declare it.
fn first_use(symbol: &str, code: &Code) -> Option<usize> {
    let name = words(symbol.split(['(', '<', '[']).next()?).last()?;
    let used = code.lines().find(|(_, line)| names(line, name) && !declares(line, name));
    used.map(|(number, _)| number).or_else(|| code.first_with(&[name]))
}

/// gcc may put "expected ';' before 'printf'" at that `printf`, though it starts the next line.
fn line_without_semicolon(error: &FirstError, code: &Code) -> Option<usize> {
    let Location::Line(line, column) = error.location else { return None };
    let (expected, rest) = error.message.split_once(" before ")?;
    let token = rest.split(' ').next()?.trim_matches(['\'', '‘', '’']);
    let (indent, _) = code.line(line).split_once(token)?;

    let widest_indent = indent.len() + 7 * indent.matches('\t').count();
    let starts_its_line = indent.trim().is_empty() && column? <= widest_indent + 1;
    let wants_semicolon = expected.contains(';') || expected == "expected initializer";
    let above = code.lines().take(line - 1).filter(|(_, code)| !code.trim().is_empty()).last()?;
    (starts_its_line && wants_semicolon && !above.1.trim_start().starts_with('#'))
        .then_some(above.0)
}

/// The words of `error`, if it says that a name is unknown.
fn unknown_names(error: &FirstError) -> Vec<&str> {
    if let Location::Undefined(symbol) = &error.location {
        return vec![symbol];
    }
    // The rest may be "did you mean 'getch'?".
    let message = error.message.split(';').next();
    let message = message.filter(|it| MISSING.iter().any(|sign| it.contains(sign)));
    message.unwrap_or_default().split([' ', ':', '\'', '‘', '’']).collect()
}

fn foreign_name(error: &FirstError, code: &Code, site: Site) -> Option<String> {
    let (name, &(origin, is_on_windows, _)) =
        unknown_names(error).into_iter().find_map(|name| {
            Some((name, FOREIGN.iter().find(|(.., all)| all.split(' ').any(|it| it == name))?))
        })?;
    // The person's own `itoa` may stand further down.
    if code.lines().any(|(_, line)| declares(line, name)) {
        return None;
    }
    let mut what = format!("{name} comes from {origin}, and this compiler does not have it");
    if is_on_windows && site.system == System::Windows {
        what += &format!("; {} runs on Windows and may take it", site.name);
    }
    Some(what)
}

fn cpp_in_c(code: &str) -> Option<String> {
    let code: String = code.split_whitespace().collect();
    let header = code.strip_prefix("#include<").and_then(|rest| rest.strip_suffix('>'));
    let signs = ["usingnamespace", "std::", "template<", "cout<<", "cin>>", "stdc++.h"];
    let is_cpp = header.is_some_and(is_cpp_header) || signs.iter().any(|sign| code.contains(sign));
    is_cpp.then(|| "this is C++, but the file's name ends in .c; rename it to end in .cpp".into())
}

fn python_2(message: &str) -> Option<String> {
    let what = "this is Python 2, and it is judged as Python 3: write print(...)";
    message.contains("Missing parentheses in call to 'print'").then(|| what.into())
}

fn no_main_class(code: &Code, site: Site) -> Cause {
    if let Some(line) = code.first_with(&["package"]) {
        return (
            Some(line),
            "the judge cannot start a class in a package; remove this line".into(),
        );
    }
    let class = code.first_with(&["public", "class"]).or_else(|| code.first_with(&["class"]));
    match code.first_with(&["class", "Main"]) {
        None if site.wants_class_main => (class, format!("{} wants a class named Main", site.name)),
        main if site.wants_class_main => {
            (main, "class Main must have main(String[]), and no other class may be public".into())
        }
        _ => (None, "no class has a main(String[])".into()),
    }
}
