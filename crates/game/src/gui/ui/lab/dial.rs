//! One quantity's row in the lab: a number to type, and a slider with the range of real tables marked on it.

use std::ops::RangeInclusive;

use bevy_egui::egui::{self, Ui};

use super::{fields, theme, widgets};

pub struct Dial {
    pub unit: &'static str,
    /// What one of that unit is to the engine.
    pub scale: f64,
    pub decimals: usize,
    pub range: RangeInclusive<f64>,
    /// What may be typed, if that is more than the slider reaches.
    pub most_typed: Option<f64>,
    pub real: Option<RangeInclusive<f64>>,
    /// Whether the slider gives most of its length to the bottom of the range.
    pub is_curved: bool,
}

/// What the player did with a dial.
#[derive(Clone, Copy)]
pub enum Turn {
    /// In the engine's unit.
    To(f64),
    Reset,
}

impl Turn {
    pub fn value(self) -> Option<f64> {
        if let Self::To(value) = self { Some(value) } else { None }
    }
}

impl Dial {
    pub const fn new(unit: &'static str, decimals: usize, range: RangeInclusive<f64>) -> Self {
        Self { unit, scale: 1.0, decimals, range, most_typed: None, real: None, is_curved: false }
    }

    fn curve(&self) -> f64 {
        if self.is_curved { 2.0 } else { 1.0 }
    }

    /// How far along the slider `value` is, from 0 to 1.
    fn place(&self, value: f64) -> f64 {
        let share = (value - self.range.start()) / (self.range.end() - self.range.start());
        libm::pow(share.clamp(0.0, 1.0), 1.0 / self.curve())
    }

    pub fn value(&self, place: f64) -> f64 {
        let value = self.range.start() + (self.range.end() - self.range.start()) * libm::pow(place, self.curve());
        egui::emath::round_to_decimals(value, self.decimals)
    }

    /// Shows `value`, which is in the engine's unit, under its plain `name` and its physics `term`.
    pub fn show(&self, ui: &mut Ui, [name, term]: [String; 2], value: f64, can_reset: bool) -> Option<Turn> {
        let before = value / self.scale;
        let (mut value, mut is_reset) = (before, false);
        ui.push_id(name.clone(), |ui| {
            ui.spacing_mut().item_spacing = egui::vec2(4.0, 1.0);
            ui.horizontal(|ui| {
                ui.label(name);
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                    let reset = ui.add_enabled(can_reset, egui::Button::new("↺").small());
                    is_reset = reset.on_hover_text(t!("reset")).clicked();
                    ui.label(theme::note(self.unit));
                    let step = libm::exp10(-(self.decimals as f64));
                    let range = *self.range.start()..=self.most_typed.unwrap_or(*self.range.end());
                    ui.add(fields::number(&mut value, self.unit, range, |field| {
                        field.speed(step).min_decimals(self.decimals).max_decimals(self.decimals + 2)
                    }));
                });
            });
            if !term.is_empty() {
                ui.label(theme::note(term).color(theme::SKY));
            }
            ui.horizontal(|ui| self.slider(ui, &mut value));
        });
        // Dividing gives the number that would be typed for a fraction, and multiplying may not.
        let turned = if self.scale < 1.0 { value / self.scale.recip() } else { value * self.scale };
        if is_reset { Some(Turn::Reset) } else { (value != before).then_some(Turn::To(turned)) }
    }

    fn slider(&self, ui: &mut Ui, value: &mut f64) {
        let side = ui.spacing().interact_size.y - 6.0;
        (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding) = (side, egui::Vec2::ZERO);
        // A hundredth of the slider, and never less than the last decimal.
        let step = |value: f64, way: f64| {
            let (slid, least) =
                (self.value((self.place(value) + 0.01 * way).clamp(0.0, 1.0)), libm::exp10(-(self.decimals as f64)));
            let stepped = if (slid - value) * way > least {
                slid
            } else {
                egui::emath::round_to_decimals(value + least * way, self.decimals)
            };
            stepped.clamp(*self.range.start(), self.range.end().max(value))
        };
        if widgets::stepper(ui, "−", t!("less"), *value > *self.range.start()) {
            *value = step(*value, -1.0);
        }
        ui.spacing_mut().slider_width = ui.available_width() - side - 10.0;
        let (slider, slid) = fields::slider(ui, self.place(*value), 0.0..=1.0, |slider| slider.smart_aim(false));
        *value = slid.map_or(*value, |place| self.value(place));
        if let Some((&least, &most)) = self.real.as_ref().map(|real| (real.start(), real.end())) {
            let rail = slider.rect.x_range().shrink(slider.rect.height() / 2.5);
            let [from, to] = [least, most].map(|value| egui::lerp(rail, self.place(value) as f32));
            ui.painter().hline(from - 1.0..=to + 1.0, slider.rect.bottom() + 1.0, (3.0, theme::GOOD));
            slider.on_hover_text(t!("real-range", least = least.to_string(), most = most.to_string()));
        }
        if widgets::stepper(ui, "+", t!("greater"), *value < *self.range.end()) {
            *value = step(*value, 1.0);
        }
    }
}
