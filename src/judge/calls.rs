//! Implements the calls that a solution makes. Each call checks its input, and explains bad input.

use std::fmt::{self, Display};
use std::io::Write;
use std::ops::RangeInclusive;

use super::console::Console;
use super::tokens::{Stop, Token};
use crate::quote::quote;

const MAX_ORDER: i64 = 999;

/// Calls `solve` on the standard streams, then exits. `name` heads messages, and `input` says in
/// the usage text what is read.
pub fn run(name: &str, input: &str, solve: fn(&mut Io)) -> ! {
    let console = Console::open(name, &format!("Reads {input}."));
    let mut io = Io { console, token: Token::default(), is_peeked: false };
    solve(&mut io);
    io.console.exit(Ok(()))
}

/// A solution's input and output. Print with `write!` and `writeln!`.
///
/// No call returns an error. Bad input or a failed write ends the process with a message and
/// status 2, and a closed pipe ends it quietly.
pub struct Io {
    console: Console,
    /// The last token read.
    token: Token,
    /// Only `has_more` has seen that token, so it is also the next one.
    is_peeked: bool,
}

impl Io {
    /// Reads a whole number within `range`. A refusal calls it `what`.
    pub fn number(&mut self, what: &str, range: RangeInclusive<i64>) -> i64 {
        let (low, high) = (range.start(), range.end());
        let expected = match self.next().number() {
            Some(number) if range.contains(&number) => return number,
            _ if low == high => format!("{what}, which must be {low}"),
            _ => format!("{what} from {low} to {high}"),
        };
        self.stop(self.token.refuse(&expected))
    }

    /// Reads an order that some magic square has: from 1 to 999, but not 2.
    pub fn order(&mut self) -> usize {
        match self.next().number() {
            Some(n @ (1 | 3..=MAX_ORDER)) => n as usize,
            _ => {
                let expected = format!("an order from 1 to {MAX_ORDER}, other than 2");
                self.stop(self.token.refuse(&expected))
            }
        }
    }

    /// Reads an odd order from 1 to 999.
    pub fn odd_order(&mut self) -> usize {
        self.next().odd_order(MAX_ORDER, String::new).unwrap_or_else(|stop| self.stop(stop))
    }

    /// Whether anything but white space is left to read.
    pub fn has_more(&mut self) -> bool {
        let has_more = !self.next().is_end();
        self.is_peeked = true;
        has_more
    }

    /// Refuses what has been read, for the reason `why`, unless it `is_legal`.
    pub fn require(&mut self, is_legal: bool, why: &str) {
        if !is_legal {
            let (line, token) = (self.token.line, quote(&self.token.text));
            self.stop(Stop::BadInput(format!("line {line}, after {token}: {why}")))
        }
    }

    /// Prints one line, with one space between its items.
    pub fn print_row(&mut self, items: impl Iterator<Item = impl Display>) {
        for (index, item) in items.enumerate() {
            write!(self, "{}{}", if index == 0 { "" } else { " " }, item);
        }
        writeln!(self);
    }

    /// What `write!` and `writeln!` call.
    pub fn write_fmt(&mut self, text: fmt::Arguments<'_>) {
        if let Err(error) = self.console.output.write_fmt(text) {
            self.stop(Stop::WriteFailed(error))
        }
    }

    fn next(&mut self) -> &Token {
        if !self.is_peeked {
            self.token = self.console.token().cloned().unwrap_or_else(|stop| self.stop(stop));
        }
        self.is_peeked = false;
        &self.token
    }

    fn stop(&mut self, why: Stop) -> ! {
        self.console.exit(Err(why))
    }
}
