//! Prints what a problem asks, on one screen.

use super::{Language, Problem, Purpose, Test};
use crate::parts::words::{LABELLED_WIDTH, labelled, listed, wrapped};

/// A problem's statement, in our own words.
#[derive(Clone, Copy)]
pub struct Statement {
    /// A few words for a list of problems.
    pub summary: &'static str,
    /// What is to be built, and how.
    pub task: &'static str,
    /// What the judge sends, with its bounds.
    pub input: &'static str,
    /// Exactly what is to be printed.
    pub output: &'static str,
}

/// The task of the three problems that ask for the Siamese square.
pub const SIAMESE_WALK: &str = "Fill an n by n square with 1 to n*n. Put 1 in the middle of the \
    top row. Each next number goes one up and one right, and wraps around at the edges. If \
    that cell is taken, it goes just below the previous number instead.";

const JAVAS_LINE_ENDS: &str = "End each line with println or %n. The site's users report PE for a \
    bare \\n, but we have not confirmed it.";

impl Problem {
    /// All that someone needs to write a solution. The sample is the first of the judge's tests.
    pub fn shown(&self) -> String {
        let Statement { summary, task, input, output } = self.statement;
        let paragraph = |label: &str, text: &str| labelled(label, &wrapped(text, LABELLED_WIDTH));
        let comparison = self.comparison.description();
        [
            format!("{} {}: {summary}\n", self.site.name, self.number),
            paragraph("task", task),
            paragraph("input", input),
            paragraph("output", &format!("{output} The output is compared {comparison}.")),
            self.samples(),
            paragraph("limits", &self.limits.to_string()),
            paragraph("languages", &self.languages()),
            if self.site.wants_crlf {
                paragraph("in Java", JAVAS_LINE_ENDS)
            } else {
                String::new()
            },
            paragraph("address", self.address),
            paragraph("try yours", &format!("magic judge {} main.cpp", self.name)),
        ]
        .concat()
    }

    /// The statement's samples; where none is known, the first test stands in as an example.
    fn samples(&self) -> String {
        let tests = (self.tests)();
        let is_sample = |test: &&Test| test.purpose == Purpose::Sample;
        let (label, count) = match tests.iter().take_while(is_sample).count() {
            0 => ("example", 1),
            count => ("sample", count),
        };
        let shown = |test: &Test| labelled(label, &self.beside_its_answer(&test.input));
        tests[..count].iter().map(shown).collect()
    }

    /// A bar marks where each line of the output starts, since its spaces count.
    fn beside_its_answer(&self, input: &str) -> Vec<String> {
        let answer = self.answer(input).text;
        let (mut inputs, mut outputs) = (input.lines(), answer.lines());
        let mut lines = vec![format!("{:8}|output", "input")];
        for _ in 0..input.lines().count().max(answer.lines().count()) {
            let [left, right] = [inputs.next(), outputs.next()].map(Option::unwrap_or_default);
            lines.push(format!("{left:8}|{right}"));
        }
        lines
    }

    fn languages(&self) -> String {
        let name = |&language: &Language| match self.site.standards(language) {
            [] if language == Language::Java && self.site.wants_class_main => {
                "Java (as class Main)".into()
            }
            [] => language.to_string(),
            standards => listed(standards.iter().map(|standard| standard.name)),
        };
        let names: Vec<String> = self.site.languages.iter().map(name).collect();
        names.join("; ") + ". It also takes languages that `magic judge` cannot build."
    }
}
