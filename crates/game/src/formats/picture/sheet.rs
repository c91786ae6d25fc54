//! A table and its balls, as SVG.

use ghostball_physics::{Ball, Phase, Table, WallKind};
use ghostball_rules::{BallId, Scene, Trajectory, names::shorten};
use glam::{DVec2, dvec2};

use crate::look::{Cloth, DIAMOND_SETBACK, DIAMONDS, Look};

/// Pixels across the picture, at most.
pub const WIDTH: f64 = 1200.0;
pub const INK: &str = r##"fill="#222""##;
const IVORY: &str = "#f6f2e4";
/// Metres from a cushion's nose to its back, and to the outside of the rail.
const CUSHION: f64 = 0.05;
const RAIL: f64 = 0.15;
/// Of one ball's path. One on ice makes thousands.
const MOST_LEGS: usize = 2_000;

pub struct Sheet {
    pub text: String,
    /// The table's coordinates of the top left corner.
    corner: DVec2,
    /// Pixels to a metre.
    pub scale: f64,
    pub size: DVec2,
    /// Whether it spares a printer's ink.
    is_pale: bool,
}

impl Sheet {
    /// With room for the balls' paths.
    pub fn of_table(scene: &Scene, trajectory: &Trajectory) -> Self {
        let trail = |(ball, path): (&Ball, &ghostball_rules::Path)| {
            let points = path.lines(0.0, trajectory.duration).flat_map(|(_, points)| points);
            Vec::from_iter(points.chain([ball.position]).map(|point| (point.truncate(), ball.radius)))
        };
        Self::around(scene, scene.balls.iter().zip(&trajectory.paths).flat_map(trail), false)
    }

    #[cfg(feature = "gui")]
    pub fn for_printing(scene: &Scene) -> Self {
        Self::around(scene, [].into_iter(), true)
    }

    fn around(scene: &Scene, circles: impl Iterator<Item = (DVec2, f64)>, is_pale: bool) -> Self {
        let table = &scene.table;
        let circles = (table.walls.iter().flat_map(|wall| [(wall.from, wall.rounding), (wall.to, wall.rounding)]))
            .chain(table.posts.iter().map(|post| (post.center, post.radius)))
            .chain(table.pockets.iter().map(|pocket| (pocket.center, pocket.radius)))
            .chain(circles);
        let boxes = circles.map(|(centre, radius)| (centre - radius, centre + radius));
        let (least, most) = match table.bed {
            Some(bed) => (DVec2::splat(-RAIL), bed.size + RAIL),
            None => boxes.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or((DVec2::ZERO, DVec2::ONE)),
        };
        let margin = 0.012 * (most - least).max_element();
        let extent = most - least + 2.0 * margin;
        let (corner, scale) = (dvec2(least.x - margin, most.y + margin), WIDTH / extent.max_element());
        let mut sheet = Self { text: String::new(), corner, scale, size: (extent * scale).round(), is_pale };
        sheet.draw_table(table, Cloth::Usual.colour(scene.kind()));
        sheet
    }

    pub fn finish(&self) -> String {
        document(self.size, true, &self.text)
    }

    pub fn place(&self, spot: DVec2) -> DVec2 {
        (spot - self.corner) * dvec2(self.scale, -self.scale)
    }

    pub fn circle(&mut self, centre: DVec2, radius: f64, style: &str) {
        self.text += &disc(self.place(centre), radius * self.scale, style);
    }

