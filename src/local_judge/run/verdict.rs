//! Lists the verdicts, and decides which one a run gets.

use super::{Ending, Run};
use crate::problems::{Answer, Comparison};

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Accepted,
    CompileError,
    /// Right, but for white space that the judge rejects.
    PresentationError,
    WrongAnswer,
    RuntimeError,
    TimeLimitExceeded,
    MemoryLimitExceeded,
    OutputLimitExceeded,
}

impl Verdict {
    /// The output counts only where the program ended by itself, with status 0.
    pub fn of(run: &Run, comparison: Comparison, answer: &Answer) -> Self {
        match run.ending {
            Ending::Flooded => Self::OutputLimitExceeded,
            Ending::OutOfClockTime(_) | Ending::OutOfCpuTime(_) => Self::TimeLimitExceeded,
            Ending::OutOfMemory { .. } => Self::MemoryLimitExceeded,
            Ending::Failed(_) => Self::RuntimeError,
            Ending::Succeeded if comparison.accepts(answer, &run.stdout) => Self::Accepted,
            Ending::Succeeded if comparison.is_right_but_for_spacing(answer, &run.stdout) => {
                Self::PresentationError
            }
            Ending::Succeeded => Self::WrongAnswer,
        }
    }

    /// Whether the program ended well and printed the right tokens, however it spaced them.
    pub fn has_right_tokens(self) -> bool {
        matches!(self, Self::Accepted | Self::PresentationError)
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::CompileError => "CE",
            Self::PresentationError => "PE",
            Self::WrongAnswer => "WA",
            Self::RuntimeError => "RE",
            Self::TimeLimitExceeded => "TLE",
            Self::MemoryLimitExceeded => "MLE",
            Self::OutputLimitExceeded => "OLE",
        }
    }
}
