//! Diagrams and clips. Each begins as SVG.

mod clip;
#[cfg(feature = "gui")]
mod drill;
mod key;
mod letters;
mod sheet;
#[cfg(test)]
mod tests;

use ghostball_physics::Error;
use ghostball_rules::{Scene, Trajectory, names::shorten};
use glam::dvec2;
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg,
};

use super::Problem;
use crate::{
    look::Look,
    practice::tracks::{TableFit, TrackedShot},
};
pub use clip::Clip;
#[cfg(feature = "gui")]
pub use drill::drill_sheet;
use sheet::{INK, Sheet, WIDTH, document, hex};

/// Pixels above each fitted shot, for its caption.
const CAPTION: f64 = 36.0;
/// A PNG's pixels to one of the SVG's.
const SHARPNESS: f32 = 4.0 / 3.0;

/// Draws the table, each ball where it starts, its path, and an outline where it stops, with a key under it.
pub fn diagram(scene: &Scene, trajectory: &Trajectory) -> String {
    let mut sheet = Sheet::of_table(scene, trajectory);
    sheet.draw_shot(scene, trajectory);
    sheet.add_key(scene, trajectory, true);
    sheet.finish()
}

pub fn png(svg: &str) -> Result<Vec<u8>, Problem> {
    raster(svg, SHARPNESS)?.encode_png().map_err(undrawable)
}

fn raster(svg: &str, scale: f32) -> Result<Pixmap, Problem> {
    let outlined = letters::outlined(svg).map_err(undrawable)?;
    let tree = usvg::Tree::from_str(&outlined, &Default::default(), &Default::default()).map_err(undrawable)?;
    // Video encoders want even sizes.
    let [width, height] =
        [tree.size().width(), tree.size().height()].map(|side| 2 * (side * scale / 2.0).round().max(1.0) as u32);
    let mut pixmap = Pixmap::new(width, height).ok_or_else(|| undrawable("it has no size"))?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap)
}

fn undrawable(cause: impl std::fmt::Display) -> Problem {
    Problem::new("", format!("cannot be drawn: {cause}"))
}

/// Draws each shot that was fitted, one below another: its tracks as broad pale bands, and over them
/// the diagram of its stroke for as long as it was fitted. `shots` are those that gave `fit`.
pub fn comparison(shots: &[TrackedShot], fit: &TableFit) -> Result<String, Error> {
    let (mut body, mut height) = (String::new(), 0.0);
    for (shot, fit) in shots.iter().zip(&fit.shots) {
        let Ok(fitted) = &fit.outcome else { continue };
        let trajectory = Trajectory::shoot(&fitted.scene, (fitted.end - fitted.start).max(0.0))?;
        let mut sheet = Sheet::of_table(&fitted.scene, &trajectory);
        let key = "Broad bands are measured, faint where they were not fitted. Thin lines are simulated.";
        let caption = format!("Shot {}: {:.1} mm. {key}", shorten(&shot.name), 1e3 * fitted.error);
        sheet.write(dvec2(24.0, -6.0), 16.0, INK, &caption);
        for (track, id) in shot.tracks.iter().filter(|track| !track.samples.is_empty()).zip(&fitted.scene.ids) {
            let (cut, colour) =
                (track.samples.partition_point(|sample| sample.0 <= fitted.end), hex(Look::of(id).path_colour()));
            for (samples, opacity) in [(&track.samples[..cut], 0.45), (&track.samples[cut.saturating_sub(1)..], 0.12)] {
                let pen = format!(r#"stroke="{colour}" stroke-width="9" opacity="{opacity}""#);
                sheet.line(samples.iter().map(|sample| sample.1), &pen);
            }
        }
        sheet.draw_shot(&fitted.scene, &trajectory);
        body += &format!("<g transform=\"translate(0 {})\">\n{}</g>\n", height + CAPTION, sheet.text);
        height += CAPTION + sheet.size.y.ceil();
    }
    Ok(document(dvec2(WIDTH, height), true, &body))
}
