//! Finds calls that work at home but fail on a judge: files in place of streams, and `pause`.

use std::cell::LazyCell;

use crate::local_judge::candidate::{Attempt, Candidate};
use crate::local_judge::compile::syntax::without_spaces;
use crate::local_judge::compile::{Code, Source, preprocessed};
use crate::local_judge::report::{Finding, Topic};
use crate::local_judge::run::Ending;
use crate::quote::quote;

/// The code of a source in C or C++, where it may hold such a call.
pub struct Calls<'a> {
    candidate: &'a Candidate<'a>,
    code: Code,
}

impl<'a> Calls<'a> {
    pub fn of(candidate: &'a Candidate) -> Self {
        let is_worth_it = |source: &Source| {
            let names = ["freopen", "fopen", "fstream", "system"];
            source.toolchain.is_c_or_cpp() && names.iter().any(|name| source.code.mentions(name))
        };
        let build = candidate.build.as_ref().filter(|build| is_worth_it(&build.source));
        let code = build.and_then(preprocessed);
        Self { candidate, code: code.unwrap_or_default() }
    }

    /// A call alone proves nothing: it may stand under an `if`, or after the line of a crash. So
    /// the program is run again with the streams in place of its files.
    pub fn files_in_place_of_streams(&self, failed: &Attempt) -> Vec<Finding> {
        let run = &failed.run;
        let ended_well = matches!(run.ending, Ending::Succeeded);
        let without_files = LazyCell::new(|| self.without_files(failed));

        // If it dies just the same, it is not the file that it died of.
        let reads_stdin_instead = |again: &Attempt| {
            again.run.has_read_stdin && (ended_well || again.verdict != failed.verdict)
        };
        let input = self
            .input_file()
            .filter(|_| !run.has_read_stdin && without_files.iter().any(reads_stdin_instead));

        // After a crash, stdout is empty anyway, and a file may be only a log.
        let is_mute = run.stdout.is_empty() && (ended_well || input.is_some());
        let file = run.file_written.as_deref().map(quote);
        let advice = "but the judge reads only stdout";
        let target = file.as_deref().unwrap_or("a file");
        let reopens = format!("freopen sends the output to {target}, {advice}");
        let reopening = self
            .at(("freopen(", "stdout"), Topic::Cause, &reopens)
            .filter(|_| is_mute && without_files.iter().any(|again| !again.run.stdout.is_empty()));
        let writing = file
            .filter(|_| is_mute && ended_well)
            .map(|file| Finding::new(Topic::Cause, format!("it writes the file {file}, {advice}")));
        input.into_iter().chain(reopening.or(writing)).collect()
    }

    fn without_files(&self, failed: &Attempt) -> Option<Attempt> {
        let (build, name) = (self.candidate.build.as_ref()?, "no-files");
        build.compiler.workspace.save(name, "no_files.h", include_str!("c/no_files.h")).ok()?;
        let job = build.compiler.variant(name, &build.source, "-include no_files.h")?.job;
        self.candidate.second_run(&job, &failed.input, &failed.answer)
    }

    fn input_file(&self) -> Option<Finding> {
        let advice = "but the judge sends it on stdin";
        let reopens = format!("freopen takes the input from a file, {advice}");
        let opens = format!("the input is taken from a file, {advice}");
        self.at(("freopen(", "stdin"), Topic::Cause, &reopens)
            .or_else(|| self.at(("fopen(", ",\"r"), Topic::Cause, &opens))
            .or_else(|| self.at(("ifstream", "("), Topic::Cause, &opens))
            .or_else(|| self.at(("ifstream", ""), Topic::Cause, &opens))
    }

    pub fn pause(&self) -> Option<Finding> {
        let what = "on Windows, pause prints a prompt and waits for a key. Remove it to submit";
        self.at(("system(", "system(\"pause"), Topic::Warning, what)
    }

    /// A finding on the first line that has this `call` in its code, and this `detail` anywhere.
    fn at(&self, (call, detail): (&str, &str), topic: Topic, what: &str) -> Option<Finding> {
        let holds = |line: &str, part: &str| without_spaces(line).to_lowercase().contains(part);
        let (number, _) = self.code.lines().find(|&(number, line)| {
            holds(line, call) && self.code.original_line(number).is_some_and(|it| holds(it, detail))
        })?;
        Some(Finding::at_line(topic, number, what, self.candidate.source()))
    }
}
