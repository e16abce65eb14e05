//! Latin squares with no pattern, and hard puzzles from them, all made without the solver. The
//! benchmark uses them too.

use magic_squares::solve::Rules;
use magic_squares::{Grid, latin};

use crate::random::Random;

/// A random Latin square of order 4 or more, by the walk of Jacobson and Matthews (1996).
///
/// The square is a cube of counts, with 1 at (row, column, symbol) for each entry, so that every
/// line of the cube sums to 1. A step adds 1 and −1 in turn round the corners of a box, which keeps
/// those sums. If it leaves a count of −1, the next step starts there and repairs it. The walk
/// starts from a diagonal Latin square, and keeps off the diagonals if the `rules` need them.
pub fn square(n: usize, rules: Rules, random: &mut Random) -> Grid {
    let index = |[row, column, symbol]: [usize; 3]| (row * n + column) * n + symbol;
    let is_kept = |&[row, column, _]: &[usize; 3]| {
        rules == Rules::DiagonalLatin && (row == column || row + column == n - 1)
    };
    let mut counts = vec![0i8; n * n * n];
    let start = latin::diagonal(n).unwrap().to_grid().unwrap();
    for (cell, &symbol) in start.cells().iter().enumerate() {
        counts[cell * n + symbol as usize - 1] = 1;
    }

    let mut negative = None;
    let mut steps = 0;
    while steps < n * n * n || negative.is_some() {
        steps += 1;
        let near = negative.unwrap_or_else(|| [(); 3].map(|()| random.below(n)));
        let far = [0, 1, 2].map(|axis| {
            let holds_one = |&along: &usize| {
                let mut point = near;
                point[axis] = along;
                counts[index(point)] == 1
            };
            let ones: Vec<usize> = (0..n).filter(holds_one).collect();
            ones[random.below(ones.len())]
        });
        let corner = |bits: usize| [0, 1, 2].map(|axis| [near, far][bits >> axis & 1][axis]);
        if (0..8).map(corner).any(|point| is_kept(&point)) {
            continue;
        }
        for bits in 0..8 {
            counts[index(corner(bits))] += if bits.count_ones() % 2 == 0 { 1 } else { -1 };
        }
        negative = (counts[index(far)] < 0).then_some(far);
    }

    let symbol = |counts: &[i8]| 1 + counts.iter().position(|&count| count == 1).unwrap() as i64;
    let cells: Vec<i64> = counts.chunks(n).map(symbol).collect();
    Grid::from_rows(cells.chunks(n)).unwrap()
}

/// `solved` with the same number of `holes` in every row and every column, so that no line is
/// easier than the rest. They are the places of the least symbols in another Latin square.
pub fn with_holes(solved: &Grid, holes: usize, random: &mut Random) -> Grid<Option<i64>> {
    let mask = square(solved.order(), Rules::Latin, random);
    let mut is_given = mask.cells().iter().map(|&symbol| symbol > holes as i64);
    solved.map(|cell| is_given.next()?.then_some(cell))
}
