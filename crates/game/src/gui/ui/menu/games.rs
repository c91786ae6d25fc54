//! The list of saved games.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::{Interface, heading, theme, widgets};
use crate::{
    gui::{
        files::{SavedGame, SavedGames},
        intent::Intent,
        ui::phrases,
        words::named,
    },
    names::Named,
    rules::Side,
    session::Record,
};

pub fn show(mut interface: Interface, games: Res<SavedGames>, mut intents: MessageWriter<Intent>) {
    interface.page(520.0, |ui| {
        widgets::focus_by_default(&heading(ui, t!("saved-games"), &mut intents));
        if games.latest.is_empty() {
            ui.label(t!("no-saved-games"));
        }
        for entry in &games.latest {
            theme::card().show(ui, |ui| {
                ui.set_width(ui.available_width());
                match &entry.record {
                    Ok(record) => row(ui, entry, record, &mut intents),
                    Err(problem) => {
                        _ = ui.label(theme::note(t!("not-opened", problem = problem.to_string())).color(theme::BAD))
                    }
                }
            });
        }
        if games.has_older && ui.button(t!("older-games")).clicked() {
            intents.write(Intent::ListOlderGames);
        }
    });
}

fn row(ui: &mut Ui, entry: &SavedGame, record: &Record, intents: &mut MessageWriter<Intent>) {
    let state = record.state();
    let result = match state.winner() {
        Some(side) => t!("wins", player = phrases::player(record, side), person = phrases::person(record, side)),
        None if state.is_over() => t!("drawn"),
        None => t!("unfinished"),
    };
    let minutes = entry.age.as_secs() / 60;
    let age = match minutes {
        ..120 => t!("minutes-ago", count = minutes),
        120..2880 => t!("hours-ago", count = (minutes / 60)),
        _ => t!("days-ago", count = (minutes / 1440)),
    };
    ui.label(theme::strong(title(record), 14.0));
    ui.horizontal(|ui| {
        ui.label(theme::note(format!("{result}  ·  {}  ·  {age}", t!("turn-count", count = record.turns.len()))));
        ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
            if ui.button(t!("replay")).clicked() {
                intents.write(Intent::OpenFile(entry.file.clone()));
            }
            if record.has_more() && ui.button(t!("continue")).clicked() {
                intents.write(Intent::Continue(entry.file.clone()));
            }
        });
    });
}

pub fn title(record: &Record) -> String {
    let [first, second] = Side::BOTH.map(|side| phrases::player(record, side));
    t!("game-title", game = named("game", record.start.game().name()), first = first, second = second)
}
