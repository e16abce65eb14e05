//! Reads LaTeX matrices and tables. Commands that only change the look are removed. The matrix is
//! then rewritten as a list of lists:
//!
//! ```text
//! A = \left(\begin{array}{cc} 1 & 2 \\ 3 & 4 \end{array}\right)    A = [[ 1 & 2 ][ 3 & 4 ]]
//! ```

use std::borrow::Cow;

/// How many characters on an argument must close, to count as one.
const MAX_ARGUMENT: usize = 500;

#[derive(Default)]
pub struct Latex {
    pub in_matrix: bool,
    /// Inside `$$` or the like, the lines above and below a matrix are part of its formula.
    pub in_display: bool,
}

impl Latex {
    /// Rewrites a `line` that has lost its comment. Captions and labels go to `leave_out`.
    pub fn rewrite<'a>(&mut self, line: &'a str, mut leave_out: impl FnMut(&str)) -> Cow<'a, str> {
        if !self.in_matrix && !line.contains('\\') && !line.contains("$$") {
            return line.into();
        }
        let (mut text, mut plain) = (line, String::new());
        while let Some(at) = text.find(['\\', '$', '{', '}', '~']) {
            plain += &text[..at];
            text = &text[at..];
            let name = command(&mut text);
            match name {
                "{" | "}" if self.in_matrix => {}
                "\\\\" | "\\cr" | "\\tabularnewline" => {
                    // `\\[2pt]` adds space.
                    argument(&mut text, '[', ']');
                    plain += if self.in_matrix { "][" } else { " " };
                }
                "\\begin" | "\\end" => plain += self.environment(name == "\\begin", &mut text),
                "$$" => self.in_display = !self.in_display,
                "\\[" | "\\]" => self.in_display = name == "\\[",
                "\\left" | "\\right" => _ = command(&mut text),
                "\\label" | "\\caption" | "\\tag" => leave_out(argument(&mut text, '{', '}')),
                "\\cline" | "\\cmidrule" | "\\hhline" => {
                    argument(&mut text, '(', ')');
                    argument(&mut text, '{', '}');
                }
                "\\hline" | "\\toprule" | "\\midrule" | "\\bottomrule" | "\\hdashline"
                | "\\centering" | "\\displaystyle" | "\\quad" | "\\qquad" | "~" => plain.push(' '),
                "$" | "\\(" | "\\)" | "\\," | "\\textbf" | "\\mathbf" => {}
                "\\square" | "\\Box" => plain.push('?'),
                _ => plain += name,
            }
        }
        (plain + text).into()
    }

    /// Takes the arguments of a `\begin` or an `\end`, and gives the brackets that it stands for.
    fn environment(&mut self, begins: bool, text: &mut &str) -> &'static str {
        let name = argument(text, '{', '}').trim_end_matches('*');
        argument(text, '[', ']');
        let has_columns = matches!(name, "array" | "tabular");
        if has_columns && begins {
            *text = text.trim_start();
            argument(text, '{', '}');
        }
        if has_columns || name.contains("matrix") {
            self.in_matrix = begins;
            return if begins { "[[" } else { "]]" };
        } else if matches!(name, "equation" | "align" | "gather" | "displaymath") {
            self.in_display = begins;
        }
        ""
    }
}

/// Takes a command, `$$`, or else one character off the start of `text`.
fn command<'a>(text: &mut &'a str) -> &'a str {
    let name = text.strip_prefix('\\').unwrap_or("");
    let length = match name.bytes().take_while(u8::is_ascii_alphabetic).count() {
        0 if text.starts_with("$$") => 2,
        0 => text.chars().take(if name.is_empty() { 1 } else { 2 }).map(char::len_utf8).sum(),
        letters => 1 + letters,
    };
    let (command, rest) = text.split_at(length);
    *text = rest;
    command
}

/// Takes a command's argument off the start of `text`, if it has one.
fn argument<'a>(text: &mut &'a str, open: char, close: char) -> &'a str {
    let inner = text.strip_prefix(open).unwrap_or("");
    let mut depth = 1;
    let end = inner.char_indices().take(MAX_ARGUMENT).find(|&(_, c)| {
        depth += i32::from(c == open) - i32::from(c == close);
        depth == 0
    });
    let Some((end, _)) = end else { return "" };
    *text = &inner[end + 1..];
    &inner[..end]
}
