//! Answers orders with squares, and ends the run with the right message and status.

use std::io::{self, BufWriter, ErrorKind, Stdout, Write};
use std::{env, process};

use super::tokens::{MAX_ORDER, Stop, Token, Tokens};

/// The number at a row and column, counted from 0, of the square of an order.
pub type Cell = fn(order: usize, row: usize, column: usize) -> usize;

pub struct Console {
    tokens: Tokens,
    output: BufWriter<Stdout>,
    cell: Cell,
    /// Each order is formatted once; after that, answering it is a copy.
    squares: [Vec<u8>; MAX_ORDER as usize + 1],
    /// Lines for stderr, said only if the run succeeds.
    pub notes: Vec<String>,
}

impl Console {
    pub fn token(&mut self) -> Result<&Token, Stop> {
        self.tokens.next(&mut self.output)
    }

    pub fn print(&mut self, n: usize) -> Result<(), Stop> {
        let square = &mut self.squares[n];
        if square.is_empty() {
            for row in 0..n {
                for column in 0..n {
                    square.extend(format!("{:4}", (self.cell)(n, row, column)).bytes());
                }
                square.push(b'\n');
            }
        }
        self.output.write_all(square).map_err(Stop::WriteFailed)
    }

    /// Answers the next `count` orders. `context` says which case a refused one was.
    pub fn answer_many(&mut self, count: i64, context: &dyn Fn(i64) -> String) -> Result<(), Stop> {
        for case in 1..=count {
            let order = self.token()?.order(|| context(case))?;
            self.print(order)?;
        }
        Ok(())
    }
}

/// Runs `protocol` on the standard streams, then exits. `input` describes it in the usage text.
pub fn run(
    name: &str,
    input: &str,
    cell: Cell,
    protocol: fn(&mut Console) -> Result<(), Stop>,
) -> ! {
    let mut console = Console {
        tokens: Tokens::default(),
        output: BufWriter::with_capacity(1 << 16, io::stdout()),
        cell,
        squares: Default::default(),
        notes: Vec::new(),
    };
    let usage = format!(
        "usage: {} < INPUT\nReads {}.\nPrints the magic square of each; orders are odd, from 1 to {}.",
        name, input, MAX_ORDER
    );
    let outcome = match env::args_os().nth(1) {
        None => protocol(&mut console),
        Some(ref flag) if flag == "-h" || flag == "--help" => {
            writeln!(console.output, "{}", usage).map_err(Stop::WriteFailed)
        }
        Some(_) => Err(Stop::BadInput(format!("takes no arguments\n{}", usage))),
    };
    if let Some(extra) = console.tokens.leftover() {
        let warning = format!("line {}: ignored the input after the last case", extra.line);
        console.notes.push(warning);
    }
    let flushed = console.output.flush().map_err(Stop::WriteFailed);
    let (messages, status) = match flushed.and(outcome) {
        Ok(()) => (console.notes, 0),
        Err(Stop::BadInput(message)) => (vec![message], 2),
        Err(Stop::WriteFailed(ref error)) if error.kind() == ErrorKind::BrokenPipe => (vec![], 0),
        Err(Stop::WriteFailed(error)) => (vec![format!("cannot write: {}", error)], 2),
    };
    for message in messages {
        // Not `eprintln!`, which panics when stderr cannot be written.
        let _ = writeln!(io::stderr(), "{}: {}", name, message);
    }
    process::exit(status)
}
