//! A slider for each constant, with the range of real tables marked on it.

use std::ops::RangeInclusive;

use bevy::prelude::MessageWriter;
use bevy_egui::egui::{self, Ui};
use ghostball_physics::Constant;

use super::theme;
use crate::{
    formats::tuning::MODELS,
    gui::{intent::Intent, ui::widgets, words::named},
    play::Tuning,
    rules::TableKind,
};

struct Dial {
    constant: Constant,
    unit: &'static str,
    /// What one of that unit is to the engine.
    scale: f64,
    decimals: usize,
    range: RangeInclusive<f64>,
    real: RangeInclusive<f64>,
}

const fn dial(
    constant: Constant,
    unit: &'static str,
    decimals: usize,
    range: RangeInclusive<f64>,
    real: RangeInclusive<f64>,
) -> Dial {
    Dial { constant, unit, scale: 1.0, decimals, range, real }
}

/// The most telling come first.
const DIALS: [Dial; 15] = [
    dial(Constant::RollingFriction, "", 4, 0.0..=0.2, 0.004..=0.015),
    dial(Constant::SlidingFriction, "", 3, 0.0..=1.0, 0.15..=0.4),
    dial(Constant::CushionRestitution, "", 3, 0.0..=1.0, 0.6..=0.95),
    dial(Constant::CushionFade, "", 3, 0.0..=0.8, 0.0..=0.2),
    dial(Constant::CushionFriction, "", 3, 0.0..=0.6, 0.14..=0.23),
    dial(Constant::BallRestitution, "", 3, 0.0..=1.0, 0.92..=0.98),
    dial(Constant::BallFriction, "×", 2, 0.0..=5.0, 0.7..=1.5),
    dial(Constant::BallFrictionFloor, "", 3, 0.0..=0.12, 0.01..=0.06),
    Dial { scale: 1e6, ..dial(Constant::BallStiffness, "MN/m^1.5", 0, 10.0..=5000.0, 400.0..=800.0) },
    dial(Constant::SpinDeceleration, "rad/s²", 1, 0.0..=50.0, 3.5..=15.0),
    dial(Constant::SlateRestitution, "", 2, 0.0..=0.9, 0.5..=0.7),
    dial(Constant::TipRestitution, "", 2, 0.3..=1.0, 0.71..=0.87),
    dial(Constant::CueMass, "kg", 2, 0.2..=1.5, 0.48..=0.6),
    dial(Constant::SquirtMassRatio, "", 0, 5.0..=100.0, 15.0..=40.0),
    dial(Constant::Gravity, "m/s²", 2, 1.0..=25.0, 9.78..=9.83),
];

impl Dial {
    /// Real cloth and real balls are at the very bottom of their ranges, so those sliders are curved.
    fn curve(&self) -> f64 {
        if matches!(self.constant, Constant::RollingFriction | Constant::BallStiffness) { 2.0 } else { 1.0 }
    }

    /// How far along the slider `value` is, from 0 to 1.
    fn place(&self, value: f64) -> f64 {
        libm::pow(
            ((value - self.range.start()) / (self.range.end() - self.range.start())).clamp(0.0, 1.0),
            1.0 / self.curve(),
        )
    }

    fn value(&self, place: f64) -> f64 {
        let value = self.range.start() + (self.range.end() - self.range.start()) * libm::pow(place, self.curve());
        egui::emath::round_to_decimals(value, self.decimals)
    }
}

pub fn show(
    ui: &mut Ui,
    tuning: &mut Tuning,
    table: TableKind,
    is_temporary: bool,
    intents: &mut MessageWriter<Intent>,
) {
    let model = tuning.model();
    ui.horizontal(|ui| {
        for (name, option) in MODELS {
            let button = ui.add(egui::Button::new(named("model", name)).selected(option == model));
            intents.write_batch(button.clicked().then_some(Intent::SwitchModel(option)));
        }
        if ui.add_enabled(!tuning.sets_no_constant(), egui::Button::new(t!("reset-all"))).clicked() {
            *tuning = Tuning::plain(model);
        }
    });
    if !is_temporary {
        ui.label(theme::note(t!("lab-note")));
    }
    ui.spacing_mut().item_spacing.y = 1.0;
    for dial in &DIALS {
        ui.add_space(7.0);
        ui.add_enabled_ui(dial.constant.applies_to(model), |ui| row(ui, dial, tuning, table));
    }
}

fn row(ui: &mut Ui, dial: &Dial, tuning: &mut Tuning, table: TableKind) {
    let (key, before) = (dial.constant.key(), tuning.constants(table)[dial.constant] / dial.scale);
    let mut value = before;
    ui.horizontal(|ui| {
        ui.label(named("constant", key)).on_hover_text(key);
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            if ui
                .add_enabled(tuning.get(dial.constant).is_some(), egui::Button::new("↺").small())
                .on_hover_text(t!("reset"))
                .clicked()
            {
                tuning.set(dial.constant, None);
            }
            ui.label(theme::note(if dial.unit.is_empty() { t!("unit-ratio") } else { dial.unit.into() }));
            let typed = widgets::number(ui, &mut value).range(dial.range.clone()).clamp_existing_to_range(false);
            let typed = typed.speed(libm::exp10(-(dial.decimals as f64))).min_decimals(dial.decimals);
            // egui reports a change for text that it has refused, too.
            if ui.add(typed).changed() && value != before {
                tuning.set(dial.constant, Some(value * dial.scale));
            }
        });
    });
    ui.horizontal(|ui| {
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing.x) = (16.0, 4.0);
        let end =
            |ui: &mut Ui, value: &f64| ui.add_sized([22.0, 16.0], egui::Label::new(theme::note(value.to_string())));
        end(ui, dial.range.start());
        ui.spacing_mut().slider_width = ui.available_width() - 28.0;
        let mut place = dial.place(value);
        let slider = ui.add(egui::Slider::new(&mut place, 0.0..=1.0).show_value(false).smart_aim(false));
        if slider.changed() {
            tuning.set(dial.constant, Some(dial.value(place) * dial.scale));
        }
        let rail = slider.rect.x_range().shrink(slider.rect.height() / 2.5);
        let [from, to] = [dial.real.start(), dial.real.end()].map(|&value| egui::lerp(rail, dial.place(value) as f32));
        ui.painter().hline(from - 1.0..=to + 1.0, slider.rect.bottom() + 1.0, (3.0, theme::GOOD));
        slider.on_hover_text(t!(
            "real-range",
            least = dial.real.start().to_string(),
            most = dial.real.end().to_string()
        ));
        end(ui, dial.range.end());
    });
    ui.add_space(3.0);
    ui.label(theme::note(named("about", key)));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::names::Named;

    #[test]
    fn every_constant_has_a_slider_within_the_engines_limits() {
        for &constant in Constant::ALL {
            let dial = DIALS.iter().find(|dial| dial.constant == constant).unwrap();
            assert!(
                [0.0, 1.0].iter().all(|&end| constant.limits().contains(&(dial.value(end) * dial.scale))),
                "{constant:?}"
            );
            for table in TableKind::ALL {
                let default = table.constants(Default::default())[constant] / dial.scale;
                assert!(dial.real.contains(&default), "{constant:?} on {table}");
            }
        }
    }
}
