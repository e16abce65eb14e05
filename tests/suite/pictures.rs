//! What pictures say, and where.

use std::collections::BTreeSet;

use magic_squares::text::{self, Format};
use magic_squares::{Circle, ErrorKind, Figure, Result, Square, circle, cube, square};

use crate::helpers::{grid, puzzle, refusal, rows, written};
use crate::oracles;

/// The x, y and text of each label.
fn labels(svg: &str) -> Vec<(f64, f64, &str)> {
    let pieces = svg
        .lines()
        .filter(|line| line.starts_with("<text"))
        .map(|line| line.split(['"', '<', '>']).collect::<Vec<_>>());
    pieces.map(|parts| (parts[2].parse().unwrap(), parts[4].parse().unwrap(), parts[8])).collect()
}

/// All the text of a picture, in the order in which it is drawn.
fn words(svg: &str) -> String {
    labels(svg).iter().map(|label| label.2).collect::<Vec<_>>().join(" ")
}

fn explained(square: Result<Square>) -> String {
    let mut svg = Vec::new();
    text::explain(&square.unwrap(), Format::Svg, &mut svg).unwrap();
    String::from_utf8(svg).unwrap()
}

#[track_caller]
fn assert_ends_with(figure: &impl Figure, ending: &str) {
    let words = words(&written(figure, Format::Svg));
    assert!(words.ends_with(ending), "{words}");
}

#[test]
fn a_circles_numbers_lie_on_rings_and_keep_apart() {
    for (rings, radii) in [(6, 8), (1, 2), (2, 40), (30, 36)] {
        let circle = circle::diameters(rings, radii, None).unwrap();
        let svg = written(&circle, Format::Svg);
        let labels = &labels(&svg)[..=rings * radii];
        assert!(
            labels.iter().map(|label| label.2.parse::<i64>().unwrap()).eq(rows(&circle).concat())
        );
        let apart =
            |a: usize, b: usize| (labels[a].0 - labels[b].0).hypot(labels[a].1 - labels[b].1);
        // A digit is under 12 units wide and 18 tall.
        let needed = (12.0 * circle.longest_entry() as f64).hypot(18.0);
        for at in 1..labels.len() {
            assert!((0..at).all(|other| apart(at, other) > needed));
            assert!((apart(at, 0) - apart(at - (at - 1) % radii, 0)).abs() < 0.5);
        }
    }
}

#[test]
fn a_squares_picture_sums_only_its_full_lines() {
    let svg = written(&puzzle("8 1 6 / ? 5 ? / ? 9 ?"), Format::Svg);
    assert_eq!(words(&svg), "8 1 6 ? 5 ? ? 9 ? 15 15");
}

#[test]
fn pictures_stop_at_10_000_cells() {
    let draw = |n: usize| text::write(&square::magic(n).unwrap(), Format::Svg, std::io::sink());
    assert_eq!([100, 101].map(|n| refusal(&draw(n))), [None, Some(ErrorKind::PastLimit)]);
}

#[test]
fn a_multiplicative_squares_margin_shows_products() {
    let caption = "Each row, column and diagonal has the product";
    let square = square::multiplicative(3).unwrap();
    assert_ends_with(&square, &format!("3 36 2 {}{caption} 216.", "216 ".repeat(8)));
    assert_ends_with(&grid("-18 -1 -12 / -4 -6 -9 / -3 -36 -2"), "product -216.");
    // Equal sums come first, and zeros are no reason to show products.
    assert_ends_with(&grid("2 2 / 2 2"), "2 4 4 4 4 4 4");
    assert_ends_with(&grid("0 1 0 / 2 0 3 / 0 4 0"), "1 5 4 2 5 3 0 0");
}

#[test]
fn a_long_product_is_stated_once_and_exactly() {
    for n in [9, 30, 98] {
        let square = square::multiplicative(n).unwrap();
        // Long multiplication in decimal, lowest digit first.
        let mut digits: Vec<i128> = vec![1];
        for factor in square.row(n / 2).unwrap() {
            let mut carry = 0;
            for digit in &mut digits {
                let product = *digit * i128::from(factor) + carry;
                (*digit, carry) = (product % 10, product / 10);
            }
            while carry > 0 {
                digits.push(carry % 10);
                carry /= 10;
            }
        }
        let product: String = digits.iter().rev().map(i128::to_string).collect();
        assert_ends_with(
            &square,
            &format!(" P P Each row, column and diagonal has the product P = {product}."),
        );
    }
}

#[test]
fn cubes_and_circles_state_the_sums_that_they_have() {
    assert_ends_with(&cube::magic(3).unwrap(), "pillar and space diagonal sums to 42.");
    assert_ends_with(&cube::perfect(5).unwrap(), "diagonal of a slice sums to 315.");
    // Yang Hui's sums.
    assert_ends_with(
        &circle::radii(4, 8, Some(9)).unwrap(),
        "each ring sums to 138; each diameter sums to 138; each radius sums to 69.",
    );
    assert_ends_with(&circle::diameters(2, 4, None).unwrap(), "to 20; each diameter sums to 20.");
    assert_ends_with(&Circle::new(9, vec![vec![1, 2, 3], vec![4, 5, 6]]).unwrap(), "9 1 2 3 4 5 6");
}

