//! Checks the properties of Latin squares.

use std::collections::HashMap;
use std::fmt::Display;
use std::hash::Hash;

use super::witness::beyond;
use super::{Property, Report, Verdict};
use crate::parts::line::Line;
use crate::parts::seen::first_repeat;
use crate::parts::words::{place, repeated};
use crate::{Grid, Shape};

/// Judges [`Property::Latin`] and [`Property::Diagonal`] on any symbols, in O(n²).
pub fn latin<T: Copy + Eq + Hash + Display>(grid: &Grid<T>) -> Report {
    report(grid, &numbered(grid))
}

/// Judges each square as [`latin`] does, and adds [`Property::Orthogonal`] to both reports.
pub fn latin_pair<T: Copy + Eq + Hash + Display>(first: &Grid<T>, second: &Grid<T>) -> [Report; 2] {
    let (n, numbers) = (first.order(), [numbered(first), numbered(second)]);
    let orthogonal = match &numbers {
        _ if second.order() != n => Err(format!("the orders differ: {n} and {}", second.order())),
        [Err(_), _] => Err("the first square is not Latin".into()),
        [_, Err(_)] => Err("the second square is not Latin".into()),
        [Ok(a), Ok(b)] => {
            // Each pair of symbols becomes a number from 1 to n².
            let pairs = a.iter().zip(b).map(|(&a, &b)| i64::from(a - 1) * n as i64 + i64::from(b));
            first_repeat(pairs, n * n).map_or(Ok(()), |(i, j)| {
                let pair = format!("the pair ({}, {})", first.cells()[i], second.cells()[i]);
                Err(repeated(pair, &place(n, i), &place(n, j)))
            })
        }
    };
    [report(first, &numbers[0]), report(second, &numbers[1])]
        .map(|report| report.judging(Property::Orthogonal, orthogonal.clone()))
}

fn report<T: Copy + Display>(grid: &Grid<T>, numbers: &Verdict<Vec<u32>>) -> Report {
    let diagonals = [Line::MainDiagonal, Line::OtherDiagonal];
    let diagonal = beyond(numbers, "Latin", |numbers| distinct(grid, numbers, &diagonals));
    Report::new(Shape::Latin(grid.order()))
        .judging(Property::Latin, numbers.as_ref().map_err(String::clone))
        .judging(Property::Diagonal, diagonal)
}

/// The square with each symbol replaced by its position in row 1, from 1, if it is Latin.
fn numbered<T: Copy + Eq + Hash + Display>(grid: &Grid<T>) -> Verdict<Vec<u32>> {
    let n = grid.order();
    let positions: HashMap<T, u32> = grid.cells()[..n].iter().copied().zip(1..).collect();
    let mut numbers = Vec::with_capacity(n * n);
    for (index, symbol) in grid.cells().iter().enumerate() {
        let Some(&position) = positions.get(symbol) else {
            // A repeat in row 1 is the likelier slip, since it leaves a symbol out.
            distinct(grid, &numbers, &[Line::Row(0)])?;
            return Err(format!(
                "{symbol} at {} is not one of the symbols in row 1",
                place(n, index)
            ));
        };
        numbers.push(position);
    }
    distinct(grid, &numbers, &Line::all(n)[..2 * n])?;
    Ok(numbers)
}

fn distinct<T: Copy + Display>(grid: &Grid<T>, numbers: &[u32], lines: &[Line]) -> Verdict {
    let n = grid.order();
    for line in lines {
        if let Some((i, j)) = first_repeat(line.cells(n).map(|cell| numbers[cell].into()), n) {
            let cells: Vec<usize> = line.cells(n).collect();
            return Err(repeated(grid.cells()[cells[i]], &place(n, cells[i]), &place(n, cells[j])));
        }
    }
    Ok(())
}
