//! Gives permutations that make the sums of certain groups of numbers equal.
//!
//! A line that meets every digit once has the right sum by itself. One that meets only some of
//! them, several times each, has it only if the digits were first dealt out fairly.

/// Row `row` of `rows` permutations of 0..`columns`, whose columns all have one sum. With an odd
/// number of rows and an even number of columns that cannot be, and the left half is short by 1.
///
/// Rising and falling rows cancel in pairs; an odd number of rows starts with three that cancel:
///
/// ```text
/// 2 3 4 0 1
/// 0 1 2 3 4
/// 4 2 0 3 1      each column sums to 6
/// ```
pub fn level(rows: i64, columns: i64, row: i64, c: i64) -> i64 {
    match (rows % 2, row) {
        (1, 0) => (c + columns / 2) % columns,
        (1, 2) if 2 * c < columns => columns - 2 + columns % 2 - 2 * c,
        (1, 2) => 2 * columns - 1 - 2 * c,
        _ if row % 2 == 1 => c,
        _ => columns - 1 - c,
    }
}

/// A permutation of 0..n, for odd n, with one sum over each residue class of `j` modulo `divisor`.
///
/// Laid out in rows of `divisor`, the classes are the columns, and each row is levelled.
pub fn balance(n: i64, divisor: i64, j: i64) -> i64 {
    divisor * (j / divisor) + level(n / divisor, divisor, j / divisor, j % divisor)
}

/// 0..n with its second half reversed, so that values n/2 apart add up to n − 1.
pub fn fold(n: i64, j: i64) -> i64 {
    if j < n / 2 { j } else { 3 * n / 2 - 1 - j }
}

/// Whether `j` is one of the middle two in its block of four.
pub fn is_inner(j: i64) -> bool {
    (j + 1) & 2 != 0
}
