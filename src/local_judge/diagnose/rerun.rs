//! Tests a guess by running the program again, with only one thing changed.

use super::difference::Difference;
use crate::local_judge::candidate::{Attempt, Candidate};
use crate::local_judge::report::{Finding, Topic};
use crate::local_judge::run::{Ending, Job, Verdict};
use crate::problems::{Framing, Test, as_integer, tokens};

/// Whether the program answers the same cases rightly once they are framed in another way.
pub fn in_other_formats(
    candidate: &Candidate,
    failed: &Attempt,
    passed: &[Test],
) -> Option<Finding> {
    let problem = candidate.problem;
    // A test that passed shows that the format is understood, unless a count was merely skipped
    // for being even.
    let is_understood = !passed.is_empty() && problem.framing != Framing::Counted;
    // Each further run could keep the user waiting just as long.
    let has_hung = matches!(failed.run.ending, Ending::OutOfClockTime(_));
    if is_understood || has_hung || failed.verdict.has_right_tokens() {
        return None;
    }
    let cases = problem.framing.take_off(&failed.input);
    let passes = |framing: Framing| {
        let input = framing.put_round(cases, failed.answer.cases.len());
        let again = candidate.second_run(&candidate.job, &input, &failed.answer);
        again.is_some_and(|again| again.verdict.has_right_tokens())
    };
    let framings = [Framing::Bare, Framing::Counted, Framing::EndedByZero];
    // After a lone case, a final 0 would only feed an `input()` that is meant as a pause.
    let is_pointless = |framing| framing == Framing::EndedByZero && failed.answer.cases.len() == 1;
    let is_worth_a_run = |&framing: &Framing| framing != problem.framing && !is_pointless(framing);
    let programs_own = framings.into_iter().filter(is_worth_a_run).find(|&it| passes(it))?;
    // A program near its time limit, or one that rests on chance, may pass any second run.
    if passes(problem.framing) || !passes(programs_own) {
        return None;
    }

    let sentence = match (programs_own, problem.framing) {
        (Framing::Counted, _) => {
            "it reads a count of cases first, but the judge sends none. With a count, it is right"
        }
        (Framing::Bare, Framing::Counted) => {
            "it does not read the count of cases that comes first. Without that, it is right"
        }
        (Framing::EndedByZero, Framing::Counted) => {
            "the judge sends a count of cases first, and no final 0. With a final 0 and no count, \
             the program is right"
        }
        (Framing::EndedByZero, _) => {
            "it does not stop at the end of the input. With a final 0, it is right"
        }
        (Framing::Bare, _) => "it does not stop at the final 0. Without that 0, it is right",
    };
    Some(Finding::new(Topic::Cause, sentence))
}

/// Whether a later case that was printed with a wrong number is right when it is the only one.
/// `checked` is the checked build, if that has found a fault in the same test.
pub fn wrong_case_alone(
    candidate: &Candidate,
    failed: &Attempt,
    checked: Option<&Job>,
) -> Option<Finding> {
    let (problem, answer, output) = (candidate.problem, &failed.answer, &failed.run.stdout);
    let difference = Difference::in_tokens(problem.comparison, answer.text.as_bytes(), output)?;
    let (case, _) = difference.case(answer)?;
    // A row that is missing, or a heading in its place, is not a row of wrong numbers.
    let (want, got) = difference.lines(answer.text.as_bytes(), output);
    let is_a_row = tokens(got).count() >= tokens(want).count().max(1);
    let starts_with_a_number = tokens(got).next().and_then(as_integer).is_some();
    if failed.verdict != Verdict::WrongAnswer || case == 0 || !is_a_row || !starts_with_a_number {
        return None;
    }
    let passes = |orders: &[usize]| {
        let input = problem.framing.input(orders);
        let again = candidate.second_run(&candidate.job, &input, &problem.answer(&input));
        again.is_some_and(|again| again.verdict.has_right_tokens())
    };
    // With an array that is too small, a case may be right alone by luck.
    let is_sound_alone = |order: usize| {
        let checked_run = |job| candidate.checked_run(job, &problem.framing.input(&[order]));
        let is_clean = |job| checked_run(job).is_some_and(|it| it.verdict.has_right_tokens());
        passes(&[order]) && checked.is_none_or(is_clean)
    };
    // The case before may have printed a row too many, or an array may be too small for so many.
    let [before, order] = [case - 1, case].map(|index| answer.cases[index].square.order());
    let is_carried_over =
        is_sound_alone(order) && is_sound_alone(before) && !passes(&[before, order]);
    let sentence = format!(
        "order {order} is wrong as case {}, but right when it is the only case. Something is not \
         cleared, or not read again, between cases",
        case + 1
    );
    is_carried_over.then(|| Finding::new(Topic::Cause, sentence))
}
