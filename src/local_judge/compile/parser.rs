//! The one parser of what compilers and linkers print.

use super::diagnostic::{Diagnostic, Location, Note, Severity};
use super::messages::own_line;

/// What precedes the symbol that a linker misses, in GNU's words and in LLVM's.
const UNDEFINED: [&str; 2] = ["undefined reference to ", "undefined symbol: "];
/// Apple's has `"_prepare", referenced from:`.
const UNDEFINED_ON_A_MAC: &str = "\", referenced from";
/// The linker says this of arrays that are too large.
const TOO_LARGE: &str = "relocation truncated";

impl Diagnostic {
    /// All that `messages` hold, in order. `file_name` is that of the source.
    pub fn parse(messages: &str, file_name: &str) -> Vec<Self> {
        let lines: Vec<&str> = messages.lines().collect();
        // Python names the place above its one error.
        let mut files = lines.iter().enumerate().filter(|(_, line)| line.starts_with("  File \""));
        let pythons = files.find_map(|(at, line)| Some((at, own_line(line, Some(file_name))?)));

        let (mut all, mut index, mut led_from) = (Vec::new(), 0, None);
        for lines in lines.chunk_by(|_, next| Head::of(next).is_none()) {
            let block = Block { index, lines, file_name, led_from };
            all.extend(block.diagnostic().map(|found| match pythons {
                Some((index, line)) => {
                    Self { index, location: Location::Line(line, None), ..found }
                }
                None => found,
            }));
            // gcc has "required from here" and "included from" above the next diagnostic.
            led_from = block.lines_named_with("from ").last().or(led_from);
            index += lines.len();
        }
        all
    }
}

/// The first line of a diagnostic and those below it, or else all that stands above the first.
struct Block<'a> {
    index: usize,
    lines: &'a [&'a str],
    file_name: &'a str,
    /// The line of the source that was last said to lead into a header.
    led_from: Option<usize>,
}

impl Block<'_> {
    fn diagnostic(&self) -> Option<Diagnostic> {
        let Head { severity, text, location } = Head::of(self.lines[0])?;
        let (text, flag) = text.rsplit_once(" [-W").unwrap_or((&text, ""));
        Some(Diagnostic {
            index: self.index,
            location: location.unwrap_or_else(|| self.location()),
            severity,
            text: text.into(),
            flag: flag.trim_end_matches([']', '=']).into(),
            notes: self.lines.windows(2).filter_map(|two| self.note_on(two[0], two[1])).collect(),
        })
    }

    /// rustc names the place below the error. So does clang, for one within a template.
    fn location(&self) -> Location {
        if let Some(line) = own_line(self.lines[0], Some(self.file_name)) {
            Location::Line(line, self.lines[0].split(':').nth(2).and_then(|it| it.parse().ok()))
        } else if let Some(line) = self.lines_named_with("--> ").next() {
            Location::Line(line, None)
        } else {
            let lead = self.lines_named_with("requested here").next().or(self.led_from);
            lead.map_or(Location::Unknown, Location::HeaderFrom)
        }
    }

    fn note_on(&self, above: &str, line: &str) -> Option<Note> {
        let is_of_javac = line.starts_with("  symbol:") || line.starts_with("  location:");
        // gcc 16 nests its notes: `• candidate 2: 'int map [30]'` stands above `main.cpp:3:5:`.
        let is_a_place = line.strip_suffix(':').is_some_and(|it| it.ends_with(char::is_numeric));
        let text = match above.trim_start().strip_prefix(['•', '*']) {
            Some(nested) if is_a_place && line.starts_with(' ') => nested.trim(),
            _ if is_of_javac => line.trim(),
            _ => line.split_once(": note: ")?.1,
        };
        Some(Note { line: own_line(line, Some(self.file_name)), text: text.into() })
    }

    /// The lines of the source that are named together with this `sign`.
    fn lines_named_with(&self, sign: &str) -> impl Iterator<Item = usize> {
        let with_it = self.lines.iter().filter(move |line| line.contains(sign));
        with_it.filter_map(|line| own_line(line, Some(self.file_name)))
    }
}

/// What the first line of a diagnostic says.
struct Head {
    severity: Severity,
    text: String,
    /// That of a linker's error is settled here.
    location: Option<Location>,
}

impl Head {
    fn of(line: &str) -> Option<Self> {
        let (severity, text, location) = if let Some(symbol) = undefined_symbol(line) {
            let text = format!("undefined reference to '{symbol}'");
            (Severity::Error, text, Some(Location::Undefined(symbol.into())))
        } else if let Some(start) = line.find(TOO_LARGE) {
            (Severity::Error, line[start..].into(), Some(Location::Unknown))
        } else {
            let (severity, text) = severity_and_text(line)?;
            (severity, text.into(), None)
        };
        Some(Self { severity, text, location })
    }
}

fn undefined_symbol(line: &str) -> Option<&str> {
    let symbol = match line.split_once(UNDEFINED_ON_A_MAC) {
        Some((symbol, _)) => {
            // It puts one `_` before a name of C.
            let symbol = symbol.trim_start_matches([' ', '"']);
            symbol.strip_prefix('_').unwrap_or(symbol)
        }
        None => UNDEFINED.iter().find_map(|mark| line.split_once(mark))?.1,
    };
    Some(symbol.trim_matches(['`', '\'']))
}

/// Those of `main.c:3:5: warning: …`, `error[E0425]: …` or `SyntaxError: …`.
fn severity_and_text(line: &str) -> Option<(Severity, &str)> {
    let line = line.trim_start_matches("Sorry: ");
    let (first_word, rest) = line.split_once(": ")?;
    if first_word.ends_with("Error") && first_word.chars().all(char::is_alphabetic) {
        return Some((Severity::Error, line.split(" (main.py").next()?));
    }
    // A quoted line of code may hold these words too, but it starts with no file's name.
    let is_a_place = !first_word.starts_with(' ') && !first_word.contains('"');
    let after_a_place = rest.split_once(": ").filter(|_| is_a_place);
    let mut readings = [(first_word, rest)].into_iter().chain(after_a_place);
    readings.find_map(|(label, text)| match label.split('[').next()? {
        "error" | "fatal error" => Some((Severity::Error, text)),
        "warning" => Some((Severity::Warning, text)),
        _ => None,
    })
}
