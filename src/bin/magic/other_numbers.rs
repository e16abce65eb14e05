//! Many school puzzles are not on 1..n². This finds the options that ask for their numbers.

use std::collections::HashSet;
use std::time::Duration;

use magic_squares::ErrorKind;
use magic_squares::solve::{self, LineSums, Numbers, Rules};
use magic_squares::text::{Request, Title, Wish};

use crate::failure::{Failure, Outcome, Status};
use crate::puzzle::Puzzle;

/// A message gives at most so many meanings of a title.
const MAX_MEANINGS: usize = 3;
/// Options are tried before they are advised. Most that cannot work fail at once.
const TIME_TO_TRY: Duration = Duration::from_secs(1);

/// A magic puzzle, and the numbers on which it is to be solved.
pub struct Attempt<'a> {
    pub puzzle: &'a Puzzle,
    pub numbers: Numbers,
    /// Other options may take those zeros as givens.
    pub had_zeros_as_blanks: bool,
}

impl Attempt<'_> {
    /// Refuses the puzzle if its `title` asks for other numbers, unless the givens decide otherwise.
    pub fn check_title(&self, title: &Title) -> Outcome {
        let Ok(sums) = LineSums::of(self.puzzle) else { return Ok(()) };
        let keep = format!("to keep the numbers {}, use --from 1", self.numbers);
        let has_givens = self.givens().next().is_some();
        let mut requests = match title.requests(self.puzzle.order(), has_givens) {
            Ok(requests) => requests,
            Err(_) if sums.only().is_some() => return Ok(()),
            Err(error) => return Err(Failure::from(error).and(&keep)),
        };
        let mut seen = HashSet::new();
        requests.retain(|&Request { wish, sum, .. }| {
            let names_the_blank = self.had_zeros_as_blanks && (wish, sum) == (Wish::Sum, 0);
            sums.only().is_none_or(|only| only == sum) && !names_the_blank && seen.insert(sum)
        });
        requests.sort_by_key(|request| !sums.allows(request.sum));
        let meanings = requests.iter().take(MAX_MEANINGS).map(|it| self.meaning(it, &sums));
        let message = meanings.collect::<Vec<_>>().join("; or ");
        if requests.is_empty() { Ok(()) } else { Err(Failure::usage(message).and(&keep)) }
    }

    fn meaning(&self, Request { wish, sum, place }: &Request, sums: &LineSums) -> String {
        if !sums.allows(*sum) {
            let why = "but whole numbers cannot give that line sum in this puzzle";
            return format!("{place} seems to ask for the sum {sum}, {why}");
        }
        let (what, numbers) = match *wish {
            Wish::Steps { first, step } => match self.numbers.counted_from(first, step) {
                Ok(numbers) => (format!("the numbers {numbers}"), Some(numbers)),
                Err(_) => (format!("the sum {sum}"), None),
            },
            Wish::Sum => (format!("the sum {sum}"), self.that_solve_it(*sum, 1)),
            Wish::List => (format!("numbers with the line sum {sum}"), None),
        };
        let advice = match numbers {
            Some(numbers) => self.advice_to_use(numbers),
            None => self.advice(&format!("--any-numbers --sum {sum}"), true),
        };
        format!("{place} seems to ask for {what}, so {advice}")
    }

    /// Adds to "no solution" the options that give one.
    pub fn with_advice(&self, failure: Failure) -> Failure {
        let is_worth_it = failure.status == Status::No && self.givens().next().is_some();
        let Some(sums) = is_worth_it.then(|| LineSums::of(self.puzzle).ok()).flatten() else {
            return failure;
        };
        let steps = [self.numbers.step(), 1];
        let others =
            sums.only().and_then(|sum| steps.iter().find_map(|&it| self.that_solve_it(sum, it)));
        if let Some(numbers) = others {
            let (sum, advice) = (numbers.line_sum(), self.advice_to_use(numbers));
            let why = format!("the given numbers force the line sum {sum}, which {numbers} have");
            return failure.and(&format!("{why}, so {advice}"));
        }
        let all_differ = self.givens().collect::<HashSet<_>>().len() == self.givens().count();
        let failure = match all_differ {
            true => {
                failure.and("if the puzzle has other numbers, name them with --from and --step")
            }
            false => failure,
        };
        let advice = self.advice("`magic solve --any-numbers`", true);
        failure.and(&format!("there is a solution if any integers are allowed, so {advice}"))
    }

    /// The numbers with this line `sum` and `step`, unless they are found not to solve the puzzle.
    fn that_solve_it(&self, sum: i64, step: i64) -> Option<Numbers> {
        let numbers = self.numbers.with_line_sum(sum, step).filter(|&it| it != self.numbers)?;
        let mut found =
            solve::solutions_with(numbers, self.puzzle, Rules::Magic, Some(TIME_TO_TRY));
        match found.next()? {
            Err(error) if error.kind() != ErrorKind::TimedOut => None,
            _ => Some(numbers),
        }
    }

    fn advice_to_use(&self, numbers: Numbers) -> String {
        let mut options = format!("--from {}", numbers.first());
        if numbers.step() > 1 || self.numbers.step() > 1 {
            options += &format!(" --step {}", numbers.step());
        }
        self.advice(&options, numbers.rank(0).is_some())
    }

    fn advice(&self, options: &str, makes_0_a_number: bool) -> String {
        let needs_marks = self.had_zeros_as_blanks && makes_0_a_number;
        format!("{}use {options}", if needs_marks { "write ? for each 0 and " } else { "" })
    }

    fn givens(&self) -> impl Iterator<Item = &i64> {
        self.puzzle.cells().iter().flatten()
    }
}
