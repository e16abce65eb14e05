//! Reads each explanation as a learner would: does what its sentence says to one stage, with the
//! numbers that the sentence gives, and expects the next stage.

use std::collections::{BTreeMap, BTreeSet};

use magic_squares::text::{self, Format};
use magic_squares::{ErrorKind, Result, Square, latin, square};

use crate::difference::assert_same;
use crate::helpers::refusal;
use crate::oracles::{self, Rows};

/// A row and a column.
type Place = (i64, i64);
type Table = BTreeMap<Place, i64>;

struct Stage {
    sentence: String,
    /// The numbers in the sentence.
    stated: Vec<i64>,
    table: Table,
    marked: BTreeSet<Place>,
}

/// The stages of `square`, the last of which must be the square as it is always printed.
fn stages<const COUNT: usize>(square: Result<Square>) -> [Stage; COUNT] {
    let (square, mut bytes) = (square.unwrap(), Vec::new());
    text::explain(&square, Format::Text, &mut bytes).unwrap();
    let text = String::from_utf8(bytes).unwrap();
    assert!(text.is_ascii() && text.ends_with(&format!(".\n{square}")), "{text}");
    let stages: Vec<Stage> = text.split("\n\n").map(|part| parse(part, &square)).collect();
    stages.try_into().unwrap_or_else(|_| panic!("not {COUNT} stages: {text}"))
}

fn parse(text: &str, square: &Square) -> Stage {
    let (heading, rows) = text.split_once('\n').unwrap();
    let (_, sentence) = heading.split_once(": ").unwrap();
    let stated = sentence.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
    let (mut table, mut marked) = (Table::new(), BTreeSet::new());
    let digits = square.order().pow(2).to_string().len();
    let width = digits.max(3) + 1 + usize::from(rows.contains('*'));
    // The sides of a diamond's frame are two characters wide, and so are the gaps in line with them.
    let (n, is_framed) = (square.order(), rows.contains('|'));
    for (r, row) in (0..).zip(rows.lines().filter(|row| !row.contains('+'))) {
        let mut row = format!("{row:0$}", 2 * n * width + 4);
        for side in [n / 2, n / 2 + n].into_iter().filter(|_| is_framed) {
            row.drain(side * width..side * width + 2);
        }
        for (c, field) in (0..).zip(row.as_bytes().chunks(width)) {
            let field = std::str::from_utf8(field).unwrap().trim();
            if !matches!(field, "" | ".") {
                table.insert((r, c), field.trim_end_matches('*').parse().unwrap());
            }
            marked.extend(field.ends_with('*').then_some((r, c)));
        }
    }
    Stage { sentence: sentence.into(), stated, table, marked }
}

fn places(n: i64) -> impl Iterator<Item = Place> {
    (0..n * n).map(move |at| (at / n, at % n))
}

fn table(n: i64, cell: impl Fn(i64, i64) -> i64) -> Table {
    places(n).map(|(r, c)| ((r, c), cell(r, c))).collect()
}

fn at(rows: &Rows, r: i64, c: i64) -> i64 {
    rows[r as usize][c as usize]
}

#[test]
fn a_walk_goes_on_from_stage_to_stage() {
    let walks = (3..=31).step_by(2).flat_map(|n| [1, 2, 4, -2].map(|step| (n, step)));
    for (n, step) in walks.filter(|&(n, step)| square::walk(n as usize, step).is_ok()) {
        let [first, second, third] = stages(square::walk(n as usize, step));
        let [1, up, right, first_end] = first.stated[..] else { panic!("{}", first.sentence) };
        let [down, from, second_end] = second.stated[..] else { panic!("{}", second.sentence) };
        assert_eq!((from, &third.stated[..]), (first_end, &[n * n, down][..]));
        assert_eq!([first_end, second_end], [n, 2 * n]);

        let (mut r, mut c) = (0, n / 2);
        let mut walked = Table::from([((r, c), 1)]);
        for (stage, end) in [(first, first_end), (second, second_end), (third, n * n)] {
            for number in walked.len() as i64 + 1..=end {
                let next = ((r - up).rem_euclid(n), (c + right) % n);
                (r, c) = if walked.contains_key(&next) { ((r + down) % n, c) } else { next };
                walked.insert((r, c), number);
            }
            assert_same(&stage.table, &walked, format!("order {n}, step {step}"));
        }
    }
}

#[test]
fn a_diamond_folds_into_the_square() {
    for n in (3..=31).step_by(2) {
        let [diamond, folded] = stages(square::bachet(n as usize));
        let [1, last, 1, run] = diamond.stated[..] else { panic!("{}", diamond.sentence) };
        let written = |k: i64| ((k / run + k % run, run - 1 - k / run + k % run), k + 1);
        assert_same(&diamond.table, &(0..last).map(written).collect(), format!("order {n}"));

        let central = n / 2..n / 2 + n;
        let inward = |at: i64| match at {
            _ if at < central.start => at + folded.stated[0],
            _ if at >= central.end => at - folded.stated[0],
            _ => at,
        };
        let mut square = Table::new();
        for (&(r, c), &number) in &diamond.table {
            assert_eq!(diamond.marked.contains(&(r, c)), (inward(r), inward(c)) != (r, c));
            square.insert((inward(r) - central.start, inward(c) - central.start), number);
        }
        assert_same(&folded.table, &square, format!("order {n}"));
    }
}

