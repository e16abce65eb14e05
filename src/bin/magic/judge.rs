//! `magic judge`.

use std::ffi::OsString;
use std::iter;

use magic_squares::problems::{Problem, Solution};

use crate::args::Args;
use crate::failure::{Failure, Outcome, Status};
use crate::progress::Progress;
use crate::streams::print;

pub fn run(mut args: Args) -> Outcome {
    let problem @ Problem { name, .. } = args.problem()?;
    let time_limit = args.time_limit(problem.time_limit)?;
    let program = args.operand().ok_or_else(|| {
        Failure::usage(format!("give the command to judge, as in `magic judge {name} -- ./a.out`"))
    })?;
    let arguments: Vec<OsString> = iter::from_fn(|| args.operand()).collect();
    args.finish("judge")?;

    let solution = Solution { program, arguments, time_limit };
    let mut progress = Progress::start(false, |passed| format!("judging, {passed} passed"));
    let judgement = solution.judge(problem, || progress.advance())?;
    progress.stop();
    print(&judgement.report)?;
    if judgement.is_accepted {
        Ok(())
    } else {
        Err(Failure { status: Status::No, message: String::new() })
    }
}
