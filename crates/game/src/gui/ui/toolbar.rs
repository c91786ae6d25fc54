//! The row of buttons along the top. Everything that a key does to the view is here too.

use bevy::prelude::*;
use bevy_egui::egui;

use super::{Interface, phrases, theme};
use crate::{
    gui::{
        camera::{Camera, View},
        game::Game,
        intent::Intent,
        practice::Practice,
        settings::{Settings, Tunings},
        states::{Screen, SidePanel},
        table::Tabletop,
        words::named,
    },
    names::Named,
    play::Tuning,
    rules::Side,
    session::{Record, Seat},
};

pub fn show(
    mut interface: Interface,
    (settings, camera, side, tunings): (Res<Settings>, Res<Camera>, Res<State<SidePanel>>, Res<Tunings>),
    (game, practice, table): (Option<Res<Game>>, Option<Res<Practice>>, Res<Tabletop>),
    mut intents: MessageWriter<Intent>,
) {
    let (again, has_past, can_undo, can_redo) = match (&game, practice) {
        (Some(game), _) => {
            let session = &game.session;
            (
                t!("replay"),
                session.record().shots().next().is_some(),
                session.can_undo(),
                session.taken_back().is_some(),
            )
        }
        (None, practice) => practice.map_or_else(Default::default, |practice| {
            (t!("retry"), table.last_shot.is_some(), !practice.past.is_empty(), !practice.future.is_empty())
        }),
    };
    let [can_undo, can_redo] = [can_undo, can_redo].map(|can| can && table.replay.is_none());
    let kind = table.scene.base.unwrap_or_default();
    let physics = match tunings.now().constants(kind) {
        _ if tunings.are_temporary() => t!("physics-temporary"),
        constants if constants == Tuning::default().constants(kind) => t!("physics"),
        _ => t!("physics-changed"),
    };
    let mut reseating = None;
    interface.panel("toolbar", egui::Panel::top, 32.0, theme::frame(8, 4), |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let tool =
            |text: String, selected: bool| egui::Button::selectable(selected, egui::RichText::new(text).size(13.0));
        let mut button = |ui: &mut egui::Ui, button: egui::Button, key: &str, enabled: bool, intent: Intent| {
            if ui.add_enabled(enabled, button).on_hover_text(t!("shortcut", key = key)).clicked() {
                intents.write(intent);
            }
        };
        ui.horizontal_centered(|ui| {
            button(ui, tool(t!("menu"), false), "Esc", true, Intent::TurnTo(Screen::Start));
            ui.separator();
            button(ui, tool(t!("undo"), false), "Z", can_undo, Intent::Undo);
            button(ui, tool(t!("redo"), false), "Y", can_redo, Intent::Redo);
            button(ui, tool(again, false), "R", has_past, Intent::Again);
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
            match &game {
                Some(game) if game.is_trying_again() => {
                    button(ui, tool(t!("stop-trying"), true), "Esc", true, Intent::StopTrying)
                }
                Some(game) => {
                    let menu = egui::containers::menu::MenuButton::from_button(tool(t!("players"), false));
                    reseating =
                        menu.ui(ui, |ui| choose_seat(ui, game.record(), &settings)).1.and_then(|menu| menu.inner);
                }
                None => {}
            }
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                button(ui, tool(t!("help"), false), "F1", true, Intent::Help);
                button(ui, tool(physics, *side == SidePanel::Lab), "F2", true, Intent::TogglePanel(SidePanel::Lab));
                if game.is_some() {
                    button(
                        ui,
                        tool(t!("coach"), *side == SidePanel::Coach),
                        "F3",
                        true,
                        Intent::TogglePanel(SidePanel::Coach),
                    );
                }
            });
        });
    });
    intents.write_batch(reseating);
}

/// Either side can be taken over from the computer, or handed to it.
fn choose_seat(ui: &mut egui::Ui, record: &Record, settings: &Settings) -> Option<Intent> {
    let mut wish = None;
    for side in Side::BOTH {
        let (player, person) = (phrases::player(record, side), phrases::person(record, side));
        let (text, seat) = match record.seat(side) {
            Seat::Human => {
                (t!("hand-over", player = player, person = person), Seat::Ai(settings.new_game.watched[side.index()]))
            }
            Seat::Ai(_) => (t!("take-over", player = player), Seat::Human),
        };
        if ui.button(text).clicked() {
            wish = Some(Intent::Reseat(side, seat));
        }
    }
    wish
}
