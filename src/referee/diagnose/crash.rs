//! Reads what a dying program said on stderr: what happened, and on which line of its own.

use crate::referee::candidate::{Attempt, Candidate};
use crate::referee::finding::{Finding, Topic};
use crate::referee::messages::{as_text, own_line};
use crate::referee::source::Source;
use crate::referee::verdict::Verdict;
use crate::referee::visible::{printable, shortened};

const STDERR_LINES: usize = 4;
const WIDTH: usize = 130;
const TRACEBACK: &str = "Traceback (most recent call last):";
const OUTSIDE_A_VECTOR: &str = "an index out of the bounds of a vector or array";
const STACK_OVERFLOW: &str = "the stack overflowed";

pub struct Crash {
    what: String,
    /// The innermost line of the person's own code.
    pub line: Option<usize>,
}

/// Tells what happened, if the first of these lines is where a runtime starts to report it.
type Recogniser = fn(lines: &[&str]) -> Option<String>;

const RECOGNISERS: [Recogniser; 7] =
    [undefined_behaviour, address_sanitizer, assertion, cpp_exception, panic, java, python];

pub fn on_stderr(candidate: &Candidate, attempt: &Attempt) -> Option<Finding> {
    if attempt.verdict != Verdict::RuntimeError {
        return None;
    }
    let crash = Crash::find(&attempt.run.stderr, candidate.source())?;
    Some(crash.finding(Topic::Cause, candidate.source()))
}

/// For stderr that no recogniser knows.
pub fn end_of_stderr(attempt: &Attempt) -> Option<Finding> {
    let lines = attempt.run.stderr.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end);
    let lines: Vec<&[u8]> = lines.filter(|line| !line.is_empty()).collect();
    let last = &lines[lines.len().saturating_sub(STDERR_LINES)..];
    let shown = last.iter().map(|line| shortened(line, WIDTH)).collect();
    (!last.is_empty()).then(|| Finding::exhibit("stderr", shown))
}

impl Crash {
    pub fn find(stderr: &[u8], source: Option<&Source>) -> Option<Self> {
        let stderr = as_text(stderr);
        let lines: Vec<&str> = stderr.lines().collect();
        // Where handling one Python exception raises another, it is the last that ends the program.
        let first = lines.iter().rposition(|line| line.contains(TRACEBACK)).unwrap_or(0);
        (first..lines.len()).find_map(|start| {
            let report = &lines[start..];
            let what = RECOGNISERS.iter().find_map(|recognise| recognise(report))?;
            let mut own_lines = report.iter().filter_map(|frame| own_line(frame, source));
            // Python lists the innermost call last, and the others first.
            let is_python = python(report).is_some();
            let line = if is_python { own_lines.next_back() } else { own_lines.next() };
            Some(Self { what: printable(&what, WIDTH), line })
        })
    }

    pub fn is_stack_overflow(&self) -> bool {
        self.what == STACK_OVERFLOW
    }

    pub fn finding(self, topic: Topic, source: Option<&Source>) -> Finding {
        match self.line {
            Some(number) => Finding::at_line(topic, number, &self.what, source),
            None => Finding::new(topic, self.what),
        }
    }
}

/// `main.c:12:14: runtime error: index 20 out of bounds for type 'int [20]'`
fn undefined_behaviour(lines: &[&str]) -> Option<String> {
    lines[0].split_once(": runtime error: ").map(|(_, what)| what.into())
}

/// `==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x…`
fn address_sanitizer(lines: &[&str]) -> Option<String> {
    let (_, rest) = lines[0].split_once("ERROR: AddressSanitizer: ")?;
    let kind = rest.split([' ', ':']).next()?;
    Some(match kind {
        "stack-overflow" => STACK_OVERFLOW.into(),
        "SEGV" => "memory is accessed at an address that is not the program's".into(),
        "container-overflow" => OUTSIDE_A_VECTOR.into(),
        "ABRT" => "the program is aborted".into(),
        _ if kind.contains("-buffer-") => format!("an access out of an array's bounds ({kind})"),
        _ => format!("memory is misused ({kind})"),
    })
}

/// ``main: main.c:7: main: Assertion `n < 20' failed.``
fn assertion(lines: &[&str]) -> Option<String> {
    let (_, condition) = lines[0].split_once(": Assertion ")?;
    // This is how the checks of `std::vector` and `std::array` put it.
    if condition.contains("__n < this->size()") {
        return Some(OUTSIDE_A_VECTOR.into());
    }
    Some(format!("the assertion {}", condition.trim_end_matches('.')))
}

/// `terminate called after throwing an instance of 'std::bad_alloc'`, or libc++'s words.
fn cpp_exception(lines: &[&str]) -> Option<String> {
    let marks = ["after throwing an instance of ", "uncaught exception of type "];
    let (_, class) = marks.iter().find_map(|mark| lines[0].split_once(mark))?;
    Some(format!("the exception {class} is not caught"))
}

/// `thread 'main' panicked at main.rs:8:60:`, above the message.
fn panic(lines: &[&str]) -> Option<String> {
    let is_panic = lines[0].starts_with("thread '") && lines[0].contains(" panicked at ");
    is_panic.then(|| format!("panic: {}", lines.get(1).unwrap_or(&"")))
}

/// `Exception in thread "main" java.util.NoSuchElementException`
fn java(lines: &[&str]) -> Option<String> {
    let (_, rest) = lines[0].split_once("Exception in thread \"")?;
    let (_thread, exception) = rest.split_once("\" ")?;
    let is_in_scanner = lines.get(1).is_some_and(|frame| frame.contains("java.util.Scanner."));
    if is_in_scanner && exception.contains("NoSuchElementException") {
        return Some(format!("it reads past the end of the input ({exception})"));
    }
    Some(exception.into())
}

/// `Traceback (most recent call last):`, above indented frames, above the exception.
fn python(lines: &[&str]) -> Option<String> {
    let (_, frames) = lines.split_first().filter(|(first, _)| first.contains(TRACEBACK))?;
    let exception = frames.iter().find(|line| !line.starts_with(' '))?;
    if exception.starts_with("EOFError") {
        return Some("it reads past the end of the input (EOFError)".into());
    }
    Some(exception.to_string())
}
