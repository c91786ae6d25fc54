//! Choosing a game, its house rules and its players.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Ui, vec2},
};

use super::{Contest, Layer, Page, Screen, heading, is_open, theme, widgets};
use crate::{
    ai::Level,
    gui::{
        game::{self, Game},
        settings::{NewGame, Settings},
        words::named,
    },
    names::Named,
    random,
    rules::{Calls, GameKind, LOOSEST_RACK},
    session::{Record, Seat},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        show.in_set(Layer::Menu).run_if(is_open(|page| matches!(page, Page::NewGame(_)))),
    );
}

pub fn begin(commands: &mut Commands, setup: &NewGame, seats: [Seat; 2]) {
    let seed = random::fresh_seed();
    let mut record = Record::new(setup.rack(seed), seats, seed);
    record.race.to = setup.race_to.max(1).into();
    commands.queue(|world: &mut World| game::start(world, Game::new(record)));
}

fn show(mut screen: Screen, mut commands: Commands, page: Res<Page>, mut settings: ResMut<Settings>) {
    let Page::NewGame(contest) = *page else { return };
    let mut setup = settings.new_game;
    screen.page(440.0, |ui| {
        let title = match contest {
            Contest::AgainstAi => t!("against-ai"),
            Contest::TwoHumans => t!("two-humans"),
            Contest::Watch => t!("watch"),
        };
        heading(ui, title, &mut commands);
        choose_rules(ui, &mut setup);
        let seats = match contest {
            Contest::AgainstAi => [Seat::Human, choose_level(ui, t!("opponent"), &mut setup.opponent)],
            Contest::TwoHumans => [Seat::Human; 2],
            Contest::Watch => {
                [0, 1].map(|side| choose_level(ui, t!("player-number", number = side + 1), &mut setup.watched[side]))
            }
        };
        ui.add_space(12.0);
        let start = widgets::main_button(ui, t!("start"), vec2(ui.available_width(), 44.0));
        widgets::focus_by_default(&start);
        if start.clicked() {
            begin(&mut commands, &setup, seats);
        }
    });
    settings.reborrow().map_unchanged(|settings| &mut settings.new_game).set_if_neq(setup);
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
            ui.add(egui::DragValue::new(value).range(1..=most).speed(0.1));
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
            let gap =
                egui::DragValue::new(&mut millimetres).range(0.0..=1e3 * LOOSEST_RACK).update_while_editing(false);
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