#[test]
fn a_and_b_make_the_superposition() {
    let given: [&[i64]; 2] = [&[1, 3, 2], &[2, 1, 3]];
    for (n, shift, first_rows) in
        [(3, (1, 1), Some(given)), (5, (1, 1), None), (7, (2, -3), None), (31, (40, 3), None)]
    {
        let [a, b, result] = stages(square::superposition(n as usize, shift, first_rows));
        for (stage, way, sign) in [(&a, "moved left", 1), (&b, "moved right", -1)] {
            let (by, row) = stage.stated.split_last().unwrap();
            assert!(stage.sentence.contains(way));
            let shifted = table(n, |r, c| row[(c + sign * by * r).rem_euclid(n) as usize]);
            assert_same(&stage.table, &shifted, format!("order {n}"));
        }
        let [base, less] = result.stated[..] else { panic!("{}", result.sentence) };
        let combined = |r, c| base * (b.table[&(r, c)] - less) + a.table[&(r, c)];
        assert_same(&result.table, &table(n, combined), format!("order {n}"));
    }
}

#[test]
fn the_marked_cells_are_complemented() {
    for n in (4..=32).step_by(4) {
        for build in [square::diagonal, square::off_diagonal] {
            let [counted, result] = stages(build(n as usize));
            assert_eq!(counted.stated, [1, n * n, 4, 4]);
            assert_same(&counted.table, &table(n, |r, c| n * r + c + 1), format!("order {n}"));
            let wants_diagonals = counted.sentence.contains("on the diagonals");
            let is_marked =
                |(r, c): &Place| (r % 4 == c % 4 || r % 4 + c % 4 == 3) == wants_diagonals;
            assert_same(
                &counted.marked,
                &places(n).filter(is_marked).collect(),
                format!("order {n}"),
            );

            let mut replaced = counted.table;
            for place in counted.marked {
                replaced.insert(place, result.stated[0] - replaced[&place]);
            }
            assert_same(&result.table, &replaced, format!("order {n}"));
        }
    }
}

#[test]
fn the_marked_cells_of_the_quadrants_are_exchanged() {
    for n in (6..=30).step_by(4) {
        let [quadrants, result] = stages(square::strachey(n as usize));
        let [half, bottom_right, top_right, bottom_left, left, moved, ref right @ ..] =
            quadrants.stated[..]
        else {
            panic!("{}", quadrants.sentence)
        };
        let siamese = oracles::walk(half as usize, 1);
        let raises = vec![vec![0, top_right], vec![bottom_left, bottom_right]];
        let filled = |r, c| at(&siamese, r % half, c % half) + at(&raises, r / half, c / half);
        assert_same(&quadrants.table, &table(n, filled), format!("order {n}"));
        let is_marked = |&(r, c): &Place| {
            let start = if r % half == half / 2 { moved } else { 0 };
            (start..start + left).contains(&c) || c >= n - right.first().unwrap_or(&0)
        };
        assert_same(
            &quadrants.marked,
            &places(n).filter(is_marked).collect(),
            format!("order {n}"),
        );

        let mut exchanged = quadrants.table.clone();
        for &(r, c) in quadrants.marked.iter().filter(|(r, _)| *r < half) {
            let below = (r + result.stated[0], c);
            exchanged
                .extend([((r, c), quadrants.table[&below]), (below, quadrants.table[&(r, c)])]);
        }
        assert_same(&result.table, &exchanged, format!("order {n}"));
    }
}

#[test]
fn a_core_is_raised_and_bordered() {
    for n in (6..=30).step_by(4) {
        let [core, raised, bordered] = stages(square::bordered(n as usize));
        let [_, off_diagonal] = stages(square::off_diagonal(core.stated[0] as usize));
        let centred = off_diagonal.table.iter().map(|(&(r, c), &number)| ((r + 1, c + 1), number));
        assert_same(&core.table, &centred.collect(), format!("order {n}"));

        let mut built = core.table;
        built.values_mut().for_each(|number| *number += raised.stated[0]);
        assert_same(&raised.table, &built, format!("order {n}"));

        let (pair_sum, sides) = bordered.stated.split_last().unwrap();
        let (top, left) = sides.split_at(n as usize);
        for (along, (&top, &left)) in (0..).zip(top.iter().zip(left)) {
            let facing = if along % (n - 1) == 0 { n - 1 - along } else { along };
            built.extend([((0, along), top), ((n - 1, facing), pair_sum - top)]);
            built.extend([((along, 0), left), ((facing, n - 1), pair_sum - left)]);
        }
        assert_same(&bordered.table, &built, format!("order {n}"));
    }
}

#[test]
fn order_1_has_one_stage() {
    for build in [square::siamese, square::bachet, square::diagonal, square::bordered] {
        let [only] = stages(build(1));
        assert_eq!(only.table, table(1, |_, _| 1));
    }
}

#[test]
fn other_squares_formats_and_orders_are_refused() {
    let refused = |square: Result<Square>, format: Format| {
        refusal(&text::explain(&square.unwrap(), format, std::io::sink()))
    };
    assert_eq!(refused(square::magic(32), Format::Svg), None);
    assert_eq!(refused(square::magic(33), Format::Text), Some(ErrorKind::PastLimit));
    assert_eq!(refused(square::magic(5), Format::Json), Some(ErrorKind::Unsuitable));
    for other in [square::pandiagonal(5), square::multiplicative(3), latin::cyclic(3)] {
        assert_eq!(refused(other, Format::Text), Some(ErrorKind::Unsuitable));
    }
}
