//! "Match my table": the form, and what it fits.

use bevy_egui::egui::{Ui, vec2};
use ghostball_physics::Constant;
use ghostball_rules::{TableKind, Tuning};

use super::{fields, theme};
use crate::{
    gui::{
        background::Recomputed,
        ui::{
            notices, units,
            widgets::{self, AddControl},
        },
    },
    practice::fit::{Measurements, Misfit},
    work::Matching,
};

#[derive(Default)]
pub struct StopwatchForm {
    measured: Measurements,
    fit: Recomputed<Matching>,
}

pub fn show(ui: &mut Ui, StopwatchForm { measured, fit }: &mut StopwatchForm, tuning: &mut Tuning, table: TableKind) {
    let entry = |ui: &mut Ui, caption: String, value: &mut f64, unit: &str| {
        let (unit, size) = if unit == "m" { units::of_distance(units::of(ui)) } else { (unit, 1.0) };
        ui.horizontal(|ui| {
            let mut shown = *value / size;
            let field = fields::number(&mut shown, unit, 0.01..=60.0, |field| {
                field.speed(0.01).fixed_decimals(2).suffix(format!(" {unit}"))
            });
            if ui.add_control([80.0, 24.0], field).changed() {
                *value = shown * size;
            }
            ui.label(caption);
        });
    };
    ui.label(theme::note(t!("match-roll")));
    entry(ui, t!("match-roll-distance"), &mut measured.roll_distance, "m");
    entry(ui, t!("match-roll-time"), &mut measured.roll_time, "s");
    ui.add_space(4.0);
    ui.label(theme::note(t!("match-cushion")));
    entry(ui, t!("match-approach-distance"), &mut measured.approach_distance, "m");
    entry(ui, t!("match-approach-time"), &mut measured.approach_time, "s");
    entry(ui, t!("match-rebound-distance"), &mut measured.rebound_distance, "m");
    ui.separator();

    fit.ask(Matching(*measured, tuning.constants(table), table))
        .into_iter()
        .for_each(|failure| notices::send(ui.ctx(), failure));
    let is_current = !fit.is_pending();
    match fit.latest() {
        None => {}
        Some(Ok(fit)) => {
            let (friction, bounce) =
                (format!("{:.4}", fit.rolling_friction), format!("{:.3}", fit.cushion_restitution));
            ui.label(t!("match-result", friction = friction, bounce = bounce));
            let apply = |ui: &mut Ui| widgets::main_button(ui, t!("match-apply"), vec2(ui.available_width(), 32.0));
            if ui.add_enabled_ui(is_current, apply).inner.clicked() {
                tuning.set(Constant::RollingFriction, Some(fit.rolling_friction));
                tuning.set(Constant::CushionRestitution, Some(fit.cushion_restitution));
            }
        }
        Some(Err(misfit)) => {
            let why = match misfit {
                Misfit::Roll => t!("misfit-roll"),
                Misfit::Approach => t!("misfit-approach"),
                Misfit::Rebound => t!("misfit-rebound"),
            };
            ui.colored_label(theme::BAD, why);
        }
    }
}
