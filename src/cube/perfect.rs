//! Builds perfect cubes.
//!
//! Each base-n digit is a linear form in the position, chosen to change along all 13 directions
//! of a line. Where a direction meets only some residues, a permutation evens out their sums.

use super::octants::{Deal, alternating, double};
use super::{checked, magic, pack, published};
use crate::parts::arithmetic::gcd;
use crate::parts::permutation::{balance, fold};
use crate::parts::rectangle;
use crate::{Cube, ErrorKind, Result};

/// A perfect cube on 1..n³, of order 1 or from 5; orders 2 to 4 are [`ErrorKind::Impossible`].
///
/// Orders 5 (Walter Trump and Christian Boyer, 2003) and 6 (Walter Trump, 2003) are published
/// tables. The others are constructed; 10, 12, 20 and some more by doubling those two.
pub fn perfect(order: usize) -> Result<Cube> {
    let impossible = |why: &str| {
        let why = format!(
            "no perfect cube of 1 to n³ has order {order}: {why}. Every order from 5 up has one"
        );
        Err(ErrorKind::Impossible.because(why))
    };
    match checked(order)? {
        1 => magic(1),
        2 | 3 => impossible("the line sums force all its cells to be equal"),
        4 => impossible("the line sums force three corners to be equal (Schroeppel, 1972)"),
        5 => Ok(published::cube(&published::TRUMP_BOYER_5)),
        6 => Ok(published::cube(&published::TRUMP_6)),
        n if n % 2 == 1 => odd(n),
        n if n % 8 == 0 => Ok(triply_even(n)),
        n => Ok(double(perfect(order / 2)?, move |place| deal(n / 2, place))),
    }
}

/// The cube whose digits are `permutation[form · place + offset]`, modulo n.
fn linear(forms: [[i64; 3]; 3], offsets: [i64; 3], permutation: Vec<i64>) -> Cube {
    let n = permutation.len() as i64;
    // The permutation repeated over all that a form can reach, to spare three divisions a cell.
    let (lowest, highest) = (-8 * n, 16 * n);
    let table: Vec<i64> =
        (lowest..highest).map(|j| permutation[j.rem_euclid(n) as usize]).collect();
    Cube::new(n, move |[x, y, z]| {
        let digit = |i: usize| {
            let [a, b, c] = forms[i];
            table[(a * x + b * y + c * z + offsets[i] - lowest) as usize]
        };
        pack(n, [digit(0), digit(1), digit(2)])
    })
}

/// Along a line a digit moves by less than 16 and never by 8, so it meets values n/2 apart equally
/// often. Folding gives each such pair one sum.
fn triply_even(n: i64) -> Cube {
    let forms = [[1, 2, 4], [2, 3, 4], [2, 4, 7]];
    linear(forms, [0; 3], (0..n).map(|j| fold(n, j)).collect())
}

fn odd(n: i64) -> Result<Cube> {
    let forms = [[-1, 2, 4], [1, -2, 4], [1, 2, -4]];
    // The central cell gets the middle digits.
    let offsets = forms.map(|form| n / 2 * (1 - form.iter().sum::<i64>()));
    Ok(linear(forms, offsets, fair_digits(n)?))
}

/// A permutation of 0..n with one sum over each residue class modulo 3, 5 and 7, where those divide
/// n. No other factor matters, since along a line a digit moves by 1 to 7.
fn fair_digits(n: i64) -> Result<Vec<i64>> {
    let divisor = gcd(3 * 5 * 7, n);
    let rows = match n {
        _ if divisor < n => return Ok((0..n).map(|j| balance(n, divisor, j)).collect()),
        // Only space diagonals move by 7, and they stay on the middle digit.
        7 => return Ok((0..n).collect()),
        35 => 5,
        105 => 7,
        _ => 3,
    };
    // The classes of two coprime factors are the rows and columns of a magic rectangle.
    let columns = n / rows;
    let cells = rectangle::magic(rows, columns)?;
    Ok((0..n).map(|j| cells[(j % rows) as usize][(j % columns) as usize] - 1).collect())
}

/// Deals found by search, for an even and an odd half order. Their property is that the doubled
/// cube is perfect, which the tests show.
const FIRST_DEALS: [&[Deal]; 2] = [
    &[b"06547123", b"74635021", b"62041537", b"01564372", b"16530742", b"63105427"],
    &[b"01726345", b"17342506", b"61432750", b"64172053", b"36407125"],
];
/// Likewise, for the cells round the main space diagonal.
const PATCHES: [[[Deal; 3]; 3]; 2] = [
    [
        [b"46725301", b"53264071", b"62041537"],
        [b"40756213", b"60243571", b"04572631"],
        [b"62041537", b"17264035", b"23601475"],
    ],
    [
        [b"02346157", b"47230516", b"52706314"],
        [b"36072541", b"71243560", b"52461307"],
        [b"43612750", b"54170263", b"25617430"],
    ],
];

/// The deal for a cell of the small cube, whose order is `half`.
fn deal(half: i64, [x, y, z]: [i64; 3]) -> Deal {
    let parity = (half % 2) as usize;
    // How far the cell lies from the main space diagonal, where both are 1.
    let (a, b) = ((x - z + 1).rem_euclid(half), (y - z + 1).rem_euclid(half));
    if a < 3 && b < 3 {
        return PATCHES[parity][a as usize][b as usize];
    }
    let turn = (a + b) % half;
    let first = FIRST_DEALS[parity].get(turn as usize).copied();
    first.unwrap_or(alternating(if parity == 1 { turn } else { turn / 2 }))
}
