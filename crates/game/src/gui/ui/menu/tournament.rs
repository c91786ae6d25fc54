//! The page that starts a tournament.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};
use ghostball_rules::{Name, Side};

use super::{Interface, heading, opponents, physics::Physics, rules, scrolling, theme, widgets};
use crate::{
    ai::{self, Level},
    gui::{
        files::OwnPresets,
        intent::{Intent, Organising},
        settings::{NewGame, Settings, Tunings},
        ui::fields,
    },
    platform,
    play::{Player, Tournament},
};

const MOST_PLAYERS: usize = 8;

pub struct EntryForm {
    entrants: Vec<(Level, ai::Settings, Name)>,
    /// The one that is being chosen.
    place: usize,
    is_tuning: bool,
    rounds: u16,
    physics: Physics,
}

impl Default for EntryForm {
    fn default() -> Self {
        let entrants =
            [Level::Beginner, Level::Casual, Level::Club, Level::Pro].map(|level| (level, default(), default())).into();
        Self { entrants, place: 0, is_tuning: false, rounds: 10, physics: default() }
    }
}

pub fn show(
    mut interface: Interface,
    (settings, presets, tunings): (Res<Settings>, Res<OwnPresets>, Res<Tunings>),
    mut intents: MessageWriter<Intent>,
    mut form: Local<EntryForm>,
) {
    let mut setup = settings.new_game;
    interface.fixed_page(740.0, |ui| {
        heading(ui, t!("tournament"), &mut intents);
        ui.allocate_ui(vec2(ui.available_width(), (ui.available_height() - 56.0).min(540.0)), |ui| {
            scrolling(ui, |ui| {
                ui.columns_const(|[left, right]| {
                    rules::choose(left, &mut setup, &settings, |ui, _| {
                        rules::count(ui, t!("games-a-pair"), &mut form.rounds, 99)
                    });
                    form.physics.choose(left, &presets, &tunings, setup.table());
                    choose_entrants(right, &mut form);
                })
            });
        });
        let tuning = form.physics.tuning(&presets, &tunings, setup.table());
        let rack =
            ghostball_rules::State { table: tuning.table(setup.table()), ..NewGame { lag: false, ..setup }.rack(0) }
                .new_game(0, Side::First);
        let tournament = Tournament::new(form.entrants.iter().map(player), form.rounds.into(), rack, 0);
        let start =
            widgets::main_button(ui, t!("play-games", count = tournament.games()), vec2(ui.available_width(), 46.0));
        widgets::focus_by_default(&start);
        if start.clicked() {
            let (constants, seed) = (tuning.constants(setup.table()), platform::fresh_seed());
            intents.write(Organising::Start(Box::new(Tournament { constants, seed, ..tournament })).into());
        }
    });
    intents.write_batch(settings.change(|settings| settings.new_game = setup));
}

fn choose_entrants(ui: &mut Ui, EntryForm { entrants, place, is_tuning, .. }: &mut EntryForm) {
    ui.label(theme::note(t!("players")));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        for (number, entrant) in entrants.iter().enumerate() {
            let name = t!("player-is", number = (number + 1), seat = opponents::called(&player(entrant)));
            if ui.add(egui::Button::new(name).selected(number == *place)).clicked() {
                *place = number;
            }
        }
        if ui.add_enabled(entrants.len() < MOST_PLAYERS, egui::Button::new(t!("add-player"))).clicked() {
            entrants.push((entrants[*place].0, entrants[*place].1, default()));
            *place = entrants.len() - 1;
        }
        if ui.add_enabled(entrants.len() > 2, egui::Button::new(t!("remove-player"))).clicked() {
            entrants.remove(*place);
            *place = place.saturating_sub(1);
        }
    });
    let (level, settings, name) = &mut entrants[*place];
    ui.push_id(*place, |ui| fields::name(ui, name, t!("name-of", number = (*place + 1)), 220.0));
    opponents::choose(ui, level, settings, is_tuning, None);
}

fn player((level, settings, name): &(Level, ai::Settings, Name)) -> Player {
    Player::from(settings.player(*level)).called(name.clone())
}
