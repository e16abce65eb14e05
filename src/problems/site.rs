//! The online judges, and how each builds and runs what it is sent.

use std::fmt;

/// A language that the local judge can build.
#[derive(Clone, Copy, PartialEq)]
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
        f.write_str(match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Rust => "Rust",
            Self::Java => "Java",
            Self::Python => "Python",
        })
    }
}

/// An online judge.
#[derive(Clone, Copy)]
pub struct Site {
    /// As it spells itself.
    pub name: &'static str,
    /// Those of our languages that it takes.
    pub languages: &'static [Language],
    /// What it gives the C compiler beyond the flags that all judges give.
    pub c_flags: &'static [&'static str],
    /// What it puts in a program's environment.
    pub environment: &'static [(&'static str, &'static str)],
    /// Whether a Java program must be a class named `Main`.
    pub wants_class_main: bool,
}

pub const CODEFORCES: Site = Site {
    name: "Codeforces",
    languages: &[Language::C, Language::Cpp, Language::Rust, Language::Java, Language::Python],
    c_flags: &[],
    environment: &[],
    wants_class_main: false,
};

pub const YUKICODER: Site = Site { name: "yukicoder", ..CODEFORCES };

pub const LUOGU: Site = Site {
    name: "Luogu",
    environment: &[("ONLINE_JUDGE", "1")],
    wants_class_main: true,
    ..CODEFORCES
};

pub const HDU: Site = Site {
    name: "HDU",
    languages: &[Language::C, Language::Cpp, Language::Java],
    c_flags: &[],
    environment: &[],
    wants_class_main: true,
};

pub const UVA: Site = Site {
    name: "UVa",
    languages: &[Language::C, Language::Cpp, Language::Java, Language::Python],
    c_flags: &["-ansi"],
    environment: &[],
    wants_class_main: true,
};
