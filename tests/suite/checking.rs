//! The square checker against naive definitions, and against near misses that must fail.

use magic_squares::check::{self, Property, Property::*};
use magic_squares::{Grid, latin, square};

use crate::helpers::{assert_holds, grid, rows};
use crate::oracles::{Rows, all_equal, counts_from_1, lines};
use crate::random::Random;

/// The definitions, word for word, for entries small enough not to overflow.
fn naive(square: &Rows, property: Property) -> bool {
    let (n, lines, cells) = (square.len(), lines(square), square.concat());
    let sums =
        |power: u32| lines.iter().map(move |line| line.iter().map(|x| x.pow(power)).sum::<i64>());
    let mut sorted: Vec<i64> = sums(1).collect();
    sorted.sort();
    let wrapped = |step: usize| {
        (0..n).map(move |start| (0..n).map(|r| square[r][(start + r * step) % n]).sum())
    };
    match property {
        Magic => all_equal(sums(1)),
        Normal => counts_from_1(cells),
        Semimagic => all_equal(sums(1).take(2 * n)),
        Pandiagonal => all_equal(sums(1).chain(wrapped(1)).chain(wrapped(n - 1))),
        Associative => all_equal(cells.iter().zip(cells.iter().rev()).map(|(a, b)| a + b)),
        Bimagic => (1..=2).all(|power| all_equal(sums(power))),
        Trimagic => (1..=3).all(|power| all_equal(sums(power))),
        Multiplicative => all_equal(
            lines.iter().map(|line| line.iter().map(|&x| i128::from(x)).product::<i128>()),
        ),
        Heterosquare => sorted.windows(2).all(|pair| pair[0] != pair[1]),
        Antimagic => sorted.windows(2).all(|pair| pair[0] + 1 == pair[1]),
        _ => unreachable!(),
    }
}

#[test]
fn verdicts_agree_with_the_definitions() {
    let mut random = Random(4);
    let methods = [
        square::magic,
        square::pandiagonal,
        square::bimagic,
        square::multiplicative,
        square::heterosquare,
        latin::diagonal,
    ];
    let mut squares: Vec<Rows> = (1..=8)
        .flat_map(|n| methods.map(|method| method(n)))
        .flatten()
        .map(|square| rows(&square))
        .collect();
    for mut square in squares.iter().cycle().take(1000).cloned().collect::<Vec<_>>() {
        let [a, b, c, d] = [(); 4].map(|()| random.below(square.len()));
        match random.below(3) {
            0 => square.swap(a, b),
            1 => (square[a][b], square[c][d]) = (square[c][d], square[a][b]),
            _ => square[a][b] = c as i64 - 1,
        }
        squares.push(square);
    }
    for (n, span) in [(1, 3), (2, 2), (3, 3), (3, 6)].into_iter().cycle().take(8000) {
        squares.push(
            (0..n).map(|_| (0..n).map(|_| random.below(span) as i64 - 1).collect()).collect(),
        );
    }
    let reports: Vec<_> =
        squares.iter().map(|square| check::square(&Grid::from_rows(square).unwrap())).collect();
    for &property in Property::OF_SQUARES {
        for (square, report) in squares.iter().zip(&reports) {
            assert_eq!(
                report.holds(property),
                naive(square, property),
                "{property:?} of {square:?}"
            );
            assert_eq!(report.holds(property), report.witness(property).is_none());
        }
        assert!(
            !all_equal(reports.iter().map(|report| report.holds(property))),
            "{property:?} never varies"
        );
    }
}

#[test]
fn every_exchanged_pair_is_caught() {
    let cells = square::magic(6).unwrap().to_grid().unwrap().cells().to_vec();
    for (a, b) in (0..36).flat_map(|a| (0..a).map(move |b| (a, b))) {
        let mut cells = cells.clone();
        cells.swap(a, b);
        let report = check::square(&Grid::from_rows(cells.chunks(6)).unwrap());
        assert!(report.holds(Normal) && !report.holds(Semimagic) && !report.holds(Magic));
    }
}

