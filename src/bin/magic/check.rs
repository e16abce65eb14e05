//! `magic check` reads grids, and reports which properties they have.

use std::hint::black_box;
use std::io::Read;
use std::iter;

use magic_squares::Grid;
use magic_squares::check::{self, Property, Report};
use magic_squares::text::{self, Format, Kind, Noted, Symbol};

use crate::args::{Args, unknown};
use crate::failure::{Failure, Outcome};
use crate::hints::{self, other_kind};
use crate::progress::Progress;
use crate::streams::open;
use crate::verdicts::Verdicts;

/// A cube has three lines for each cell of a layer, and its checker lists them with their sums.
/// This allows 200 bytes a line: 64 for the two, and the rest for the lists to grow and be sorted.
const BYTES_PER_LAYER_CELL: usize = 3 * 200;

/// How one kind of input is read and judged.
#[derive(Clone, Copy)]
struct Checker {
    properties: &'static [Property],
    required_by_default: &'static [Property],
    judge: fn(&mut dyn Read, &mut Verdicts) -> Outcome<Notes>,
}

/// What the reader has to say of the text that it left out.
type Notes = Vec<String>;

const SQUARES: Checker = Checker {
    properties: Property::OF_SQUARES,
    required_by_default: &[Property::Magic, Property::Normal],
    judge: squares,
};
const LATIN_SQUARES: Checker = Checker {
    properties: Property::OF_LATIN_SQUARES,
    required_by_default: &[Property::Latin],
    judge: latin,
};
const KINDS: [(&str, Checker); 4] = [
    ("square", SQUARES),
    ("cube", Checker { properties: Property::OF_CUBES, judge: cube, ..SQUARES }),
    ("circle", Checker { properties: Property::OF_CIRCLES, judge: circle, ..SQUARES }),
    ("latin", LATIN_SQUARES),
];

impl Checker {
    /// The property of this kind that has this `name`.
    fn property(self, name: &str) -> Outcome<Property> {
        name.parse().ok().filter(|found| self.properties.contains(found)).ok_or_else(|| {
            let names: Vec<String> = self.properties.iter().map(Property::to_string).collect();
            unknown("property", name, &names.join(", "))
        })
    }
}

pub fn run(mut args: Args) -> Outcome {
    let checker = args.keyword(&KINDS).unwrap_or(SQUARES);
    let required = match args.option("is") {
        Some(names) => names.split(',').map(|name| checker.property(name.trim())).collect(),
        None => Ok(checker.required_by_default.to_vec()),
    }?;
    let formats = [("text", Format::Text), ("json", Format::Json)];
    let as_json = args.option_among("format", &formats)? == Some(Format::Json);
    let input = open(args.operand(), "square, cube, circle and latin")?;
    args.finish("check")?;

    let progress =
        Progress::start(input.is_typed, |bytes| format!("checking, {} MiB read", bytes >> 20));
    let mut source = progress.meter(input.source);
    let mut verdicts = Verdicts::new(required, as_json, progress);
    let notes = (checker.judge)(&mut source, &mut verdicts)?;
    verdicts.finish(&notes)
}

fn squares(source: &mut dyn Read, verdicts: &mut Verdicts) -> Outcome<Notes> {
    let mut squares = text::read_squares(source);
    while let Some(grid) = squares.next().transpose().map_err(|it| other_kind(it, Kind::Square))? {
        ensure_room(grid.cells().len() / 4)?;
        let gaps = squares.left_out_columns().then_some(hints::EMPTY_COLUMNS);
        verdicts.add(&check::square(&grid), || hints::framing(&grid, Some).or(gaps))?;
    }
    Ok(Vec::from_iter(squares.note()))
}

fn cube(source: &mut dyn Read, verdicts: &mut Verdicts) -> Outcome<Notes> {
    let Noted { value: layers, notes, .. } =
        text::read_cube_noted(source).map_err(|it| other_kind(it, Kind::Cube))?;
    ensure_room(layers.len().pow(2) * BYTES_PER_LAYER_CELL)?;
    verdicts.add(&check::cube(&layers)?, || None)?;
    Ok(notes)
}

fn circle(source: &mut dyn Read, verdicts: &mut Verdicts) -> Outcome<Notes> {
    let Noted { value: circle, notes, .. } =
        text::read_circle_noted(source).map_err(|it| other_kind(it, Kind::Circle))?;
    ensure_room(circle.rings().iter().map(Vec::len).sum::<usize>() / 4)?;
    verdicts.add(&check::circle(&circle), || None)?;
    Ok(notes)
}

fn latin(source: &mut dyn Read, verdicts: &mut Verdicts) -> Outcome<Notes> {
    let mut reader = text::read_latin_squares(source);
    let mut squares = iter::from_fn(|| {
        let square = reader.next()?.map_err(|it| other_kind(it, Kind::Latin));
        let gaps = reader.left_out_columns().then_some(hints::EMPTY_COLUMNS);
        Some(square.map(|grid| (grid, gaps)))
    });
    let first_few: Vec<_> = squares.by_ref().take(3).collect::<Outcome<_>>()?;
    if let [(first, _), (second, _)] = &first_few[..] {
        ensure_room((first.cells().len() + second.cells().len()) * 5)?;
        for (report, (grid, gaps)) in check::latin_pair(first, second).iter().zip(&first_few) {
            verdicts.add(report, || latin_hint(grid, report).or(*gaps))?;
        }
        return Ok(Vec::from_iter(reader.note()));
    }
    if verdicts.requires(Property::Orthogonal) {
        let found = if first_few.len() == 1 { "one" } else { "more" };
        return Err(Failure::usage(format!(
            "`orthogonal` needs exactly two squares, but the input has {found}"
        )));
    }
    for square in first_few.into_iter().map(Ok).chain(squares) {
        let (grid, gaps) = square?;
        ensure_room(grid.cells().len() * 5)?;
        let report = check::latin(&grid);
        verdicts.add(&report, || latin_hint(&grid, &report).or(gaps))?;
    }
    Ok(Vec::from_iter(reader.note()))
}

/// The first row and column of a sound Latin square often count up, and are no labels for that.
fn latin_hint(grid: &Grid<Symbol>, report: &Report) -> Option<&'static str> {
    let number = |symbol| if let Symbol::Number(number) = symbol { Some(number) } else { None };
    hints::framing(grid, number).filter(|_| !report.holds(Property::Latin))
}

/// The checkers would abort if they found no memory for their tables, so it is asked for first:
/// `bytes` for those that grow with the cells, and a fixed amount for those of the lines.
fn ensure_room(bytes: usize) -> Outcome {
    const SMALL: usize = 1 << 16;
    const FOR_LINES: usize = 8 << 20;
    let mut room = Vec::<u8>::new();
    if bytes > SMALL && black_box(&mut room).try_reserve_exact(bytes + FOR_LINES).is_err() {
        return Err(Failure::usage("there is not enough memory to check the grid"));
    }
    Ok(())
}
