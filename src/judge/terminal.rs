//! Apart from the rest, because rustc 1.56 lacks `IsTerminal`: a bundle puts "no" in its place.

use std::io::{self, IsTerminal};

pub fn input_is_typed() -> bool {
    io::stdin().is_terminal()
}
