//! Choosing the physics of a game or a tournament.

use bevy_egui::egui::{self, Ui};
use ghostball_rules::{TableKind, Tuning};

use super::theme;
use crate::gui::{
    files::OwnPresets,
    settings::Tunings,
    ui::{lab::BUILT_IN, phrases, swipes, units},
    words::named,
};

/// A preset, or else the physics of the lab.
#[derive(Clone, Default, PartialEq)]
pub enum Physics {
    #[default]
    Usual,
    BuiltIn(usize),
    /// By its name.
    Own(String),
}

impl Physics {
    pub fn tuning(&self, own: &OwnPresets, tunings: &Tunings, table: TableKind) -> Tuning {
        let preset = match self {
            Self::Usual => None,
            Self::BuiltIn(preset) => Some(&BUILT_IN[*preset].1),
            Self::Own(name) => {
                own.all.iter().find(|preset| preset.name == *name).and_then(|preset| preset.contents.as_ref().ok())
            }
        };
        let usual = tunings.lasting(table);
        preset.unwrap_or(usual).chosen_over(usual, table)
    }

    fn name(&self) -> String {
        match self {
            Self::Usual => t!("as-in-the-lab"),
            Self::BuiltIn(preset) => named("preset", BUILT_IN[*preset].0),
            Self::Own(name) => name.clone(),
        }
    }

    /// It also says if the game would not be on the standard `table`, or have constants from the lab.
    pub fn choose(&mut self, ui: &mut Ui, own: &OwnPresets, tunings: &Tunings, table: TableKind) {
        let readable = own.all.iter().filter(|preset| preset.contents.is_ok());
        let mut options = vec![Self::Usual];
        options.extend(
            (0..BUILT_IN.len()).map(Self::BuiltIn).chain(readable.map(|preset| Self::Own(preset.name.clone()))),
        );
        if !options.contains(self) {
            *self = Self::Usual;
        }
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            ui.label(theme::note(t!("physics")));
            let button = ui.add(egui::Button::new(self.name() + " ⏷").truncate());
            let list = |ui: &mut Ui| {
                options.iter().for_each(|option| _ = ui.selectable_value(self, option.clone(), option.name()))
            };
            egui::Popup::menu(&button).show(|ui| swipes::scroll_area(ui).max_height(300.0).show(ui, list));
        });
        let tuning = self.tuning(own, tunings, table);
        let is_changed = *self == Self::Usual && tuning.constants(table) != Tuning::default().constants(table);
        (is_changed.then(|| t!("changed-constants")).into_iter())
            .chain(phrases::changed_table(&tuning.table(table), units::of(ui)))
            .for_each(|note| _ = ui.label(theme::note(note).color(theme::BRASS)));
    }
}
