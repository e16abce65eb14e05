//! Where a comment starts. Its signs are `#`, `%` and `//`, which also stand for blanks, errors
//! and arithmetic.

use super::token::{BOXED_BLANKS, CLOSERS, OPENERS, SEPARATORS, Token};

const SIGNS: [char; 3] = ['#', '%', '/'];
const SPREADSHEET_ERRORS: [&str; 6] = ["#N/A", "#REF!", "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!"];

/// A comment starts at one of the first signs of its line.
const MAX_TRIES: usize = 32;

/// What a sign is where only cells follow it, as in `# 1 6`.
#[derive(Clone, Copy, PartialEq)]
pub enum BeforeCells {
    Comment,
    /// A puzzle's blank.
    Blank,
}

/// What a line starts within.
#[derive(Clone, Copy, PartialEq)]
pub enum Within {
    LatexMatrix,
    /// A list, below a row of it that ends in a comment.
    CommentedList,
    Other,
}

/// Parts a line from its comment, which may be empty.
pub fn split(line: &str, before_cells: BeforeCells, within: Within) -> (&str, &str) {
    let mut splits = line.match_indices(SIGNS).take(MAX_TRIES).map(|(at, _)| line.split_at(at));
    let is_comment = |&(before, remark): &(&str, &str)| {
        is_latex_comment(before, remark, within == Within::LatexMatrix)
            || within == Within::CommentedList && ends_list(before, remark)
            || starts_comment(before, remark, before_cells)
    };
    splits.find(is_comment).unwrap_or((line, ""))
}

/// Whether `token` is a comment sign that was kept as a blank.
pub fn is_sign(token: Token) -> bool {
    matches!(token, Token::Mark(mark) if SIGNS.contains(&mark))
}

/// In a matrix, LaTeX needs no space round its sign: `8&1&6\\%top`. `\%` is a percent sign.
fn is_latex_comment(before: &str, remark: &str, starts_in_matrix: bool) -> bool {
    let is_escaped = before.ends_with('\\') && !before.ends_with("\\\\");
    let in_matrix = || match (before.rfind("\\begin"), before.rfind("\\end")) {
        (None, None) => starts_in_matrix,
        (begin, end) => begin > end,
    };
    remark.starts_with('%') && !is_escaped && in_matrix()
}

/// Below `[3, 5, 7], // 15`, the sign in `[4, 9, 2]] // 15` is no arithmetic.
fn ends_list(before: &str, remark: &str) -> bool {
    before.trim_end().ends_with(CLOSERS) && (remark.starts_with('%') || remark.starts_with("//"))
}

fn starts_comment(before: &str, remark: &str, before_cells: BeforeCells) -> bool {
    // `C#`, `50%` and `"Square #1"`
    let is_in_word = !before.is_empty() && !before.ends_with(SEPARATORS);
    let is_quoted = || before.matches('"').count() % 2 == 1;
    let is_error = SPREADSHEET_ERRORS.iter().any(|error| remark.starts_with(error));
    if is_in_word || is_quoted() || is_error || is_number_sign(before, remark) {
        return false;
    }
    let may_be_blank = before_cells == BeforeCells::Blank;
    if remark.starts_with('/') && !remark.starts_with("//") {
        // `8 1 6 / 15` ends in its sum, but `8 1 6 / 3 5 7` goes on to another row.
        return !may_be_blank && words(remark).count() <= 2 && ends_row(before, remark);
    }
    // `# 8 1 6` is a row that someone wants ignored.
    let starts_line = before.trim().is_empty() && !may_be_blank;
    if starts_line || follows_list(before, remark) {
        true
    } else if words(remark).any(is_word) {
        !fills_cell(before, remark)
    } else {
        // Where tabs part the cells, as in `8\t\t # 15`, spaces do not.
        let is_in_last_cell = before.trim_start().contains('\t')
            && before.ends_with(' ')
            && !remark.contains('\t')
            && words(remark).count() > 1;
        (!may_be_blank || is_in_last_cell) && ends_row(before, remark)
    }
}

/// Whether the sign is that of `[[…]] # 15`, `[[…]]; % 15` or `[8, 1, 6] // 15`. Right after a
/// whole grid, `[[…]] % 3` is arithmetic.
fn follows_list(before: &str, remark: &str) -> bool {
    let list = before.trim_matches(SEPARATORS);
    let is_parted = remark.starts_with('#') || before.trim_end().ends_with([',', ';']);
    let is_one_row =
        || list.starts_with(OPENERS) && list.matches(CLOSERS).count() == 1 && !list.contains(';');
    list.ends_with(CLOSERS) && (is_parted || is_one_row())
}

/// Whether the sign numbers something, as in `Attempt #2:`. After a row, `8 1 6 #1st` is a remark.
fn is_number_sign(before: &str, remark: &str) -> bool {
    let has_digit = remark.starts_with('#') && remark[1..].starts_with(char::is_numeric);
    let is_label = |word: &str| !word.contains(char::is_numeric) && !word.contains(CLOSERS);
    let (count, last) = (words(before).count(), words(before).next_back());
    has_digit && last.is_some_and(|last| is_label(last) && (is_word(last) || count == 1))
}

/// Whether more cells follow the one that holds the sign, as in `8,#ab,6` or `8, #, ab`.
fn fills_cell(before: &str, remark: &str) -> bool {
    let follows_separator = before.ends_with([',', ';', '|', '&', '、']);
    let ends_cell =
        remark[1..].trim_start_matches(' ').starts_with(['\t', ',', ';', '|', '&', ']']);
    let is_among_tabs = remark.contains('\t') && !before.trim().is_empty();
    follows_separator || ends_cell || is_among_tabs
}

/// Whether a remark of mere cells ends a row, as in `8 1 6 # 15` or `8 1 6 # 15 # 15`. In
/// `8 # 6`, `1 2 # #` and `[8, 1, #]`, the sign stands for a cell.
fn ends_row(before: &str, remark: &str) -> bool {
    let cells = cells_before(before, remark);
    let ends_in_box = BOXED_BLANKS.iter().any(|blank| before.trim_end().ends_with(blank));
    let follows_cells = cells >= 2 && (ends_in_box || !before.trim_end().ends_with(CLOSERS));
    let sign = if remark.starts_with("//") { "//" } else { &remark[..1] };
    let is_sign = |word: &str| word.starts_with(sign);
    let is_half_a_row = cells == 2 && words(remark).skip(1).any(is_sign);
    let sign_is_cell = is_half_a_row || words(before).any(is_sign);
    follows_cells && !sign_is_cell && !remark.contains(CLOSERS)
}

/// How many cells stand before a sign. The empty ones count in `4,, # 15`, where it stands apart.
fn cells_before(before: &str, remark: &str) -> usize {
    let (written, fields) = (words(before).count(), before.split([',', '\t']).count());
    let stands_apart = before.ends_with(' ') && !fills_cell(before, remark);
    if stands_apart && fields >= 3 { written.max(fields) } else { written }
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(SEPARATORS).filter(|word| !word.is_empty())
}

fn is_word(text: &str) -> bool {
    Token::parse(text.trim_matches(CLOSERS)).is_err()
}
