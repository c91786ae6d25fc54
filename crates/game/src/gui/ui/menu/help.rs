//! The help page: the current game's rules, and the controls.

use bevy::prelude::*;
use bevy_egui::egui;
use ghostball_rules::{GameKind, Named, RuleSet};

use super::{Interface, heading, theme, widgets};
use crate::gui::{game::Game, intent::Intent, pointer::TouchScreen, words::named};

#[derive(Resource, Clone, Copy, PartialEq)]
pub enum Topic {
    Rules(GameKind),
    RuleSets,
    Controls(&'static str),
}

pub fn open(mut commands: Commands, game: Option<Res<Game>>, touch: Res<TouchScreen>) {
    let controls = Topic::Controls(if touch.0 { "touch" } else { "pointer" });
    commands.insert_resource(game.map_or(controls, |game| match game.state() {
        state if state.rules().has_calls() && state.house.rules != RuleSet::Wpa => Topic::RuleSets,
        state => Topic::Rules(state.game()),
    }));
}

pub fn show(mut interface: Interface, mut topic: ResMut<Topic>, mut intents: MessageWriter<Intent>) {
    interface.page(640.0, |ui| {
        widgets::focus_by_default(&heading(ui, t!("rules-and-controls"), &mut intents));
        let topics = GameKind::ALL
            .iter()
            .copied()
            .map(Topic::Rules)
            .chain([Topic::RuleSets])
            .chain(["pointer", "keys", "pad", "touch"].map(Topic::Controls));
        widgets::options(ui, t!("topic"), &mut *topic, topics, |topic| match topic {
            Topic::Rules(game) => named("game", game.name()),
            Topic::RuleSets => t!("rule-sets"),
            Topic::Controls(device) => named("device", device),
        });
        ui.add_space(8.0);
        match *topic {
            Topic::Rules(game) => {
                named("rules", game.name()).lines().chain([&*t!("double-hit-rule")]).for_each(|rule| {
                    ui.horizontal_top(|ui| {
                        ui.colored_label(theme::BRASS, "•");
                        ui.add(egui::Label::new(rule).wrap());
                    });
                })
            }
            Topic::RuleSets => compare(ui),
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

/// Where the rule sets of 8-ball differ.
fn compare(ui: &mut egui::Ui) {
    let (width, rows) = ((ui.available_width() - 48.0) / 5.0, t!("rule-set-table"));
    let titles = [String::new()].into_iter().chain(RuleSet::ALL.iter().map(|rules| named("rule-set", rules.name())));
    egui::Grid::new("rule sets").striped(true).min_col_width(width).max_col_width(width).spacing([10.0, 6.0]).show(
        ui,
        |ui| {
            titles.for_each(|title| _ = ui.label(theme::strong(title, 14.0)));
            ui.end_row();
            for row in rows.lines() {
                for (column, cell) in row.split(" | ").enumerate() {
                    let colour = if column == 0 { theme::BRASS } else { theme::IVORY };
                    ui.add(egui::Label::new(egui::RichText::new(cell).size(12.5).color(colour)).wrap());
                }
                ui.end_row();
            }
        },
    );
}
