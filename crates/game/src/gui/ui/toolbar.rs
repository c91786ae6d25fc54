//! The row of buttons along the top. Everything that a key does to the view is here too.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::{Layer, Page, Screen, SidePanel, theme};
use crate::{
    gui::{
        game::Game,
        intent::Intent,
        practice::Practice,
        settings::{Settings, Tuned},
        table::{Camera, Stage, View},
        words::named,
    },
    names::Named,
    play::Tuning,
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Toolbar));
}

fn show(
    mut screen: Screen,
    (settings, camera, side, tuned): (Res<Settings>, Res<Camera>, Res<SidePanel>, Res<Tuned>),
    (game, practice, stage): (Option<Res<Game>>, Option<Res<Practice>>, Res<Stage>),
    mut page: ResMut<Page>,
    mut intents: MessageWriter<Intent>,
) {
    let is_game = game.is_some();
    let has_undo = game.as_ref().is_none_or(|game| game.undo_target().is_some());
    let (again, past, future) = match (game, practice) {
        (Some(game), _) => (t!("replay"), game.record.turns.len(), game.undone.len()),
        (None, practice) => {
            practice.map_or_else(Default::default, |practice| (t!("retry"), practice.past.len(), practice.future.len()))
        }
    };
    let (can_undo, can_redo) = (has_undo && past > 0 && stage.replay.is_none(), future > 0 && stage.replay.is_none());
    screen.panel("toolbar", egui::Panel::top, 32.0, theme::frame(8, 4), |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let tool =
            |text: String, selected: bool| egui::Button::selectable(selected, egui::RichText::new(text).size(13.0));
        let mut button = |ui: &mut egui::Ui, button: egui::Button, key: &str, enabled: bool, intent: Intent| {
            if ui.add_enabled(enabled, button).on_hover_text(t!("shortcut", key = key)).clicked() {
                intents.write(intent);
            }
        };
        ui.horizontal_centered(|ui| {
            if ui.add(tool(t!("menu"), false)).on_hover_text(t!("shortcut", key = "Esc")).clicked() {
                *page = Page::Start;
            }
            ui.separator();
            button(ui, tool(t!("undo"), false), "Z", can_undo, Intent::Undo);
            button(ui, tool(t!("redo"), false), "Y", can_redo, Intent::Redo);
            button(ui, tool(again, false), "R", past > 0, Intent::Again);
            ui.separator();
            let view = match camera.view {
                View::Overhead => t!("view-overhead"),
                View::Cue => t!("view-cue"),
                View::Director => t!("view-director"),
            };
            button(ui, tool(view, false), "V", true, Intent::ToggleView);
            button(
                ui,
                tool(t!("guide-is", guide = named("guide", settings.guide.name())), false),
                "G",
                true,
                Intent::NextGuide,
            );
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                button(ui, tool(t!("help"), false), "F1", true, Intent::Help);
                let physics = if tuned.now == Tuning::default() { t!("physics") } else { t!("physics-changed") };
                button(ui, tool(physics, *side == SidePanel::Lab), "F2", true, Intent::ToggleLab);
                if is_game {
                    button(ui, tool(t!("coach"), *side == SidePanel::Coach), "F3", true, Intent::ToggleCoach);
                }
            });
        });
    });
}
