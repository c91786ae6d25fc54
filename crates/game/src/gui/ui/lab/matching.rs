//! "Match my table": the form, and what it fits.

use bevy_egui::egui::{self, Ui, vec2};
use ghostball_physics::Constant;

use super::theme;
use crate::{
    gui::ui::widgets,
    play::Tuning,
    practice::fit::{Measurements, Misfit},
    rules::TableKind,
};

pub fn show(ui: &mut Ui, measured: &mut Measurements, tuning: &mut Tuning, table: TableKind) {
    let entry = |ui: &mut Ui, caption: String, value: &mut f64, unit: &str| {
        ui.horizontal(|ui| {
            ui.add_sized(
                [80.0, 24.0],
                egui::DragValue::new(value).range(0.01..=60.0).speed(0.01).fixed_decimals(2).suffix(unit),
            );
            ui.label(caption);
        });
    };
    ui.label(theme::note(t!("match-roll")));
    entry(ui, t!("match-roll-distance"), &mut measured.roll_distance, " m");
    entry(ui, t!("match-roll-time"), &mut measured.roll_time, " s");
    ui.add_space(4.0);
    ui.label(theme::note(t!("match-cushion")));
    entry(ui, t!("match-approach-distance"), &mut measured.approach_distance, " m");
    entry(ui, t!("match-approach-time"), &mut measured.approach_time, " s");
    entry(ui, t!("match-rebound-distance"), &mut measured.rebound_distance, " m");
    ui.separator();

    match measured.fit(tuning.constants(table), table.table()) {
        Ok(fit) => {
            let (friction, bounce) =
                (format!("{:.4}", fit.rolling_friction), format!("{:.3}", fit.cushion_restitution));
            ui.label(t!("match-result", friction = friction, bounce = bounce));
            if widgets::main_button(ui, t!("match-apply"), vec2(ui.available_width(), 32.0)).clicked() {
                tuning.set(Constant::RollingFriction, Some(fit.rolling_friction));
                tuning.set(Constant::CushionRestitution, Some(fit.cushion_restitution));
            }
        }
        Err(misfit) => {
            let why = match misfit {
                Misfit::Roll => t!("misfit-roll"),
                Misfit::Approach => t!("misfit-approach"),
                Misfit::Rebound => t!("misfit-rebound"),
            };
            ui.colored_label(theme::BAD, why);
        }
    }
}
