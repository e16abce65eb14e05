//! `magic square`, `cube`, `circle` and `latin` build a figure and print it.

use std::io::{self, IsTerminal};

use magic_squares::text::{self, Format};
use magic_squares::{Circle, Figure, Result, Square, circle, cube, latin, square};

use crate::args::{Args, integer};
use crate::failure::{Failure, Outcome};
use crate::progress::Progress;
use crate::quote::quote;
use crate::streams::stream;

#[derive(Clone, Copy)]
enum Method {
    Classic(fn(usize) -> Result<Square>),
    Walk,
    Superposition,
    /// It builds a special kind of square, and has no stages to explain.
    Special(fn(usize) -> Result<Square>),
}

/// `right-upper` and `diamond` are what HDU 1998 and HDU 2183 call their methods.
const METHODS: [(&str, Method); 14] = [
    ("siamese", Method::Classic(square::siamese)),
    ("right-upper", Method::Classic(square::siamese)),
    ("bachet", Method::Classic(square::bachet)),
    ("diamond", Method::Classic(square::bachet)),
    ("walk", Method::Walk),
    ("superposition", Method::Superposition),
    ("diagonal", Method::Classic(square::diagonal)),
    ("off-diagonal", Method::Classic(square::off_diagonal)),
    ("strachey", Method::Classic(square::strachey)),
    ("bordered", Method::Classic(square::bordered)),
    ("pandiagonal", Method::Special(square::pandiagonal)),
    ("heterosquare", Method::Special(square::heterosquare)),
    ("bimagic", Method::Special(square::bimagic)),
    ("multiplicative", Method::Special(square::multiplicative)),
];

/// The options that belong to one method, and that method.
const OWNED_OPTIONS: [(&str, &str); 3] =
    [("step", "walk"), ("shift", "superposition"), ("first-rows", "superposition")];

pub fn square(mut args: Args) -> Outcome {
    let (order, format) = (args.size("the order")?, args.format()?);
    let method = args.option_among("method", &METHODS)?.unwrap_or(Method::Classic(square::magic));
    let explain = args.flag("explain");
    let built = match method {
        Method::Special(_) if explain => return Err(no_stages()),
        Method::Classic(build) | Method::Special(build) => build(order),
        Method::Walk => square::walk(order, args.integer("step")?.unwrap_or(1)),
        Method::Superposition => superposition(order, &mut args)?,
    };
    if let Some((option, owner)) = OWNED_OPTIONS.iter().find(|(option, _)| args.flag(option)) {
        return Err(Failure::usage(format!("--{option} applies only to --method {owner}")));
    }
    args.finish("square")?;
    // Only now, so that a fault in the arguments comes before whatever the construction says.
    let square = built?;
    if explain {
        return Ok(stream(|output| text::explain(&square, format, output))?);
    }
    show(&square, format)
}

fn no_stages() -> Failure {
    let classic = METHODS.iter().filter(|(_, method)| !matches!(method, Method::Special(_)));
    let names: Vec<&str> = classic.map(|&(name, _)| name).collect();
    Failure::usage(format!("--explain works only with these methods: {}", names.join(", ")))
}

/// The outer error is in the arguments, and the inner one is the construction's.
fn superposition(order: usize, args: &mut Args) -> Outcome<Result<Square>> {
    let list = |what: &str, text: &str| {
        text.split(',').map(|number| integer(what, number)).collect::<Outcome<Vec<i64>>>()
    };
    let malformed = |what: &str, form: &str, text: &str| {
        Failure::usage(format!("{what} must have the form {form}, not {}", quote(text)))
    };

    let shift = args.option("shift").unwrap_or("1,1".into());
    let [left, right] = list("--shift", &shift)?[..] else {
        return Err(malformed("--shift", "X,Y", &shift));
    };
    let Some(rows) = args.option("first-rows") else {
        return Ok(square::superposition(order, (left, right), None));
    };
    let (a, b) =
        rows.split_once(':').ok_or_else(|| malformed("--first-rows", "1,3,2:2,1,3", &rows))?;
    Ok(square::superposition(
        order,
        (left, right),
        Some([&list("--first-rows", a)?, &list("--first-rows", b)?]),
    ))
}

pub fn cube(mut args: Args) -> Outcome {
    let (order, format) = (args.size("the order")?, args.format()?);
    let build = if args.flag("perfect") { cube::perfect } else { cube::magic };
    args.finish("cube")?;
    show(&build(order)?, format)
}

pub fn circle(mut args: Args) -> Outcome {
    type Build = fn(usize, usize, Option<i64>) -> Result<Circle>;
    let kinds: [(&str, Build); 2] = [("diameters", circle::diameters), ("radii", circle::radii)];
    let (rings, radii) = (args.size("the number of rings")?, args.size("the number of radii")?);
    let build = args.option_among("equal", &kinds)?.unwrap_or(circle::diameters);
    let (centre, format) = (args.integer("centre")?, args.format()?);
    args.finish("circle")?;
    show(&build(rings, radii, centre)?, format)
}

/// What a Latin square may be asked to be besides.
#[derive(Clone, Copy)]
enum Latin {
    Diagonal,
    Orthogonal,
}

pub fn latin(mut args: Args) -> Outcome {
    let (order, format) = (args.size("the order")?, args.format()?);
    let kind = args.either([("diagonal", Latin::Diagonal), ("orthogonal", Latin::Orthogonal)])?;
    args.finish("latin")?;
    match kind {
        None => show(&latin::cyclic(order)?, format),
        Some(Latin::Diagonal) => show(&latin::diagonal(order)?, format),
        Some(Latin::Orthogonal) => show(&latin::orthogonal(order)?, format),
    }
}

fn show(figure: &impl Figure, format: Format) -> Outcome {
    let progress =
        Progress::start(io::stdout().is_terminal(), |bytes| format!("{} MiB written", bytes >> 20));
    Ok(stream(|output| text::write(figure, format, progress.meter(output)))?)
}
