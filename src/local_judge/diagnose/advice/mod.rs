//! One table of advice, for the mistakes that beginners keep making.
//!
//! A row is a pure function. It gives one sentence if all of its evidence is there, since a wrong
//! guess costs a beginner more than no advice.

mod compiling;
mod foreign;
mod look_alike;
mod running;

use crate::local_judge::compile::{Code, Diagnostic, Source};
use crate::local_judge::report::{Finding, Topic};
use crate::local_judge::run::Verdict;
use crate::local_judge::visible::printable;
use crate::problems::{Language, Purpose, Site};

const LONGEST: usize = 400;

type Row = fn(&Evidence) -> Option<Advice>;

/// The first row that applies is used. A `Cause` takes the place of the compiler's message, which
/// would mislead. An `Advice` stands beside the tool's own message.
const TABLE: [(Row, Topic); 15] = [
    (compiling::no_main, Topic::Cause),
    (look_alike::before_the_error, Topic::Cause),
    (foreign::file_beside_the_source, Topic::Advice),
    (foreign::name_of_another_system, Topic::Cause),
    (foreign::cpp_in_c, Topic::Cause),
    (foreign::python_2, Topic::Cause),
    (compiling::reversed_arrows, Topic::Advice),
    (compiling::name_clash, Topic::Advice),
    (compiling::missing_namespace, Topic::Advice),
    (compiling::missing_import, Topic::Advice),
    (compiling::missing_brace, Topic::Advice),
    (running::untrimmed_line, Topic::Advice),
    (running::shared_rows, Topic::Advice),
    (running::scanf_as_a_condition, Topic::Advice),
    (running::endless_loop, Topic::Advice),
];

/// All that a row may look at.
pub struct Evidence<'a> {
    pub site: Site,
    /// A program or a command has none, and its `code` is empty.
    pub source: Option<&'a Source>,
    pub code: &'a Code,
    /// Whether a file of this name lies beside the source.
    pub is_beside: &'a dyn Fn(&str) -> bool,
    /// That of the program, if it was run.
    pub stderr: &'a str,
    pub failure: Failure<'a>,
}

pub enum Failure<'a> {
    /// With the first error.
    NotBuilt(&'a Diagnostic),
    Test(FailedTest),
}

#[derive(Clone, Copy)]
pub struct FailedTest {
    pub verdict: Verdict,
    pub output: Output,
    pub purpose: Purpose,
    pub has_usual_time_limit: bool,
    pub known_cause: Option<Cause>,
}

/// What other evidence has already shown.
#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    /// It passes when the input has another format.
    InputFormat,
    /// Such as an index out of bounds, or an exception.
    Other,
}

/// How the tokens that were printed compare with the answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Output {
    Right,
    Unfinished,
    /// The whole answer, and then more.
    GoesOn,
    Wrong,
}

pub struct Advice {
    pub line: Option<usize>,
    pub sentence: String,
}

impl Evidence<'_> {
    /// That of the first row that applies, and how it is to be shown.
    pub fn advice(&self) -> Option<(Advice, Topic)> {
        TABLE.iter().find_map(|(row, topic)| Some((row(self)?, *topic)))
    }

    fn language(&self) -> Option<Language> {
        self.source.map(|source| source.toolchain.language)
    }

    fn error(&self) -> Option<&Diagnostic> {
        if let Failure::NotBuilt(error) = self.failure { Some(error) } else { None }
    }

    fn error_line(&self) -> Option<usize> {
        self.error()?.line_in(self.code)
    }

    fn test(&self) -> Option<FailedTest> {
        if let Failure::Test(test) = self.failure { Some(test) } else { None }
    }
}

impl Advice {
    fn new(sentence: impl Into<String>) -> Self {
        Self::at(None, sentence)
    }

    fn at(line: impl Into<Option<usize>>, sentence: impl Into<String>) -> Self {
        Self { line: line.into(), sentence: sentence.into() }
    }

    pub(super) fn finding(&self, topic: Topic, source: Option<&Source>) -> Finding {
        Finding::at_line(topic, self.line, &printable(&self.sentence, LONGEST), source)
    }
}
