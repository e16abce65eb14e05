//! Rows that are one line each, with spaces or separators between their cells.

use super::cell::{Cell, undressed};
use super::number::{self, Flaw};
use super::row::{Role, Row};

const SEPARATORS: [char; 4] = [',', ';', '|', '&'];
const BESIDE_DECIMAL_COMMAS: [char; 4] = ['\t', ';', '|', '&'];
const BOXED_BLANKS: [&str; 7] = ["( )", "()", "(?)", "[ ]", "[]", "[?]", "[_]"];
const BARS: [char; 6] = ['│', '┃', '║', '┆', '┊', '¦'];

/// Reads a line of nothing but short numbers and one kind of separator, as large inputs have.
pub fn numbers_only(text: &str, line: u64) -> Option<Row> {
    let (mut rest, mut length) = (text.trim_matches(' ').as_bytes(), 1);
    let (_, after_first) = number::leading(rest, &mut length)?;
    let separator = *after_first.first().filter(|byte| b" \t,;".contains(byte))?;
    let mut cells = Vec::with_capacity(rest.len() / 6);
    loop {
        let (number, after) = number::leading(rest, &mut length)?;
        cells.push(Cell::Number(number));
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

/// Reads any line. An empty line, a rule or R's column labels give a row with no cells.
pub fn parse(text: &str, line: u64) -> Row {
    if let Some(row) = numbers_only(text, line) {
        return row;
    }
    let (mut row, look) = (Row { line, ..Row::default() }, text.trim_matches(' '));
    if look.is_empty() || is_rule(look) || look.trim().starts_with("[,1]") {
        return row;
    } else if look.ends_with('.') {
        row.role = Role::Numbering;
    }
    let is_r_layer = look.strip_prefix(", , ").is_some_and(|name| !name.contains(','));
    row.is_layer = is_r_layer || look.contains("(:,:,") || look.starts_with("[:, :, ");
    let text = text.replace(BARS, "|").replace('、', ",");
    let text = BOXED_BLANKS.iter().fold(text, |text, blank| text.replace(blank, "?"));
    let mut text = without_r_label(&text);
    if let Some(inner) = text.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|')) {
        text = inner;
        row.role = Role::Bordered;
    }
    // Beside another separator, a tab is only spacing.
    let separators: &[char] = match text.contains(SEPARATORS) {
        true if text.contains(',') && has_decimal_commas(text) => &BESIDE_DECIMAL_COMMAS,
        true => &SEPARATORS,
        false => &['\t'],
    };
    let mut in_quotes = false;
    let parts_fields = |c| {
        in_quotes ^= c == '"';
        !in_quotes && separators.contains(&c)
    };
    for field in text.split(parts_fields).map(|field| undressed(field.trim())) {
        row.fields += 1;
        match field.parse() {
            Ok(number) => row.cells.push(Cell::Number(number)),
            Err(_) if field.is_empty() => row.cells.push(Cell::Empty),
            Err(_) => field.split_whitespace().for_each(|word| row.push(word)),
        }
    }
    if separators == ['\t'] && row.fields > 1 {
        if row.cells.len() == row.fields || !row.words.is_empty() {
            row.role = Role::Tabbed;
        } else {
            // Spaces part the cells, so the tabs only indent or align them.
            row.cells.retain(|&cell| cell != Cell::Empty);
        }
    }
    row
}

/// Whether a line is drawn between rows. A few short dashes could be a puzzle's blanks instead.
fn is_rule(text: &str) -> bool {
    let is_box_stroke = |c: char| ('─'..='╿').contains(&c) && !BARS.contains(&c);
    let strokes = ["---", "==", ":-", "-:", "-+", "~~~", "```", "****", "_____"];
    let has_content = text.trim().contains(|c: char| c.is_alphanumeric() || "\t,;?".contains(c));
    !has_content && (text.contains(is_box_stroke) || strokes.iter().any(|s| text.contains(s)))
}

/// The line less R's row label, `[2,]`.
fn without_r_label(text: &str) -> &str {
    let labelled = text.trim_start().strip_prefix('[').and_then(|rest| rest.split_once(",]"));
    let cells = labelled.filter(|(label, _)| label.parse::<u32>().is_ok()).map(|(_, cells)| cells);
    cells.and_then(|cells| cells.strip_prefix([' ', '\t'])).unwrap_or(text)
}

/// Whether something else parts the cells, and the commas stand inside numbers: `1,5;2` or
/// `1,5 2,5`. Taken as separators, they could still leave a square.
fn has_decimal_commas(text: &str) -> bool {
    let has_comma = |word: &str| Cell::parse(word) == Err(Flaw::Comma);
    let is_decimal = |word: &str| word.trim_matches(',') == word && has_comma(word);
    if text.contains(BESIDE_DECIMAL_COMMAS) {
        text.split(BESIDE_DECIMAL_COMMAS).map(str::trim).any(is_decimal)
    } else {
        text.trim().contains(' ') && text.split_whitespace().all(is_decimal)
    }
}
