//! Choosing a preset, and saving the present constants as one.

use bevy_egui::egui::{self, Ui};

use super::{Notices, theme};
use crate::{
    formats::{presets, tuning::PRESETS},
    gui::words::named,
    play::Tuning,
};

pub fn show(ui: &mut Ui, tuning: &mut Tuning, name: &mut String, notices: &mut Notices) {
    let mut chosen = None;
    let width = ui.available_width();
    for (preset, _) in PRESETS {
        let loaded = Tuning::preset(preset);
        let is_current = loaded
            .as_ref()
            .is_ok_and(|loaded| loaded.constants(Default::default()) == tuning.constants(Default::default()));
        if ui.add_sized([width, 26.0], egui::Button::new(named("preset", preset)).selected(is_current)).clicked() {
            chosen = Some(loaded);
        }
    }

    if let Some(folder) = presets::folder() {
        ui.add_space(6.0);
        ui.label(theme::note(t!("your-presets")));
        for (own, file) in presets::list(&folder) {
            if ui.add_sized([width, 26.0], egui::Button::new(own).truncate()).clicked() {
                chosen = Some(Tuning::read(&file));
            }
        }
        let file = presets::file_for(&folder, name);
        ui.horizontal(|ui| {
            ui.add(
                egui::TextEdit::singleline(name)
                    .hint_text(t!("preset-name"))
                    .desired_width(width - 100.0)
                    .margin(egui::Margin::symmetric(6, 4)),
            );
            let verb = if file.as_ref().is_some_and(|file| file.exists()) { t!("replace") } else { t!("save-preset") };
            if ui.add_enabled(file.is_some(), egui::Button::new(verb)).clicked()
                && let Some(file) = &file
            {
                match presets::save(file, tuning) {
                    Ok(()) => notices.tell(t!("saved", file = file.display().to_string())),
                    Err(problem) => notices.warn(t!("not-saved", problem = problem.to_string())),
                }
            }
        });
        if file.is_none() && !name.is_empty() {
            ui.label(theme::note(t!("preset-name-rule")).color(theme::BAD));
        }
    }
    match chosen {
        Some(Ok(loaded)) => *tuning = loaded,
        Some(Err(problem)) => notices.warn(t!("not-opened", problem = problem.to_string())),
        None => {}
    }
}
