//! Our SVG's text as outlines of the built-in font, so that a picture is the same on any machine.

use std::error::Error;

use resvg::usvg::roxmltree::Document;
use ttf_parser::{Face, OutlineBuilder};

use crate::look::{BOLD, REGULAR};

pub fn outlined(svg: &str) -> Result<String, Box<dyn Error>> {
    let (document, faces) = (Document::parse(svg)?, [Face::parse(REGULAR, 0)?, Face::parse(BOLD, 0)?]);
    let (mut outlined, mut copied) = (String::new(), 0);
    for text in document.descendants().filter(|node| node.has_tag_name("text")) {
        let (face, mut pen) = (&faces[usize::from(text.has_attribute("font-weight"))], Pen::default());
        for glyph in text.text().unwrap_or_default().chars().map(|letter| face.glyph_index(letter).unwrap_or_default())
        {
            face.outline_glyph(glyph, &mut pen);
            pen.left += f32::from(face.glyph_hor_advance(glyph).unwrap_or(0));
        }
        let [x, y, size, fill] = ["x", "y", "font-size", "fill"].map(|name| text.attribute(name).unwrap_or_default());
        let scale = size.parse::<f32>()? / f32::from(face.units_per_em());
        let start = if text.has_attribute("text-anchor") { -pen.left / 2.0 } else { 0.0 };
        let place = format!("translate({x} {y}) scale({scale} -{scale}) translate({start})");
        outlined += &svg[copied..text.range().start];
        outlined += &format!(r#"<path transform="{place}" fill="{fill}" d="{}"/>"#, pen.path);
        copied = text.range().end;
    }
    Ok(outlined + &svg[copied..])
}

#[derive(Default)]
struct Pen {
    path: String,
    /// Where the present letter begins.
    left: f32,
}

impl Pen {
    fn draw(&mut self, command: char, points: &[(f32, f32)]) {
        self.path.push(command);
        self.path.extend(points.iter().map(|(x, y)| format!("{} {y} ", self.left + x)));
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.draw('M', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.draw('L', &[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.draw('Q', &[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.draw('C', &[(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {
        self.draw('Z', &[]);
    }
}
