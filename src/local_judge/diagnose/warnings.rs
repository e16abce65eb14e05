//! The compiler's warnings that can explain a failed test.

use crate::local_judge::report::{Finding, Topic, printable};
use crate::local_judge::run::{Candidate, Verdict};

const MOST_WARNINGS: usize = 2;
const WIDTH: usize = 130;

/// The warnings of GCC and Clang that mean a fault, where the rest are on style.
const GRAVE: [&str; 13] = [
    "[-Wreturn-type",         // a missing `return`
    "[-Wmain",                // `void main`, whose status is left to chance
    "[-Wformat=",             // `scanf("%d", n)`
    "[-Wformat]",             // the same, from Clang
    "[-Wuninitialized",       // `int sum; sum += n;`
    "[-Warray-bounds",        // an index that is known to be outside
    "[-Waggressive-loop",     // a loop that is known to run outside
    "[-Wdiv-by-zero",         // `n / 0`
    "[-Wsequence-point",      // `a[i] = i++`
    "[-Wmemset-",             // a count of elements for a count of bytes
    "[-Wsizeof-pointer",      // `memset(p, 0, sizeof p)`
    "[-Wmisleading-indent",   // `for (…);` above an indented body
    "assignment used as tru", // `if (n = 0)`
];

pub fn grave(candidate: &Candidate, verdict: Verdict) -> Vec<Finding> {
    if verdict == Verdict::PresentationError {
        return Vec::new();
    }
    let finding = |(line, what): (usize, String)| {
        Finding::at_line(Topic::Detail("compiler"), line, &what, candidate.source())
    };
    warned_of(candidate, &GRAVE).into_iter().take(MOST_WARNINGS).map(finding).collect()
}

/// No run-time check sees this piece of luck.
pub fn void_main(candidate: &Candidate) -> Option<Finding> {
    let mut on_main = warned_of(candidate, &["[-Wmain"]).into_iter();
    let (line, _) = on_main.find(|(_, what)| what.starts_with("return type"))?;
    let what = "main is not `int main`, so its exit status is left to chance, and a judge wants 0";
    Some(Finding::at_line(Topic::Warning, line, what, candidate.source()))
}

/// The line and the text of each warning that holds one of `marks`.
fn warned_of(candidate: &Candidate, marks: &[&str]) -> Vec<(usize, String)> {
    let Some(build) = &candidate.build else { return Vec::new() };
    // `main.c:10:17: warning: format '%d' expects argument of type 'int *' … [-Wformat=]`
    let parse = |message: &str| {
        let (place, what) = message.split_once(": warning: ")?;
        let line = place.strip_prefix(&build.source.file_name)?.split(':').nth(1)?.parse().ok()?;
        Some((line, printable(what.split(" [-W").next()?, WIDTH)))
    };
    let is_marked = |message: &&str| marks.iter().any(|mark| message.contains(mark));
    build.compilation.messages.lines().filter(is_marked).filter_map(parse).collect()
}
