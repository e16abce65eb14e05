//! A finding is one piece of evidence. It prints as a paragraph of the report, with a label.

use std::fmt;

use crate::local_judge::compile::Source;
use crate::local_judge::visible::printable;
use crate::parts::words::{LABELLED_WIDTH, labelled, wrapped};

pub struct Finding {
    pub topic: Topic,
    /// It is wrapped to fit. Whatever it quotes has been escaped.
    pub sentence: String,
    /// Lines that stand under it as they are.
    pub exhibit: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    /// What is wrong in the program.
    Cause,
    /// What to do about it.
    Advice,
    /// What is wrong in its output.
    Mistake,
    /// What may fail on the judge, though it is not what failed here.
    Warning,
    /// How this judge differs from the real one.
    Note,
    /// The real judge does not take this language. It prints as a note.
    Language,
    /// Anything else, under this label.
    Detail(&'static str),
}

impl Finding {
    pub fn new(topic: Topic, sentence: impl Into<String>) -> Self {
        Self { topic, sentence: sentence.into(), exhibit: Vec::new() }
    }

    pub fn exhibit(label: &'static str, lines: Vec<String>) -> Self {
        Self { topic: Topic::Detail(label), sentence: String::new(), exhibit: lines }
    }

    /// "line 12: `what`", above that line if the source is at hand. With no line, only `what`.
    pub fn at_line(
        topic: Topic,
        number: impl Into<Option<usize>>,
        what: &str,
        source: Option<&Source>,
    ) -> Self {
        let Some(number) = number.into() else { return Self::new(topic, what) };
        let line = source.and_then(|source| source.code.original_line(number));
        let quoted = line.map(|line| printable(&format!("{number} | {}", line.trim()), 100));
        Self { topic, sentence: format!("line {number}: {what}"), exhibit: Vec::from_iter(quoted) }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let label = match self.topic {
            Topic::Cause => "cause",
            Topic::Advice => "advice",
            Topic::Mistake => "mistake",
            Topic::Warning => "warning",
            Topic::Note | Topic::Language => "note",
            Topic::Detail(label) => label,
        };
        let lines = [wrapped(&self.sentence, LABELLED_WIDTH), self.exhibit.clone()].concat();
        f.write_str(&labelled(label, &lines))
    }
}
