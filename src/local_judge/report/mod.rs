//! Holds the result for one solution, and prints it as a report, as one line or as JSON.

mod finding;
mod visible;

pub use finding::{Finding, Topic};
pub use visible::{excerpt, printable, shortened};

use crate::local_judge::run::Verdict;
use crate::parts::words::json_string;
use crate::problems::{Problem, Purpose};

/// A verdict, and the evidence that explains it.
#[derive(Default)]
pub struct Judgement {
    solution: String,
    problem: &'static str,
    tests: usize,
    pub(super) verdict: Verdict,
    /// How many tests passed. They are the first ones.
    pub(super) passed: usize,
    pub(super) failed_test: Option<Purpose>,
    /// What went wrong, in a few words.
    pub(super) symptom: String,
    pub(super) findings: Vec<Finding>,
}

impl Judgement {
    /// A solution against which nothing is known yet.
    pub(super) fn new(solution: String, problem: &Problem, tests: usize) -> Self {
        Self { solution, problem: problem.name, tests, ..Self::default() }
    }

    /// Whether it passed every test.
    pub fn is_accepted(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// One screen for people, whose first word is the verdict.
    pub fn report(&self) -> String {
        let Self { problem, tests, symptom, .. } = self;
        let code = self.verdict.code();
        let headline = match self.failed_test {
            Some(test) => format!("on test {} of {tests} ({test}): {symptom}", self.passed + 1),
            None if self.is_accepted() => format!("on all {tests} tests of {problem}"),
            None => format!("before any test: {symptom}"),
        };
        // Notes come last, whenever they were made.
        let (notes, rest): (Vec<_>, Vec<_>) =
            self.findings.iter().partition(|finding| finding.topic == Topic::Note);
        let findings: String = rest.into_iter().chain(notes).map(Finding::to_string).collect();
        format!("{code} {headline}\n{findings}")
    }

    /// The verdict, the solution in `name_width` columns, and the summary.
    pub fn line(&self, name_width: usize) -> String {
        let (code, name) = (self.verdict.code(), printable(&self.solution, usize::MAX));
        format!("{code:3} {name:name_width$}  {}\n", self.summary())
    }

    /// The whole sentence that tells most.
    fn summary(&self) -> String {
        let about = |topic: Topic| self.findings.iter().find(|finding| finding.topic == topic);
        if self.is_accepted() {
            let passed = format!("all {} tests pass", self.tests);
            about(Topic::Warning).map_or(passed, |warning| format!("warning: {}", warning.sentence))
        } else {
            let finding = about(Topic::Cause).or(about(Topic::Mistake));
            finding.map_or(&self.symptom, |finding| &finding.sentence).clone()
        }
    }

    /// One object, on one line.
    pub fn json(&self) -> String {
        let fields = [
            ("solution", json_string(&self.solution)),
            ("problem", json_string(self.problem)),
            ("verdict", json_string(self.verdict.code())),
            ("passed", self.passed.to_string()),
            ("tests", self.tests.to_string()),
            ("report", json_string(&self.report())),
            ("summary", json_string(&self.summary())),
        ];
        format!("{{{}}}\n", fields.map(|(key, value)| format!("\"{key}\": {value}")).join(", "))
    }
}
