//! Writes the SVG elements of the pictures. They hold only numbers and fixed words.

/// A point, as (x, y).
pub type Point = (f64, f64);

pub const INK: &str = "#1f2933";
pub const ACCENT: &str = "#b4441c";
pub const RULE: &str = "#7b8794";
pub const PLAIN: &str = "#f5f7fa";
pub const HIGHLIGHT: &str = "#fde8d7";
pub const FONT_SIZE: f64 = 18.0;
pub const GAP: f64 = 24.0;

/// The font is the viewer's, so these allow for a wide one.
const DIGIT_WIDTH: f64 = 0.65 * FONT_SIZE;
pub const LETTER_WIDTH: f64 = 0.55 * FONT_SIZE;

const ARROWHEAD: f64 = 9.0;

/// The side of a box that holds `characters` digits with room to spare.
pub fn room_for(characters: usize) -> f64 {
    (characters as f64 * DIGIT_WIDTH + 18.0).max(44.0).round()
}

pub fn text_width(text: &str) -> f64 {
    let width = |c: char| if c.is_ascii_digit() { DIGIT_WIDTH } else { LETTER_WIDTH };
    text.chars().map(width).sum::<f64>().ceil()
}

/// A pale colour for symbol number `symbol`. The golden angle keeps neighbours far apart.
pub fn colour(symbol: i64, strength: f64) -> String {
    let hue = (symbol as f64 * 137.508).to_radians();
    let channel = |phase: f64| (255.0 - strength * (1.0 + (hue - phase.to_radians()).cos())) as u8;
    format!("#{:02x}{:02x}{:02x}", channel(0.0), channel(120.0), channel(240.0))
}

/// Elements within a box whose top left corner is the origin.
pub struct Drawing {
    pub size: Point,
    elements: String,
}

impl Drawing {
    pub fn new(size: Point) -> Self {
        Self { size, elements: String::new() }
    }

    fn add(&mut self, element: String) {
        self.elements += &element;
        self.elements.push('\n');
    }

    pub fn square(&mut self, corner: Point, side: f64, fill: &str) {
        self.rect(corner, side, &format!(r#"fill="{fill}" stroke="{RULE}""#));
    }

    /// A heavy outline, to set a square apart from the cells round it.
    pub fn frame(&mut self, corner: Point, side: f64) {
        self.rect(corner, side, &format!(r#"fill="none" stroke="{INK}" stroke-width="3""#));
    }

    fn rect(&mut self, (x, y): Point, side: f64, style: &str) {
        self.add(format!(r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" {style}/>"#));
    }

    pub fn disc(&mut self, (x, y): Point, radius: f64, fill: &str) {
        self.add(format!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{fill}" stroke="{RULE}"/>"#
        ));
    }

    pub fn line(&mut self, from: Point, to: Point) {
        self.path(&[from, to], &format!(r#"stroke="{RULE}""#));
    }

    pub fn arrow(&mut self, from: Point, to: Point, colour: &str) {
        self.arrow_with(from, to, colour, "");
    }

    pub fn dashed_arrow(&mut self, from: Point, to: Point, colour: &str) {
        self.arrow_with(from, to, colour, r#" stroke-dasharray="4 3""#);
    }

    /// The head is a plain triangle, since not every slide program draws markers.
    fn arrow_with(&mut self, from: Point, tip: Point, colour: &str, dashes: &str) {
        let backwards = (from.1 - tip.1).atan2(from.0 - tip.0);
        let behind_tip = |turn: f64, distance: f64| {
            let (sin, cos) = (backwards + turn).sin_cos();
            (tip.0 + distance * cos, tip.1 + distance * sin)
        };
        let shaft = [from, behind_tip(0.0, ARROWHEAD / 2.0)];
        let head = [behind_tip(0.45, ARROWHEAD), tip, behind_tip(-0.45, ARROWHEAD)];
        self.path(&shaft, &format!(r#"stroke="{colour}" stroke-width="2"{dashes}"#));
        self.path(&head, &format!(r#"fill="{colour}""#));
    }

    fn path(&mut self, points: &[Point], style: &str) {
        let points: Vec<String> = points.iter().map(|(x, y)| format!("{x:.1} {y:.1}")).collect();
        self.add(format!(r#"<path d="M{}" {style}/>"#, points.join("L")));
    }

    /// Text centred on a point.
    pub fn label(&mut self, middle: Point, text: &str, fill: &str) {
        self.text(middle, text, &format!(r#"fill="{fill}""#));
    }

    /// Text that starts at a point.
    pub fn start_of_text(&mut self, start: Point, text: &str, fill: &str) {
        self.text(start, text, &format!(r#"fill="{fill}" text-anchor="start""#));
    }

    /// The baseline is lowered here, as slide programs ignore `dominant-baseline`.
    fn text(&mut self, (x, y): Point, text: &str, style: &str) {
        let y = y + FONT_SIZE * 0.35;
        self.add(format!(r#"<text x="{x:.1}" y="{y:.1}" {style}>{text}</text>"#));
    }

    pub fn place(&mut self, (x, y): Point, part: &Self) {
        self.add(format!("<g transform=\"translate({x} {y})\">\n{}</g>", part.elements));
    }

    pub fn document(&self, title: &str) -> String {
        let (width, height) = self.size;
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" font-family=\"sans-serif\" \
             font-size=\"{FONT_SIZE}\" text-anchor=\"middle\">\n<title>{title}</title>\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"white\"/>\n{}</svg>\n",
            self.elements
        )
    }
}
