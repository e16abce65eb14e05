//! Lists the online judges, and how each of them builds and runs a source.

use std::fmt;

use super::Comparison;
use super::standard::*;

/// A language that the local judge can build.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "each is its name")]
pub enum Language {
    C,
    Cpp,
    Rust,
    Java,
    Python,
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Rust => "Rust",
            Self::Java => "Java",
            Self::Python => "Python",
        })
    }
}

/// What a site runs on.
#[derive(Clone, Copy, PartialEq)]
#[allow(missing_docs, reason = "each is its name")]
pub enum System {
    Linux,
    Windows,
}

/// Spacing that we reject, but that a site may forgive.
#[derive(Clone, Copy)]
pub struct Leniency {
    /// How the site may compare.
    pub comparison: Comparison,
    /// Why it is thought to, for a report.
    pub note: &'static str,
}

/// An online judge.
#[derive(Clone, Copy)]
pub struct Site {
    /// As it spells itself.
    pub name: &'static str,
    /// Windows gives C and C++ the type `__int64` and the format `%I64d`.
    pub system: System,
    /// Those of our languages that it takes.
    pub languages: &'static [Language],
    c: &'static [Standard],
    cpp: &'static [Standard],
    rust: &'static [Standard],
    /// What it adds to rustc's command.
    pub rust_flags: &'static str,
    /// Whether it rejects `#pragma GCC optimize` and the `optimize` attribute.
    pub forbids_optimize: bool,
    /// Whether it rejects a missing type or declaration, and the like, as gcc does from version 14.
    pub forbids_old_c: bool,
    /// What it puts in a program's environment.
    pub environment: &'static [(&'static str, &'static str)],
    /// Whether a Java program must be a class named `Main`.
    pub wants_class_main: bool,
    /// Whether it wants CRLF. C and C++ on Windows write that for `\n`, but Java does not.
    pub wants_crlf: bool,
    /// Where its comparison may be less strict than ours.
    pub leniency: Option<Leniency>,
}

impl Site {
    /// What it lets people choose from, in the order in which a source is tried.
    pub fn standards(&self, language: Language) -> &'static [Standard] {
        match language {
            Language::C => self.c,
            Language::Cpp => self.cpp,
            Language::Rust => self.rust,
            Language::Java | Language::Python => &[],
        }
    }
}

/// Each site below lists only how it differs from this.
const USUAL: Site = Site {
    name: "",
    system: System::Linux,
    languages: &[Language::C, Language::Cpp, Language::Rust, Language::Java, Language::Python],
    c: &[C11],
    cpp: &[CPP14, CPP17, CPP20, CPP23, CPP11, CPP98],
    rust: &[RUST_2021, RUST_2024],
    rust_flags: "--cfg ONLINE_JUDGE",
    forbids_optimize: false,
    forbids_old_c: false,
    environment: &[],
    wants_class_main: false,
    wants_crlf: false,
    leniency: None,
};

/// Its FAQ prescribes `__int64`. Its compilers' versions are not known, so none is ruled out.
/// Its users report PE for a bare `\n` from Java: see `AC_2020/Main_2023.java` in tillend/HDOJ on
/// GitHub, and blog.csdn.net/leytton/article/details/79478558.
pub const HDU: Site = Site {
    name: "HDU",
    system: System::Windows,
    languages: &[Language::C, Language::Cpp, Language::Java],
    cpp: &[CPP14, CPP17, CPP20, CPP11, CPP98],
    wants_class_main: true,
    wants_crlf: true,
    leniency: Some(Leniency {
        comparison: Comparison::Lines,
        note: "only spaces at line ends or empty lines at the end differ. HDU's FAQ says that it \
               accepts those, but we have not confirmed it",
    }),
    ..USUAL
};

/// From its manual, where C++14 is the default, and the only compiler of C is gcc 15.1.
pub const LUOGU: Site = Site {
    name: "Luogu",
    c: &[C99],
    rust: &[RUST_2024],
    rust_flags: "",
    forbids_optimize: true,
    forbids_old_c: true,
    environment: &[("ONLINE_JUDGE", "luogu")],
    wants_class_main: true,
    ..USUAL
};

/// Known at second hand: it has gcc 5.3.
pub const UVA: Site = Site {
    name: "UVa",
    languages: &[Language::C, Language::Cpp, Language::Java, Language::Python],
    c: &[C89],
    cpp: &[CPP11, CPP98],
    wants_class_main: true,
    leniency: Some(Leniency {
        comparison: Comparison::AnyWidths,
        note: "UVa may accept this. Two public solutions that are marked as accepted use other \
               widths than the statement's",
    }),
    ..USUAL
};

/// C++23 is known at second hand, and the rest is assumed.
pub const YUKICODER: Site = Site { name: "yukicoder", ..USUAL };

/// Known at second hand, from its list of languages.
pub const CODEFORCES: Site =
    Site { name: "Codeforces", system: System::Windows, cpp: &[CPP17, CPP20, CPP23], ..USUAL };
