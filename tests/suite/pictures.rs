//! What pictures say, and where.

use magic_squares::text::{self, Format};
use magic_squares::{Circle, ErrorKind, Figure, circle, cube, square};

use crate::helpers::{grid, puzzle, refusal, rows, written};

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
    let mut svg = Vec::new();
    text::explain(&square::siamese(5).unwrap(), Format::Svg, &mut svg).unwrap();
    let svg = String::from_utf8(svg).unwrap();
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
