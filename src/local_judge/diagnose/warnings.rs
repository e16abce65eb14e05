//! Chooses the compiler's warnings that can explain a failure, or that show a pass by luck.

use crate::local_judge::candidate::Candidate;
use crate::local_judge::report::{Finding, Topic};
use crate::local_judge::run::Verdict;
use crate::local_judge::visible::printable;
use crate::problems::Language;

const MOST_WARNINGS: usize = 2;
const WIDTH: usize = 130;

/// The starts of the flags, in gcc and clang, that mean a fault. The rest are about style.
const GRAVE: [&str; 17] = [
    "return-type",             // a missing `return`
    "main",                    // `void main`, whose status is left to chance
    "format=",                 // `scanf("%d", n)`
    "format]",                 // the same, from clang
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

/// `main.c:10:17: warning: format '%d' expects argument of type 'int *' [-Wformat=]`
struct Warning<'a> {
    line: usize,
    what: &'a str,
    /// All that follows `[-W`.
    flag: &'a str,
}

pub fn grave(candidate: &Candidate, verdict: Verdict) -> Vec<Finding> {
    let is_grave = |Warning { what, flag, .. }: &Warning| {
        // gcc has one flag for `if (n = 0)` and for the harmless `a && b || c`.
        let assigns = flag.starts_with("parentheses") && what.contains("assignment");
        assigns || GRAVE.iter().any(|grave| flag.starts_with(grave))
    };
    let mut warnings = warnings(candidate);
    warnings.retain(|warning| verdict != Verdict::PresentationError && is_grave(warning));
    warnings.dedup_by_key(|warning| warning.line);
    let finding = |Warning { line, what, .. }: &Warning| {
        Finding::at_line(
            Topic::Detail("compiler"),
            *line,
            &printable(what, WIDTH),
            candidate.source(),
        )
    };
    warnings.iter().take(MOST_WARNINGS).map(finding).collect()
}

/// What lets a program pass only by luck, although no run-time check has seen it.
pub fn on_luck(candidate: &Candidate) -> Option<Finding> {
    let source = candidate.source()?;
    warnings(candidate).iter().find_map(|Warning { line, what, flag }| {
        // C allows this, if the value is not used. A path without a `return` may never be taken.
        let has_none = what.starts_with("no return statement") || what.ends_with("return a value");
        let sentence = if has_none && source.toolchain.language == Language::Cpp {
            "this function has no return, so it may crash. Return a value, or make it void"
        } else if flag.starts_with("main") && what.starts_with("return type") {
            "main is not `int main`, so its exit status may be anything. A judge wants 0"
        } else {
            return None;
        };
        Some(Finding::at_line(Topic::Warning, *line, sentence, Some(source)))
    })
}

fn warnings<'a>(candidate: &'a Candidate) -> Vec<Warning<'a>> {
    let Some(build) = &candidate.build else { return Vec::new() };
    let parse = |message: &'a str| {
        let (place, rest) = message.split_once(": warning: ")?;
        let line = place.strip_prefix(&build.source.file_name)?.split(':').nth(1)?.parse().ok()?;
        let (what, flag) = rest.rsplit_once(" [-W")?;
        Some(Warning { line, what, flag })
    };
    build.messages.lines().filter_map(parse).collect()
}
