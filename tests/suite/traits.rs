//! The standard traits of the library's types.

use magic_squares::check::{self, Property};
use magic_squares::text::{self, Format};
use magic_squares::{ErrorKind, Grid, circle, cube, latin, square};

use crate::difference::assert_output;
use crate::helpers::{grid, puzzle, refusal};
use crate::oracles;

#[test]
fn every_figure_displays_as_its_text_format() {
    let golden = [
        (square::bachet(5).unwrap().to_string(), oracles::width_4(&oracles::diamond(5))),
        (grid("1 -200 / 3 4").to_string(), "    1 -200\n    3    4\n".into()),
        (puzzle("1 ? / 3 4").to_string(), "   1   ?\n   3   4\n".into()),
        (latin::orthogonal(1).unwrap().to_string(), "   1\n\n   1\n".into()),
        (
            circle::diameters(2, 4, None).unwrap().to_string(),
            "   5\n   1   3   9   7\n   4   2   6   8\n".into(),
        ),
        (
            cube::magic(3).unwrap().to_string(),
            include_str!("../../expected/magic/cube/order-3.out").into(),
        ),
    ];
    for (displayed, expected) in golden {
        assert_output(displayed, expected, "Display");
    }
    // Longer than a block of the writer: 301 rows of 301 cells, each 6 wide.
    assert_eq!(square::siamese(301).unwrap().to_string().len(), 301 * (301 * 6 + 1));
}

#[test]
fn squares_are_equal_when_their_cells_are() {
    assert_eq!(square::siamese(5), square::walk(5, 6));
    assert_ne!(square::siamese(5), square::bachet(5));
    assert_ne!(square::siamese(5), square::siamese(7));
    // Order 3 upside down: the same middle row.
    assert_ne!(square::siamese(3), square::bachet(3));
}

#[test]
fn a_reader_of_squares_shows_how_far_it_has_come() {
    let mut squares = text::read_squares("1 2\n3 4\n".as_bytes());
    assert_eq!(format!("{squares:?}"), "Squares { read: 0, has_ended: false, .. }");
    assert_eq!(squares.by_ref().count(), 1);
    assert_eq!(format!("{squares:?}"), "Squares { read: 1, has_ended: true, .. }");
}

#[test]
fn rows_come_from_the_top() {
    let square = square::siamese(7).unwrap();
    assert_eq!(square.rows().len(), 7);
    assert_eq!(square.rows().collect::<Vec<_>>(), oracles::walk(7, 1));
}

#[test]
fn an_index_is_a_row_then_a_column() {
    let grid = grid("1 2 / 3 4");
    assert_eq!([grid[(0, 0)], grid[(0, 1)], grid[(1, 0)], grid[(1, 1)]], [1, 2, 3, 4]);
}

#[test]
#[should_panic(expected = "(0, 2) is outside a grid of order 2")]
fn an_index_does_not_run_on_into_the_next_row() {
    let _ = grid("1 2 / 3 4")[(0, 2)];
}

#[test]
fn properties_and_formats_print_and_parse_as_their_names() {
    let kinds = [
        Property::OF_SQUARES,
        Property::OF_CUBES,
        Property::OF_CIRCLES,
        Property::OF_LATIN_SQUARES,
    ];
    for property in kinds.concat() {
        let name = format!("{property:?}").to_lowercase();
        assert_eq!((property.to_string(), name.parse()), (name, Ok(property)));
    }
    for format in [Format::Text, Format::Csv, Format::Json, Format::Svg] {
        let name = format!("{format:?}").to_lowercase();
        assert_eq!((format.to_string(), name.parse()), (name, Ok(format)));
    }
    assert_eq!(refusal(&"magical".parse::<Property>()), Some(ErrorKind::BadInput));
    let message = "x\n".parse::<Format>().unwrap_err().to_string();
    assert_eq!(message, r#"unknown format "x\n"; choose from text, csv, json, svg"#);
}

#[test]
fn a_report_lists_the_properties_of_its_kind_in_their_order() {
    let one = grid("1");
    let [pair, _] = check::latin_pair(&one, &one);
    for (report, properties) in [
        (check::square(&one), Property::OF_SQUARES),
        (check::cube(std::slice::from_ref(&one)).unwrap(), Property::OF_CUBES),
        (check::circle(&circle::diameters(1, 2, None).unwrap()), Property::OF_CIRCLES),
        (pair, Property::OF_LATIN_SQUARES),
    ] {
        let table = report.to_string();
        let names = table.lines().skip(1).filter_map(|line| line.split_whitespace().next());
        assert_eq!(names.map(|name| name.parse().unwrap()).collect::<Vec<Property>>(), properties);
    }
}

#[test]
fn a_witness_is_passed_on_whole_whatever_its_symbols() {
    let report = check::latin(&Grid::from_rows([[';', ';'], ['a', 'a']]).unwrap());
    let latin = report.witness(Property::Latin).unwrap();
    assert!(latin.contains("row"));
    assert_eq!(report.witness(Property::Diagonal), Some(&*format!("not Latin: {latin}")));
}
