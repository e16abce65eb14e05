//! Why a source does not build: the first error at its line, in plainer words in a few cases.

use super::code::{Code, declares, names, words};
use crate::local_judge::build::{
    ALL_HEADERS, Compilation, FirstError, Location, Reason, Rejection, Source,
};
use crate::local_judge::report::{Finding, Topic, printable};
use crate::problems::{Language, Site, System};

const ERROR_LINES: usize = 10;
const WIDTH: usize = 130;

const WINDOWS: &str = "Windows";

/// Headers and functions, after who alone has them.
const FOREIGN: [(&str, &str); 4] = [
    (
        WINDOWS,
        "conio.h windows.h Windows.h io.h direct.h process.h tchar.h getch _getch getche _getche \
         kbhit _kbhit Sleep itoa _itoa strrev strlwr strupr stricmp",
    ),
    (
        "Visual Studio",
        "stdafx.h StdAfx.h pch.h scanf_s fscanf_s sscanf_s printf_s sprintf_s gets_s fopen_s \
         freopen_s strcpy_s strcat_s _TCHAR",
    ),
    ("Turbo C", "graphics.h dos.h alloc.h clrscr gotoxy randomize"),
    ("Turbo C or Visual C++ 6", "iostream.h iomanip.h fstream.h"),
];

/// How gcc, clang and the linker say that a name is unknown, and not that it is misused.
const MISSING: [&str; 6] =
    ["No such file", "file not found", "not declared", "been declared", "undeclared", "undefined"];

/// The cause, the command, and its messages from the first error on.
pub fn explain(rejection: &Rejection) -> Vec<Finding> {
    let (source, site) = (&rejection.source, rejection.compiler.site);
    let code = Code::of(source);
    let cause = match &rejection.reason {
        Reason::NoMainClass => Some(no_main_class(&code, site)),
        Reason::Optimize(line) => {
            let what =
                "does not allow `#pragma GCC optimize` or the attribute `optimize`; remove it";
            Some((Some(*line), format!("{} {what}", site.name)))
        }
        Reason::Errors(Some(error)) => Some(cause(error, &code, source, site)),
        Reason::Errors(None) | Reason::Stopped => None,
    };
    let cause = cause.map(|(line, what)| match line {
        Some(number) => Finding::at_line(Topic::Cause, number, &what, Some(source)),
        None => Finding::new(Topic::Cause, what),
    });

    let Compilation { command, messages, .. } = &rejection.compilation;
    let start = rejection.first_error().map_or(0, |error| error.index);
    let shown = messages.lines().skip(start).filter(|line| !line.trim().is_empty());
    let evidence = [
        Finding::new(Topic::Detail("command"), printable(command, 3 * WIDTH)),
        Finding::exhibit("errors", shown.take(ERROR_LINES).map(|l| printable(l, WIDTH)).collect()),
    ];
    cause.into_iter().chain(evidence).collect()
}

/// The line, if there is one, and what is wrong there.
type Cause = (Option<usize>, String);

fn cause(error: &FirstError, code: &Code, source: &Source, site: Site) -> Cause {
    let line = match &error.location {
        Location::Line { line, .. } => Some(*line),
        Location::Undefined(symbol) => first_use(symbol, code),
        Location::Unknown => None,
    };
    let (its_code, message) = (line.map_or("", |line| code.line(line)), &error.message);
    let plainer = match source.toolchain.language {
        Language::C => foreign_name(message, code, site).or_else(|| cpp_in_c(its_code)),
        Language::Cpp => foreign_name(message, code, site),
        Language::Python => python_2(message),
        Language::Rust | Language::Java => None,
    };
    match look_alike(its_code).or(plainer) {
        Some(plainer) => (line, plainer),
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
    let Location::Line { line, column } = error.location else { return None };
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

/// What a Chinese keyboard, a word processor or a web page puts in place of plain characters.
fn look_alike(code: &str) -> Option<String> {
    code.chars().find_map(|character| {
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
            _ => return None,
        };
        let [shown, plain] =
            [character, plain].map(|it| if plain == ' ' { "space".into() } else { it.to_string() });
        Some(format!("a {kind} {shown} (U+{:04X}); type a plain {plain}", character as u32))
    })
}

fn foreign_name(message: &str, code: &Code, site: Site) -> Option<String> {
    // The rest may be "did you mean 'getch'?".
    let message = message.split(';').next().filter(|it| MISSING.iter().any(|m| it.contains(m)))?;
    let (name, owner) = message.split([' ', ':', '\'', '‘', '’']).find_map(|name| {
        let (owner, _) = FOREIGN.iter().find(|(_, all)| all.split(' ').any(|it| it == name))?;
        Some((name, *owner))
    })?;
    // The person's own `itoa` may stand further down.
    if code.lines().any(|(_, line)| declares(line, name)) {
        return None;
    }
    Some(match (owner, site.system) {
        (WINDOWS, System::Windows) => format!("only Windows has {name}; {} may take it", site.name),
        _ => format!("only {owner} has {name}"),
    })
}

fn cpp_in_c(code: &str) -> Option<String> {
    let code: String = code.split_whitespace().collect();
    let is_its_header = |header: &str| ALL_HEADERS.contains(header) && header.starts_with('<');
    let signs = ["usingnamespace", "std::", "template<", "cout<<", "cin>>", "stdc++.h"];
    let is_cpp = code.strip_prefix("#include").is_some_and(is_its_header)
        || signs.iter().any(|sign| code.contains(sign));
    is_cpp.then(|| "this is C++, but the file's name ends in .c; end it in .cpp".into())
}

fn python_2(message: &str) -> Option<String> {
    let what = "this is Python 2, and it is judged as Python 3: write print(...)";
    message.contains("Missing parentheses in call to 'print'").then(|| what.into())
}

fn no_main_class(code: &Code, site: Site) -> Cause {
    if let Some(line) = code.first_with(&["package"]) {
        return (Some(line), "the judge starts no class in a package; take this line out".into());
    }
    let class = code.first_with(&["public", "class"]).or_else(|| code.first_with(&["class"]));
    match code.first_with(&["class", "Main"]) {
        None if site.wants_class_main => (class, format!("{} wants a class named Main", site.name)),
        main if site.wants_class_main => {
            (main, "class Main must have main(String[]), and no other may be public".into())
        }
        _ => (None, "no class has a main(String[])".into()),
    }
}
