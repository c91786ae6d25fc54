//! The page that starts a game or a match.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui, vec2};
use ghostball_rules::{Name, Tuning};

use super::{Contest, Interface, friends, heading, opponents, physics::Physics, race, rules, scrolling, widgets};
use crate::{
    formats::Subject,
    gui::{
        career::Career,
        files::OwnPresets,
        intent::{Going, Intent},
        settings::{NewGame, Settings, Tunings},
        states::Screen,
        ui::fields,
        words::named,
    },
    platform,
    play::{Player, Record, Rung, Seat},
};

#[derive(Default)]
pub struct GameForm {
    /// The one of two computer players that is being chosen.
    side: usize,
    is_tuning: bool,
    physics: Physics,
}

/// The `names` are those of two humans. A first player with none gets the player's own as the game opens.
pub fn begin(setup: &NewGame, names: [Name; 2], contest: Contest, physics: Option<Tuning>) -> Intent {
    let players = match contest {
        Contest::AgainstAi => [Seat::Human.into(), setup.opponent_settings.player(setup.opponent).into()],
        Contest::TwoHumans | Contest::Friend => names.map(|name| Player::from(Seat::Human).called(name)),
        Contest::Watch => setup.watched().map(opponents::character),
    };
    let seed = platform::fresh_seed();
    let mut record = Record::new(setup.rack(seed), players, seed);
    (record.race.to, record.session.physics) = (setup.race(), physics);
    Going::Open(Subject::Game(Box::new(record))).into()
}

pub fn show(
    mut interface: Interface,
    (screen, settings, career): (Res<State<Screen>>, Res<Settings>, Res<Career>),
    (presets, tunings): (Res<OwnPresets>, Res<Tunings>),
    mut intents: MessageWriter<Intent>,
    mut form: Local<GameForm>,
) {
    let Screen::NewGame(contest) = *screen.get() else { return };
    let (mut setup, mut own, mut names) = (settings.new_game, settings.name.clone(), settings.two_players.clone());
    let mut hosting = settings.online.clone();
    form.is_tuning &= !screen.is_changed();
    let (title, width) = match contest {
        Contest::AgainstAi => (t!("against-ai"), 740.0),
        Contest::Friend => (t!("play-a-friend"), 740.0),
        Contest::TwoHumans => (t!("two-humans"), 420.0),
        Contest::Watch => (t!("watch"), 740.0),
    };
    let choose_rules = |ui: &mut Ui, setup: &mut NewGame, form: &mut GameForm| {
        rules::choose(ui, setup, &settings, |ui, setup| {
            race::choose(ui, setup, !setup.race().is_even(), |ui, setup| {
                let (names, ratings) = sides(setup, contest, &settings, &career);
                race::choose_handicap(ui, setup, names, ratings);
            })
        });
        form.physics.choose(ui, &presets, &tunings, setup.table());
    };
    interface.fixed_page(width, |ui| {
        let top = heading(ui, title, &mut intents).rect;
        let corner = egui::Rect::from_x_y_ranges(ui.max_rect().right() - 150.0..=ui.max_rect().right(), top.y_range());
        if contest == Contest::AgainstAi {
            fields::name(
                &mut ui.new_child(egui::UiBuilder::new().max_rect(corner)),
                &mut own,
                t!("your-name"),
                corner.width(),
            );
        }
        let elsewhere = match contest {
            Contest::Watch => Some((t!("to-tournament"), Screen::Tournament)),
            Contest::Friend => Some((t!("to-lobby"), Screen::Lobby)),
            Contest::AgainstAi | Contest::TwoHumans => None,
        };
        if let Some((text, page)) = elsewhere {
            intents
                .write_batch(ui.place(corner, egui::Button::new(text)).clicked().then_some(Going::TurnTo(page).into()));
        }
        // The games' pictures, and seven rows of controls.
        let tallest = 342.0 + 7.0 * ui.spacing().interact_size.y;
        ui.allocate_ui(vec2(ui.available_width(), (ui.available_height() - 56.0).min(tallest)), |ui| {
            scrolling(ui, |ui| match contest {
                Contest::TwoHumans => {
                    ui.columns_const(|columns: &mut [Ui; 2]| {
                        for ((ui, name), number) in columns.iter_mut().zip(&mut names).zip(1..) {
                            fields::name(ui, name, t!("name-of", number = number), ui.available_width());
                        }
                    });
                    choose_rules(ui, &mut setup, &mut form);
                }
                Contest::Friend => ui.columns_const(|[left, right]| {
                    choose_rules(left, &mut setup, &mut form);
                    fields::name(right, &mut own, t!("your-name"), right.available_width());
                    friends::choose_terms(right, &mut hosting);
                }),
                _ => ui.columns_const(|[left, right]| {
                    choose_rules(left, &mut setup, &mut form);
                    choose_players(right, &mut setup, contest, &mut form);
                }),
            });
        });
        let text = if contest == Contest::Friend { t!("invite-a-friend") } else { t!("start") };
        let start = widgets::main_button(ui, text, vec2(ui.available_width(), 46.0));
        widgets::focus_by_default(&start);
        if start.clicked() {
            let physics = form.physics.tuning(&presets, &tunings, setup.table());
            intents.write(match contest {
                Contest::Friend => friends::invite(&setup, &physics, &hosting),
                _ => begin(&setup, names.clone(), contest, Some(physics)),
            });
        }
    });
    intents.write_batch(settings.change(|settings| {
        (settings.new_game, settings.name, settings.two_players, settings.online) = (setup, own, names, hosting);
    }));
}

/// What the two players are called, and their ratings if both have one.
fn sides(setup: &NewGame, contest: Contest, settings: &Settings, career: &Career) -> ([String; 2], Option<[f64; 2]>) {
    let rating = |player| Rung::of(player).map(|rung| rung.rating(setup.game));
    let opponent = setup.opponent_settings.player(setup.opponent);
    match contest {
        Contest::AgainstAi => (
            [t!("you"), opponents::name(opponent)],
            rating(opponent).map(|other| [career.rating(setup.game).value(), other]),
        ),
        Contest::Watch => {
            let [first, second] = setup.watched().map(rating);
            (
                setup.watched().map(|player| opponents::called(&opponents::character(player))),
                first.zip(second).map(Into::into),
            )
        }
        Contest::Friend => ([t!("you"), named("seat", "remote")], None),
        Contest::TwoHumans => {
            let unnamed = |side: usize| t!("numbered-seat", seat = named("seat", "human"), number = (side + 1));
            ([0, 1].map(|side| settings.two_players[side].get().map_or_else(|| unnamed(side), String::from)), None)
        }
    }
}

fn choose_players(ui: &mut Ui, setup: &mut NewGame, contest: Contest, form: &mut GameForm) {
    if contest == Contest::AgainstAi {
        return opponents::choose(ui, &mut setup.opponent, &mut setup.opponent_settings, &mut form.is_tuning, None);
    }
    let names = setup.watched().map(|player| opponents::called(&opponents::character(player)));
    widgets::options(ui, t!("players"), &mut form.side, [0, 1], |side| {
        t!("player-is", number = (side + 1), seat = names[side].as_str())
    });
    let (level, settings) = (&mut setup.watched[form.side], &mut setup.watched_settings[form.side]);
    opponents::choose(ui, level, settings, &mut form.is_tuning, Some(setup.game));
}
