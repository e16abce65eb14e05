//! Reads the input of HDU 1998: a count T, then T orders.

use super::printer::{self, Cell, Printer};
use super::tokens::Stop;

/// Prints `cell(order, row, column)` for each order on stdin, then exits. `name` heads messages.
pub fn run(name: &str, cell: Cell) -> ! {
    printer::run(name, "a count T, then T orders", cell, answer_all)
}

fn answer_all(printer: &mut Printer) -> Result<(), Stop> {
    let first = printer.console.token()?.clone();
    match first.number() {
        Some(count) if count >= 0 => {
            printer.answer_many(count, &|case| format!(" (case {case} of {})", first.text))
        }
        _ => Err(first.refuse("the number of cases")),
    }
}
