//! The engine's constants, a few at a time.

use std::ops::RangeInclusive;

use bevy::prelude::MessageWriter;
use bevy_egui::egui::{self, Ui};
use ghostball_physics::Constant::{self, *};
use ghostball_rules::{Named, TableKind, Tuning};

use super::{dial::Dial, theme, widgets};
use crate::{
    formats::tuning::MODELS,
    gui::{
        intent::{Intent, Retune, Setting},
        words::named,
    },
};

#[derive(Default, Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Group {
    #[default]
    Cloth,
    Cushion,
    Impact,
    Cue,
    Other,
}

const fn dial(unit: &'static str, decimals: usize, range: RangeInclusive<f64>, real: RangeInclusive<f64>) -> Dial {
    Dial { real: Some(real), ..Dial::new(unit, decimals, range) }
}

/// In each group the most telling come first. A small window has room for four.
const DIALS: [(Group, Constant, Dial); 18] = [
    (Group::Cloth, RollingFriction, Dial { is_curved: true, ..dial("", 4, 0.0..=0.2, 0.004..=0.015) }),
    (Group::Cloth, SlidingFriction, dial("", 3, 0.0..=1.0, 0.15..=0.4)),
    (Group::Cloth, SpinDeceleration, dial("rad/s²", 1, 0.0..=50.0, 3.5..=15.0)),
    (Group::Cushion, CushionRestitution, dial("", 3, 0.0..=1.0, 0.6..=0.95)),
    (Group::Cushion, CushionFriction, dial("", 3, 0.0..=0.6, 0.14..=0.3)),
    (Group::Cushion, CushionDrag, dial("", 3, 0.0..=0.6, 0.0..=0.27)),
    (Group::Cushion, CushionCreep, dial("", 3, 0.0..=0.6, 0.0..=0.21)),
    (Group::Impact, BallRestitution, dial("", 3, 0.0..=1.0, 0.92..=0.98)),
    (Group::Impact, BallFriction, dial("×", 2, 0.0..=5.0, 0.7..=1.5)),
    (Group::Impact, BallFrictionFloor, dial("", 3, 0.0..=0.12, 0.01..=0.06)),
    (
        Group::Impact,
        BallStiffness,
        Dial { scale: 1e6, is_curved: true, ..dial("MN/m^1.5", 0, 10.0..=5000.0, 400.0..=800.0) },
    ),
    (Group::Cue, TipRestitution, dial("", 2, 0.3..=1.0, 0.71..=0.87)),
    (Group::Cue, TipFade, dial("", 2, 0.0..=2.0, 0.3..=0.8)),
    (Group::Cue, CueMass, dial("kg", 2, 0.2..=1.5, 0.48..=0.6)),
    (Group::Cue, SquirtMassRatio, dial("", 0, 5.0..=100.0, 15.0..=40.0)),
    (Group::Other, CushionFade, dial("", 3, 0.0..=0.8, 0.0..=0.2)),
    (Group::Other, SlateRestitution, dial("", 2, 0.0..=0.9, 0.5..=0.7)),
    (Group::Other, Gravity, dial("m/s²", 2, 1.0..=25.0, 9.78..=9.83)),
];

pub fn show(
    ui: &mut Ui,
    group: &mut Group,
    tuning: &mut Tuning,
    table: TableKind,
    intents: &mut MessageWriter<Intent>,
) {
    let model = tuning.model();
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.horizontal(|ui| {
        for (name, option) in MODELS {
            let button = ui.add(egui::Button::new(named("model", name)).selected(option == model));
            intents.write_batch(button.clicked().then_some(Setting::Retune(table, Retune::Model(option)).into()));
        }
        if ui.add_enabled(!tuning.sets_no_constant(), egui::Button::new(t!("reset-all"))).clicked() {
            *tuning = Tuning::plain(model).with_tables(tuning.tables());
        }
    });
    let members = |group: Group| DIALS.into_iter().filter(move |dial| dial.0 == group).map(|dial| dial.1);
    widgets::segments(ui, group, Group::ALL, |group| {
        let is_changed = members(group).any(|constant| tuning.get(constant).is_some());
        named("constants", group.name()) + if is_changed { "*" } else { "" }
    });

    for constant in members(*group) {
        ui.add_enabled_ui(constant.applies_to(model), |ui| {
            row(ui, constant, tuning, table);
            ui.label(theme::note(named("about", constant.key())));
        });
    }
    ui.separator();
    ui.label(theme::note(t!("lab-note")));
}

fn dial_of(constant: Constant) -> Option<Dial> {
    DIALS.into_iter().find(|dial| dial.1 == constant).map(|(.., dial)| dial)
}

pub fn unit(constant: Constant) -> &'static str {
    dial_of(constant).map_or("", |dial| dial.unit)
}

pub fn row(ui: &mut Ui, constant: Constant, tuning: &mut Tuning, table: TableKind) {
    let Some(dial) = dial_of(constant) else { return };
    let names = ["constant", "term"].map(|family| named(family, constant.key()));
    if let Some(turn) = dial.show(ui, names, tuning.constants(table)[constant], tuning.get(constant).is_some()) {
        tuning.set(constant, turn.value());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_constant_has_a_slider_within_the_engines_limits() {
        for &constant in Constant::ALL {
            let (.., dial) = DIALS.into_iter().find(|dial| dial.1 == constant).unwrap();
            assert!(
                [0.0, 1.0].iter().all(|&end| constant.limits().contains(&(dial.value(end) * dial.scale))),
                "{constant:?}"
            );
            for table in TableKind::ALL {
                let default = table.constants(Default::default())[constant] / dial.scale;
                assert!(dial.real.as_ref().unwrap().contains(&default), "{constant:?} on {table}");
            }
        }
    }
}
