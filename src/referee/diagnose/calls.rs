//! Habits from a desk that fail on a judge: files in place of stdin and stdout, and `pause`.

use std::collections::BTreeMap;
use std::fs;

use crate::quote::quote;
use crate::referee::build::Build;
use crate::referee::candidate::Candidate;
use crate::referee::finding::{Finding, Topic};
use crate::referee::run::{Ending, Run};
use crate::referee::source::Source;

/// The code of a source in C or C++, where it may hold such a call.
pub struct Calls<'a> {
    source: Option<&'a Source>,
    /// By line number, in lower case and without spaces. It has been through the preprocessor, so
    /// a call in a comment or under `#ifndef ONLINE_JUDGE` is not in it.
    code: BTreeMap<usize, String>,
}

impl<'a> Calls<'a> {
    pub fn of(candidate: &'a Candidate) -> Self {
        let is_worth_it = |source: &Source| {
            let names = ["freopen", "fopen", "fstream", "system"];
            source.toolchain.is_c_or_cpp() && names.iter().any(|name| source.text.contains(name))
        };
        let build = candidate.build.as_ref().filter(|build| is_worth_it(&build.source));
        let code = build.and_then(|build| Some(own_code(&preprocessed(build)?, &build.source)));
        Self { source: candidate.source(), code: code.unwrap_or_default() }
    }

    /// A call alone proves nothing, as it may stand under an `if`. The run must bear it out.
    pub fn files_in_place_of_streams(&self, run: &Run) -> Vec<Finding> {
        let input = (!run.has_read_stdin).then(|| self.input_file()).flatten();
        let output = run.stdout.is_empty().then(|| self.output_file(run)).flatten();
        input.into_iter().chain(output).collect()
    }

    fn input_file(&self) -> Option<Finding> {
        let advice = "and stdin, where the judge sends the input, is never read";
        let reopens = format!("freopen takes the input from a file, {advice}");
        let opens = format!("the input is taken from a file, {advice}");
        self.at(&["freopen(", "stdin"], Topic::Cause, &reopens)
            .or_else(|| self.at(&["fopen(", ",\"r"], Topic::Cause, &opens))
            .or_else(|| self.at(&["ifstream"], Topic::Cause, &opens))
    }

    fn output_file(&self, run: &Run) -> Option<Finding> {
        let advice = "but the judge reads only stdout";
        let file = run.file_written.as_deref().map(quote);
        let target = file.as_deref().unwrap_or("a file");
        let reopens = format!("freopen sends the output to {target}, {advice}");
        let reopening = self.at(&["freopen(", "stdout"], Topic::Cause, &reopens);
        match (run.ending, file) {
            // A `freopen` that fails writes no file, and still closes stdout.
            (Ending::Succeeded, None) => reopening,
            (Ending::Succeeded, Some(file)) => reopening.or_else(|| {
                Some(Finding::new(Topic::Cause, format!("it writes the file {file}, {advice}")))
            }),
            // After a crash, stdout is empty anyway, and a file may be only a log.
            (_, Some(_)) => reopening,
            (_, None) => None,
        }
    }

    pub fn pause(&self) -> Option<Finding> {
        let what = "on Windows, pause prints a prompt and waits for a key; take it out to submit";
        self.at(&["system(\"pause"], Topic::Warning, what)
    }

    /// A finding on the first line that holds all of `parts`.
    fn at(&self, parts: &[&str], topic: Topic, what: &str) -> Option<Finding> {
        let holds_all = |code: &str| parts.iter().all(|part| code.contains(part));
        let (&number, _) = self.code.iter().find(|(_, code)| holds_all(code))?;
        Some(Finding::at_line(topic, number, what, self.source))
    }
}

/// On Windows, `stdin` is a macro for something like `(&__iob_func()[0])`. Here it keeps its name.
fn preprocessed(build: &Build) -> Option<String> {
    let (compiler, name) = (&build.compiler, "preprocessed");
    compiler.save(name, "names.h", "#include <stdio.h>\n#undef stdin\n#undef stdout\n").ok()?;
    compiler.variant(name, &build.source, "-E -include names.h")?;
    Some(String::from_utf8_lossy(&fs::read(compiler.output(name)).ok()?).into())
}

/// A mark such as `# 12 "main.c"` says where the next line came from. One line of the source may
/// come in several pieces, each under a mark.
fn own_code(preprocessed: &str, source: &Source) -> BTreeMap<usize, String> {
    let own_name = format!("\"{}\"", source.file_name);
    let mut code = BTreeMap::<usize, String>::new();
    // `None` while in a header.
    let mut number: Option<usize> = None;
    for line in preprocessed.lines() {
        if let Some((next, file)) = line.strip_prefix("# ").and_then(|mark| mark.split_once(' ')) {
            number = next.parse().ok().filter(|_| file.starts_with(&own_name));
        } else if let Some(number) = &mut number {
            code.entry(*number).or_default().extend(line.to_lowercase().split_whitespace());
            *number += 1;
        }
    }
    code
}
