//! The input of HDU 1998: a count T, then T orders.

use super::console::{self, Cell, Console};
use super::tokens::Stop;

/// Prints `cell(order, row, column)` for each order on stdin, then exits. `name` heads messages.
pub fn run(name: &str, cell: Cell) -> ! {
    console::run(name, "a count T, then T orders", cell, answer_all)
}

fn answer_all(console: &mut Console) -> Result<(), Stop> {
    let first = console.token()?.clone();
    match first.number() {
        Some(count) if count >= 0 => {
            console.answer_many(count, &|case| format!(" (case {} of {})", case, first.text))
        }
        _ => Err(first.refuse("the number of cases")),
    }
}
