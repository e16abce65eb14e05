//! Checks that lines have one sum, and that no number repeats. A failure gets a counterexample.

use std::cmp::Reverse;

use super::Verdict;
use crate::parts::seen::Seen;
use crate::parts::words::{out_of_range, repeated};

pub fn total<'a>(entries: impl IntoIterator<Item = &'a i64>) -> i128 {
    entries.into_iter().map(|&entry| i128::from(entry)).sum()
}

/// The first line with the commonest sum, and how many lines have it.
pub fn commonest(sums: &[i128]) -> (usize, usize) {
    let mut lines: Vec<usize> = (0..sums.len()).collect();
    lines.sort_by_key(|&line| sums[line]);
    let groups = lines.chunk_by(|&a, &b| sums[a] == sums[b]).map(|group| (group[0], group.len()));
    groups.min_by_key(|&(first, size)| (Reverse(size), first)).unwrap_or_default()
}

/// The one sum of all `lines`. The witness is a line that departs from the commonest sum, since
/// that is where a slip most likely is.
pub fn one_sum(sums: &[i128], lines: &str, name: impl Fn(usize) -> String) -> Verdict<i128> {
    let (model, agreeing) = commonest(sums);
    let Some(odd) = sums.iter().position(|&sum| sum != sums[model]) else {
        return Ok(sums[model]);
    };
    let others = if 2 * agreeing > sums.len() { format!("most {lines}") } else { name(model) };
    Err(format!("{} sums to {}, {others} to {}", name(odd), sums[odd], sums[model]))
}

/// Whether the `count` entries are 1 to `count`, once each.
pub fn normal(
    mut entries: impl Iterator<Item = i64> + Clone,
    count: usize,
    place: impl Fn(usize) -> String,
) -> Verdict {
    let mut seen = Seen::new(count);
    let mut faults = entries.clone().enumerate().filter(|&(_, entry)| !seen.insert(entry));
    let Some((index, entry)) = faults.next() else { return Ok(()) };
    // Only the rest of the entries can tell which number is missing.
    faults.for_each(drop);
    let fault = match entries.position(|other| other == entry) {
        Some(first) if first < index => repeated(entry, &place(first), &place(index)),
        _ => out_of_range(entry, &place(index), count),
    };
    Err(format!("{fault}; {} is missing", seen.first_missing().unwrap_or(count)))
}

/// The verdict on a property that includes `base`, and asks `more` besides.
pub fn beyond<T>(base: &Verdict<T>, name: &str, more: impl FnOnce(&T) -> Verdict) -> Verdict {
    match base {
        Ok(found) => more(found),
        Err(witness) => Err(format!("not {name}: {witness}")),
    }
}