    pub fn line(&mut self, spots: impl IntoIterator<Item = DVec2>, style: &str) {
        self.text += &polyline(spots.into_iter().map(|spot| self.place(spot)), &format!(r#"fill="none" {style}"#));
    }

    /// At a pixel, which is on its baseline.
    pub fn write(&mut self, at: DVec2, size: f64, style: &str, words: &str) {
        self.text += &label(at, size, style, words);
    }

    fn rectangle(&mut self, size: DVec2, beyond: f64, rounding: f64, style: &str) {
        let (DVec2 { x, y }, size) = (self.place(dvec2(-beyond, size.y + beyond)), (size + 2.0 * beyond) * self.scale);
        let (DVec2 { x: width, y: height }, rounding) = (size, rounding * self.scale);
        self.text += &format!(
            r#"<rect x="{x:.1}" y="{y:.1}" width="{width:.1}" height="{height:.1}" rx="{rounding:.1}" {style}/>"#
        );
    }

    fn draw_table(&mut self, table: &Table, cloth: [u8; 3]) {
        let [cloth, cushion, wood, marks] = match self.is_pale {
            true => ["#fff", "#ccc", "#eee", "#222"].map(String::from),
            false => [hex(cloth), hex(cloth.map(|part| part / 4 * 3)), "#5c3420".into(), IVORY.into()],
        };
        let fill = |colour: &str| format!(r#"fill="{colour}""#);
        match table.bed {
            Some(bed) => {
                self.rectangle(bed.size, RAIL, 0.07, &fill(&wood));
                self.rectangle(bed.size, CUSHION, 0.0, &fill(&cushion));
                self.rectangle(bed.size, 0.0, 0.0, &fill(&cloth));
                self.draw_diamonds(bed.size, &marks);
            }
            None => self.text += &format!(r#"<rect width="100%" height="{}" {}/>"#, self.size.y, fill(&cloth)),
        }
        for pocket in &table.pockets {
            // Its throat runs from the ends of the two nearest cushions.
            let cushions = table.walls.iter().filter(|wall| wall.kind == WallKind::Cushion);
            let mut ends = Vec::from_iter(cushions.flat_map(|wall| [wall.from, wall.to]));
            ends.sort_by(|a, b| a.distance(pocket.center).total_cmp(&b.distance(pocket.center)));
            if let [a, b, ..] = ends[..]
                && a.distance(pocket.center) < 4.0 * pocket.radius
            {
                let across = (a - b).normalize_or_zero() * 0.9 * pocket.radius;
                self.text += &polyline(
                    [a, pocket.center + across, pocket.center - across, b].map(|spot| self.place(spot)),
                    &fill(&cloth),
                );
            }
            self.circle(pocket.center, pocket.radius, r##"fill="#111""##);
        }
        for wall in table.walls.iter().filter(|wall| wall.kind == WallKind::Plain) {
            let width = (2.0 * wall.rounding * self.scale).max(3.0);
            self.line([wall.from, wall.to], &format!(r##"stroke="#0b3a20" stroke-width="{width:.1}""##));
        }
        table.posts.iter().for_each(|post| self.circle(post.center, post.radius, r##"fill="#b9bec6""##));
    }

    /// With a faint grid between them.
    fn draw_diamonds(&mut self, size: DVec2, colour: &str) {
        for (along, count) in [(DVec2::X, DIAMONDS.x), (DVec2::Y, DIAMONDS.y)] {
            let across = 1.0 - along;
            for start in (1..count as u32).map(|number| along * size * f64::from(number) / count) {
                self.line([start, start + across * size], &format!(r#"stroke="{colour}" opacity="0.14""#));
                for spot in [start - across * DIAMOND_SETBACK, start + across * (size + DIAMOND_SETBACK)] {
                    let corners = [4.0 * along, 7.0 * across, -4.0 * along, -7.0 * across]
                        .map(|corner| self.place(spot) + corner);
                    self.text += &polyline(corners, &format!(r#"class="diamond" fill="{colour}""#));
                }
            }
        }
    }

    /// A path is dashed where its ball slides or flies.
    pub fn draw_shot(&mut self, scene: &Scene, trajectory: &Trajectory) {
        for index in trajectory.movers() {
            let (path, pen) = (&trajectory.paths[index], pen(&scene.ids[index]));
            for (phase, points) in path.lines(0.0, trajectory.duration).take(MOST_LEGS) {
                let dashes = if phase == Phase::Rolling { "" } else { DASHES };
                self.line(points.iter().map(|point| point.truncate()), &format!("{pen}{dashes}"));
            }
            if let Some(end) = trajectory.end(index) {
                self.circle(end.truncate(), scene.balls[index].radius, &format!(r#"fill="none" {pen}"#));
            }
        }
        self.draw_balls(scene);
    }

    pub fn draw_balls(&mut self, scene: &Scene) {
        for (id, own) in scene.ids.iter().zip(&scene.balls) {
            self.text += &ball(self.place(own.position.truncate()), own.radius * self.scale, id);
        }
    }
}

pub const DASHES: &str = r#" stroke-dasharray="5 6""#;

pub fn pen(id: &str) -> String {
    format!(r#"stroke="{}" stroke-width="2""#, hex(Look::of(id).path_colour()))
}

/// One that no game has bears its id.
pub fn ball(centre: DVec2, radius: f64, id: &str) -> String {
    let look = Look::of(id);
    let (colour, is_striped) = (hex(look.colour()), matches!(look, Look::Numbered(9..)));
    let mut text = format!("<g><title>{}</title>", escape(&shorten(id)));
    text += &disc(centre, radius, &format!(r#"fill="{}""#, if is_striped { IVORY } else { &colour }));
    if is_striped {
        let (DVec2 { x, y }, DVec2 { x: right, y: below }) =
            (centre - dvec2(0.8, 0.6) * radius, centre + dvec2(0.8, 0.6) * radius);
        let arc = format!("A{radius:.1} {radius:.1} 0 0 1");
        text += &format!(
            r#"<path d="M{x:.1} {y:.1}H{right:.1}{arc} {right:.1} {below:.1}H{x:.1}{arc} {x:.1} {y:.1}" fill="{colour}"/>"#
        );
    }
    text += &disc(centre, radius, r##"fill="none" stroke="#111" stroke-width="0.8""##);
    let (words, is_light) = match look {
        Look::Numbered(number @ ..9) => {
            text += &disc(centre, 0.58 * radius, &format!(r#"fill="{IVORY}""#));
            (number.to_string(), true)
        }
        Look::Numbered(number) | Look::Valued(_, number) => (number.to_string(), look.is_light()),
        _ if id.parse::<BallId>().is_ok() => return text + "</g>\n",
        _ => (shorten(id), look.is_light()),
    };
    let size = radius * (2.6 / words.chars().count() as f64).min(0.98);
    let style = format!(r#"text-anchor="middle" font-weight="600" fill="{}""#, if is_light { "#111" } else { "#fff" });
    text + &label(centre + DVec2::Y * 0.36 * size, size, &style, &words) + "</g>\n"
}

pub fn disc(DVec2 { x, y }: DVec2, radius: f64, style: &str) -> String {
    format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="{radius:.1}" {style}/>"#)
}

pub fn polyline(points: impl IntoIterator<Item = DVec2>, style: &str) -> String {
    let points = Vec::from_iter(points.into_iter().map(|at| format!("{:.1},{:.1}", at.x, at.y))).join(" ");
    format!("<polyline points=\"{points}\" {style}/>\n")
}

fn label(DVec2 { x, y }: DVec2, size: f64, style: &str, words: &str) -> String {
    format!(r#"<text x="{x:.1}" y="{y:.1}" font-size="{size:.1}" {style}>{}</text>"#, escape(words))
}

pub fn document(size: DVec2, has_paper: bool, body: &str) -> String {
    let DVec2 { x: width, y: height } = size.ceil();
    let size = format!(r#"width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
    let style = r#"font-family="Inter, sans-serif" stroke-linecap="round" stroke-linejoin="round""#;
    let paper = if has_paper { r##"<rect x="-2" y="-2" width="110%" height="110%" fill="#fff"/>"## } else { "" };
    format!("<svg xmlns=\"http://www.w3.org/2000/svg\" {size} {style}>\n{paper}\n{body}</svg>\n")
}

pub fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// Keeps a user's words plain text, whatever they hold.
fn escape(text: &str) -> String {
    let letter = |letter: char| match letter {
        '&' | '<' | '>' | '"' | '\'' => format!("&#{};", u32::from(letter)),
        _ if letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}') => "\u{fffd}".to_owned(),
        _ => letter.to_string(),
    };
    text.chars().map(letter).collect()
}
