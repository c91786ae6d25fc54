//! Under a shot's diagram: the stroke, and what the lines mean.

use ghostball_rules::{Scene, Trajectory, names::shorten};
use glam::{DVec2, dvec2};

use super::sheet::{DASHES, Sheet, WIDTH, ball, disc, pen, polyline};
use crate::{coach::table_lengths, look::Look};

const HEIGHT: f64 = 84.0;
const PALE: &str = r##"fill="#f6f2e4""##;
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

        if let Some((stroke, cue)) = scene.shot.zip(scene.cue_ball()) {
            let centre = dvec2(18.0 + FACE, top + HEIGHT / 2.0);
            self.text += &disc(centre, FACE, PALE);
            for arm in [DVec2::X, DVec2::Y].map(|axis| axis * FACE) {
                self.text += &polyline([centre - arm, centre + arm], r##"stroke="#bbb""##);
            }
            self.text += &disc(centre + dvec2(stroke.side, -stroke.top) * FACE, 6.5, r##"class="tip" fill="#d61a1a""##);
            let lengths = table_lengths(&scene.table, &scene.balls[cue], &trajectory.constants, stroke.speed);
            let lengths = lengths.map(|lengths| format!("{lengths:.1} table lengths, ")).unwrap_or_default();
            let raised =
                if stroke.elevation >= 5.0 { format!(", cue raised {:.0}°", stroke.elevation) } else { String::new() };
            self.write(dvec2(100.0, upper + 6.0), 18.0, PALE, &format!("Speed: {lengths}{:.1} m/s", stroke.speed));
            let tip = format!("Tip: {:.2} side, {:.2} top{raised}", stroke.side + 0.0, stroke.top + 0.0);
            self.write(dvec2(100.0, lower + 6.0), 18.0, PALE, &tip);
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