#[test]
fn witnesses_name_the_place() {
    for (square, property, witness) in [
        (
            "6 1 8 / 7 5 3 / 2 8 4",
            Magic,
            "row 3 sums to 14, most lines to 15; column 2 is off too, so look at row 3, column 2",
        ),
        (
            "9 1 6 / 3 5 7 / 4 9 2",
            Magic,
            "row 1 sums to 16, most lines to 15; column 1 is off too, so look at row 1, column 1",
        ),
        ("3 5 7 / 8 1 6 / 4 9 2", Magic, "the main diagonal sums to 6, most lines to 15"),
        ("1 2 3 / 2 3 1 / 3 1 2", Magic, "the other diagonal sums to 9, most lines to 6"),
        (
            "6 1 8 / 7 5 3 / 2 8 4",
            Normal,
            "8 stands at row 1, column 3 and at row 3, column 2; 9 is missing",
        ),
        ("1 2 / 5 4", Normal, "5 at row 2, column 1 is outside 1 to 4; 3 is missing"),
        ("8 1 6 / 3 5 7 / 4 9 2", Bimagic, "to the power 2, row 2 sums to 83, row 1 to 101"),
        (
            "8 1 6 / 3 5 7 / 4 9 2",
            Pandiagonal,
            "the diagonal down and right from row 1, column 2 sums to 12, not 15",
        ),
    ] {
        assert_eq!(check::square(&grid(square)).witness(property), Some(witness));
    }
}

#[test]
fn agreement_modulo_a_power_of_two_is_not_enough() {
    let (min, quarter) = (i64::MIN, 1 << 62);
    // Every line sums to 0 or −2⁶⁴.
    let sums = Grid::from_rows([[min, min, 0], [min, 0, min], [0, min, min]]).unwrap();
    assert!(check::square(&sums).holds(Semimagic) && !check::square(&sums).holds(Magic));
    // Every product is a multiple of 2¹²⁸, and every sum of squares one of 2⁶⁴.
    let lo_shu = grid("8 1 6 / 3 5 7 / 4 9 2");
    let scaled = check::square(&lo_shu.map(|entry| entry << 59));
    assert!(scaled.holds(Magic) && !scaled.holds(Bimagic) && !scaled.holds(Multiplicative));
    assert_eq!(check::square(&lo_shu.map(|_| quarter)).sum(), Some(3 << 62));
    assert_eq!(check::square(&lo_shu.map(|_| min)).degree(), 10);
}

#[test]
fn the_degree_is_exact_for_huge_and_negative_entries() {
    // These two sets agree in their sums of first, second and third powers, and not of fourth.
    // The rows and columns hold both, and each diagonal holds one of them twice.
    let sets = [[0, 4, 7, 11], [1, 2, 9, 10]];
    let latin = latin::diagonal(4).unwrap();
    let cell = |r: usize, c: usize| {
        sets[(r / 4) ^ (c / 4)][latin.cell(r % 4, c % 4).unwrap() as usize - 1]
    };
    let square =
        Grid::from_rows((0..8).map(|r| (0..8).map(|c| cell(r, c)).collect::<Vec<i64>>())).unwrap();
    for (scale, shift) in [(1, 0), (-3, 7), (1 << 59, i64::MIN)] {
        let report = check::square(&square.map(|entry| entry * scale + shift));
        assert_holds(&report, &[Bimagic, Trimagic]);
        assert_eq!(report.degree(), 3);
    }
}

#[test]
fn long_products_are_exact() {
    // Each line multiplies the same 2n factors, but paired differently.
    let mut random = Random(5);
    for n in [40, 151, 300] {
        let factors: Vec<i64> = (0..=n).map(|_| random.below(1 << 32) as i64 - (1 << 31)).collect();
        let pair = |row: Vec<i64>| {
            row.iter()
                .zip(row.iter().rev())
                .map(|(&a, &b)| factors[a as usize] * factors[b as usize])
                .collect()
        };
        let mut square: Rows = rows(&latin::diagonal(n).unwrap()).into_iter().map(pair).collect();
        let holds =
            |square: &Rows| check::square(&Grid::from_rows(square).unwrap()).holds(Multiplicative);
        assert!(holds(&square));
        square[n - 2][3] *= -1;
        assert!(!holds(&square));
        square[n - 2][3] = 1 - square[n - 2][3];
        assert!(!holds(&square));
    }
}

#[test]
fn grids_of_the_wrong_shape_cannot_be_made() {
    assert!(Grid::<i64>::from_rows([[0; 0]; 0]).is_err());
    assert!(Grid::from_rows([vec![1, 2], vec![3]]).is_err());
    assert!(check::cube(&[grid("1 2 / 3 4")]).is_err());
    assert!(magic_squares::Circle::new(1, vec![vec![2, 3], vec![4]]).is_err());
}
