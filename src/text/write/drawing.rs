//! The few SVG elements that the pictures are made of. Only numbers and fixed words go into them.

/// A point, as (x, y).
pub type Point = (f64, f64);

pub const INK: &str = "#1f2933";
pub const ACCENT: &str = "#b4441c";
pub const RULE: &str = "#7b8794";
pub const FONT_SIZE: f64 = 18.0;

/// The side of a box that holds `characters` digits with room to spare.
pub fn room_for(characters: usize) -> f64 {
    (characters as f64 * FONT_SIZE * 0.65 + 18.0).max(44.0).round()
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

    pub fn square(&mut self, (x, y): Point, side: f64, fill: &str) {
        self.add(format!(r#"<rect x="{x}" y="{y}" width="{side}" height="{side}" fill="{fill}" stroke="{RULE}"/>"#));
    }

    pub fn disc(&mut self, (x, y): Point, radius: f64, fill: &str) {
        self.add(format!(
            r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" fill="{fill}" stroke="{RULE}"/>"#
        ));
    }

    pub fn line(&mut self, (x1, y1): Point, (x2, y2): Point) {
        self.add(format!(r#"<path d="M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}" stroke="{RULE}"/>"#));
    }

    /// Text centred on a point. The baseline is lowered here, as slide programs ignore
    /// `dominant-baseline`.
    pub fn label(&mut self, (x, y): Point, text: &str, fill: &str) {
        let y = y + FONT_SIZE * 0.35;
        self.add(format!(r#"<text x="{x:.1}" y="{y:.1}" fill="{fill}">{text}</text>"#));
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
