//! What the line sums alone force or rule out, against a formula and against Gaussian elimination.

use magic_squares::ErrorKind::{Impossible, PastLimit};
use magic_squares::solve::{self, Rules::Magic};
use magic_squares::{Grid, square};

use super::{PATIENCE, Puzzle, empty, fits};
use crate::helpers::{puzzle, refusal};
use crate::oracles::{all_equal, lines};
use crate::random::Random;

#[test]
fn school_puzzles_give_what_the_sums_force() {
    for (given, sum, forced) in [
        ("8 1 ? / ? ? ? / 4 ? ?", None, "8 1 6 / 3 5 7 / 4 9 2"),
        ("8 ? ? / ? ? ? / ? ? 2", None, "8 ? ? / ? 5 ? / ? ? 2"),
        ("? ? ? / ? ? ? / ? ? ?", Some(-21), "? ? ? / ? -7 ? / ? ? ?"),
        ("0 ? / ? ?", None, "0 0 / 0 0"),
        (
            "1 ? ? 2 / ? ? ? ? / ? ? ? ? / 3 ? ? ?",
            Some(10),
            "1 ? ? 2 / ? ? ? ? / ? ? ? ? / 3 ? ? 4",
        ),
    ] {
        assert_eq!(solve::forced(&puzzle(given), sum), Ok(puzzle(forced)));
    }
    assert_eq!(solve::forced(&empty(16), Some(i64::MAX)), Ok(empty(16)));
    assert_eq!(refusal(&solve::forced(&empty(3), Some(16))), Some(Impossible));
    let max = i64::MAX;
    assert_eq!(
        solve::forced(&puzzle(&format!("{max} ? / ? ?")), None),
        Ok(empty(2).map(|_| Some(max)))
    );
    assert_eq!(
        refusal(&solve::forced(&puzzle(&format!("0 ? ? / ? {max} ? / ? ? ?")), None)),
        Some(PastLimit)
    );
}

/// Every magic square of order 3 is c, plus or minus a, b, a + b and a − b (Lucas).
#[test]
fn school_puzzles_of_order_3_agree_with_the_general_formula() {
    let range = || -14..=14;
    let lucas = |a: i64, b: i64, c: i64| {
        [a, -a - b, b, b - a, 0, a - b, -b, a + b, -a].map(|offset| c + offset)
    };
    let all: Vec<[i64; 9]> = range()
        .flat_map(|a| range().flat_map(move |b| range().map(move |c| lucas(a, b, c))))
        .collect();
    let mut random = Random(10);
    for _ in 0..400 {
        let puzzle = empty(3).map(|_| (random.below(3) == 0).then(|| random.below(4) as i64 - 1));
        let matching: Vec<&[i64; 9]> = all.iter().filter(|square| fits(&puzzle, *square)).collect();
        let forced = |at: usize| {
            all_equal(matching.iter().map(|square| square[at])).then(|| matching[0][at])
        };
        let expected = (!matching.is_empty()).then(|| (0..9).map(forced).collect::<Vec<_>>());
        assert_eq!(
            solve::forced(&puzzle, None).ok().map(|grid| grid.cells().to_vec()),
            expected,
            "{puzzle:?}"
        );
    }
}

/// Working modulo a prime needs no fractions. This one is far above any determinant of the
/// equations, so it changes no rank.
const PRIME: i64 = (1 << 31) - 1;

/// Reduced row echelon form, up to a factor in each row.
fn eliminate(equations: &mut [Vec<i64>]) {
    for at in 0..equations.len() {
        let pivot = equations[at].clone();
        let Some(column) = pivot.iter().position(|&entry| entry != 0) else { continue };
        for other in (0..equations.len()).filter(|&other| other != at) {
            let times = equations[other][column];
            for (entry, by) in equations[other].iter_mut().zip(&pivot) {
                *entry = (*entry * pivot[column] - times * by) % PRIME;
            }
        }
    }
}

