//! The table of how each language is built and run.
//!
//! A command is written as its words, of which those in capitals are filled in:
//!
//! | word | stands for |
//! |---|---|
//! | `SOURCE` | the copy of the source |
//! | `OUT` | what the build makes: a program, or a folder of classes |
//! | `FLAGS` | the site's flags, then the user's, then those of a checked build |
//! | `CLASS` | the Java class to start |

use std::path::Path;

use crate::problems::Language;

pub struct Toolchain {
    pub language: Language,
    /// The first is what the copy of the source gets.
    pub extensions: &'static [&'static str],
    pub compiler: &'static str,
    /// The environment variable that names another compiler.
    pub compiler_variable: Option<&'static str>,
    /// The environment variable that adds flags.
    pub flags_variable: Option<&'static str>,
    /// The compiler's arguments.
    pub build: &'static str,
    pub run: &'static str,
    /// The flags that make a program stop at its first fault, where the language needs any.
    pub checks: Option<&'static str>,
}

/// `-Wall` changes no code, but the warnings are evidence.
const C: Toolchain = Toolchain {
    language: Language::C,
    extensions: &["c"],
    compiler: "cc",
    compiler_variable: Some("CC"),
    flags_variable: Some("CFLAGS"),
    build: "-O2 -Wall -DONLINE_JUDGE FLAGS SOURCE -o OUT -lm",
    run: "OUT",
    // Without optimisation, no faulty access is removed or moved to another line.
    checks: Some(
        "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS",
    ),
};

const TOOLCHAINS: [Toolchain; 5] = [
    C,
    Toolchain {
        language: Language::Cpp,
        extensions: &["cpp", "cc", "cxx"],
        compiler: "c++",
        compiler_variable: Some("CXX"),
        flags_variable: Some("CXXFLAGS"),
        ..C
    },
    Toolchain {
        language: Language::Rust,
        extensions: &["rs"],
        compiler: "rustc",
        compiler_variable: Some("RUSTC"),
        flags_variable: None,
        build: "-O --edition 2021 --cfg ONLINE_JUDGE FLAGS SOURCE -o OUT",
        run: "OUT",
        checks: Some("-C overflow-checks=on"),
    },
    // Without `-UsePerfData`, a virtual machine that is killed leaves a file in /tmp. The stack
    // is 64 MiB with no reserved pages, since Java takes seconds to unwind more, and endless
    // recursion would run out of time before it was named. Java 8 does not know that option.
    Toolchain {
        language: Language::Java,
        extensions: &["java"],
        compiler: "javac",
        compiler_variable: None,
        flags_variable: None,
        build: "-J-XX:-UsePerfData -J-Duser.language=en -encoding UTF-8 -d OUT SOURCE",
        run: "java -XX:+IgnoreUnrecognizedVMOptions -XX:-UsePerfData -XX:+UseSerialGC \
              -Xss64m -XX:StackReservedPages=0 -DONLINE_JUDGE=true -cp OUT CLASS",
        checks: None,
    },
    Toolchain {
        language: Language::Python,
        extensions: &["py"],
        compiler: if cfg!(windows) { "python" } else { "python3" },
        compiler_variable: None,
        flags_variable: None,
        build: "-m py_compile SOURCE",
        run: if cfg!(windows) { "python SOURCE" } else { "python3 SOURCE" },
        checks: None,
    },
];

impl Toolchain {
    /// The one that the extension of `path` names, in any letter case.
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        TOOLCHAINS.iter().find(|toolchain| toolchain.extensions.contains(&extension.as_str()))
    }

    /// ".c, .cpp, …", for messages.
    pub fn every_extension() -> String {
        let extensions = TOOLCHAINS.iter().flat_map(|toolchain| toolchain.extensions);
        extensions.map(|extension| format!(".{extension}")).collect::<Vec<_>>().join(", ")
    }

    /// C and C++ have a preprocessor, and let a program read memory that it never set.
    pub fn is_c_or_cpp(&self) -> bool {
        matches!(self.language, Language::C | Language::Cpp)
    }
}
