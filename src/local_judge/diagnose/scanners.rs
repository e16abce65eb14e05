//! Finds a Java program that makes more than one `Scanner`, of which the first takes all the input.
//!
//! The text cannot show that: a method that makes one may be called once or often. So the program
//! is run again on an input from which nothing can be read ahead.

use super::Crash;
use crate::local_judge::candidate::{Attempt, Candidate};
use crate::local_judge::compile::{Outcome, Source, as_text};
use crate::local_judge::report::{Finding, Topic};

const TRICKLE: &str = include_str!("java/Trickle.java");
const EXCEPTION: &str = "java.util.NoSuchElementException";

/// The cause and the advice, in place of the `crash`'s "it reads past the end of the input".
pub fn more_than_one(
    candidate: &Candidate,
    failed: &Attempt,
    crash: Option<&Crash>,
) -> Option<Vec<Finding>> {
    let line = crash.filter(|_| finds_no_input(failed))?.line;
    let again = without_reading_ahead(candidate, failed)?;
    let gets_further = again.run.stdout.len() > failed.run.stdout.len()
        || again.run.ending.is_exit() && !finds_no_input(&again);

    let cause = format!("this Scanner gets no input ({EXCEPTION})");
    let advice = "an earlier Scanner or reader on System.in has read ahead and kept the input. \
                  Make only one Scanner, and use it for all the input";
    gets_further.then(|| {
        let cause = Finding::at_line(Topic::Cause, line, &cause, candidate.source());
        vec![cause, Finding::new(Topic::Advice, advice)]
    })
}

fn finds_no_input(attempt: &Attempt) -> bool {
    let stderr = as_text(&attempt.run.stderr);
    stderr.contains(EXCEPTION) && stderr.contains("java.util.Scanner.")
}

fn without_reading_ahead(candidate: &Candidate, failed: &Attempt) -> Option<Attempt> {
    let build = candidate.build.as_ref()?;
    let Source { code, toolchain, .. } = &build.source;
    let text =
        code.edited(code.uses_of("System.in").map(|place| (place, "Trickle.IN".into())).collect());
    match build.compiler.build("trickle", &Source::new(toolchain, &(text + "\n" + TRICKLE))) {
        Outcome::Built(program) => {
            candidate.second_run(&program.job, &failed.input, &failed.answer)
        }
        _ => None,
    }
}
