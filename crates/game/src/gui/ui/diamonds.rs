//! A diamond system's numbers on the rails, and its line beside the true one.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32};
use ghostball_rules::Trajectory;

use super::{Interface, theme};
use crate::{
    gui::{
        practice::Practice,
        table::{Preview, Tabletop},
        view::Lens,
    },
    practice::{
        diamonds::{Reading, Scale, System},
        drills::Drill,
    },
};

pub fn sum(system: Option<System>, reading: &Reading) -> String {
    let [origin, aim, arrival] = [reading.origin, reading.aim, reading.arrival].map(number);
    let sum = match system {
        Some(System::PlusTwo) => t!("sum-plus-two", origin = origin, aim = aim, arrival = arrival),
        Some(System::CornerFive) => t!("sum-corner-five", origin = origin, aim = aim, arrival = arrival),
        _ => t!("sum-mirror", origin = origin, aim = aim, arrival = arrival),
    };
    let actual =
        reading.actual.map_or_else(|| t!("system-not-reached"), |actual| t!("system-actual", actual = number(actual)));
    let corrected =
        reading.corrected.map(|aim| t!("system-corrected", aim = number(aim), arrival = number(reading.arrival)));
    format!("{sum} {actual} {}", corrected.unwrap_or_default())
}

fn number(value: f64) -> String {
    ((10.0 * value).round() / 10.0 + 0.0).to_string()
}

pub fn draw(
    mut interface: Interface,
    (lens, table, preview, practice): (Res<Lens>, Res<Tabletop>, Res<Preview>, Res<Practice>),
) {
    let (Some(system), Some(bed)) = (practice.drill.as_ref().and_then(Drill::system), table.scene.table.bed) else {
        return;
    };
    let Some(canvas) = interface.canvas("diamonds", &lens, &table) else { return };
    for (scale, spot, value) in system.numbers(bed.size) {
        // Two scales share the right rail.
        let (colour, inward) = match scale {
            Scale::Origin => (theme::IVORY, 0.0),
            Scale::Aim => (theme::BRASS, 0.0),
            Scale::Arrival => (theme::SKY, if system == System::CornerFive { 0.075 } else { 0.0 }),
        };
        if let Some(point) = canvas.spot(spot + glam::DVec2::Y * inward) {
            let words = canvas.painter.layout_no_wrap(number(value), theme::bold(13.0), colour);
            let place = egui::Rect::from_center_size(point, words.size());
            canvas.painter.rect_filled(place.expand2(egui::vec2(4.0, 1.0)), 6, theme::PANEL);
            canvas.painter.galley(place.min, words, colour);
        }
    }
    let Some(reading) = system.read(&preview.scene).filter(|_| table.is_aiming()) else { return };
    canvas.dashes(reading.line.iter().map(|spot| spot.extend(0.0)), 2.5, theme::BRASS);
    if let Some((trajectory, cue)) = Trajectory::glimpse(&preview.scene).ok().zip(preview.scene.cue_ball()) {
        let path = trajectory.paths[cue].lines(0.0, trajectory.duration).take(40);
        canvas.line(path.flat_map(|(_, points)| points), 2.0, Color32::WHITE);
    }
}
