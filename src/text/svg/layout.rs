//! Makes larger drawings out of smaller ones.

use super::drawing::{Drawing, GAP, LETTER_WIDTH, Point, text_width};
use crate::parts::words::wrapped;

impl Drawing {
    /// Centred lines of `text`, at least `width` wide. Only a word that cannot fit widens it.
    pub fn paragraph(text: &str, width: f64, fill: &str) -> Self {
        let lines = wrapped(text, (width / LETTER_WIDTH) as usize);
        let width = lines.iter().map(|line| text_width(line)).fold(width, f64::max);
        let mut paragraph = Self::new((width, lines.len() as f64 * GAP));
        for (index, line) in lines.iter().enumerate() {
            paragraph.label((width / 2.0, (index as f64 + 0.5) * GAP), line, fill);
        }
        paragraph
    }

    /// One above another, centred.
    pub fn stacked(parts: &[Self]) -> Self {
        let (width, _) = largest(parts);
        let (mut stack, mut top) = (Self::new((width, 0.0)), 0.0);
        for part in parts {
            stack.place(((width - part.size.0) / 2.0, top), part);
            stack.size.1 = top + part.size.1;
            top = stack.size.1 + GAP / 2.0;
        }
        stack
    }

    /// One beside another, level at the top.
    pub fn in_a_row(parts: &[Self], gap: f64) -> Self {
        let (_, height) = largest(parts);
        let (mut row, mut left) = (Self::new((0.0, height)), 0.0);
        for part in parts {
            row.place((left, 0.0), part);
            row.size.0 = left + part.size.0;
            left = row.size.0 + gap;
        }
        row
    }

    /// In rows and columns. More than five wrap, to keep about the proportions of a slide.
    pub fn tiled(parts: &[Self], margin: f64) -> Self {
        let count = parts.len().max(1);
        let across = if count <= 5 { count } else { (2 * count).isqrt() };
        let (width, height) = largest(parts);
        let corner = |column: usize, row: usize| {
            (margin + column as f64 * (width + GAP), margin + row as f64 * (height + GAP))
        };
        let beyond = corner(across, count.div_ceil(across));
        let mut sheet = Self::new((beyond.0 - GAP + margin, beyond.1 - GAP + margin));
        for (index, part) in parts.iter().enumerate() {
            sheet.place(corner(index % across, index / across), part);
        }
        sheet
    }

    pub fn with_margin(self, margin: f64) -> Self {
        Self::tiled(&[self], margin)
    }

    pub fn at_top_of(mut self, height: f64) -> Self {
        self.size.1 = height;
        self
    }

    pub fn in_middle_of(self, height: f64) -> Self {
        let mut taller = Self::new((self.size.0, height));
        taller.place((0.0, (height - self.size.1) / 2.0), &self);
        taller
    }
}

/// The greatest width and the greatest height.
pub fn largest(parts: &[Drawing]) -> Point {
    let sizes = parts.iter().map(|part| part.size);
    sizes.fold((0.0, 0.0), |largest, size| (size.0.max(largest.0), size.1.max(largest.1)))
}
