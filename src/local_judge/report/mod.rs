//! Holds the result for one solution, and prints it as a report, as one line or as JSON.

mod finding;

pub use finding::{Finding, Topic};

use crate::Error;
use crate::local_judge::run::Verdict;
use crate::local_judge::visible::printable;
use crate::parts::words::json_string;
use crate::problems::{Problem, Purpose};

/// What became of one solution, and the evidence that explains it.
pub struct Judgement {
    solution: String,
    problem: &'static str,
    tests: usize,
    conclusion: Conclusion,
    findings: Vec<Finding>,
}

/// A `symptom` says in a few words what went wrong.
pub enum Conclusion {
    /// Every test was run, and passed.
    Accepted,
    NotBuilt {
        symptom: String,
    },
    /// It failed this `test`, whose `number` counts from 1. So many `passed` before any failed.
    Failed {
        verdict: Verdict,
        test: Purpose,
        number: usize,
        passed: usize,
        symptom: String,
    },
    NotJudged {
        why: String,
    },
}

impl Judgement {
    pub(super) fn new(
        solution: String,
        problem: &Problem,
        conclusion: Conclusion,
        findings: Vec<Finding>,
    ) -> Self {
        let tests = (problem.tests)().len();
        Self { solution, problem: problem.name, tests, conclusion, findings }
    }

    /// For a solution in a list that has no verdict, because of this `error`.
    pub fn not_judged(solution: String, problem: &Problem, error: &Error) -> Self {
        Self::new(solution, problem, Conclusion::NotJudged { why: error.to_string() }, Vec::new())
    }

    /// Whether it passed every test.
    pub fn is_accepted(&self) -> bool {
        matches!(self.conclusion, Conclusion::Accepted)
    }

    fn verdict(&self) -> Option<Verdict> {
        match self.conclusion {
            Conclusion::Accepted => Some(Verdict::Accepted),
            Conclusion::NotBuilt { .. } => Some(Verdict::CompileError),
            Conclusion::Failed { verdict, .. } => Some(verdict),
            Conclusion::NotJudged { .. } => None,
        }
    }

    fn code(&self) -> &'static str {
        self.verdict().map_or("--", Verdict::code)
    }

    /// One screen for people, whose first word is the verdict.
    pub fn report(&self) -> String {
        let Self { problem, tests, .. } = self;
        let headline = match &self.conclusion {
            Conclusion::Accepted => format!("on all {tests} tests of {problem}"),
            Conclusion::NotBuilt { symptom } => format!("before any test: {symptom}"),
            Conclusion::Failed { test, number, symptom, .. } => {
                format!("on test {number} of {tests} ({test}): {symptom}")
            }
            Conclusion::NotJudged { .. } => self.summary(),
        };
        // Notes come last, whenever they were made.
        let is_note = |finding: &&Finding| matches!(finding.topic, Topic::Note | Topic::Language);
        let (notes, rest): (Vec<_>, Vec<_>) = self.findings.iter().partition(is_note);
        let findings: String = rest.into_iter().chain(notes).map(Finding::to_string).collect();
        format!("{} {headline}\n{findings}", self.code())
    }

    /// The verdict, the solution in `name_width` columns, and the summary.
    pub fn line(&self, name_width: usize) -> String {
        let name = printable(&self.solution, usize::MAX);
        format!("{:3} {name:name_width$}  {}\n", self.code(), self.summary())
    }

    /// The whole sentence that tells most, and what must not be lost beside it.
    fn summary(&self) -> String {
        let about = |topic: Topic| {
            let finding = self.findings.iter().find(|finding| finding.topic == topic)?;
            Some(finding.sentence.clone())
        };
        let gist = match &self.conclusion {
            Conclusion::Accepted => match about(Topic::Warning) {
                Some(warning) => format!("warning: {warning}"),
                None => format!("all {} tests pass", self.tests),
            },
            Conclusion::NotBuilt { symptom } | Conclusion::Failed { symptom, .. } => {
                about(Topic::Cause).or(about(Topic::Mistake)).unwrap_or(symptom.clone())
            }
            Conclusion::NotJudged { why } => format!("not judged: {why}"),
        };
        let sentences = [Some(gist), about(Topic::Advice), about(Topic::Language)];
        sentences.into_iter().flatten().collect::<Vec<_>>().join("; ")
    }

    /// One object, on one line.
    pub fn json(&self) -> String {
        let passed = match self.conclusion {
            Conclusion::Accepted => self.tests,
            Conclusion::Failed { passed, .. } => passed,
            Conclusion::NotBuilt { .. } | Conclusion::NotJudged { .. } => 0,
        };
        let fields = [
            ("solution", json_string(&self.solution)),
            ("problem", json_string(self.problem)),
            ("verdict", self.verdict().map_or("null".into(), |it| json_string(it.code()))),
            ("passed", passed.to_string()),
            ("tests", self.tests.to_string()),
            ("report", json_string(&self.report())),
            ("summary", json_string(&self.summary())),
        ];
        format!("{{{}}}\n", fields.map(|(key, value)| format!("\"{key}\": {value}")).join(", "))
    }
}
