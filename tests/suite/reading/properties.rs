//! Random input: what is read is what was written, and nothing panics.

use magic_squares::Grid;
use magic_squares::text::{self, Format};

use super::dress::{Labels, Table, dress, pick};
use super::left_out::note;
use super::{FORMS, squares};
use crate::helpers::written;
use crate::random::Random;

/// The numbers 1 to n² in any order, for n from 3 to 6.
fn shuffled(random: &mut Random) -> Grid {
    let order = 3 + random.below(4);
    let mut cells: Vec<i64> = (1..).take(order * order).collect();
    random.shuffle(&mut cells);
    Grid::from_rows(cells.chunks(order).map(<[i64]>::to_vec)).unwrap()
}

fn table<T: Copy>(grid: &Grid<T>, spell: impl Fn(T) -> String) -> Table {
    grid.rows().map(|row| row.iter().copied().map(&spell).collect()).collect()
}

/// One or two squares, and the input that dresses them.
fn dressed_squares(random: &mut Random, labels: Labels) -> (Vec<Grid>, String) {
    let grids: Vec<Grid> = (0..=random.below(2)).map(|_| shuffled(random)).collect();
    let tables: Vec<Table> =
        grids.iter().map(|grid| table(grid, |cell| cell.to_string())).collect();
    let input = dress(random, &tables, labels);
    (grids, input)
}

#[test]
fn dressed_squares_are_read_as_they_were() {
    let mut random = Random(21);
    for _ in 0..5000 {
        let (grids, input) = dressed_squares(&mut random, Labels::Sometimes);
        assert_eq!(squares(input.as_bytes()), Ok(grids), "{input:?}");
    }
}

/// What the dressing has of letters that is notation, not words.
const NOTATION: [&str; 6] = [
    "np.int64",
    "\\begin{pmatrix}",
    "\\end{pmatrix}",
    "\\begin{tabular}{|c|c|}",
    "\\end{tabular}",
    "\\hline",
];

/// The titles that have digits and no letter.
const NUMBERED_TITLES: [&str; 4] = ["1)", "(2)", "2024-01-05", "12:30:45"];

/// How many lines of a dressed grid hold any word of the dressing.
fn lines_with_words(input: &str) -> usize {
    let has_word = |line: &&str| {
        let rest = NOTATION.iter().fold(line.to_string(), |rest, name| rest.replace(name, ""));
        rest.contains(char::is_alphabetic) || NUMBERED_TITLES.contains(line)
    };
    input.lines().filter(has_word).count()
}

/// How many lines the first of `notes` counts as left out.
fn lines_left_out(notes: impl IntoIterator<Item = String>) -> usize {
    let count =
        |note: String| note.strip_prefix("left out text on ")?.split(' ').next()?.parse().ok();
    notes.into_iter().next().and_then(count).unwrap_or(0)
}

#[test]
fn every_word_of_the_dressing_lies_on_a_line_that_the_note_counts() {
    let mut random = Random(23);
    for _ in 0..1000 {
        let (grids, input) = dressed_squares(&mut random, Labels::Never);
        assert_eq!(lines_left_out(note(&input)), lines_with_words(&input), "{input:?}");

        let blank = pick(&mut random, &["?", "", "□"]);
        let spell = |cell: i64| if cell % 2 == 0 { cell.to_string() } else { blank.into() };
        let input = dress(&mut random, &[table(&grids[0], spell)], Labels::Never);
        if let Ok(puzzle) = text::read_puzzle_noted(input.as_bytes()) {
            assert_eq!(lines_left_out(puzzle.notes), lines_with_words(&input), "{input:?}");
        }
    }
}

#[test]
fn a_dressed_puzzle_is_read_as_it_was_or_refused() {
    let (mut random, mut refused) = (Random(22), 0);
    for _ in 0..5000 {
        let puzzle = shuffled(&mut random).map(|cell| (cell % 2 == 0).then_some(cell));
        let blank = pick(&mut random, &["?", "_", ".", "*", "NA", "", "", "", "□", "-", "--", "x"]);
        let cells = table(&puzzle, |cell| cell.map_or(blank.into(), |given| given.to_string()));
        let input = dress(&mut random, &[cells], Labels::Sometimes);
        match text::read_puzzle(input.as_bytes()) {
            Ok(read) => assert_eq!(read, puzzle, "{input:?}"),
            Err(_) => refused += 1,
        }
    }
    assert!(refused < 200, "{refused}");
}

#[test]
fn every_grid_with_blanks_that_is_written_is_read_back() {
    let mut random = Random(24);
    for _ in 0..3000 {
        let (order, tenths_blank) = (1 + random.below(6), random.below(11));
        // Each edge may count up from 0 or 1, as labels do, with or without its corner.
        let [top, side] = [(); 2].map(|()| [None, Some(-1), Some(0), Some(1)][random.below(4)]);
        let has_blank_corner = random.below(2) == 0;
        let mut cell = |row: i64, column: i64| match (row, column, top, side) {
            (0, 0, ..) if has_blank_corner => None,
            (0, along, Some(start), _) | (along, 0, _, Some(start)) => Some(start + along),
            _ => (random.below(10) >= tenths_blank).then(|| random.below(order + 3) as i64 - 1),
        };
        let indexes = || 0..order as i64;
        let rows = indexes().map(|row| indexes().map(|at| cell(row, at)).collect::<Vec<_>>());
        let puzzle = Grid::from_rows(rows).unwrap();
        for format in [Format::Text, Format::Csv, Format::Json] {
            let saved = written(&puzzle, format);
            for read in [text::read_puzzle, text::read_latin_puzzle] {
                assert_eq!(read(saved.as_bytes()).as_ref(), Ok(&puzzle), "{saved}");
            }
        }
    }
}

#[test]
#[ignore = "slow, so left to .ci/run"]
fn mutated_input_never_panics_and_errors_are_one_clean_line() {
    let mut random = Random(7);
    let extras = [
        "\u{1b}",
        "é",
        "\\",
        "?",
        "\t",
        "\n",
        "\"",
        "e9",
        "[,1]",
        ", , 1\n",
        "\"centre\":",
        "(",
        "…",
    ];
    for _ in 0..20_000 {
        let mut bytes = FORMS[random.below(FORMS.len())].as_bytes().to_vec();
        for _ in 0..=random.below(4) {
            let donor = FORMS[random.below(FORMS.len())].as_bytes();
            let (at, from) = (random.below(bytes.len() + 1), random.below(donor.len()));
            let inserted = [
                &donor[from..donor.len().min(from + random.below(8))],
                extras[random.below(extras.len())].as_bytes(),
            ];
            bytes.splice(
                at..bytes.len().min(at + random.below(6)),
                inserted[random.below(2)].iter().copied(),
            );
        }
        let errors = [
            squares(&bytes[..]).err(),
            text::read_latin_squares(&bytes[..]).find_map(Result::err),
            text::read_cube(&bytes[..]).err(),
            text::read_circle(&bytes[..]).err(),
            text::read_puzzle(&bytes[..]).err(),
        ];
        assert!(errors.iter().flatten().all(|error| !error.to_string().contains(char::is_control)));
    }
}
