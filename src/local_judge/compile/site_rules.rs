//! Finds what this machine's compiler has accepted, but the site's would reject.

use super::compiler::Build;
use super::diagnostic::{Diagnostic, Severity};
use super::syntax::without_spaces;
use crate::problems::{Language, System};

/// Linux has none of these.
const WINDOWS_HEADERS: &str = "conio.h crtdbg.h direct.h io.h mmsystem.h process.h tchar.h \
                               winbase.h windef.h windows.h winsock.h winsock2.h";

/// How gcc and clang tell of old C.
const OLD_C_FLAGS: [&str; 4] = [
    "implicit-function-declaration",
    "implicit-int",
    "int-conversion",
    "incompatible-pointer-types",
];
/// Before gcc 14, some of it has no flag of its own.
const OLD_C_TEXTS: [&str; 7] = [
    "type defaults to ",
    "parameter names (without types)",
    "type mismatch in conditional expression",
    "with no value, in function returning non-void",
    "with a value, in function returning void",
    "should return a value",
    "should not return a value",
];

pub enum Objection {
    /// Here it is only a warning.
    OldC,
    /// The site forbids the `optimize` on this line.
    Optimize(usize),
    /// The site is on Linux, so it lacks the header that this line includes.
    WindowsHeader { line: usize, name: String },
}

impl Build<'_> {
    /// Why the site would reject a build that has succeeded here.
    pub(super) fn objection(&self) -> Option<Objection> {
        if !self.source.toolchain.is_c_or_cpp() {
            return None;
        }
        let has_old_c = self.diagnostics.iter().any(|it| self.is_forbidden_old_c(it));
        windows_header(self)
            .or_else(|| forbidden_optimize(self).map(Objection::Optimize))
            .or(has_old_c.then_some(Objection::OldC))
    }

    /// The first error that the site's compiler would give. Here it may be only a warning.
    pub fn first_error(&self) -> Option<&Diagnostic> {
        let mut all = self.diagnostics.iter();
        all.find(|it| it.severity == Severity::Error || self.is_forbidden_old_c(it))
    }

    pub fn is_forbidden_old_c(&self, Diagnostic { text, flag, .. }: &Diagnostic) -> bool {
        let is_old_c = OLD_C_FLAGS.contains(&flag.as_str())
            || OLD_C_TEXTS.iter().any(|sign| text.contains(sign));
        is_old_c
            && self.source.toolchain.language == Language::C
            && self.compiler.site.forbids_old_c
    }
}

/// In any letter case, as Windows takes it.
pub fn is_windows_header(name: &str) -> bool {
    WINDOWS_HEADERS.split(' ').any(|header| header.eq_ignore_ascii_case(name))
}

/// Only Windows has them, so elsewhere the compiler has answered. One under an `#if` is let be,
/// since `_WIN32` is defined here but not on the site.
fn windows_header(Build { compiler, source, .. }: &Build) -> Option<Objection> {
    if (compiler.workspace.host, compiler.site.system) != (System::Windows, System::Linux) {
        return None;
    }
    let is_rejected = |line, name| is_windows_header(name) && !source.code.is_conditional(line);
    let (line, name) = source.code.includes().find(|&(line, name)| is_rejected(line, name))?;
    Some(Objection::WindowsHeader { line, name: name.into() })
}

/// The first line with the pragma or the attribute `optimize`, where the site forbids them.
fn forbidden_optimize(build: &Build) -> Option<usize> {
    if !build.compiler.site.forbids_optimize || !build.source.code.mentions("optimize") {
        return None;
    }
    build.preprocessed()?.lines().find_map(|(number, line)| {
        let code = without_spaces(line);
        let mut attributes = code.split("__attribute").skip(1).flat_map(|it| it.split("))").next());
        let optimizes = code.contains("#pragmaGCCoptimize")
            || code.contains("gnu::optimize")
            || attributes.any(|list| list.contains("optimize"));
        optimizes.then_some(number)
    })
}
