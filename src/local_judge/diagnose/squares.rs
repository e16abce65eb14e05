//! Names the mistake in an output that has the right shape, but a wrong square.

use super::walk;
use crate::check::{self, Property};
use crate::local_judge::report::{Finding, Topic};
use crate::problems::{Answer, Case, Comparison, Problem, as_square, tokens};
use crate::{Grid, Result, Square, square};

/// Up to this order, two squares fit on the screen beside the rest of a report.
const LARGEST_SHOWN: usize = 7;

/// For a cell, the row and column that its number comes from; `last` is n − 1.
type Symmetry = fn(row: usize, column: usize, last: usize) -> (usize, usize);

const SYMMETRIES: [(&str, Symmetry); 7] = [
    ("transposed: rows and columns are exchanged", |row, column, _| (column, row)),
    ("mirrored left to right", |row, column, last| (row, last - column)),
    ("mirrored top to bottom", |row, column, last| (last - row, column)),
    ("mirrored in the diagonal from top right", |row, column, last| (last - column, last - row)),
    ("rotated 90 degrees clockwise", |row, column, last| (last - column, row)),
    ("rotated 180 degrees", |row, column, last| (last - row, last - column)),
    ("rotated 90 degrees anticlockwise", |row, column, last| (column, last - row)),
];

/// The output is cut into squares, and the first that is not ours is judged.
pub fn mistake(problem: &Problem, answer: &Answer, output: &[u8]) -> Option<Finding> {
    let mut rest = tokens(output);
    let printed = |case: &Case| {
        let order = case.square.order();
        let heading = tokens(case.text.as_bytes()).count().checked_sub(order * order)?;
        as_square(rest.by_ref().skip(heading), order)
    };
    let wanted = answer.cases.iter().map(|case| &case.square);
    let pairs = wanted.zip(answer.cases.iter().map_while(printed));
    let differing: Vec<(&Grid, Grid)> = pairs.filter(|(want, got)| *want != got).collect();
    let (want, got) = differing.first()?;

    let yet_magic: Vec<_> =
        differing.iter().filter(|(want, got)| flaw(want, got).is_none()).cloned().collect();
    let sentence = match (flaw(want, got), problem.is_a_walk) {
        (Some(flaw), false) => flaw,
        (None, false) => other_magic_squares(&yet_magic),
        (Some(_), true) => walk::first_wrong_move(want, got),
        (None, true) => {
            format!("{}; {}", other_magic_squares(&yet_magic), walk::first_wrong_move(want, got))
        }
    };
    let exhibit = match problem.comparison {
        Comparison::AnyMagicSquare => side_by_side(&[("yours", got)]),
        _ if problem.is_a_walk => side_by_side(&[("expected", want), ("yours", got)]),
        _ => Vec::new(),
    };
    Some(Finding { topic: Topic::Mistake, sentence, exhibit })
}

/// Squares of one order, each under its title, if they are small enough.
fn side_by_side(squares: &[(&str, &Grid)]) -> Vec<String> {
    let n = squares[0].1.order();
    if n > LARGEST_SHOWN {
        return Vec::new();
    }
    // Garbage of many digits would push the rows off the screen.
    let cell = |number: &i64| match number {
        -99..=999 => format!("{number:4}"),
        _ => " ...".into(),
    };
    let mut lines = vec![Vec::new(); n + 1];
    for (title, square) in squares {
        lines[0].push(format!("{title:>width$}", width = 4 * n));
        for (line, row) in lines[1..].iter_mut().zip(square.rows()) {
            line.push(row.iter().map(cell).collect());
        }
    }
    lines.iter().map(|parts| parts.join("  |")).collect()
}

/// Why `got` is not a magic square of the kind that `want` is.
fn flaw(want: &Grid, got: &Grid) -> Option<String> {
    let (report, n) = (check::square(got), got.order());
    if let Some(witness) = report.witness(Property::Magic) {
        return Some(format!("the square is not magic: {witness}"));
    }
    let witness = report.witness(Property::Normal).filter(|_| is_normal(want))?;
    Some(format!("the square does not hold 1 to {} once each: {witness}", n * n))
}

fn is_normal(square: &Grid) -> bool {
    check::square(square).holds(Property::Normal)
}

/// Each pair is the magic square asked for, and another one that was printed in its place.
fn other_magic_squares(wrong: &[(&Grid, Grid)]) -> String {
    let explains_all = |symmetry| wrong.iter().all(|(want, got)| is_image(want, got, symmetry));
    // The last, since the first is often of order 3, where all methods are alike.
    let (want, got) = &wrong[wrong.len() - 1];
    if let Some((how, _)) = SYMMETRIES.iter().find(|(_, symmetry)| explains_all(*symmetry)) {
        // There is only one such square of order 3, up to symmetry.
        let is_in_doubt = wrong.iter().all(|(want, _)| want.order() == 3 && is_normal(want));
        let doubt =
            if is_in_doubt { " (at order 3, another method looks like this too)" } else { "" };
        return format!("it is the expected square, {how}{doubt}");
    } else if !is_normal(want) {
        return "it is a magic square, but not one with the given numbers".into();
    }
    let is_printed =
        |built: Result<Square>| built.and_then(|square| square.to_grid()).as_ref() == Ok(got);
    let method = if is_printed(square::siamese(got.order())) {
        ", the Siamese one"
    } else if is_printed(square::bachet(got.order())) {
        ", the diamond"
    } else {
        " than the statement's"
    };
    format!("it is a magic square, but from another method{method}")
}

fn is_image(original: &Grid, image: &Grid, symmetry: Symmetry) -> bool {
    let n = original.order();
    (0..n * n).all(|index| {
        let (row, column) = symmetry(index / n, index % n, n - 1);
        original.cell(row, column) == Some(image.cells()[index])
    })
}
