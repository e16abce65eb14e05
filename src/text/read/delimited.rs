//! Reads a row that is written on one line, with spaces or other separators between its cells.

use super::number::{self, Flaw};
use super::parsed_row::{Role, Row};
use super::token::{self, BOXED_BLANKS, CLOSERS, OPENERS, Token, undressed};

const SEPARATORS: [char; 4] = [',', ';', '|', '&'];
const BESIDE_DECIMAL_COMMAS: [char; 4] = ['\t', ';', '|', '&'];
const BARS: [char; 6] = ['│', '┃', '║', '┆', '┊', '¦'];

/// Reads a line of nothing but short numbers and one kind of separator, as large inputs have.
pub fn numbers_only(text: &str, line: u64) -> Option<Row> {
    let (mut rest, mut length) = (text.trim_matches(' ').as_bytes(), 1);
    let (_, after_first) = number::leading(rest, &mut length)?;
    let separator = *after_first.first().filter(|byte| b" \t,;".contains(byte))?;
    let mut cells = Vec::with_capacity(rest.len() / 6);
    loop {
        let (number, after) = number::leading(rest, &mut length)?;
        cells.push(Token::Number(number));
        rest = match after {
            [byte, others @ ..] if *byte == separator => others,
            [] => break,
            _ => return None,
        };
        while let [b' ', others @ ..] = rest {
            rest = others;
        }
    }
    let role = if separator == b'\t' { Role::Tabbed } else { Role::Plain };
    Some(Row { line, cells, is_numbers: true, role, ..Row::default() })
}

/// Reads any line. An empty line or a rule gives a row with no cells.
pub fn parse(text: &str, line: u64) -> Row {
    if let Some(row) = numbers_only(text, line) {
        return row;
    }
    let (mut row, look) = (Row { line, ..Row::default() }, text.trim_matches(' '));
    if look.is_empty() || is_rule(look) || is_spacer(look) {
        return row;
    } else if look.ends_with('.') {
        row.role = Role::Numbering;
    }
    row.is_layer = is_layer_heading(look);
    let text = text.replace(BARS, "|").replace('、', ",");
    let text = BOXED_BLANKS.iter().fold(text, |text, blank| text.replace(blank, "?"));
    let mut text = text.as_str();
    if let Some(inner) = text.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|')) {
        text = inner;
        row.role = Role::Bordered;
    }
    let separators = separators_of(text);
    let mut in_quotes = false;
    let parts_fields = |c| {
        in_quotes ^= c == '"';
        !in_quotes && separators.contains(&c)
    };
    for field in text.split(parts_fields).map(|field| undressed(field.trim())) {
        row.fields += 1;
        match field.parse() {
            Ok(number) => row.cells.push(Token::Number(number)),
            Err(_) if field.is_empty() => row.cells.push(Token::Empty),
            Err(_) => field.split_whitespace().for_each(|word| row.push(word)),
        }
    }
    if separators == ['\t'] && row.fields > 1 {
        // In `\t8 1 6` spaces separate the cells, so the tab only indents them.
        let is_spaced = row.cells.len() != row.fields && row.words.is_empty();
        if is_spaced {
            row.cells.retain(|&cell| cell != Token::Empty);
        } else {
            row.role = Role::Tabbed;
        }
    }
    row
}

/// Whether a square on one line has rows of another length than its `order`: `8 1 6; 3 5; 7 4 9 2`.
pub fn is_ragged(text: &str, order: usize) -> bool {
    let text = text.replace(BARS, "|").replace("\\\\", ";");
    let all_have = |cells: usize, text: &str, separator: char| {
        let mut pieces = text.split(separator).map(str::trim).filter(|piece| !piece.is_empty());
        pieces.all(|piece| parse(piece, 0).cells.len() == cells)
    };
    let ends_each_row = |separator| all_have(order, &text, separator);
    let ends_each_cell = |separator| all_have(1, text.trim_matches(token::SEPARATORS), separator);
    !token::SEPARATORS.into_iter().any(|sign| ends_each_row(sign) || ends_each_cell(sign))
}

/// What separates the fields of a line. Beside a comma, as in `8,\t1`, a tab is only spacing.
fn separators_of(text: &str) -> &'static [char] {
    if text.contains(',') && has_decimal_commas(text) {
        &BESIDE_DECIMAL_COMMAS
    } else if text.contains(SEPARATORS) {
        &SEPARATORS
    } else {
        &['\t']
    }
}

/// Whether a line is drawn between rows. A few short dashes could be a puzzle's blanks instead.
fn is_rule(text: &str) -> bool {
    let is_box_stroke = |c: char| ('─'..='╿').contains(&c) && !BARS.contains(&c);
    let strokes = ["---", "==", ":-", "-:", "-+", "~~~", "```", "****", "_____"];
    let is_drawn = text.contains(is_box_stroke) || strokes.iter().any(|s| text.contains(s));
    // `---,---,---` and `? --- ?` are rows of blanks.
    let has_content = text.trim().contains(|c: char| c.is_alphanumeric() || "\t,;?".contains(c));
    is_drawn && !has_content
}

/// Whether a line is like `[      ]`, with which SymPy joins the brackets of two rows, or `[ ],`.
fn is_spacer(text: &str) -> bool {
    let brackets = text.trim().trim_end_matches([',', ';']);
    let inside = brackets.strip_prefix(OPENERS).and_then(|rest| rest.strip_suffix(CLOSERS));
    inside.is_some_and(|inside| inside.trim().is_empty())
}

/// Whether a line is like R's `, , 2`, Octave's `ans(:,:,2) =` or Julia's `[:, :, 2] =`.
fn is_layer_heading(text: &str) -> bool {
    let is_from_r = text.strip_prefix(", , ").is_some_and(|name| !name.contains(','));
    is_from_r || text.contains("(:,:,") || text.starts_with("[:, :, ")
}

/// Splits R's labels from a line: the header `[,1] [,2] [,3]`, or the `[2,]` before a row.
pub fn split_r_labels(text: &str) -> (&str, &str) {
    if text.trim().starts_with("[,1]") && text.split_whitespace().all(|it| it.starts_with("[,")) {
        return (text, "");
    }
    let number = |word: &str| word.strip_prefix('[')?.strip_suffix(",]")?.parse::<u32>().ok();
    let split = text.trim_start().split_once([' ', '\t']);
    split.filter(|(word, _)| number(word).is_some()).unwrap_or(("", text))
}

/// Whether something else separates the cells, and the commas stand inside numbers: `1,5;2` or
/// `1,5 2,5`. Taken as separators, they could still leave a square.
fn has_decimal_commas(text: &str) -> bool {
    let has_comma = |word: &str| Token::parse(word) == Err(Flaw::Comma);
    let is_decimal = |word: &str| word.trim_matches(',') == word && has_comma(word);
    if text.contains(BESIDE_DECIMAL_COMMAS) {
        text.split(BESIDE_DECIMAL_COMMAS).map(str::trim).any(is_decimal)
    } else {
        text.trim().contains(' ') && text.split_whitespace().all(is_decimal)
    }
}
