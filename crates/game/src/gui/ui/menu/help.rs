//! The help page: the current game's rules, and the controls.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::{Layer, Page, Screen, heading, is_open, theme, widgets};
use crate::{
    gui::{game::Game, words::named},
    names::Named,
    rules::GameKind,
};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Menu).run_if(is_open(|page| page == Page::Help)));
}

#[derive(Clone, Copy, PartialEq)]
enum Topic {
    Rules(GameKind),
    Controls(&'static str),
}

fn show(
    mut screen: Screen,
    mut commands: Commands,
    page: Res<Page>,
    game: Option<Res<Game>>,
    mut topic: Local<Option<Topic>>,
) {
    topic.take_if(|_| page.is_changed());
    let topic = topic.get_or_insert(Topic::Rules(game.map(|game| game.state().game).unwrap_or_default()));
    screen.page(640.0, |ui| {
        widgets::focus_by_default(&heading(ui, t!("rules-and-controls"), &mut commands));
        let topics =
            GameKind::ALL.iter().copied().map(Topic::Rules).chain(["pointer", "keys", "pad"].map(Topic::Controls));
        widgets::options(ui, t!("topic"), topic, topics, |topic| match topic {
            Topic::Rules(game) => named("game", game.name()),
            Topic::Controls(device) => named("device", device),
        });
        ui.add_space(8.0);
        match *topic {
            Topic::Rules(game) => named("rules", game.name()).lines().for_each(|rule| {
                ui.horizontal_top(|ui| {
                    ui.colored_label(theme::BRASS, "•");
                    ui.add(egui::Label::new(rule).wrap());
                });
            }),
            Topic::Controls(device) => {
                egui::Grid::new("controls").min_row_height(16.0).spacing([18.0, 3.0]).show(ui, |ui| {
                    for (control, effect) in named("controls", device).lines().filter_map(|line| line.split_once(" | "))
                    {
                        ui.colored_label(theme::BRASS, control);
                        ui.label(effect);
                        ui.end_row();
                    }
                });
            }
        }
    });
}
