//! Choosing a game, its house rules and its players.

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};

use super::{Contest, Interface, heading, theme, widgets};
use crate::{
    ai::Level,
    formats::Subject,
    gui::{
        intent::Intent,
        settings::{NewGame, Settings},
        states::Screen,
        words::named,
    },
    names::Named,
    random,
    rules::{Calls, GameKind, LOOSEST_RACK},
    session::{Record, Seat},
};

pub fn begin(setup: &NewGame, seats: [Seat; 2]) -> Intent {
    let seed = random::fresh_seed();
    let mut record = Record::new(setup.rack(seed), seats, seed);
    record.race.to = setup.race_to.max(1).into();
    Intent::Open(Subject::Game(Box::new(record)))
}

pub fn show(
    mut interface: Interface,
    screen: Res<State<Screen>>,
    settings: Res<Settings>,
    mut intents: MessageWriter<Intent>,
) {
    let Screen::NewGame(contest) = *screen.get() else { return };
    let mut setup = settings.new_game;
    interface.page(440.0, |ui| {
        let title = match contest {
            Contest::AgainstAi => t!("against-ai"),
            Contest::TwoHumans => t!("two-humans"),
            Contest::Watch => t!("watch"),
        };
        heading(ui, title, &mut intents);
        choose_rules(ui, &mut setup);
        let seats = match contest {
            Contest::AgainstAi => [Seat::Human, choose_level(ui, t!("opponent"), &mut setup.opponent)],
            Contest::TwoHumans => [Seat::Human; 2],
            Contest::Watch => {
                [0, 1].map(|side| choose_level(ui, t!("player-number", number = (side + 1)), &mut setup.watched[side]))
            }
        };
        ui.add_space(12.0);
        let start = widgets::main_button(ui, t!("start"), vec2(ui.available_width(), 44.0));
        widgets::focus_by_default(&start);
        if start.clicked() {
            intents.write(begin(&setup, seats));
        }
    });
    intents.write_batch(settings.change(|settings| settings.new_game = setup));
}

fn choose_rules(ui: &mut Ui, setup: &mut NewGame) {
    widgets::options(ui, t!("game"), &mut setup.game, GameKind::ALL.iter().copied(), |game| named("game", game.name()));
    let rules = setup.game.rules();
    if rules.tables().len() > 1 {
        setup.table = setup.table();
        widgets::options(ui, t!("table"), &mut setup.table, rules.tables().iter().copied(), |table| {
            named("table", table.name())
        });
    }
    if rules.has_calls() {
        widgets::options(ui, t!("calls"), &mut setup.calls, Calls::ALL.iter().copied(), |calls| {
            named("calls", calls.name())
        });
    }
    ui.add_space(6.0);
    ui.horizontal_wrapped(|ui| {
        let mut count = |caption: String, value: &mut u16, most: u16| {
            ui.label(theme::note(caption));
            ui.add(widgets::number(ui, value).range(1..=most).speed(0.1));
        };
        count(t!("race-to"), &mut setup.race_to, 99);
        if rules.has_distance() {
            count(t!("points-to-win"), &mut setup.points_to_win, 1000);
            count(t!("most-innings"), &mut setup.most_innings, 1000);
        }
    });
    if rules.has_pack() {
        ui.horizontal(|ui| {
            ui.label(theme::note(t!("rack-gap")));
            let mut millimetres = 1e3 * setup.rack_gap;
            let gap = widgets::number(ui, &mut millimetres).range(0.0..=1e3 * LOOSEST_RACK);
            if ui.add(gap.speed(0.005).max_decimals(3).suffix(" mm")).on_hover_text(t!("about-rack-gap")).changed() {
                setup.rack_gap = millimetres / 1e3;
            }
        });
    }
}

fn choose_level(ui: &mut Ui, caption: String, level: &mut Level) -> Seat {
    widgets::options(ui, caption, level, Level::ALL.iter().copied(), |level| named("seat", level.name()));
    ui.label(theme::note(named("about", level.name())));
    Seat::Ai(*level)
}
