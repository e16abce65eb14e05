//! This table says how each language is built and run.
//!
//! A command is written as its words, of which those in capitals are filled in:
//!
//! | word | stands for |
//! |---|---|
//! | `COMPILER` | the compiler that was found, where it also runs the program |
//! | `SOURCE` | the copy of the source |
//! | `OBJECT` | any object file to link with it |
//! | `FOLDER` | where those lie |
//! | `OUT` | the program that the build makes |
//! | `FLAGS` | those for Windows, the site and the standard, the user's, then those of a checked build |

use std::path::Path;

use crate::problems::standard::{CPP11, CPP14};
use crate::problems::{Language, Standard};

pub struct Toolchain {
    pub language: Language,
    /// The first is what the copy of the source gets.
    pub extensions: &'static [&'static str],
    /// The first that is found, and that builds an empty program, serves.
    pub compilers: &'static [&'static str],
    /// The environment variable that names another compiler.
    pub compiler_variable: Option<&'static str>,
    /// The environment variable that adds flags.
    pub flags_variable: Option<&'static str>,
    /// A script by which an interpreter says where it lives.
    pub prints_own_path: Option<&'static str>,
    /// The compiler's arguments.
    pub build: &'static str,
    /// On Windows, it is the linker that gives a program its 256 MiB of stack. And a static program
    /// cannot be stopped by another `libstdc++-6.dll` in `PATH`.
    pub windows_flags: &'static str,
    /// For a compiler that knows none of the site's standards.
    pub spare_standards: &'static [Standard],
    pub run: &'static str,
    pub empty_program: &'static str,
    /// The ways to make a program stop at its first fault, the most thorough first.
    pub checks: &'static [Checks],
}

pub struct Checks {
    pub flags: &'static str,
    /// A source to link in, in place of the library that those flags would ask for.
    pub runtime: Option<&'static str>,
    /// What they check, in a beginner's words.
    pub subjects: &'static [&'static str],
}

/// Without optimisation, no faulty access is removed or moved to another line.
const SANITIZERS: Checks = Checks {
    flags: "-O0 -g -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS",
    runtime: None,
    subjects: &["array indexes", "memory use", "overflow"],
};

/// MinGW has no library for the sanitizers, and under `ulimit -v` it does not start.
const INDEXES: Checks = Checks {
    flags: "-O0 -fsanitize=bounds,return",
    runtime: Some(include_str!("c/bounds.c")),
    subjects: &["array indexes"],
};

/// `-Wall` changes no code, but the warnings are evidence. `dialect.rs` writes the headers. Before
/// version 19, clang files a bare `return` under the same name as a missing one, so that cannot be
/// silenced there.
const C: Toolchain = Toolchain {
    language: Language::C,
    extensions: &["c"],
    compilers: &["cc", "gcc", "clang"],
    compiler_variable: Some("CC"),
    flags_variable: Some("CFLAGS"),
    prints_own_path: None,
    build: "-O2 -Wall -Wempty-body -Wno-error=return-type -DONLINE_JUDGE -include site.h \
            -idirafter . FLAGS SOURCE OBJECT -o OUT -lm",
    windows_flags: "-static -Wl,--stack,268435456",
    spare_standards: &[],
    run: "OUT",
    empty_program: "#include <stdio.h>\nint main(void) { return 0; }\n",
    checks: &[SANITIZERS, INDEXES],
};

const CPP: Toolchain = Toolchain {
    language: Language::Cpp,
    extensions: &["cpp", "cc", "cxx"],
    compilers: &["c++", "g++", "clang++"],
    compiler_variable: Some("CXX"),
    flags_variable: Some("CXXFLAGS"),
    build: "-O2 -Wall -Wempty-body -DONLINE_JUDGE -include site.h -idirafter . \
            FLAGS SOURCE OBJECT -o OUT -lm",
    spare_standards: &[CPP14, CPP11],
    empty_program: "#include <cstdio>\nint main() {}\n",
    ..C
};

const RUST: Toolchain = Toolchain {
    language: Language::Rust,
    extensions: &["rs"],
    compilers: &["rustc"],
    compiler_variable: Some("RUSTC"),
    flags_variable: None,
    prints_own_path: None,
    build: "-O FLAGS SOURCE -o OUT",
    windows_flags: match cfg!(target_env = "msvc") {
        true => "-C link-arg=/STACK:268435456",
        false => "-C link-arg=-Wl,--stack,268435456",
    },
    spare_standards: &[],
    run: "OUT",
    empty_program: "fn main() {}\n",
    checks: &[Checks {
        flags: "-C overflow-checks=on -C debuginfo=1",
        runtime: None,
        subjects: &["overflow"],
    }],
};

/// Without `-UsePerfData`, a virtual machine that is killed leaves a file in /tmp. The stack is
/// 64 MiB with no reserved pages, since Java takes seconds to unwind more, and endless recursion
/// would run out of time before it was named. Java 8 does not know that option. In an Arabic or
/// Persian locale, `%d` would print other digits. In the C locale, a Chinese prompt would be `???`.
const JAVA: Toolchain = Toolchain {
    language: Language::Java,
    extensions: &["java"],
    compilers: &["javac"],
    compiler_variable: None,
    flags_variable: None,
    prints_own_path: None,
    build: "-J-XX:-UsePerfData -J-Duser.language=en -encoding UTF-8 -d . SOURCE",
    windows_flags: "",
    spare_standards: &[],
    run: "java -XX:+IgnoreUnrecognizedVMOptions -XX:-UsePerfData -XX:+UseSerialGC \
          -Xss64m -XX:StackReservedPages=0 -Duser.language=en -Duser.country=US \
          -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8 -DONLINE_JUDGE=true -cp FOLDER",
    empty_program: "public class Main { public static void main(String[] words) {} }\n",
    checks: &[],
};

/// The path is written as bytes, since Windows would print it in a local code page. Python 2 cannot
/// do that, so a `python` that is so old is passed over.
const PYTHON: Toolchain = Toolchain {
    language: Language::Python,
    extensions: &["py"],
    compilers: if cfg!(windows) { &["python", "py"] } else { &["python3", "python", "py"] },
    prints_own_path: Some(
        "import os, sys; sys.stdout.buffer.write(os.fsencode(sys.executable + os.linesep))",
    ),
    build: "-m py_compile SOURCE",
    run: "COMPILER SOURCE",
    empty_program: "pass\n",
    ..JAVA
};

const TOOLCHAINS: [Toolchain; 5] = [C, CPP, RUST, JAVA, PYTHON];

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
