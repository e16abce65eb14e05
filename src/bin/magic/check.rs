//! `magic check`.

use std::io::{self, IsTerminal, Read};

use magic_squares::check::{self, Property, Report};
use magic_squares::text;

use crate::args::{Args, choose};
use crate::failure::{Failure, Outcome, Status};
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
    text::read_squares(source).try_for_each(|grid| verdicts.add(&check::square(&grid?)))
}

fn cube(source: &mut dyn Read, verdicts: &mut Verdicts) -> Outcome {
    verdicts.add(&check::cube(&text::read_cube(source)?)?)
}

fn circle(source: &mut dyn Read, verdicts: &mut Verdicts) -> Outcome {
    verdicts.add(&check::circle(&text::read_circle(source)?))
}

fn latin(source: &mut dyn Read, verdicts: &mut Verdicts) -> Outcome {
    let mut squares = text::read_latin_squares(source);
    let first_few: Vec<_> = squares.by_ref().take(3).collect::<Result<_, _>>()?;
    if let [first, second] = &first_few[..] {
        return check::latin_pair(first, second).iter().try_for_each(|report| verdicts.add(report));
    }
    if verdicts.required.contains(&Property::Orthogonal) {
        let found = if first_few.len() == 1 { "one" } else { "more" };
        return Err(Failure::usage(format!(
            "`orthogonal` is about exactly two squares, and the input has {found}"
        )));
    }
    first_few
        .into_iter()
        .map(Ok)
        .chain(squares)
        .try_for_each(|grid| verdicts.add(&check::latin(&grid?)))
}

struct Verdicts {
    required: Vec<Property>,
    as_json: bool,
    progress: Progress,
    waiting: String,
    count: usize,
    /// The first report, counted from 1, in which a required property fails.
    failure: Option<(usize, Property)>,
}

impl Verdicts {
    fn add(&mut self, report: &Report) -> Outcome {
        self.count += 1;
        let failed = self.required.iter().find(|&&property| !report.holds(property));
        self.failure = self.failure.or(failed.map(|&property| (self.count, property)));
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
        let Some((number, property)) = self.failure else { return Ok(()) };
        // Among many reports, the status alone would not say where to look.
        let message = match self.count {
            1 => String::new(),
            count => format!("`{}` fails first in square {number} of {count}", property.name()),
        };
        Err(Failure { status: Status::No, message })
    }
}
