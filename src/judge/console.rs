//! Holds the standard streams of a solution, and ends its run with a message and a status.

use std::io::{self, BufWriter, ErrorKind, Stdout, Write};
use std::{env, process};

use super::tokens::{Stop, Token, Tokens};

pub struct Console {
    name: String,
    tokens: Tokens,
    pub output: BufWriter<Stdout>,
    /// Lines for stderr, said only if the run succeeds.
    pub notes: Vec<String>,
}

impl Console {
    /// Any argument ends the run here, with a usage text that ends in `about`.
    pub fn open(name: &str, about: &str) -> Self {
        let mut console = Console {
            name: name.to_string(),
            tokens: Tokens::default(),
            output: BufWriter::with_capacity(1 << 16, io::stdout()),
            notes: Vec::new(),
        };
        let usage = format!("usage: {name} < INPUT\n{about}");
        let outcome = match env::args_os().nth(1) {
            None => return console,
            Some(flag) if flag == "-h" || flag == "--help" => {
                writeln!(console.output, "{usage}").map_err(Stop::WriteFailed)
            }
            Some(_) => Err(Stop::BadInput(format!("this program takes no arguments\n{usage}"))),
        };
        console.exit(outcome)
    }

    pub fn token(&mut self) -> Result<&Token, Stop> {
        self.tokens.next(&mut self.output)
    }

    /// Not `eprintln!`, which panics when stderr cannot be written.
    pub fn say(&self, message: &str) {
        let _ = writeln!(io::stderr(), "{}: {message}", self.name);
    }

    /// Flushes what was printed, says what there is to say, and ends the process.
    pub fn exit(&mut self, outcome: Result<(), Stop>) -> ! {
        if let Some(extra) = self.tokens.leftover() {
            let warning = format!("line {}: input after the last case is ignored", extra.line);
            self.notes.push(warning);
        }
        let flushed = self.output.flush().map_err(Stop::WriteFailed);
        let (messages, status) = match flushed.and(outcome) {
            Ok(()) => (self.notes.clone(), 0),
            Err(Stop::BadInput(message)) => (vec![message], 2),
            Err(Stop::WriteFailed(error)) if error.kind() == ErrorKind::BrokenPipe => (vec![], 0),
            Err(Stop::WriteFailed(error)) => (vec![format!("cannot write: {error}")], 2),
        };
        messages.iter().for_each(|message| self.say(message));
        process::exit(status)
    }
}
