//! Reads the stderr of a program that crashed, to find what happened and on which line.

use crate::local_judge::candidate::Attempt;
use crate::local_judge::compile::{Source, as_text, own_line};
use crate::local_judge::report::{Finding, Topic};
use crate::local_judge::visible::{printable, shortened};

const STDERR_LINES: usize = 4;
const WIDTH: usize = 130;
const TRACEBACK: &str = "Traceback (most recent call last):";
const UNCAUGHT_IN_JAVA: &str = "Exception in thread \"";
const OUTSIDE_A_VECTOR: &str = "an index is out of the bounds of a vector or array";

/// The fault that a program reported as it ended.
pub struct Crash {
    pub(super) fault: Fault,
    /// What happened, escaped and shortened.
    pub what: String,
    /// The innermost line of the person's own code.
    pub line: Option<usize>,
    /// The length of the array, if an index was out of its bounds.
    pub array_length: Option<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    /// Only a checked build names these two.
    UndefinedBehaviour,
    StackOverflow,
    Assertion,
    /// Or a panic.
    Exception,
}

/// Tells what happened, if the first of these lines is where a runtime starts to report it.
type Recogniser = fn(lines: &[&str]) -> Option<String>;

const RECOGNISERS: [(Recogniser, Fault); 8] = [
    (undefined_behaviour, Fault::UndefinedBehaviour),
    (stack_overflow, Fault::StackOverflow),
    (address_sanitizer, Fault::UndefinedBehaviour),
    (assertion, Fault::Assertion),
    (cpp_exception, Fault::Exception),
    (panic, Fault::Exception),
    (java, Fault::Exception),
    (python, Fault::Exception),
];

/// For stderr that no recogniser knows.
pub fn end_of_stderr(attempt: &Attempt) -> Option<Finding> {
    let lines = attempt.run.stderr.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end);
    let lines: Vec<&[u8]> = lines.filter(|line| !line.is_empty()).collect();
    let last = &lines[lines.len().saturating_sub(STDERR_LINES)..];
    let shown = last.iter().map(|line| shortened(line, WIDTH)).collect();
    (!last.is_empty()).then(|| Finding::exhibit("stderr", shown))
}

impl Crash {
    /// `file_name` is that of the source, if it is known.
    pub fn find(stderr: &[u8], file_name: Option<&str>) -> Option<Self> {
        let stderr = as_text(stderr);
        let lines: Vec<&str> = stderr.lines().collect();
        // Where handling one Python exception raises another, it is the last that ends the program.
        // In Java, one that was caught and printed may come before the one that does.
        let first = (lines.iter().rposition(|line| line.contains(TRACEBACK)))
            .or_else(|| lines.iter().position(|line| line.contains(UNCAUGHT_IN_JAVA)));
        (first.unwrap_or(0)..lines.len()).find_map(|start| {
            let report = &lines[start..];
            let (what, fault) = RECOGNISERS
                .iter()
                .find_map(|(recognise, fault)| Some((recognise(report)?, *fault)))?;
            let mut own_lines = report.iter().filter_map(|frame| own_line(frame, file_name));
            // Python lists the innermost call last, and the others first.
            let is_python = python(report).is_some();
            let line = if is_python { own_lines.next_back() } else { own_lines.next() };
            let what = printable(&what, 3 * WIDTH);
            Some(Self { fault, what, line, array_length: array_length(report[0]) })
        })
    }

    /// Whether `other` tells of the same fault, and no more exactly.
    pub(super) fn covers(&self, other: &Self) -> bool {
        self.fault == other.fault && other.line.is_none_or(|line| self.line == Some(line))
    }

    pub(super) fn finding(&self, topic: Topic, source: Option<&Source>) -> Finding {
        Finding::at_line(topic, self.line, &self.what, source)
    }
}

/// `main.c:12:14: runtime error: index 20 out of bounds for type 'int [20]'`
fn undefined_behaviour(lines: &[&str]) -> Option<String> {
    lines[0].split_once(": runtime error: ").map(|(_, what)| what.into())
}

/// The 20 of `out of bounds for type 'int [20][30]'`.
fn array_length(line: &str) -> Option<usize> {
    let (_, array) = line.split_once(" out of bounds for type ")?;
    array.split(['[', ']']).nth(1)?.parse().ok()
}

fn stack_overflow(lines: &[&str]) -> Option<String> {
    lines[0].contains("AddressSanitizer: stack-overflow").then(|| "the stack overflowed".into())
}

/// `==7==ERROR: AddressSanitizer: heap-buffer-overflow on address 0x…`
fn address_sanitizer(lines: &[&str]) -> Option<String> {
    let (_, rest) = lines[0].split_once("ERROR: AddressSanitizer: ")?;
    let kind = rest.split([' ', ':']).next()?;
    Some(match kind {
        "SEGV" => "the program uses an invalid memory address".into(),
        "container-overflow" => OUTSIDE_A_VECTOR.into(),
        "ABRT" => "the program was aborted".into(),
        _ if kind.contains("-buffer-") => format!("an access is out of an array's bounds ({kind})"),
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

/// `Exception in thread "main" java.util.NoSuchElementException`, or only the exception, above
/// the frames that `printStackTrace` gives.
fn java(lines: &[&str]) -> Option<String> {
    let is_above_frames = lines.get(1).is_some_and(|next| next.starts_with("\tat "));
    let exception = match lines[0].split_once(UNCAUGHT_IN_JAVA) {
        Some((_, thread_and_exception)) => thread_and_exception.split_once("\" ")?.1,
        None if is_above_frames => lines[0],
        None => return None,
    };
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
