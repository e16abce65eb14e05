//! Prints the reports of `magic check`, and decides its exit status.

use std::io::{self, IsTerminal};

use magic_squares::check::{Property, Report};

use crate::failure::{Failure, Outcome, Status, note};
use crate::progress::Progress;
use crate::streams::{print, print_midway};

/// Reports wait in batches of this many, more than a cube has layers: the end of the input can
/// show that it was misread, and then no verdict should be out.
const BATCH: usize = 1000;

#[derive(Default)]
pub struct Verdicts {
    required: Vec<Property>,
    as_json: bool,
    progress: Progress,
    waiting: String,
    count: usize,
    /// How many reports are out.
    printed: usize,
    /// The first report, counted from 1, in which a required property fails, and a hint at why.
    failure: Option<(usize, Property, Option<&'static str>)>,
}

impl Verdicts {
    pub fn new(required: Vec<Property>, as_json: bool, progress: Progress) -> Self {
        Self { required, as_json, progress, ..Self::default() }
    }

    pub fn requires(&self, property: Property) -> bool {
        self.required.contains(&property)
    }

    /// `hint` says how the grid may have been misunderstood.
    pub fn add(&mut self, report: &Report, hint: impl FnOnce() -> Option<&'static str>) -> Outcome {
        self.count += 1;
        let failed = self.required.iter().find(|&&property| !report.holds(property));
        self.failure =
            self.failure.or_else(|| failed.map(|&property| (self.count, property, hint())));
        self.waiting += &match (self.as_json, self.count) {
            (true, _) => report.to_json() + "\n",
            (false, 1) => format!("{report}\n"),
            (false, _) => format!("\n{report}\n"),
        };
        if self.count == self.printed + BATCH {
            if io::stdout().is_terminal() {
                self.progress.stop();
            }
            print_midway(&std::mem::take(&mut self.waiting))?;
            self.printed = self.count;
        }
        Ok(())
    }

    /// Prints the reports that are still waiting, and then the reader's `notes`.
    pub fn finish(mut self, notes: &[String]) -> Outcome {
        self.progress.stop();
        print(&self.waiting)?;
        notes.iter().for_each(|line| note(line));
        let Some((number, property, hint)) = self.failure else { return Ok(()) };
        // Among many reports, the status alone would not say where to look.
        let message = match self.count {
            1 => String::new(),
            count => format!("square {number} of {count} is the first that is not `{property}`"),
        };
        Err(hint.into_iter().fold(Failure { status: Status::No, message }, Failure::and))
    }
}
