//! Rows of advice on a program that fails a test.

use std::collections::HashSet;

use super::{Advice, Cause, Evidence, Output};
use crate::local_judge::compile::syntax::{after_brackets, without_spaces, words};
use crate::local_judge::run::Verdict;
use crate::problems::Purpose;

pub fn untrimmed_line(evidence: &Evidence) -> Option<Advice> {
    evidence.test().filter(|_| evidence.stderr.contains("InvalidDigit"))?;
    evidence.code.first_with(&["read_line"])?;
    let mut names = evidence.code.lines().flat_map(|(_, line)| words(line));
    let drops_the_newline = names.any(|name| name.starts_with("trim") || name.starts_with("split"));
    let sentence =
        "read_line keeps the newline at the end of the line, so trim() it before parse()";
    (!drops_the_newline).then(|| Advice::new(sentence))
}

/// `grid = [[0] * n] * n`
pub fn shared_rows(evidence: &Evidence) -> Option<Advice> {
    let test = evidence.test().filter(|test| test.output != Output::Right)?;
    if test.known_cause == Some(Cause::InputFormat) {
        return None;
    }
    let lines: Vec<String> = evidence.code.lines().map(|(_, line)| without_spaces(line)).collect();
    let rebuilt: HashSet<&str> = lines.iter().filter_map(|line| given_a_new_row(line)).collect();
    let shares_rows = |line: &str| {
        let (name, value) = line.split_once('=')?;
        let is_repeated = value.starts_with("[[") && after_brackets(value)?.starts_with('*');
        Some(is_repeated && !rebuilt.contains(name))
    };
    let line = 1 + lines.iter().position(|line| shares_rows(line) == Some(true))?;
    let sentence = "every row is the same list, so setting one cell changes all the rows. Write it \
                    like [[0] * n for _ in range(n)]";
    Some(Advice::at(line, sentence))
}

/// The `grid` of `grid[r]=list(...)`. After that, the row is a list of its own.
fn given_a_new_row(line: &str) -> Option<&str> {
    let (name, index) = line.split_at(line.find('[')?);
    after_brackets(index)?.starts_with('=').then_some(name)
}

/// `while (scanf("%d", &n))`
pub fn scanf_as_a_condition(evidence: &Evidence) -> Option<Advice> {
    // A program that has ended well has left the loop in another way.
    let test = evidence.test().filter(|test| test.verdict != Verdict::WrongAnswer)?;
    let has_that_loop = |line: &str| {
        let line = without_spaces(line);
        let after = |start: &str| line.split_once(start).map(|(_, rest)| rest);
        let of_a_for = after("for(").and_then(|rest| Some(rest.split_once(';')?.1));
        let mut conditions = [after("while("), of_a_for].into_iter().flatten();
        conditions.any(|condition| {
            let after_the_call = condition.strip_prefix("scanf").and_then(after_brackets);
            after_the_call.is_some_and(|rest| rest.starts_with([')', ';']))
        })
    };
    let (line, _) = evidence.code.lines().find(|(_, line)| has_that_loop(line))?;
    let sentence = "at the end of the input, scanf returns EOF, which counts as true. Write \
                    scanf(...) != EOF";
    (test.output == Output::GoesOn).then(|| Advice::at(line, sentence))
}

pub fn endless_loop(evidence: &Evidence) -> Option<Advice> {
    let test = evidence.test().filter(|test| test.verdict == Verdict::TimeLimitExceeded)?;
    let had_ample_time = test.purpose == Purpose::Sample && test.has_usual_time_limit;
    let is_stuck = had_ample_time && test.output == Output::Unfinished;
    let sentence = "the sample needs almost no time. So either a loop never ends, or the program \
                    tries far too many values";
    (is_stuck && test.known_cause.is_none()).then(|| Advice::new(sentence))
}
