//! Rows of advice on a source that does not build.

use super::{Advice, Evidence};
use crate::local_judge::compile::syntax::{directive, names, names_before, words};
use crate::local_judge::compile::{Location, portable_name};
use crate::problems::Language;

/// How gcc and clang say that a name is declared twice.
const DECLARED_TWICE: [&str; 5] = [
    "as different kind of",
    "conflicting types",
    "conflicting declaration",
    "ambiguating new declaration",
    "with a different type",
];

/// The classes with which Java programs read and print.
const JAVA_PACKAGES: [(&str, &str); 2] = [
    ("java.util", "Scanner StringTokenizer"),
    (
        "java.io",
        "BufferedInputStream BufferedOutputStream BufferedReader BufferedWriter Closeable Console \
         DataInputStream DataOutputStream EOFException File FileInputStream FileNotFoundException \
         FileOutputStream FileReader FileWriter IOException InputStream InputStreamReader \
         OutputStream OutputStreamWriter PrintStream PrintWriter Reader StreamTokenizer \
         StringReader StringWriter Writer",
    ),
];

pub fn no_main(evidence: &Evidence) -> Option<Advice> {
    let Location::Undefined(symbol) = &evidence.error()?.location else { return None };
    // Without a `main`, MinGW looks for that of a program with windows.
    let is_main = symbol == "main" || symbol.starts_with("WinMain");
    is_main.then(|| Advice::new("there is no function named main; check its spelling"))
}

pub fn reversed_arrows(evidence: &Evidence) -> Option<Advice> {
    let line = evidence.code.line(evidence.error_line()?);
    if names_before(line, "cin", "<<") {
        Some(Advice::new("to read, write cin >> and not cin <<"))
    } else if names_before(line, "cout", ">>") {
        Some(Advice::new("to print, write cout << and not cout >>"))
    } else {
        None
    }
}

/// `y1` is a function of `<cmath>`, and `using namespace std` brings in `map`.
pub fn name_clash(evidence: &Evidence) -> Option<Advice> {
    let error = evidence.error()?;
    let message = &error.text;
    // The line of each declaration, or `None` for one in a header.
    let mut lines: Vec<Option<usize>> = error.notes.iter().map(|note| note.line).collect();
    if DECLARED_TWICE.iter().any(|sign| message.contains(sign)) {
        lines.insert(0, error.own_line());
    } else if !(message.starts_with("reference to ") && message.ends_with(" is ambiguous")) {
        return None;
    }
    let own = lines.iter().flatten().next()?;
    let is_in_the_library = lines.contains(&None);

    // As in `'y1'`, `'int y1 [50]'` or `'void time(int)'`.
    let declaration = message.split(['\'', '‘', '’']).nth(1)?;
    let name = words(declaration.split(['(', '[']).next()?).last()?;
    let sentence = format!("the standard library also has the name {name}, so rename yours");
    is_in_the_library.then(|| Advice::at(*own, sentence))
}

/// clang only asks "did you mean 'sin'?".
pub fn missing_namespace(evidence: &Evidence) -> Option<Advice> {
    let error = evidence.error().filter(|_| evidence.language() == Some(Language::Cpp))?;
    let name = error.unknown_name().filter(|it| ["cin", "cout", "endl"].contains(it))?;
    // `using namespace std;` or `using std::cin;`
    let brings_it_in = |statement: &str| {
        let has = |word| names(statement, word);
        has("using") && has("std") && (has("namespace") || has(name))
    };
    let mut sentence =
        format!("write std::{name}, or add using namespace std; below the #include lines");
    let declares_it =
        |header: &str| ["iostream", "bits/stdc++.h"].contains(&&*portable_name(header));
    if !evidence.code.includes().any(|(_, header)| declares_it(header)) {
        sentence = format!("add #include <iostream>. Also {sentence}");
    }
    (!evidence.code.masked().split(';').any(brings_it_in)).then(|| Advice::new(sentence))
}

pub fn missing_import(evidence: &Evidence) -> Option<Advice> {
    // In `java.io.Scanner`, it is the package that is wrong.
    let notes = &evidence.error()?.notes;
    let names_a_package = notes.iter().any(|note| note.text.starts_with("location: package"));
    let class = unknown_java_class(evidence).filter(|_| !names_a_package)?;
    let (package, _) = JAVA_PACKAGES.iter().find(|(_, all)| words(all).any(|it| it == class))?;
    Some(Advice::new(format!("add import {package}.*; at the top of the file")))
}

/// javac calls the `Reader` of `Reader.next()` a variable.
pub fn unknown_java_class<'a>(evidence: &'a Evidence) -> Option<&'a str> {
    let notes = &evidence.error()?.notes;
    let symbol = notes.iter().find_map(|note| note.text.strip_prefix("symbol:"))?.trim();
    symbol.strip_prefix("class ").or(symbol.strip_prefix("variable "))
}

pub fn missing_brace(evidence: &Evidence) -> Option<Advice> {
    let code = evidence.code;
    evidence.error()?;
    let (mut open, mut open_in_the_preprocessor) = (0, 0);
    for (number, line) in code.lines() {
        let opened = line.matches('{').count() as isize - line.matches('}').count() as isize;
        match directive(line).is_some() || code.is_conditional(number) {
            true => open_in_the_preprocessor += opened,
            false => open += opened,
        }
    }
    // A macro may close a block, and an `#if` and its `#else` may each open the same one.
    let is_count_sure = open_in_the_preprocessor == 0 && !code.has_open_text;
    let sentence = "the code has more { than }, so a } is missing, or a { is not needed";
    (open > 0 && is_count_sure).then(|| Advice::new(sentence))
}
