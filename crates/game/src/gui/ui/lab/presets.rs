//! Choosing a preset, and saving the present constants as one.

use std::sync::LazyLock;

use bevy::prelude::MessageWriter;
use bevy_egui::egui::{self, Ui};

use super::theme;
use crate::{
    formats::{presets, tuning::PRESETS},
    gui::{files::OwnPresets, intent::Intent, words::named},
    play::Tuning,
};

pub static BUILT_IN: LazyLock<Vec<(&str, Tuning)>> =
    LazyLock::new(|| PRESETS.iter().filter_map(|&(name, _)| Some((name, Tuning::preset(name).ok()?))).collect());

pub fn show(
    ui: &mut Ui,
    tuning: &mut Tuning,
    own: &OwnPresets,
    name: &mut String,
    intents: &mut MessageWriter<Intent>,
) {
    let width = ui.available_width();
    for (name, preset) in BUILT_IN.iter() {
        let is_current = preset.constants(Default::default()) == tuning.constants(Default::default());
        if ui.add_sized([width, 26.0], egui::Button::new(named("preset", name)).selected(is_current)).clicked() {
            tuning.clone_from(preset);
        }
    }

    let Some(folder) = &own.folder else { return };
    ui.add_space(6.0);
    ui.label(theme::note(t!("your-presets")));
    for (name, file) in &own.all {
        if ui.add_sized([width, 26.0], egui::Button::new(name).truncate()).clicked() {
            intents.write(Intent::LoadPreset(file.clone()));
        }
    }
    let file = presets::file_for(folder, name);
    ui.horizontal(|ui| {
        let field = egui::TextEdit::singleline(name).hint_text(t!("preset-name")).desired_width(width - 100.0);
        ui.add(field.margin(egui::Margin::symmetric(6, 4)));
        let is_taken = own.all.iter().any(|(_, taken)| Some(taken) == file.as_ref());
        let verb = if is_taken { t!("replace") } else { t!("save-preset") };
        if ui.add_enabled(file.is_some(), egui::Button::new(verb)).clicked() {
            intents.write_batch(file.clone().map(Intent::SavePreset));
        }
    });
    if file.is_none() && !name.is_empty() {
        ui.label(theme::note(t!("preset-name-rule")).color(theme::BAD));
    }
}
