//! A candidate is a solution that is ready to run, together with its limits.

use std::time::Duration;

use super::TimeLimit;
use super::compile::{Build, Source, check_that_programs_start};
use super::run::{Bounds, Ending, Job, Run, Verdict, Workspace};
use crate::Result;
use crate::problems::{Answer, Language, Limits, Problem, tokens};

pub struct Candidate<'a> {
    pub problem: &'a Problem,
    /// What starts it.
    pub job: Job,
    /// How it was built, unless it came as a command.
    pub build: Option<Build<'a>>,
    pub time_limit: TimeLimit,
    /// For the runs that decide the verdict.
    bounds: Bounds,
    /// For the runs that only gather evidence. The same, but that these always end.
    evidence_bounds: Bounds,
    workspace: &'a Workspace,
}

/// One run on one input, beside the right answer.
pub struct Attempt {
    pub input: String,
    pub answer: Answer,
    pub run: Run,
    pub verdict: Verdict,
    /// It can be, even where the program then crashed or hung.
    pub output_is_right: bool,
    /// Only for a PE that the site itself may not give.
    pub doubt: Option<Doubt>,
}

/// Why a PE is not certain, from the least doubt to the greatest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    /// Java has written a bare `\n`, for which the site's users report PE.
    LineEnds,
    /// It passes by the site's lenient comparison.
    Spacing,
}

impl<'a> Candidate<'a> {
    pub fn new(
        job: Job,
        build: Option<Build<'a>>,
        problem: &'a Problem,
        time_limit: TimeLimit,
        workspace: &'a Workspace,
    ) -> Self {
        let Limits { seconds, java_seconds, memory_mib, .. } = problem.limits;
        let usual = match build.as_ref().map(|build| build.source.toolchain.language) {
            // A command may be a script that starts anything.
            None => Bounds::by_the_clock(Duration::from_secs(seconds)),
            // Judges allow a virtual machine more memory, each by a rule of its own.
            Some(Language::Java) => Bounds::by_cpu_time(java_seconds),
            Some(Language::Python) => Bounds::by_cpu_time(seconds),
            Some(_) => Bounds { memory_mib, ..Bounds::by_cpu_time(seconds) },
        };
        let [bounds, evidence_bounds] = match time_limit {
            TimeLimit::Usual => [usual, usual],
            TimeLimit::Clock(limit) => [Bounds { clock: Some(limit), cpu: None, ..usual }; 2],
            TimeLimit::Lifted => [Bounds { clock: None, cpu: None, ..usual }, usual],
        };
        Self { problem, job, build, time_limit, bounds, evidence_bounds, workspace }
    }

    pub fn source(&self) -> Option<&Source> {
        self.build.as_ref().map(|build| &build.source)
    }

    pub fn file_name(&self) -> Option<&str> {
        self.source().map(|source| source.file_name.as_str())
    }

    /// Runs a test, for the verdict.
    pub fn attempt(&self, input: &str) -> Result<Attempt> {
        let run = self.workspace.run(&self.job, input, self.bounds)?;
        let died_at_once = matches!(run.ending, Ending::Failed(_)) && !run.has_read_stdin;
        if let Some(build) = self.build.as_ref().filter(|_| died_at_once) {
            check_that_programs_start(&build.compiler, self.evidence_bounds)?;
        }
        Ok(self.assess(run, input, self.problem.answer(input)))
    }

    /// Runs `job` for evidence, so a failure to start it is no error. Under looser limits it would
    /// prove nothing. The input need not be one that the judge could send, so its answer is given.
    pub fn second_run(&self, job: &Job, input: &str, answer: &Answer) -> Option<Attempt> {
        let run = self.workspace.run(job, input, self.evidence_bounds).ok()?;
        Some(self.assess(run, input, answer.clone()))
    }

    /// Runs a checked build, which may take any memory, since the checks take much.
    pub fn checked_run(&self, job: &Job, input: &str) -> Option<Attempt> {
        let bounds = Bounds { memory_mib: None, ..self.evidence_bounds };
        let run = self.workspace.run(job, input, bounds).ok()?;
        Some(self.assess(run, input, self.problem.answer(input)))
    }

    fn assess(&self, run: Run, input: &str, answer: Answer) -> Attempt {
        let comparison = self.problem.comparison;
        let doubt = self.doubt_about(&run, &answer);
        let verdict = match doubt {
            Some(_) => Verdict::PresentationError,
            None => Verdict::of(&run, comparison, &answer),
        };
        let output_is_right = comparison.accepts(&answer, &run.stdout);
        Attempt { input: input.into(), answer, run, verdict, output_is_right, doubt }
    }

    fn doubt_about(&self, run: &Run, answer: &Answer) -> Option<Doubt> {
        let passes = |comparison| Verdict::of(run, comparison, answer) == Verdict::Accepted;
        let is_java = self.source().is_some_and(|it| it.toolchain.language == Language::Java);
        if !passes(self.problem.lenient_comparison()) {
            None
        } else if is_java && self.problem.site.wants_crlf && run.first_bare_newline.is_some() {
            Some(Doubt::LineEnds)
        } else {
            (!passes(self.problem.comparison)).then_some(Doubt::Spacing)
        }
    }
}

impl Attempt {
    /// Whether it printed fewer tokens than the answer has.
    pub fn is_cut_short(&self) -> bool {
        let wanted = tokens(self.answer.text.as_bytes()).count();
        tokens(&self.run.stdout).take(wanted).count() < wanted
    }

    /// What went wrong, in a few words.
    pub fn symptom(&self) -> String {
        match self.verdict {
            Verdict::WrongAnswer => "the answer is wrong".into(),
            Verdict::PresentationError => "only the white space is wrong".into(),
            _ if self.output_is_right => {
                format!("{}, although the output was right", self.run.ending)
            }
            _ => self.run.ending.to_string(),
        }
    }
}
