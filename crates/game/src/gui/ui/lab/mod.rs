//! The physics lab: change a constant, and see at once what it does to a shot.

mod constants;
mod matching;
mod plots;
mod presets;
mod trial;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::{Layer, Notices, Screen, SidePanel, theme};
use crate::{
    gui::{
        game::Game,
        settings::{Settings, Tuned},
        table::{Pace, Stage},
        words::named,
    },
    names::Named,
    practice::fit::Measurements,
};
use trial::Trial;

pub fn plugin(app: &mut App) {
    app.init_resource::<Lab>().add_plugins(trial::plugin);
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Side).run_if(resource_equals(SidePanel::Lab)));
}

#[derive(Default, Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Tab {
    #[default]
    Constants,
    Shot,
    Presets,
    Matching,
}

#[derive(Resource, Default)]
pub struct Lab {
    tab: Tab,
    /// Whether to study the last shot even while another is being aimed.
    prefers_last_shot: bool,
    preset_name: String,
    measurements: Measurements,
}

fn show(
    mut screen: Screen,
    (mut lab, mut trial): (ResMut<Lab>, ResMut<Trial>),
    (mut stage, mut pace): (ResMut<Stage>, ResMut<Pace>),
    (mut tuned, mut settings): (ResMut<Tuned>, ResMut<Settings>),
    mut notices: ResMut<Notices>,
    game: Option<Res<Game>>,
) {
    let (mut tuning, table) = (tuned.now.clone(), stage.scene.base.unwrap_or_default());
    let (mut sought, mut is_held) = (None, false);
    screen.side_panel("lab", |ui| {
        is_held = ui.input(|input| input.pointer.any_down());
        ui.horizontal(|ui| {
            (ui.spacing_mut().item_spacing.x, ui.spacing_mut().button_padding.x) = (2.0, 7.0);
            for &tab in Tab::ALL {
                ui.selectable_value(&mut lab.tab, tab, named("tab", tab.name()));
            }
        });
        if matches!(lab.tab, Tab::Constants | Tab::Shot) {
            ui.horizontal(|ui| {
                let (can_choose, mut is_last) = (stage.is_aiming() && stage.last_shot.is_some(), !trial.is_aimed);
                ui.add_enabled_ui(can_choose, |ui| {
                    if (ui.radio_value(&mut is_last, false, t!("aimed-shot"))
                        | ui.radio_value(&mut is_last, true, t!("last-shot")))
                    .changed()
                    {
                        lab.prefers_last_shot = is_last;
                    }
                });
            });
        }
        egui::ScrollArea::vertical().id_salt(lab.tab.name()).auto_shrink(false).show(ui, |ui| {
            match lab.tab {
                Tab::Constants => constants::show(ui, &mut tuning, table),
                Tab::Shot => sought = plots::show(ui, &trial, stage.replay.as_ref().map(|replay| replay.time)),
                Tab::Presets => presets::show(ui, &mut tuning, &mut lab.preset_name, &mut notices),
                Tab::Matching => matching::show(ui, &mut lab.measurements, &mut tuning, table),
            }
            super::widgets::follow_focus(ui);
        });
    });

    if let Some((time, (scene, film))) = sought.zip(trial.shot.clone()) {
        stage.show_film(scene, film);
        stage.replay.iter_mut().for_each(|replay| replay.time = time);
        pace.paused = true;
    }
    trial.note_change(&tuned.now, tuning != tuned.now, is_held);
    if tuning != tuned.now {
        if game.is_some() {
            (tuned.usual, settings.physics) = (tuning.clone(), tuning.clone());
        }
        tuned.now = tuning;
    }
}
