//! Reads the input of HDU 2183: orders, and then 0. It also reads a count T and then T orders. That
//! form has no 0, so the two forms can be told apart.

use std::io::{self, IsTerminal};

use super::console::Console;
use super::printer::{self, Cell, MAX_ORDER, Printer};
use super::tokens::{Stop, Token};
use crate::quote::END_OF_INPUT;

/// Prints `cell(order, row, column)` for each order on stdin, then exits. `name` heads messages.
pub fn run(name: &str, cell: Cell) -> ! {
    let input = "orders and then 0, or a count T and then T orders";
    printer::run(name, input, cell, answer_all)
}

/// What the first number of the input turns out to be.
enum Reading {
    /// It can be no order, so it is a count, and the orders are still to be read.
    Count(i64),
    /// It could be an order, but exactly that many numbers follow, none 0: these.
    CountOf(Vec<Token>),
    /// It is an order. These tokens, starting with it, were read to find that out.
    Order(Vec<Token>),
}

fn answer_all(printer: &mut Printer) -> Result<(), Stop> {
    if io::stdin().is_terminal() {
        printer.console.say(&format!(
            "type odd orders and then 0. Or type a count T, then T orders, and then press \
             {END_OF_INPUT} on a new line if the program still waits."
        ));
    }
    let first = printer.console.token()?.clone();
    let as_count = format!("the first number, {}, was read as a count", first.text);
    match look_ahead(&mut printer.console, &first)? {
        Reading::Count(count) => {
            note_reading(&mut printer.console, &as_count);
            let hint = if count > 2 { ". Use `magic square` for that order" } else { "" };
            let why = format!("The first number, {}, is not a valid order", first.text);
            printer.answer_many(count, &|case| {
                format!(" for case {case}. {why}, so it was read as a count{hint}")
            })
        }
        Reading::CountOf(orders) => {
            note_reading(&mut printer.console, &as_count);
            orders.iter().try_for_each(|token| printer.print(order(token)?))
        }
        Reading::Order(ahead) => answer_until_zero(printer, &ahead),
    }
}

/// Reads no further than it must: a 0, a word, or one number more than a count allows decides.
fn look_ahead(console: &mut Console, first: &Token) -> Result<Reading, Stop> {
    let count = match first.number() {
        Some(count @ 1..=MAX_ORDER) if count % 2 == 1 => count as usize,
        Some(count) if count > 0 => return Ok(Reading::Count(count)),
        Some(0) => return Ok(Reading::Order(vec![first.clone()])),
        _ => order(first)?, // Refused, and as an order, since that is what the judge sends.
    };
    let mut ahead = vec![first.clone()];
    loop {
        let token = console.token()?.clone();
        let count_is_met = ahead.len() - 1 == count;
        if count_is_met && token.is_end() {
            return Ok(Reading::CountOf(ahead.split_off(1)));
        }
        let decides = count_is_met || matches!(token.number(), None | Some(0));
        ahead.push(token);
        if decides {
            return Ok(Reading::Order(ahead));
        }
    }
}

/// Answers the tokens already read `ahead`, then those still to come.
fn answer_until_zero(printer: &mut Printer, ahead: &[Token]) -> Result<(), Stop> {
    let mut ahead = ahead.iter();
    loop {
        let token = match ahead.next() {
            Some(token) => token,
            None => printer.console.token()?,
        };
        if token.is_end() {
            note_reading(&mut printer.console, "every number was read as an order");
            return Ok(());
        } else if token.number() == Some(0) {
            return Ok(());
        }
        let n = order(token)?;
        printer.print(n)?;
    }
}

fn order(token: &Token) -> Result<usize, Stop> {
    token.odd_order(MAX_ORDER, String::new)
}

fn note_reading(console: &mut Console, reading: &str) {
    console.notes.push(format!("{reading}. For the judge's format, end the input with 0"));
}
