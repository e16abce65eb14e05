//! Rows of advice on a source that needs what the judge lacks: a second file, or another system,
//! compiler or language.

use super::compiling::unknown_java_class;
use super::{Advice, Evidence};
use crate::local_judge::compile::syntax::{declares, without_spaces};
use crate::local_judge::compile::windows::{self, is_windows_header};
use crate::local_judge::compile::{is_cpp_header, portable_name};
use crate::problems::{Language, System};

/// Where some headers and functions come from, which standard C and C++ lack.
struct Origin {
    place: &'static str,
    /// Whether a site on Windows may have them.
    is_part_of_windows: bool,
    names: &'static str,
}

/// Its headers are those of `is_windows_header`.
const WINDOWS: Origin =
    Origin { place: "Windows", is_part_of_windows: true, names: windows::FUNCTIONS };
const SECURE_FUNCTIONS: Origin = Origin {
    place: "Windows and Visual Studio",
    is_part_of_windows: true,
    names: windows::SECURE_FUNCTIONS,
};
const PROJECT: Origin = Origin {
    place: "a Visual Studio project",
    is_part_of_windows: false,
    names: "stdafx.h StdAfx.h pch.h",
};
const TURBO_C: Origin = Origin {
    place: "Turbo C",
    is_part_of_windows: false,
    names: "graphics.h dos.h alloc.h clrscr gotoxy randomize",
};
const OLD_CPP: Origin = Origin {
    place: "Turbo C or Visual C++ 6",
    is_part_of_windows: false,
    names: "iostream.h iomanip.h fstream.h",
};

impl Origin {
    fn of(name: &str) -> Option<Self> {
        let origins = [WINDOWS, SECURE_FUNCTIONS, PROJECT, TURBO_C, OLD_CPP];
        let listed = origins.into_iter().find(|origin| origin.has(name));
        listed.or(is_windows_header(name).then_some(WINDOWS))
    }

    fn has(&self, name: &str) -> bool {
        self.names.split(' ').any(|it| it == name)
    }
}

pub fn file_beside_the_source(evidence: &Evidence) -> Option<Advice> {
    let quoted_after = |text: &str, start: &str| {
        let (_, rest) = text.split_once(start)?;
        rest.split(['`', '\'']).nth(1).map(String::from)
    };
    let file = match evidence.language()? {
        // That of a project only includes more of Windows, so pasting it would not help.
        Language::C | Language::Cpp => {
            let missing = evidence.error()?.missing_header().filter(|it| !PROJECT.has(it))?;
            let mut as_written = evidence.code.includes().map(|(_, name)| name);
            as_written.find(|name| portable_name(name) == missing).unwrap_or(missing).into()
        }
        Language::Rust => quoted_after(&evidence.error()?.text, "not found for module ")? + ".rs",
        Language::Java => format!("{}.java", unknown_java_class(evidence)?),
        Language::Python => quoted_after(evidence.stderr, "ModuleNotFoundError: ")? + ".py",
    };
    let sentence = format!("a judge gets only one file, so paste the code of {file} into this one");
    (evidence.is_beside)(&file).then(|| Advice::new(sentence))
}

pub fn name_of_another_system(evidence: &Evidence) -> Option<Advice> {
    evidence.source.filter(|source| source.toolchain.is_c_or_cpp())?;
    let name = evidence.error()?.missing_header().or(evidence.error()?.unknown_name())?;
    let origin = Origin::of(name)?;
    // The person's own `itoa` may stand further down.
    if evidence.code.lines().any(|(_, line)| declares(line, name)) {
        return None;
    }
    let mut what =
        format!("{name} comes from {}, and this compiler does not have it", origin.place);
    if origin.is_part_of_windows && evidence.site.system == System::Windows {
        what += &format!("; {} runs on Windows and may take it", evidence.site.name);
    }
    Some(Advice::at(evidence.error_line(), what))
}

pub fn cpp_in_c(evidence: &Evidence) -> Option<Advice> {
    let line = evidence.error_line().filter(|_| evidence.language() == Some(Language::C))?;
    let code = without_spaces(evidence.code.line(line));
    let header = code.strip_prefix("#include<").and_then(|rest| rest.strip_suffix('>'));
    let signs = ["usingnamespace", "std::", "template<", "cout<<", "cin>>", "stdc++.h"];
    let is_cpp = header.is_some_and(is_cpp_header) || signs.iter().any(|sign| code.contains(sign));
    let what = "this is C++, but the file's name ends in .c; rename it to end in .cpp";
    is_cpp.then(|| Advice::at(line, what))
}

pub fn python_2(evidence: &Evidence) -> Option<Advice> {
    let is_python_2 = evidence.error()?.text.contains("Missing parentheses in call to 'print'");
    let what = "this is Python 2, and it is judged as Python 3: write print(...)";
    is_python_2.then(|| Advice::at(evidence.error_line(), what))
}
