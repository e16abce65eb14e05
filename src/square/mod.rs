//! Builds magic squares by every classic method, and also some special kinds of square.
//!
//! A square is *magic* if its rows, columns and two diagonals have one sum. All here but
//! [`multiplicative`] hold 1..n² once each, and go to order 1,000,000 unless they say otherwise.
//! A cell costs O(1). [`text::explain`](crate::text::explain) shows a classic method in stages.
//!
//! # Errors
//! Every function gives [`Impossible`] where no such square exists on 1..n², as at order 2;
//! [`Unsuitable`] where the method does not apply, naming one that does; and [`PastLimit`] above
//! its largest order. Order 1 is the single number 1, except as a [`heterosquare`].
//!
//! ```
//! use magic_squares::{ErrorKind, Figure, square};
//!
//! assert_eq!(square::magic(4)?.row(0), Some(vec![16, 2, 3, 13]));
//! assert_eq!(square::siamese(4).unwrap_err().kind(), ErrorKind::Unsuitable);
//! assert_eq!(square::pandiagonal(6).unwrap_err().kind(), ErrorKind::Impossible);
//! assert_eq!(square::bimagic(10).unwrap_err().kind(), ErrorKind::NotBuilt);
//! # Ok::<(), magic_squares::Error>(())
//! ```
//!
//! [`Impossible`]: ErrorKind::Impossible
//! [`Unsuitable`]: ErrorKind::Unsuitable
//! [`PastLimit`]: ErrorKind::PastLimit

mod bachet;
mod bimagic;
mod bordered;
mod complement;
mod heterosquare;
mod linear;
mod multiplicative;
mod pandiagonal;
mod strachey;
mod superposition;
mod walk;

pub use bachet::bachet;
pub use bimagic::bimagic;
pub use bordered::bordered;
pub use complement::{diagonal, off_diagonal};
pub use heterosquare::heterosquare;
pub use multiplicative::multiplicative;
pub use pandiagonal::pandiagonal;
pub use strachey::strachey;
pub use superposition::superposition;
pub use walk::{siamese, walk};

use crate::figure::stage::{Stage, Tile};
use crate::parts::arithmetic::within;
use crate::{Error, ErrorKind, Result, Square};

const MAX_ORDER: usize = 1_000_000;

/// A magic square of any order but 2: [`siamese`], [`diagonal`] or [`strachey`], as suits it.
pub fn magic(order: usize) -> Result<Square> {
    match Parity::of(order as i64) {
        Parity::Odd => siamese(order),
        Parity::DoublyEven => diagonal(order),
        Parity::SinglyEven => strachey(order),
    }
}

/// The three classes of orders; a classic method serves one of them.
#[derive(Clone, Copy, PartialEq)]
enum Parity {
    Odd,
    DoublyEven,
    SinglyEven,
}

impl Parity {
    fn of(n: i64) -> Self {
        match n % 4 {
            0 => Self::DoublyEven,
            2 => Self::SinglyEven,
            _ => Self::Odd,
        }
    }

    /// Builds by a `method` that serves this class alone.
    fn build(
        self,
        method: &str,
        order: usize,
        rule: impl FnOnce(i64) -> Result<Square>,
    ) -> Result<Square> {
        let needs = match self {
            Self::Odd => "an odd order",
            Self::DoublyEven => "an order divisible by 4",
            Self::SinglyEven => "an even order not divisible by 4",
        };
        let square = build(order, MAX_ORDER, |n| {
            if Self::of(n) != self {
                return Err(refuse(ErrorKind::Unsuitable, n, &format!("`{method}` needs {needs}")));
            }
            rule(n)
        })?;
        let only_stage = |_: &Square| vec![Stage::new("Write 1.".into(), 1, |_, _| Tile::Plain(1))];
        Ok(if order == 1 { square.with_stages(only_stage) } else { square })
    }
}

/// Settles the orders at which all methods agree, and leaves those from 3 to `rule`.
fn build(order: usize, limit: usize, rule: impl FnOnce(i64) -> Result<Square>) -> Result<Square> {
    match within(order, limit, "the order")? {
        1 => Ok(Square::new(1, |_, _| 1)),
        2 => Err(ErrorKind::Impossible.because(
            "no magic square of order 2 has four different numbers. A row and a column share a \
             cell, so their other cells would be equal. Every other order has a magic square",
        )),
        n => rule(n),
    }
}

/// An error that says `why`, and names a method that works at order n.
fn refuse(kind: ErrorKind, n: i64, why: &str) -> Error {
    let method = match Parity::of(n) {
        Parity::Odd => "siamese",
        Parity::DoublyEven => "diagonal",
        Parity::SinglyEven => "strachey",
    };
    kind.because(format!("{why}. The method `{method}` builds a magic square of order {n}"))
}
