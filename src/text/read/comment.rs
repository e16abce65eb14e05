//! Finds where a comment starts. A comment starts with `#`, `%` or `//`. The same signs can also be
//! blanks, spreadsheet errors or arithmetic.

use super::token::{CLOSERS, Entries, OPENERS, SEPARATORS, Token, is_a_number};

pub const SIGNS: [char; 3] = ['#', '%', '/'];
const SPREADSHEET_ERRORS: [&str; 6] = ["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!"];

/// A comment starts at one of the first signs of its line.
const MAX_TRIES: usize = 32;

/// Splits a line from its comment, which may be empty.
pub fn split(line: &str, entries: Entries, starts_in_matrix: bool) -> (&str, &str) {
    if is_a_step(line) {
        return ("", line);
    }
    let mut splits = line.match_indices(SIGNS).take(MAX_TRIES).map(|(at, _)| line.split_at(at));
    let is_comment = |&(before, remark): &(&str, &str)| {
        is_latex_comment(before, remark, starts_in_matrix)
            || starts_comment(before, remark, entries)
    };
    splits.find(is_comment).unwrap_or((line, ""))
}

/// `solve --explain` writes lines such as `4. Here 14 - 3 - (-4) - 6 = 9. So row 2, column 4 is 9.`
/// They hold enough numbers to pass for rows or for a title, and they are neither.
pub fn is_a_step(line: &str) -> bool {
    let step = line.trim().split_once(". ").filter(|(number, _)| is_a_number(number));
    let Some((_, sentence)) = step else { return false };
    // These are exact, since an exercise may say "The sum is 18 and row 1, column 2 is 4."
    matches!(
        sentence.split(' ').collect::<Vec<_>>()[..],
        [.., "So" | "so" | "choice:" | "left:", "row", _, "column", _, "is", _]
            | [.., "=", _, "So" | "so", "every", "row,", "column", "and", "diagonal", _, _, _]
            | ["No", "rule", "applies." | "applies,", ..]
    )
}

/// In a matrix, LaTeX needs no space around its sign: `8&1&6\\%top`. `\%` is a percent sign.
fn is_latex_comment(before: &str, remark: &str, starts_in_matrix: bool) -> bool {
    let is_escaped = before.ends_with('\\') && !before.ends_with("\\\\");
    let in_matrix = || match (before.rfind("\\begin"), before.rfind("\\end")) {
        (None, None) => starts_in_matrix,
        (begin, end) => begin > end,
    };
    remark.starts_with('%') && !is_escaped && in_matrix()
}

fn starts_comment(before: &str, remark: &str, entries: Entries) -> bool {
    // `C#`, `50%` and `"Square #1"`
    let is_in_word = !before.is_empty() && !before.ends_with(SEPARATORS);
    let is_quoted = || before.matches('"').count() % 2 == 1;
    let is_error = SPREADSHEET_ERRORS.iter().any(|error| remark.starts_with(error));
    // `Case #2: [[…]]`
    let is_number_sign = before.trim_end().ends_with(char::is_alphabetic)
        && remark.strip_prefix('#').is_some_and(|rest| rest.starts_with(char::is_numeric));
    if is_in_word || is_quoted() || is_error || is_number_sign {
        return false;
    }
    let may_be_blank = entries == Entries::AnyMarks;
    if remark.starts_with('/') && !remark.starts_with("//") {
        // `8 1 6 / 15` ends in its sum, but `8 1 6 / 3 5 7` goes on to another row.
        return !may_be_blank && words(remark).count() <= 2 && ends_row(before, remark);
    }
    // `# 8 1 6` is a row that someone wants ignored.
    let starts_line = before.trim().is_empty() && !may_be_blank;
    if starts_line || follows_list(before, remark) {
        true
    } else if words(remark).any(is_word) {
        // In `8,#ab,6` the sign is part of a typo, and in `8, #, 6 # top` the first is a blank.
        let ends_cell = remark[1..].trim_start_matches(' ').starts_with([',', ';', '|', '&', ']']);
        let is_among_tabs = remark.contains('\t') && !before.trim().is_empty();
        let follows_space = before.is_empty() || before.ends_with([' ', '\t']);
        follows_space && !ends_cell && !is_among_tabs
    } else {
        // Where tabs or commas separate the cells, as in `8,, # 15`, spaces do not.
        let is_in_last_cell = before.trim_start().contains(['\t', ','])
            && before.ends_with(' ')
            && !remark.contains(['\t', ','])
            && words(remark).count() > 1;
        let ends_list = before.trim_end().ends_with(CLOSERS) || remark.contains(CLOSERS);
        !ends_list && (is_in_last_cell || !may_be_blank && ends_row(before, remark))
    }
}

/// Whether the sign is that of `[[…]] # 15` or `[8, 1, 6] // 15`. In `[[…]] % 3` it is arithmetic.
fn follows_list(before: &str, remark: &str) -> bool {
    let list = before.trim_matches(SEPARATORS);
    let is_one_row =
        || list.starts_with(OPENERS) && list.matches(CLOSERS).count() == 1 && !list.contains(';');
    list.ends_with(CLOSERS) && (remark.starts_with('#') || is_one_row())
}

/// Whether a remark of mere cells ends a row, as in `8 1 6 # 15`. In `8 # 6` and `1 2 # #`, the
/// sign stands for a cell.
fn ends_row(before: &str, remark: &str) -> bool {
    let sign = if remark.starts_with("//") { "//" } else { &remark[..1] };
    let signs = words(before).chain(words(remark)).filter(|word| word.starts_with(sign));
    words(before).count() >= 2 && signs.count() == 1
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(SEPARATORS).filter(|word| !word.is_empty())
}

fn is_word(text: &str) -> bool {
    Token::parse(text.trim_matches(CLOSERS)).is_err()
}