/// Which cells are given or forced, or `None` if the line sums contradict each other.
fn known_by_elimination(puzzle: &Puzzle, sum: Option<i64>) -> Option<Vec<bool>> {
    // An equation has a coefficient for each cell, one for the line sum, and a constant.
    let n = puzzle.order();
    let (line_sum, constant) = (n * n, n * n + 1);
    let numbers = [puzzle.cells(), &[sum]].concat();
    let equation = |line: &Vec<usize>| {
        let mut equation = vec![0; constant + 1];
        for (at, sign) in line.iter().map(|&cell| (cell, 1)).chain([(line_sum, -1)]) {
            match numbers[at] {
                Some(number) => equation[constant] = (equation[constant] + sign * number) % PRIME,
                None => equation[at] = sign,
            }
        }
        equation
    };
    let cells: Vec<Vec<usize>> = (0..n).map(|row| (row * n..row * n + n).collect()).collect();
    let mut equations: Vec<Vec<i64>> = lines(&cells).iter().map(equation).collect();
    eliminate(&mut equations);

    let mut known: Vec<bool> = numbers.iter().map(Option::is_some).collect();
    for equation in equations {
        let unknowns: Vec<usize> = (0..constant).filter(|&at| equation[at] != 0).collect();
        match unknowns[..] {
            [] if equation[constant] != 0 => return None,
            [only] => known[only] = true,
            _ => {}
        }
    }
    Some(known[..line_sum].to_vec())
}

/// A magic square with large entries and from about one to four blanks a line, and perhaps its sum.
fn school_puzzle(n: usize, random: &mut Random) -> (Grid, Puzzle, Option<i64>) {
    let solved = square::magic(n).unwrap().to_grid().unwrap().map(|cell| cell << 50);
    let blanks_per_two_lines = 2 + random.below(7);
    let puzzle = solved.map(|cell| (random.below(2 * n) >= blanks_per_two_lines).then_some(cell));
    let sum = (random.below(2) == 0).then(|| solved.cells()[..n].iter().sum());
    (solved, puzzle, sum)
}

#[test]
fn exactly_the_cells_that_elimination_forces_are_filled_in() {
    let mut random = Random(11);
    for n in 4..=16 {
        let (mut filled_in, mut left_open) = (0, 0);
        for _ in 0..20 {
            let (solved, puzzle, sum) = school_puzzle(n, &mut random);
            let mut is_known = known_by_elimination(&puzzle, sum).unwrap().into_iter();
            let expected = solved.map(|cell| is_known.next()?.then_some(cell));
            assert_eq!(solve::forced(&puzzle, sum).as_ref(), Ok(&expected), "{puzzle:?} {sum:?}");

            let blanks = |grid: &Puzzle| grid.cells().iter().filter(|cell| cell.is_none()).count();
            filled_in += blanks(&puzzle) - blanks(&expected);
            left_open += blanks(&expected);
        }
        assert!(filled_in > 0 && left_open > 0, "order {n}");
    }
}

#[test]
fn a_wrong_given_is_refused_exactly_when_elimination_shows_it() {
    // Every number to 16 divides this, so that no puzzle fails for its fractions alone.
    const SLIP: i64 = 720_720;
    let mut random = Random(12);
    for n in 4..=16 {
        let mut verdicts = Vec::new();
        for _ in 0..20 {
            let (_, puzzle, sum) = school_puzzle(n, &mut random);
            let mut slips = vec![0; n * n];
            slips[random.below(n * n)] = SLIP;
            let puzzle = puzzle.map(|given| given.zip(slips.pop()).map(|(cell, by)| cell + by));
            let expected = known_by_elimination(&puzzle, sum).is_none().then_some(Impossible);
            assert_eq!(refusal(&solve::forced(&puzzle, sum)), expected, "{puzzle:?} {sum:?}");
            verdicts.push(expected);
        }
        assert!(!all_equal(verdicts), "order {n}");
    }
}

/// The top left and bottom right quarters are blank, and the other two corners of the square have
/// changed places. The top rows and the left columns then ask
/// different totals of the top left quarter, though each line alone can be completed in many ways.
#[test]
fn the_search_is_spared_a_puzzle_that_the_line_sums_rule_out() {
    for n in (8..=16).step_by(2) {
        let mut cells = square::magic(n).unwrap().to_grid().unwrap().cells().to_vec();
        cells.swap(n - 1, n * (n - 1));
        let is_given = |cell: usize| (cell / n < n / 2) != (cell % n < n / 2);
        let cells: Vec<_> = (0..n * n).map(|cell| is_given(cell).then_some(cells[cell])).collect();
        let puzzle = Grid::from_rows(cells.chunks(n)).unwrap();
        assert_eq!(known_by_elimination(&puzzle, Some((n * (n * n + 1) / 2) as i64)), None);

        let error = solve::complete(&puzzle, Magic, PATIENCE).unwrap_err();
        assert_eq!(error.kind(), Impossible, "order {n}");
        assert!(error.to_string().contains("has to sum to"), "{error}");
    }
}
