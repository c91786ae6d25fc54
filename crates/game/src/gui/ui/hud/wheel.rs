//! Fine aim: a wheel to roll, with a step at each end.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Sense, vec2};

use super::{Interface, theme};
use crate::gui::{
    aim::Aim,
    intent::{Aiming, Intent},
    table::Tabletop,
    ui::last_click::LastClick,
};

/// Degrees for a tap, and for each point that the wheel is rolled.
const STEP: f64 = 0.05;
const ROLL: f64 = 0.01;
/// Points between its ribs, at its middle.
const RIB: f32 = 10.0;

pub fn show(
    mut interface: Interface,
    (table, aim, last_click): (Res<Tabletop>, Res<Aim>, Res<LastClick>),
    mut intents: MessageWriter<Intent>,
) {
    let (place, mut is_held) = (interface.free.places.wheel, false);
    if !table.is_aiming() || aim.is_release {
        return;
    }
    interface.controls("wheel", place, |ui| {
        let (rect, wheel) = ui.allocate_exact_size(place.size() - vec2(10.0, 10.0), Sense::CLICK | Sense::DRAG);
        wheel.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Other, true, t!("fine-aim")));
        let (drum, painter) = (rect.with_min_y(rect.top() + 16.0).shrink2(vec2(12.0, 22.0)), ui.painter());
        painter.text(
            rect.center_top() + vec2(0.0, 2.0),
            Align2::CENTER_TOP,
            t!("fine-aim"),
            egui::FontId::proportional(11.5),
            theme::MUTED,
        );
        painter.text(drum.center_top(), Align2::CENTER_BOTTOM, "⟲", theme::bold(16.0), theme::IVORY);
        painter.text(drum.center_bottom(), Align2::CENTER_TOP, "⟳", theme::bold(16.0), theme::IVORY);
        painter.rect_filled(drum, 6, theme::RAISED);
        let (offset, radius) = ((-aim.stroke.angle / ROLL).rem_euclid(RIB.into()) as f32, drum.height() / 2.0);
        for round in (-20..20i8).map(|rib| (offset + RIB * f32::from(rib)) / radius).filter(|round| round.abs() < 1.4) {
            let way = egui::Vec2::angled(round);
            painter.hline(
                drum.x_range().shrink(3.0),
                drum.center().y + radius * way.y,
                (1.5, theme::MUTED.gamma_multiply(way.x)),
            );
        }
        let tap = wheel
            .interact_pointer_pos()
            .filter(|_| wheel.clicked() && !last_click.is_left_over_on(&wheel))
            .map_or(0.0, |at| (drum.center().y - at.y).signum());
        let turn = STEP * f64::from(tap) - ROLL * f64::from(wheel.drag_delta().y);
        intents.write_batch((turn != 0.0).then_some(Aiming::Turn(turn).into()));
        is_held = wheel.is_pointer_button_down_on();
        wheel.on_hover_text(t!("about-fine-aim"));
    });
    interface.free.is_wheel_held = is_held;
}
