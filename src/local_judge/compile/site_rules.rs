//! Finds what this machine's compiler has accepted, but the site's would reject.

use super::build::Build;
use super::preprocessed::preprocessed;
use super::syntax::without_spaces;
use super::windows::is_windows_header;
use crate::problems::System;

pub enum Objection {
    /// Here it is only a warning.
    OldC,
    /// The site forbids the `optimize` on this line.
    Optimize(usize),
    /// The site is on Linux, so it lacks the header that this line includes.
    WindowsHeader { line: usize, name: String },
}

/// Why the site would reject a `build` that has succeeded here.
pub fn objection(build: &Build) -> Option<Objection> {
    if !build.source.toolchain.is_c_or_cpp() {
        return None;
    }
    let has_old_c = build.diagnostics.iter().any(|it| build.is_forbidden_old_c(it));
    windows_header(build)
        .or_else(|| forbidden_optimize(build).map(Objection::Optimize))
        .or(has_old_c.then_some(Objection::OldC))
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
    preprocessed(build)?.lines().find_map(|(number, line)| {
        let code = without_spaces(line);
        let mut attributes = code.split("__attribute").skip(1).flat_map(|it| it.split("))").next());
        let optimizes = code.contains("#pragmaGCCoptimize")
            || code.contains("gnu::optimize")
            || attributes.any(|list| list.contains("optimize"));
        optimizes.then_some(number)
    })
}
