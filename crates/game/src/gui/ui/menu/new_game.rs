//! Choosing a game, its house rules and its players.

use std::sync::LazyLock;

use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};

use super::{Contest, Interface, heading, opponents, scrolling, theme, widgets, writing};
use crate::{
    formats::Subject,
    gui::{
        intent::Intent,
        settings::{NewGame, Settings},
        states::Screen,
        ui::miniature::Miniature,
        words::named,
    },
    names::Named,
    play::Cloth,
    random,
    rules::{self, Calls, GameKind, LOOSEST_RACK, TIGHT_RACK},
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
    mut side: Local<usize>,
) {
    let Screen::NewGame(contest) = *screen.get() else { return };
    let mut setup = settings.new_game;
    let (title, width) = match contest {
        Contest::AgainstAi => (t!("against-ai"), 740.0),
        Contest::TwoHumans => (t!("two-humans"), 420.0),
        Contest::Watch => (t!("watch"), 740.0),
    };
    interface.fixed_page(width, |ui| {
        heading(ui, title, &mut intents);
        ui.allocate_ui(vec2(ui.available_width(), (ui.available_height() - 56.0).min(490.0)), |ui| {
            scrolling(ui, |ui| match contest {
                Contest::TwoHumans => choose_rules(ui, &mut setup, &settings),
                _ => ui.columns_const(|[left, right]| {
                    choose_rules(left, &mut setup, &settings);
                    choose_players(right, &mut setup, Some(&mut *side).filter(|_| contest == Contest::Watch));
                }),
            });
        });
        let start = widgets::main_button(ui, t!("start"), vec2(ui.available_width(), 46.0));
        widgets::focus_by_default(&start);
        let seats = match contest {
            Contest::AgainstAi => [Seat::Human, Seat::Ai(setup.opponent)],
            Contest::TwoHumans => [Seat::Human; 2],
            Contest::Watch => setup.watched.map(Seat::Ai),
        };
        intents.write_batch(start.clicked().then(|| begin(&setup, seats)));
    });
    intents.write_batch(settings.change(|settings| settings.new_game = setup));
}

/// The opponent, or with a `side` one of two computer players.
fn choose_players(ui: &mut Ui, setup: &mut NewGame, side: Option<&mut usize>) {
    let Some(side) = side else {
        ui.label(theme::note(t!("opponent")));
        return opponents::choose(ui, &mut setup.opponent);
    };
    let watched = setup.watched.map(|level| named("seat", level.name()));
    widgets::options(ui, t!("players"), side, [0, 1], |side| {
        t!("player-is", number = (side + 1), seat = watched[side].as_str())
    });
    opponents::choose(ui, &mut setup.watched[*side]);
}

/// Each game as its rack.
fn choose_game(ui: &mut Ui, chosen: &mut GameKind, cloth: Cloth) {
    static RACKS: LazyLock<Vec<rules::State>> =
        LazyLock::new(|| GameKind::ALL.iter().map(|&game| rules::State::new(game, 1)).collect());
    ui.label(theme::note(t!("game")));
    let width = ((ui.available_width() - 12.0) / 3.0).floor();
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        for rack in RACKS.iter() {
            let name = named("game", rack.game().name());
            let (rect, response) = widgets::tile(ui, vec2(width, 0.56 * width + 36.0), &name, rack.game() == *chosen);
            let (picture, caption) = rect.shrink(4.0).split_top_bottom_at_y(rect.bottom() - 34.0);
            Miniature::of_table(ui.painter(), picture, rack.table, cloth).balls(rack);
            writing::lines(ui, caption, &[(name, theme::bold(12.5), theme::IVORY)]);
            if response.clicked() {
                *chosen = rack.game();
            }
        }
    });
}

fn choose_rules(ui: &mut Ui, setup: &mut NewGame, settings: &Settings) {
    choose_game(ui, &mut setup.game, settings.cloth);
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
        let racks = [("tight", TIGHT_RACK), ("ordinary", 0.3e-3), ("sloppy", 1e-3)];
        let name = |gap| named("rack", racks.iter().find(|rack| rack.1 == gap).map_or("tight", |rack| rack.0));
        widgets::options(ui, t!("rack"), &mut setup.rack_gap, racks.map(|(_, gap)| gap), name);
        if !settings.exact_numbers && racks.iter().any(|&(_, gap)| gap == setup.rack_gap) {
            return;
        }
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
