//! What a checker found, for people and for programs.

use std::fmt;

use super::{Property, Verdict};
use crate::Shape;

/// The verdict on every property of one object. It prints as a short table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    shape: Shape,
    /// Sums and the like, under their JSON keys; `None` where there is no such number.
    figures: Vec<(&'static str, Option<i128>)>,
    verdicts: Vec<(Property, Verdict)>,
}

impl Report {
    /// A report with one verdict for each of `properties`, in their order.
    pub(super) fn new(
        shape: Shape,
        properties: &[Property],
        verdicts: impl IntoIterator<Item = Verdict>,
    ) -> Self {
        let verdicts = properties.iter().copied().zip(verdicts).collect();
        Self { shape, figures: Vec::new(), verdicts }
    }

    pub(super) fn with(mut self, name: &'static str, figure: Option<i128>) -> Self {
        self.figures.push((name, figure));
        self
    }

    /// The shape that was judged.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// Whether `property` holds. One that was not judged, being of another kind, does not.
    pub fn holds(&self, property: Property) -> bool {
        self.verdicts.contains(&(property, Ok(())))
    }

    /// Why `property` fails, if it was judged and does. Places count from 1.
    pub fn witness(&self, property: Property) -> Option<&str> {
        let (_, verdict) = self.verdicts.iter().find(|(judged, _)| *judged == property)?;
        verdict.as_ref().err().map(String::as_str)
    }

    /// The sum of the rows, columns and pillars, or of a circle's rings, if they have one.
    pub fn sum(&self) -> Option<i128> {
        self.figure("sum")
    }

    /// The highest power, up to 10, to which a square is magic: 2 if it is bimagic, 0 if it is
    /// not magic or not a square.
    pub fn degree(&self) -> u32 {
        self.figure("degree").unwrap_or(0) as u32
    }

    fn figure(&self, name: &str) -> Option<i128> {
        self.figures.iter().find(|(known, _)| *known == name)?.1
    }

    /// The report as one line of JSON:
    /// `{"kind": …, "order": …, "sum": …, "properties": {NAME: bool}, "witnesses": {NAME: text}}`.
    ///
    /// A square adds `degree` and `product` (null past 127 bits). A circle has `rings` and `radii`
    /// for `order`, and adds `diameter_sum` and `radius_sum`. A figure that does not exist is null.
    pub fn to_json(&self) -> String {
        let [_, rows, columns] = self.shape.dimensions();
        let mut json = match self.shape {
            Shape::Circle { .. } => {
                format!(r#"{{"kind": "circle", "rings": {rows}, "radii": {columns}"#)
            }
            Shape::Cube(_) => format!(r#"{{"kind": "cube", "order": {rows}"#),
            Shape::Square(_) => format!(r#"{{"kind": "square", "order": {rows}"#),
            Shape::Latin(_) | Shape::Pair(_) => format!(r#"{{"kind": "latin", "order": {rows}"#),
        };
        for (name, figure) in &self.figures {
            json += &format!(r#", "{name}": {}"#, figure.map_or("null".into(), |x| x.to_string()));
        }
        let (mut properties, mut witnesses) = (Vec::new(), Vec::new());
        for (property, verdict) in &self.verdicts {
            properties.push(format!(r#""{}": {}"#, property.name(), verdict.is_ok()));
            if let Err(witness) = verdict {
                witnesses.push(format!(r#""{}": "{}""#, property.name(), escape(witness)));
            }
        }
        let (properties, witnesses) = (properties.join(", "), witnesses.join(", "));
        format!(r#"{json}, "properties": {{{properties}}}, "witnesses": {{{witnesses}}}}}"#)
    }
}

/// A witness may hold the caller's symbols, which may hold anything.
fn escape(text: &str) -> String {
    let escaped = |c: char| match c {
        '"' | '\\' | ..' ' => format!("\\u{:04x}", c as u32),
        _ => c.to_string(),
    };
    text.chars().map(escaped).collect()
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.shape)?;
        for (name, figure) in &self.figures {
            match (*name, self.shape, figure) {
                (_, _, None) => {}
                ("sum", Shape::Circle { .. }, Some(sum)) => write!(f, ", ring sum {sum}")?,
                ("degree", _, Some(degree)) => write!(f, ", magic to degree {degree}")?,
                (_, _, Some(figure)) => write!(f, ", {} {figure}", name.replace('_', " "))?,
            }
        }
        self.verdicts.iter().try_for_each(|(property, verdict)| match verdict {
            Ok(()) => write!(f, "\n  {:15} yes", property.name()),
            Err(witness) => write!(f, "\n  {:15} no   {witness}", property.name()),
        })
    }
}
