//! The input of HDU 2183: orders, ended by 0. A count T and T orders are taken too; such
//! input holds no 0, which tells the two apart.

use super::console::{self, Cell, Console};
use super::tokens::{MAX_ORDER, Stop, Token};

/// Prints `cell(order, row, column)` for each order on stdin, then exits. `name` heads messages.
pub fn run(name: &str, cell: Cell) -> ! {
    let input = "orders ended by 0, or a count T and T orders";
    console::run(name, input, cell, answer_all)
}

fn answer_all(console: &mut Console) -> Result<(), Stop> {
    let first = console.token()?.clone();
    let count = match first.number() {
        Some(0) => return Ok(()),
        Some(count) if count > 0 => count,
        _ => return first.order(String::new).map(drop),
    };
    let as_count = format!("the first number, {}, as a count", first.text);
    if count % 2 == 0 || count > MAX_ORDER {
        note_reading(console, &as_count);
        let mut why = format!("{} is no such order, so it was read as a count", first.text);
        if count > 2 {
            why += "; `magic square` builds that order";
        }
        return console.answer_many(count, &|case| format!(" for case {} ({})", case, why));
    }

    // An order could be a count too. It is one if exactly that many numbers follow, none 0.
    let mut ahead = vec![first];
    let goes_on = |token: &Token| token.number().unwrap_or(0) != 0;
    while ahead.len() < count as usize + 2 && goes_on(&ahead[ahead.len() - 1]) {
        ahead.push(console.token()?.clone());
    }
    let counted = ahead.len() == count as usize + 2 && ahead[ahead.len() - 1].text.is_empty();
    let mut ahead = ahead.iter().skip(usize::from(counted));
    loop {
        let token = ahead.next().map_or_else(|| console.token(), Ok)?;
        if token.text.is_empty() {
            let as_orders = "every number as an order";
            note_reading(console, if counted { &as_count } else { as_orders });
            return Ok(());
        } else if token.number() == Some(0) {
            return Ok(());
        }
        let order = token.order(String::new)?;
        console.print(order)?;
    }
}

fn note_reading(console: &mut Console, reading: &str) {
    let note = format!("read {}; a final 0 selects the judge's format", reading);
    console.notes.push(note);
}
