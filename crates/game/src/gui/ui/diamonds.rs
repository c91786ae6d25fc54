//! A diamond system's numbers on the rails, and its line beside the true one.

use bevy::prelude::*;
use bevy_egui::egui::{self, Color32};

use super::{Interface, swipes, theme};
use crate::{
    coach::table_lengths,
    gui::{
        practice::Practice,
        table::{Preview, Tabletop},
        view::Lens,
        words::named,
    },
    practice::{
        diamonds::{Reading, Scale, System},
        drills::Drill,
    },
};

pub fn explain(mut interface: Interface, (table, preview, practice): (Res<Tabletop>, Res<Preview>, Res<Practice>)) {
    let Some((name, system)) = practice.drill.as_ref().and_then(|drill| Some((drill.name, drill.system()?))) else {
        return;
    };
    let scene = if table.is_aiming() { &preview.scene } else { &table.scene };
    let lengths = scene
        .cue_ball()
        .zip(scene.shot)
        .and_then(|(cue, stroke)| table_lengths(&scene.table, &scene.balls[cue], &scene.constants(), stroke.speed));
    let mut lines =
        system.read(scene).map_or_else(|| vec![(t!("not-this-system"), theme::BAD)], |reading| sums(system, &reading));
    lines.extend(lengths.map(|lengths| (t!("speed-in-lengths", lengths = number(lengths)), theme::MUTED)));
    interface.panel("diamonds", (0.3 * interface.free.rect.width()).min(270.0), theme::frame(10, 8), |ui| {
        swipes::scroll_area(ui).auto_shrink(false).show(ui, |ui| {
            ui.label(egui::RichText::new(named("goal", name)).size(13.0));
            ui.separator();
            lines.into_iter().for_each(|(line, colour)| _ = ui.label(theme::strong(line, 13.0).color(colour)));
        });
    });
}

/// In the colours of their lines.
fn sums(system: System, reading: &Reading) -> Vec<(String, Color32)> {
    let [origin, aim, arrival] = [reading.origin, reading.aim, reading.arrival].map(number);
    let sum = match system {
        System::Mirror => t!("sum-mirror", origin = origin, aim = aim, arrival = arrival),
        System::PlusTwo => t!("sum-plus-two", origin = origin, aim = aim, arrival = arrival),
        System::CornerFive => t!("sum-corner-five", origin = origin, aim = aim, arrival = arrival),
    };
    let actual =
        reading.actual.map_or_else(|| t!("system-not-reached"), |actual| t!("system-actual", actual = number(actual)));
    let corrected = reading
        .corrected
        .map(|aim| (t!("system-corrected", aim = number(aim), arrival = number(reading.arrival)), theme::GOOD));
    [(sum, theme::BRASS), (actual, Color32::WHITE)].into_iter().chain(corrected).collect()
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
    if let Some((trajectory, cue)) = preview.trajectory.as_ref().zip(preview.scene.cue_ball()) {
        let path = trajectory.paths[cue].lines(0.0, trajectory.duration).take(40);
        canvas.line(path.flat_map(|(_, points)| points), 2.0, Color32::WHITE);
    }
}