#[test]
fn a_walks_picture_has_an_arrow_for_every_move() {
    let svg = explained(square::siamese(5));
    // Each shaft as its way across and down, its colour, and whether it is dashed.
    let shafts = svg.lines().filter(|line| line.contains(r#"stroke-width="2""#)).map(|line| {
        let parts: Vec<&str> = line.split('"').collect();
        let ends: Vec<f64> = parts[1].split(['M', ' ', 'L']).flat_map(str::parse).collect();
        (
            (ends[2].total_cmp(&ends[0]) as i8, ends[3].total_cmp(&ends[1]) as i8),
            parts[3],
            line.contains("dash"),
        )
    });
    let (down, up): (Vec<_>, Vec<_>) =
        shafts.filter(|(way, ..)| way.1 != 0).partition(|(way, ..)| *way == (0, 1));
    assert!(up.iter().all(|&(way, colour, _)| way == (1, -1) && colour != down[0].1));
    // The stages end at 5, 10 and 25. They move down after 5, 10, 15 and 20, and wrap on the way
    // to 2, 4, 9, 10, 17, 18, 23 and 25.
    let wraps = up.iter().filter(|(.., is_dashed)| *is_dashed).count();
    assert_eq!((up.len() - wraps, down.len(), wraps), (4 + 8 + 20, 1 + 4, 2 + 4 + 8));
}

const GREY: &str = "#7b8794";
/// The fill of a cell that the next stage changes.
const ORANGE: &str = "#fde8d7";
/// The fill of a cell that this stage wrote.
const BLUE: &str = "#dcecfb";

/// What the picture of one stage shows.
#[derive(Default)]
struct Panel {
    /// Each number in a cell, and that cell's fill.
    cells: Vec<(i64, String)>,
    /// The row, column and number of each grey label, counted from the square's first cell.
    ghosts: Vec<(i64, i64, i64)>,
}

impl Panel {
    fn numbers_on(&self, fill: &str) -> BTreeSet<i64> {
        self.cells.iter().filter(|cell| cell.1 == fill).map(|cell| cell.0).collect()
    }
}

fn panels<const COUNT: usize>(square: Result<Square>) -> [Panel; COUNT] {
    let svg = explained(square);
    // Each panel starts with the number of its sentence.
    std::array::from_fn(|index| {
        let (_, rest) = svg.split_once(&format!(">{}. ", index + 1)).unwrap();
        panel(rest.split(&format!(">{}. ", index + 2)).next().unwrap())
    })
}

fn panel(svg: &str) -> Panel {
    let mut panel = Panel::default();
    // The latest shift before a ghost is that of the table which it lies beside.
    let (mut shift, mut side) = (Vec::<f64>::new(), 0.0);
    let mut fill_under_label = None;
    for line in svg.lines() {
        let fill = fill_under_label.take();
        match line.split(['"', '<', '>']).collect::<Vec<_>>()[..] {
            [_, "g transform=", by, ..] => {
                shift = by.split(['(', ' ', ')']).flat_map(str::parse).collect();
            }
            [_, "rect x=", _, _, _, _, width, _, _, _, fill, _, GREY, ..] => {
                (side, fill_under_label) = (width.parse().unwrap(), Some(fill));
            }
            [_, "text x=", x, _, y, _, GREY, _, number, ..] => {
                let place =
                    |at: &str, from: f64| (at.parse::<f64>().unwrap() - from).div_euclid(side);
                let (row, column) = (place(y, shift[1]) as i64, place(x, shift[0]) as i64);
                panel.ghosts.push((row, column, number.parse().unwrap()));
            }
            [_, "text x=", .., number, "/text", _] => {
                panel.cells.extend(fill.map(|fill| (number.parse().unwrap(), fill.into())));
            }
            _ => {}
        }
    }
    panel
}

#[test]
fn a_walk_shows_each_number_where_it_went_over_the_edge() {
    for (n, up) in [(3, 1), (5, 1), (5, 2), (7, 2)] {
        let walked = oracles::walk(n as usize, up as usize).concat();
        let place = |number: i64| {
            let at = walked.iter().position(|&cell| cell == number).unwrap() as i64;
            (at / n, at % n)
        };
        let ghost = |number: i64| {
            let ((r, c), starts_a_run) = (place(number - 1), number % n == 1);
            let (r, c) = if starts_a_run { (r + 1, c) } else { (r - up, c + 1) };
            ((r, c) != place(number)).then_some((r, c, number))
        };
        let runs = [1..=n, n + 1..=2 * n, 2 * n + 1..=n * n];
        for (panel, run) in panels::<3>(square::walk(n as usize, up)).into_iter().zip(runs) {
            assert_eq!(panel.ghosts, (2..=*run.end()).filter_map(ghost).collect::<Vec<_>>());
            assert_eq!(panel.numbers_on(BLUE), run.collect());
        }
    }
}

#[test]
fn the_border_is_highlighted_and_the_core_is_not() {
    for n in [6, 10] {
        let [core, raised, bordered] = panels(square::bordered(n as usize));
        // The border has the 2n − 2 lowest numbers and the 2n − 2 highest.
        let border = (1..=2 * n - 2).flat_map(|low| [low, n * n + 1 - low]);
        assert_eq!(bordered.numbers_on(BLUE), border.collect());
        assert!(core.numbers_on(BLUE).is_empty() && raised.numbers_on(BLUE).is_empty());
    }
}

#[test]
fn the_numbers_that_move_are_highlighted_before_and_after() {
    for square in [square::diagonal(8), square::off_diagonal(8), square::strachey(10)] {
        let [before, after] = panels(square);
        let pairs = before.cells.iter().zip(&after.cells);
        let moved: BTreeSet<i64> =
            pairs.filter(|(old, new)| old.0 != new.0).map(|(old, _)| old.0).collect();
        assert!(!moved.is_empty());
        assert_eq!([&before.numbers_on(ORANGE), &after.numbers_on(BLUE)], [&moved; 2]);
    }
    // The four tips of the diamond.
    let [diamond, folded] = panels(square::bachet(3));
    assert_eq!(diamond.numbers_on(ORANGE), [1, 3, 7, 9].into());
    assert_eq!(folded.numbers_on(BLUE), [1, 3, 7, 9].into());
}
