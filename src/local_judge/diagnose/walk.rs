//! Finds the first wrong move of a walk. It is at the smallest number that is in a wrong cell.

use crate::Grid;
use crate::parts::words::place;

/// `wanted` holds 1 to n², and `printed` differs from it.
pub fn first_wrong_move(wanted: &Grid, printed: &Grid) -> String {
    let n = wanted.order();
    let pairs = || wanted.cells().iter().zip(printed.cells());
    let shift = printed.cells()[0].abs_diff(wanted.cells()[0]);
    for (sign, word) in [(1, "large"), (-1, "small")] {
        if pairs().all(|(&want, &got)| i128::from(got) == i128::from(want) + sign * shift as i128) {
            return format!("every number is {shift} too {word}");
        }
    }

    let mut wrong_cells: Vec<usize> =
        (0..n * n).filter(|&cell| wanted.cells()[cell] != printed.cells()[cell]).collect();
    wrong_cells.sort_by_key(|&cell| wanted.cells()[cell]);
    let printed_at =
        |cell: usize| printed.cells().iter().position(|&it| it == wanted.cells()[cell]);
    let describe = |cell: usize| {
        let belongs = format!("{} belongs at {}", wanted.cells()[cell], place(n, cell));
        match printed_at(cell) {
            Some(instead) => format!("{belongs}, but yours is at {}", place(n, instead)),
            None => format!("{belongs}, but yours has {} there", printed.cells()[cell]),
        }
    };
    // A walk that has gone astray may write over a number that it had placed rightly. Then the
    // least number that stands elsewhere is nearer to the wrong move than the least one missing.
    let least = wrong_cells[0];
    match wrong_cells.iter().copied().find(|&cell| printed_at(cell).is_some()) {
        Some(moved) if moved != least => format!("{}; {}", describe(least), describe(moved)),
        _ => describe(least),
    }
}
