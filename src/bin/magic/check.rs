//! `magic check`.

use std::hint::black_box;
use std::io::{self, IsTerminal, Read};
use std::iter;

use magic_squares::Grid;
use magic_squares::check::{self, Property, Report};
use magic_squares::text::{self, Symbol};

use crate::args::{Args, choose};
use crate::failure::{Failure, Outcome, Status};
use crate::hints;
use crate::progress::Progress;
use crate::streams::{open, print};

/// Reports wait in batches of this many, more than a cube has layers: the end of the input can
/// show that it was misread, and then no verdict should be out.
const BATCH: usize = 1000;

/// The properties of a kind, those required by default, and how to read and judge it.
type Kind = (&'static [Property], &'static str, fn(&mut dyn Read, &mut Verdicts) -> Outcome);

const KINDS: [(&str, Kind); 4] = [
    ("square", (Property::OF_SQUARES, "magic,normal", squares)),
    ("cube", (Property::OF_CUBES, "magic,normal", cube)),
    ("circle", (Property::OF_CIRCLES, "magic,normal", circle)),
    ("latin", (Property::OF_LATIN_SQUARES, "latin", latin)),
];

pub fn run(mut args: Args) -> Outcome {
    let (properties, default, judge) = args.keyword(&KINDS).unwrap_or(KINDS[0].1);
    let names: Vec<_> = properties.iter().map(|&property| (property.name(), property)).collect();
    let required = args.option("is").unwrap_or(default.into());
    let required = required
        .split(',')
        .map(|name| choose("property", name.trim(), &names))
        .collect::<Outcome<_>>()?;
    let as_json = args.option_among("format", &[("text", false), ("json", true)])?.unwrap_or(false);
    let input = open(args.operand(), "square, cube, circle and latin")?;
    args.finish("check")?;

    let progress =
        Progress::start(input.is_typed, |bytes| format!("checking, {} MiB read", bytes >> 20));
    let mut source = progress.meter(input.source);
    let mut verdicts =
        Verdicts { required, as_json, progress, waiting: String::new(), count: 0, failure: None };
    judge(&mut source, &mut verdicts)?;
    verdicts.finish()
}

fn squares(source: &mut dyn Read, verdicts: &mut Verdicts) -> Outcome {
    let mut squares = text::read_squares(source);
    while let Some(grid) = squares.next().transpose().map_err(hints::other_kind)? {
        ensure_room(grid.cells().len() / 4)?;
        let gaps = squares.left_out_columns().then_some(hints::EMPTY_COLUMNS);
        verdicts.add(&check::square(&grid), || hints::framing(&grid, Some).or(gaps))?;
    }
    Ok(())
}

fn cube(source: &mut dyn Read, verdicts: &mut Verdicts) -> Outcome {
    let layers = text::read_cube(source).map_err(hints::other_kind)?;
    ensure_room(layers.len().pow(2) * 600)?;
    verdicts.add(&check::cube(&layers)?, || None)
}

fn circle(source: &mut dyn Read, verdicts: &mut Verdicts) -> Outcome {
    let circle = text::read_circle(source).map_err(hints::other_kind)?;
    ensure_room(circle.rings().iter().map(Vec::len).sum::<usize>() / 4)?;
    verdicts.add(&check::circle(&circle), || None)
}

fn latin(source: &mut dyn Read, verdicts: &mut Verdicts) -> Outcome {
    let mut reader = text::read_latin_squares(source);
    let mut squares = iter::from_fn(|| {
        let square = reader.next()?.map_err(hints::other_kind);
        let gaps = reader.left_out_columns().then_some(hints::EMPTY_COLUMNS);
        Some(square.map(|grid| (grid, gaps)))
    });
    let first_few: Vec<_> = squares.by_ref().take(3).collect::<Outcome<_>>()?;
    if let [(first, _), (second, _)] = &first_few[..] {
        ensure_room((first.cells().len() + second.cells().len()) * 5)?;
        for (report, (grid, gaps)) in check::latin_pair(first, second).iter().zip(&first_few) {
            verdicts.add(report, || latin_hint(grid, report).or(*gaps))?;
        }
        return Ok(());
    }
    if verdicts.required.contains(&Property::Orthogonal) {
        let found = if first_few.len() == 1 { "one" } else { "more" };
        return Err(Failure::usage(format!(
            "`orthogonal` is about exactly two squares, and the input has {found}"
        )));
    }
    for square in first_few.into_iter().map(Ok).chain(squares) {
        let (grid, gaps) = square?;
        ensure_room(grid.cells().len() * 5)?;
        let report = check::latin(&grid);
        verdicts.add(&report, || latin_hint(&grid, &report).or(gaps))?;
    }
    Ok(())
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

struct Verdicts {
    required: Vec<Property>,
    as_json: bool,
    progress: Progress,
    waiting: String,
    count: usize,
    /// The first report, counted from 1, in which a required property fails, and a hint at why.
    failure: Option<(usize, Property, Option<&'static str>)>,
}

impl Verdicts {
    /// `hint` says how the grid may have been misunderstood.
    fn add(&mut self, report: &Report, hint: impl FnOnce() -> Option<&'static str>) -> Outcome {
        self.count += 1;
        let failed = self.required.iter().find(|&&property| !report.holds(property));
        self.failure =
            self.failure.or_else(|| failed.map(|&property| (self.count, property, hint())));
        self.waiting += &match (self.as_json, self.count) {
            (true, _) => report.to_json() + "\n",
            (false, 1) => format!("{report}\n"),
            (false, _) => format!("\n{report}\n"),
        };
        if self.count.is_multiple_of(BATCH) {
            if io::stdout().is_terminal() {
                self.progress.stop();
            }
            print(&std::mem::take(&mut self.waiting))?;
        }
        Ok(())
    }

    fn finish(mut self) -> Outcome {
        self.progress.stop();
        print(&self.waiting)?;
        let Some((number, property, hint)) = self.failure else { return Ok(()) };
        // Among many reports, the status alone would not say where to look.
        let message = match self.count {
            1 => String::new(),
            count => format!("`{}` fails first in square {number} of {count}", property.name()),
        };
        Err(hint.into_iter().fold(Failure { status: Status::No, message }, Failure::and))
    }
}
