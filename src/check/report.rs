//! Holds what a checker found, and prints it as text or JSON.

use std::fmt;

use super::{Property, Verdict};
use crate::Shape;
use crate::parts::words::json_string;

/// The verdict on every property of one object. It prints as a short table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    shape: Shape,
    /// `None` where there is no such number, as when the lines have different sums.
    measures: Vec<(Measure, Option<i128>)>,
    verdicts: Vec<(Property, Verdict)>,
}

/// A number that a report states beside its verdicts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Measure {
    Sum,
    Degree,
    Product,
    DiameterSum,
    RadiusSum,
}

impl Measure {
    /// Its key in JSON, and its name in the text.
    fn names(self, shape: Shape) -> (&'static str, &'static str) {
        match (self, shape) {
            (Self::Sum, Shape::Circle { .. }) => ("sum", "ring sum"),
            (Self::Sum, _) => ("sum", "sum"),
            (Self::Degree, _) => ("degree", "multimagic degree"),
            (Self::Product, _) => ("product", "product"),
            (Self::DiameterSum, _) => ("diameter_sum", "diameter sum"),
            (Self::RadiusSum, _) => ("radius_sum", "radius sum"),
        }
    }
}

impl Report {
    pub(super) fn new(shape: Shape) -> Self {
        Self { shape, measures: Vec::new(), verdicts: Vec::new() }
    }

    /// Adds a verdict. Whatever else it found is dropped.
    pub(super) fn judging<T>(mut self, property: Property, verdict: Verdict<T>) -> Self {
        self.verdicts.push((property, verdict.map(drop)));
        self
    }

    pub(super) fn stating(mut self, measure: Measure, value: Option<i128>) -> Self {
        self.measures.push((measure, value));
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
        self.measure(Measure::Sum)
    }

    /// The highest power, up to 10, to which a square is magic: 2 if it is bimagic, 0 if it is
    /// not magic or not a square.
    pub fn degree(&self) -> u32 {
        self.measure(Measure::Degree).unwrap_or(0) as u32
    }

    pub(crate) fn measure(&self, wanted: Measure) -> Option<i128> {
        let (_, value) = self.measures.iter().find(|(measure, _)| *measure == wanted)?;
        *value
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
        for (measure, value) in &self.measures {
            let value = value.map_or("null".into(), |value| value.to_string());
            let (key, _) = measure.names(self.shape);
            json += &format!(r#", "{key}": {value}"#);
        }
        let (mut properties, mut witnesses) = (Vec::new(), Vec::new());
        for (property, verdict) in &self.verdicts {
            properties.push(format!(r#""{property}": {}"#, verdict.is_ok()));
            if let Err(witness) = verdict {
                // A witness may hold the caller's symbols, which may hold anything.
                witnesses.push(format!(r#""{property}": {}"#, json_string(witness)));
            }
        }
        let (properties, witnesses) = (properties.join(", "), witnesses.join(", "));
        format!(r#"{json}, "properties": {{{properties}}}, "witnesses": {{{witnesses}}}}}"#)
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.shape)?;
        for (measure, value) in &self.measures {
            // Degree 1 would only repeat that the square is magic.
            if let Some(value) = value.filter(|&it| *measure != Measure::Degree || it >= 2) {
                let (_, name) = measure.names(self.shape);
                write!(f, ", {name} {value}")?;
            }
        }
        self.verdicts.iter().try_for_each(|(property, verdict)| match verdict {
            Ok(()) => write!(f, "\n  {property:15} yes"),
            Err(witness) => write!(f, "\n  {property:15} no   {witness}"),
        })
    }
}
