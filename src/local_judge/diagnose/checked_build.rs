//! Makes a second build that stops at its first fault, with the best checks that work here.

use crate::local_judge::candidate::{Attempt, Candidate};
use crate::local_judge::compile::{Build, Checks, Source, Toolchain};
use crate::local_judge::run::{Ending, Job, Verdict};

/// What memory holds before a program in C or C++ sets it.
struct Filling {
    /// The name of the build.
    name: &'static str,
    /// For variables. GCC has it from version 12.
    flag: &'static str,
    /// For what `malloc` and `new` give.
    byte: u8,
}

const PATTERN: Filling =
    Filling { name: "checked", flag: "-ftrivial-auto-var-init=pattern", byte: 254 };
const ZEROS: Filling = Filling { name: "zeroed", flag: "-ftrivial-auto-var-init=zero", byte: 0 };
const HEAP_ONLY: Filling = Filling { flag: "", ..PATTERN };

/// Leaks and `delete` for `delete[]` spoil no answer. An `abort` is to be given its line.
const ASAN_OPTIONS: &str = "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:\
                            handle_abort=1:max_malloc_fill_size=67108864";

const UNSET: &str = "uninitialised variables";

pub struct CheckedBuild<'a> {
    build: &'a Build<'a>,
    checks: &'static Checks,
    pub job: Job,
    /// Whether the compiler has filled new variables with the pattern.
    is_filled: bool,
}

/// The first input that a checked build fails, by its index, and how.
pub type FirstFailure = Option<(usize, Attempt)>;

impl<'a> CheckedBuild<'a> {
    /// Runs `inputs` up to the first failure, on the first checked build that can be made and
    /// started. Whether it can is asked only after a failure, so a right source pays nothing.
    pub fn run(
        candidate: &Candidate,
        build: &'a Build<'a>,
        inputs: &[&str],
    ) -> Option<(Self, FirstFailure)> {
        build.source.toolchain.checks.iter().find_map(|checks| {
            let checked = Self::new(build, checks)?;
            for (index, input) in inputs.iter().enumerate() {
                let attempt = candidate.checked_run(&checked.job, input)?;
                if attempt.verdict != Verdict::Accepted {
                    let has_started = attempt.run.has_read_stdin
                        || checked.runs_an_empty_program(candidate, input);
                    return has_started.then_some((checked, Some((index, attempt))));
                }
            }
            Some((checked, None))
        })
    }

    fn new(build: &'a Build<'a>, checks: &'static Checks) -> Option<Self> {
        let can_fill = build.source.toolchain.is_c_or_cpp();
        let filled = can_fill.then(|| make(build, &build.source, checks, &PATTERN)).flatten();
        let is_filled = filled.is_some();
        let job = filled.or_else(|| make(build, &build.source, checks, &HEAP_ONLY))?;
        Some(Self { build, checks, job, is_filled })
    }

    /// What it checks, in a beginner's words.
    pub fn subjects(&self) -> Vec<&'static str> {
        self.checks.subjects.iter().copied().chain(self.is_filled.then_some(UNSET)).collect()
    }

    /// The same build, but that new memory holds zeros.
    pub fn with_zeros(&self) -> Option<Job> {
        let source = &self.build.source;
        source.toolchain.is_c_or_cpp().then(|| make(self.build, source, self.checks, &ZEROS))?
    }

    fn runs_an_empty_program(&self, candidate: &Candidate, input: &str) -> bool {
        let empty = Source::empty(self.build.source.toolchain);
        let job = make(self.build, &empty, self.checks, &Filling { name: "empty", ..HEAP_ONLY });
        let attempt = job.and_then(|job| candidate.checked_run(&job, input));
        attempt.is_some_and(|attempt| matches!(attempt.run.ending, Ending::Succeeded))
    }
}

/// What the best checked build in this language would check.
pub fn all_subjects(toolchain: &Toolchain) -> Vec<&'static str> {
    let best = toolchain.checks.first().map_or(&[][..], |checks| checks.subjects);
    best.iter().copied().chain(toolchain.is_c_or_cpp().then_some(UNSET)).collect()
}

fn make(build: &Build, source: &Source, checks: &Checks, filling: &Filling) -> Option<Job> {
    let (compiler, name) = (&build.compiler, filling.name);
    let flags = format!("{} {}", checks.flags, filling.flag);
    let job = match checks.runtime {
        None => compiler.variant(name, source, &flags)?.job,
        // Given those flags, the linker would look for their library. So it is run without them.
        Some(runtime) => {
            let object = Some(compiler.variant("object", source, &format!("{flags} -c"))?.file);
            let runtime = Source { object, ..Source::new(source.toolchain, runtime) };
            compiler.variant(name, &runtime, "")?.job
        }
    };
    let options = format!("{ASAN_OPTIONS}:malloc_fill_byte={}", filling.byte);
    // A fault within a library, such as an overflow in Rust's `sum`, gets its line from the trace.
    let job = job.with("UBSAN_OPTIONS", "print_stacktrace=1").with("RUST_BACKTRACE", "1");
    Some(job.with("ASAN_OPTIONS", &options))
}
