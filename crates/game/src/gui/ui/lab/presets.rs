//! Choosing a preset, and saving the player's own.

use std::sync::LazyLock;

use bevy::prelude::MessageWriter;
use bevy_egui::egui::{self, Ui};
use ghostball_rules::{TableKind, Tuning};

use super::{theme, widgets::AddControl};
use crate::{
    formats::tuning::{self, PRESETS},
    gui::{
        files::OwnPresets,
        intent::{Filing, Intent},
        ui::{phrases, shelves::Naming, units},
        words::named,
    },
};

pub static BUILT_IN: LazyLock<Vec<(&str, Tuning)>> =
    LazyLock::new(|| PRESETS.iter().filter_map(|&(name, _)| Some((name, tuning::preset(name).ok()?))).collect());

pub fn show(
    ui: &mut Ui,
    form: &mut Naming,
    tuning: &mut Tuning,
    table: TableKind,
    own: &OwnPresets,
    intents: &mut MessageWriter<Intent>,
) {
    ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
    for (name, preset) in BUILT_IN.iter() {
        entry(ui, &named("preset", name), Some(preset), (tuning, table), ui.available_width());
    }
    if let Some(note) = phrases::changed_table(&tuning.table(table), units::of(ui)) {
        ui.label(theme::note(note).color(theme::BRASS));
        if ui.button(t!("use-standard-table")).clicked() {
            tuning.set_table(table.into());
        }
    }
    if own.shelf.is_none() {
        return;
    }
    ui.add_space(6.0);
    ui.label(theme::note(t!("your-presets")));
    intents.write_batch(
        form.ask_name(ui, own, t!("preset-name"), true).map(|file| Filing::SavePreset(file, tuning.clone()).into()),
    );
    for preset in &own.all {
        let contents = preset.contents.as_ref().ok();
        intents.write_batch(form.row(ui, (own, preset), |ui, width| {
            let is_clicked = entry(ui, &preset.name, contents, (tuning, table), width);
            // Opening it says what is wrong with it.
            (is_clicked && contents.is_none()).then(|| Filing::OpenFile(preset.file.clone()).into())
        }));
        if contents.is_some_and(|contents| contents.is_like(tuning, table)) && ui.button(t!("save-copy")).clicked() {
            intents.write(Filing::SaveCopy(preset.file.clone()).into());
        }
    }
}

/// It is marked by how much of the physics in force it has. Says whether it was clicked.
fn entry(
    ui: &mut Ui,
    name: &str,
    preset: Option<&Tuning>,
    (tuning, table): (&mut Tuning, TableKind),
    width: f32,
) -> bool {
    let alike = preset.filter(|preset| preset.constants(table) == tuning.constants(table));
    let is_in_force = alike.is_some_and(|preset| preset.is_like(tuning, table));
    let mark = match alike {
        Some(_) if is_in_force => theme::note(t!("in-force")).color(theme::IVORY),
        Some(_) => theme::note(t!("same-constants")),
        None => theme::note(""),
    };
    let response =
        ui.add_control([width, 26.0], egui::Button::new(name).right_text(mark).selected(is_in_force).truncate());
    response.widget_info(|| egui::WidgetInfo::selected(egui::WidgetType::Button, true, is_in_force, name));
    if let Some(preset) = preset.filter(|_| response.clicked()) {
        *tuning = preset.chosen_over(tuning, table);
    }
    response.clicked()
}
