//! Prints the squares of the HDU problems, with each number in 4 columns.

use std::io::Write;

use super::console::Console;
use super::tokens::Stop;

/// From order 33 on, the numbers would run together in 4 columns.
pub const MAX_ORDER: i64 = 31;

/// The number at a row and column, counted from 0, of the square of an order.
pub type Cell = fn(order: usize, row: usize, column: usize) -> usize;

pub struct Printer {
    pub console: Console,
    cell: Cell,
    /// Each order is formatted once; after that, answering it is a copy.
    squares: [Vec<u8>; MAX_ORDER as usize + 1],
}

impl Printer {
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
        self.console.output.write_all(square).map_err(Stop::WriteFailed)
    }

    /// Answers the next `count` orders. `context` says which case a refused one was.
    pub fn answer_many(&mut self, count: i64, context: &dyn Fn(i64) -> String) -> Result<(), Stop> {
        for case in 1..=count {
            let order = self.console.token()?.odd_order(MAX_ORDER, || context(case))?;
            self.print(order)?;
        }
        Ok(())
    }
}

/// Runs `answer_all` on the standard streams, then exits. `input` says what it reads.
pub fn run(
    name: &str,
    input: &str,
    cell: Cell,
    answer_all: fn(&mut Printer) -> Result<(), Stop>,
) -> ! {
    let about = format!(
        "Reads {input}.\nPrints the magic square of each. Orders are odd, from 1 to {MAX_ORDER}."
    );
    let console = Console::open(name, &about);
    let mut printer = Printer { console, cell, squares: Default::default() };
    let outcome = answer_all(&mut printer);
    printer.console.exit(outcome)
}
