//! Under a shot's diagram: the stroke, and what the lines mean.

use ghostball_rules::{Scene, Stroke, Trajectory, names::shorten};
use glam::{DVec2, dvec2};

use super::sheet::{DASHES, Sheet, WIDTH, ball, disc, pen, polyline};
use crate::{coach::Directions, look::Look};

const HEIGHT: f64 = 84.0;
const PALE: &str = r##"fill="#f6f2e4""##;
const SIGHT: &str = r##"fill="none" stroke="#6ec3ff" stroke-width="2.5""##;
/// Pixels: the radius of the cue ball's face, and the width for each ball that moves.
const FACE: f64 = 32.0;
const ENTRY: f64 = 124.0;
const MOST_ENTRIES: usize = 5;

impl Sheet {
    pub fn add_key(&mut self, scene: &Scene, trajectory: &Trajectory, explains_lines: bool) {
        let (movers, top) = (trajectory.movers(), self.size.y);
        if movers.is_empty() {
            return;
        }
        self.size = dvec2(WIDTH, top + HEIGHT);
        self.text += &format!(r##"<rect y="{top}" width="110%" height="110%" fill="#1b2027"/>"##);
        let [upper, lower] = [top + 28.0, top + 58.0];

        if let Some(stroke) = scene.shot {
            let centre = dvec2(18.0 + FACE, top + HEIGHT / 2.0);
            self.text += &disc(centre, FACE, PALE);
            for arm in [DVec2::X, DVec2::Y].map(|axis| axis * FACE) {
                self.text += &polyline([centre - arm, centre + arm], r##"stroke="#bbb""##);
            }
            self.text += &disc(centre + dvec2(stroke.side, -stroke.top) * FACE, 6.5, r##"class="tip" fill="#d61a1a""##);
            let told = Directions::of_scene(scene, trajectory);
            told.iter().for_each(|told| self.text += &disc(self.place(told.sight), 8.0, SIGHT));
            for (line, down) in stroke_in_words(told, stroke).iter().zip([25.0, 48.0, 71.0]) {
                self.write(dvec2(100.0, top + down), 16.0, PALE, line);
            }
        }

        let left = WIDTH - MOST_ENTRIES as f64 * ENTRY - 10.0;
        let ids = Vec::from_iter(movers.iter().map(|&index| &*scene.ids[index]));
        let is_new =
            |&(place, id): &(usize, &&str)| ids[..place].iter().all(|earlier| Look::of(earlier) != Look::of(id));
        for (place, (_, id)) in ids.iter().enumerate().filter(is_new).take(MOST_ENTRIES).enumerate() {
            let at = dvec2(left + place as f64 * ENTRY, upper);
            self.text += &polyline([at, at + DVec2::X * 40.0], &pen(id));
            let name = if let Look::Plain(_) = Look::of(id) { id.trim_end_matches(char::is_numeric) } else { id };
            self.text += &ball(at + DVec2::X * 11.0, 11.0, id);
            self.write(at + dvec2(48.0, 5.0), 15.0, PALE, &shorten(name).chars().take(8).collect::<String>());
        }
        let meanings = [("rolling", Some("")), ("sliding", Some(DASHES)), ("stops here", None)];
        for (place, (meaning, dashes)) in meanings.into_iter().enumerate().filter(|_| explains_lines) {
            let (at, pen) = (dvec2(left + place as f64 * ENTRY, lower), pen("cue"));
            self.text += &match dashes {
                Some(dashes) => polyline([at, at + DVec2::X * 40.0], &(pen + dashes)),
                None => disc(at + DVec2::X * 28.0, 10.0, &format!(r#"fill="none" {pen}"#)),
            };
            self.write(at + dvec2(48.0, 5.0), 15.0, PALE, meaning);
        }
    }
}

/// As a player takes it to a table. A table without a bed has no diamonds, and no length.
fn stroke_in_words(told: Option<Directions>, stroke: Stroke) -> Vec<String> {
    let Some(told) = told else {
        return vec![format!("Speed: {:.1} m/s", stroke.speed)];
    };
    let hit = match (told.eighths, told.fraction()) {
        (0, _) => String::new(),
        (_, None) => "full ball; ".into(),
        (eighths, Some(part)) => format!("{part} ball, on its {}; ", if eighths < 0 { "left" } else { "right" }),
    };
    let tip = match told.tips {
        0.0 => "centre ball".into(),
        tips => format!("{tips} × a tip's width off centre, at {} o'clock", told.hour),
    };
    let raised =
        if stroke.elevation >= 5.0 { format!("; cue raised {:.0}°", stroke.elevation) } else { String::new() };
    vec![
        format!("Aim: {hit}at the blue ring, diamond {}", told.diamond),
        format!("Tip: {tip}"),
        format!("Speed: {} table lengths, {:.1} m/s{raised}", told.table_lengths, stroke.speed),
    ]
}
