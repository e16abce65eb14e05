//! Circles: every size to 12 by 12 with every centre, and the checker.

use magic_squares::ErrorKind::{Impossible, Unsuitable};
use magic_squares::check::{self, Property::*};
use magic_squares::{Circle, circle};

use crate::helpers::{assert_holds, refusal};
use crate::oracles::all_equal;

/// Whether some order of `numbers[placed..]` gives equal rings and equal sums on `lines` lines.
fn naive_exists(numbers: &mut [i64], placed: usize, radii: usize, lines: usize) -> bool {
    if !all_equal(numbers[..placed].chunks_exact(radii).map(|ring| ring.iter().sum::<i64>())) {
        return false;
    } else if placed == numbers.len() {
        return all_equal(
            (0..lines).map(|line| numbers.iter().skip(line).step_by(lines).sum::<i64>()),
        );
    }
    (placed..numbers.len()).any(|next| {
        numbers.swap(placed, next);
        let exists = naive_exists(numbers, placed + 1, radii, lines);
        numbers.swap(placed, next);
        exists
    })
}

/// Whether the ascending `numbers` fill two rows with equal sums, and columns with equal sums.
///
/// Equal columns must pair the least number with the greatest, and so on inwards. That leaves only
/// the choice of which number of each pair goes on top, and every choice is tried.
fn two_rows_exist(numbers: &[i64]) -> bool {
    let columns = numbers.len() / 2;
    let pair = |column: usize| [numbers[column], numbers[numbers.len() - 1 - column]];
    let top_sum = |choice: usize| -> i64 {
        (0..columns).map(|column| pair(column)[choice >> column & 1]).sum()
    };
    let total: i64 = numbers.iter().sum();
    all_equal((0..columns).map(|column| pair(column).iter().sum::<i64>()))
        && (0..1 << columns).any(|choice| 2 * top_sum(choice) == total)
}

/// False only where it is proved that the ascending `numbers` make no circle with equal rings and
/// equal sums on `lines` lines, so that no other circle may be refused.
fn may_exist(numbers: &mut [i64], radii: usize, lines: usize) -> bool {
    if numbers.len() <= 8 {
        return naive_exists(numbers, 0, radii, lines);
    }
    let rings = numbers.len() / radii;
    let total: i64 = numbers.iter().sum();
    let divides = total % rings as i64 == 0 && total % lines as i64 == 0;
    let are_lines_radii = lines == radii;
    match rings.min(radii) {
        // Sums of one number each cannot be equal.
        1 if are_lines_radii => false,
        2 if are_lines_radii => two_rows_exist(numbers),
        _ => divides,
    }
}

/// This includes 4 by 5 round 11, the one table found by a separate search.
#[test]
fn every_centre_gives_a_magic_circle_or_cannot_work() {
    for (rings, radii) in (1..=12).flat_map(|rings| (1..=12).map(move |radii| (rings, radii))) {
        let last = (rings * radii + 1) as i64;
        for centre in 1..=last {
            let kinds = [
                (circle::radii(rings, radii, Some(centre)), Radii, radii),
                (circle::diameters(rings, radii, Some(centre)), Diameters, radii / 2),
            ];
            for (built, property, lines) in kinds {
                let mut rest: Vec<i64> = (1..=last).filter(|&number| number != centre).collect();
                match built {
                    Ok(circle) => {
                        assert_holds(&check::circle(&circle), &[property, Magic, Normal]);
                        assert_eq!((circle.centre(), circle.rings().len()), (centre, rings));
                    }
                    Err(error) if property == Diameters && radii % 2 == 1 => {
                        assert_eq!(error.kind(), Unsuitable)
                    }
                    Err(error) => {
                        assert_eq!(error.kind(), Impossible);
                        let exists = may_exist(&mut rest, radii, lines);
                        assert!(!exists, "{rings} by {radii} round {centre}");
                    }
                }
            }
        }
    }
}

#[test]
fn defaults_and_examples() {
    assert_eq!(circle::diameters(6, 8, None).unwrap().centre(), 25);
    assert_eq!(circle::radii(4, 8, None).unwrap().centre(), 1);
    let yang_hui = check::circle(&circle::radii(4, 8, Some(9)).unwrap());
    assert!(yang_hui.to_string().contains("ring sum 138, diameter sum 138, radius sum 69"));
    assert_eq!(
        circle::radii(3, 5, Some(16)).unwrap().rings(),
        [[6, 13, 5, 14, 2], [3, 7, 11, 9, 10], [15, 4, 8, 1, 12]]
    );
    assert_eq!(
        [0, 50, i64::MIN].map(|centre| refusal(&circle::diameters(6, 8, Some(centre)))),
        [Some(Impossible); 3]
    );
    assert_holds(&check::circle(&circle::radii(100, 99, None).unwrap()), &[Radii, Normal]);
}

#[test]
fn near_misses_fail() {
    let judge = |centre: i64, rings: [[i64; 4]; 2]| {
        check::circle(&Circle::new(centre, rings.map(Vec::from).into()).unwrap())
    };
    let only_diameters = judge(5, [[1, 3, 9, 7], [4, 2, 6, 8]]);
    assert!(only_diameters.holds(Magic) && !only_diameters.holds(Radii));
    assert_eq!(
        judge(5, [[4, 3, 9, 7], [1, 2, 6, 8]]).witness(Magic),
        Some("ring 2 sums to 17, ring 1 to 23")
    );
    assert!(
        judge(5, [[3, 1, 9, 7], [4, 2, 6, 8]])
            .witness(Magic)
            .unwrap()
            .starts_with("the diameter of radii 2 and 4 sums to 18")
    );
    assert_eq!(
        judge(7, [[1, 3, 9, 7], [4, 2, 6, 8]]).witness(Normal),
        Some("7 stands at the centre and at ring 1, radius 4; 5 is missing")
    );
}
