//! Chooses the compiler's warnings that can explain a failure, or that show a pass by luck.

use crate::local_judge::candidate::Candidate;
use crate::local_judge::compile::{Diagnostic, Severity};
use crate::local_judge::report::{Finding, Topic};
use crate::local_judge::run::Verdict;
use crate::local_judge::visible::printable;
use crate::problems::Language;

const MOST_WARNINGS: usize = 2;
const WIDTH: usize = 130;

/// The starts of the flags, in gcc and clang, that mean a fault. The rest are about style.
const GRAVE: [&str; 15] = [
    "return-type",             // a missing `return`
    "main",                    // `void main`, whose status is left to chance
    "uninitialized",           // `int sum; sum += n;`
    "maybe-uninitialized",     // the same, on some paths only
    "sometimes-uninitialized", // that, from clang
    "array-bounds",            // an index that is known to be outside
    "aggressive-loop",         // a loop that is known to run outside
    "div-by-zero",             // `n / 0`
    "division-by-zero",        // the same, from clang
    "sequence-point",          // `a[i] = i++`
    "unsequenced",             // the same, from clang
    "memset-",                 // a count of elements for a count of bytes
    "sizeof-pointer",          // `memset(p, 0, sizeof p)`
    "empty-body",              // `if (row < 0);`
    "misleading-indentation",  // `for (…);` above an indented body
];

pub fn grave(candidate: &Candidate, verdict: Verdict) -> Vec<Finding> {
    let is_grave = |Diagnostic { text, flag, .. }: &Diagnostic| {
        // gcc has one flag for `if (n = 0)` and for the harmless `a && b || c`.
        let assigns = flag.starts_with("parentheses") && text.contains("assignment");
        // `scanf("%d", n)`. Flags such as `format-extra-args` are harmless.
        let is_a_wrong_format = flag == "format";
        assigns || is_a_wrong_format || GRAVE.iter().any(|grave| flag.starts_with(grave))
    };
    let mut warnings: Vec<_> = warnings(candidate).collect();
    warnings.retain(|(_, warning)| verdict != Verdict::PresentationError && is_grave(warning));
    warnings.dedup_by_key(|(line, _)| *line);
    let finding = |(line, warning): (usize, &Diagnostic)| {
        let what = printable(&warning.text, WIDTH);
        Finding::at_line(Topic::Detail("compiler"), line, &what, candidate.source())
    };
    warnings.into_iter().take(MOST_WARNINGS).map(finding).collect()
}

/// What lets a program pass only by luck, although no run-time check has seen it.
pub fn on_luck(candidate: &Candidate) -> Option<Finding> {
    let source = candidate.source()?;
    warnings(candidate).find_map(|(line, Diagnostic { text, flag, .. })| {
        // C allows this, if the value is not used. A path without a `return` may never be taken.
        let has_none = text.starts_with("no return statement") || text.ends_with("return a value");
        let sentence = if has_none && source.toolchain.language == Language::Cpp {
            "this function has no return, so it may crash. Return a value, or make it void"
        } else if flag.starts_with("main") && text.starts_with("return type") {
            "main is not `int main`, so its exit status may be anything. A judge wants 0"
        } else {
            return None;
        };
        Some(Finding::at_line(Topic::Warning, line, sentence, Some(source)))
    })
}

/// Those that lie in the source itself, each after its line.
fn warnings<'a>(candidate: &'a Candidate) -> impl Iterator<Item = (usize, &'a Diagnostic)> {
    let all = candidate.build.iter().flat_map(|build| &build.diagnostics);
    all.filter(|it| it.severity == Severity::Warning).filter_map(|it| Some((it.own_line()?, it)))
}
