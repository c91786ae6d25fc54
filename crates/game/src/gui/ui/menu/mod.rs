//! The menu: a column of pages beside the live table.

mod drills;
mod games;
mod help;
mod new_game;
mod preferences;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};
use bevy_egui::egui::{self, Ui, vec2};

use super::{Interface, theme, widgets};
use crate::{
    gui::{
        files::SavedGames,
        intent::Intent,
        settings::Settings,
        states::{Contest, Mode, Screen},
        words::named,
    },
    names::Named,
    session::Seat,
};
pub use help::open as open_help;

pub fn pages() -> ScheduleConfigs<ScheduleSystem> {
    (
        start.run_if(in_state(Screen::Start)),
        new_game::show,
        drills::show.run_if(in_state(Screen::Practice)),
        games::show.run_if(in_state(Screen::Games)),
        preferences::show.run_if(in_state(Screen::Settings)),
        help::show.run_if(in_state(Screen::Help)),
    )
        .chain()
}

impl Interface<'_, '_> {
    fn page(&mut self, width: f32, contents: impl FnOnce(&mut Ui)) {
        let width = width.min(self.free.rect.width() - 120.0);
        self.panel("menu", egui::Panel::left, width, theme::frame(26, 20), |ui| {
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                contents(ui);
                widgets::follow_focus(ui);
            });
        });
    }
}

/// A page's title, beside the way back.
fn heading(ui: &mut Ui, title: String, intents: &mut MessageWriter<Intent>) -> egui::Response {
    let back = ui.horizontal(|ui| {
        let back = ui.button(t!("back"));
        ui.heading(title);
        back
    });
    if back.inner.clicked() {
        intents.write(Intent::Back);
    }
    ui.add_space(4.0);
    back.inner
}

fn start(
    mut interface: Interface,
    (settings, mode, games): (Res<Settings>, Res<State<Mode>>, Res<SavedGames>),
    (mut intents, mut exit): (MessageWriter<Intent>, MessageWriter<AppExit>),
) {
    interface.page(330.0, |ui| {
        ui.add_space(((ui.available_height() - 540.0) / 2.5).max(0.0));
        ui.horizontal(|ui| {
            widgets::ball(ui, "8", 38.0);
            ui.label(theme::strong("Ghostball", 36.0));
        });
        ui.label(egui::RichText::new(t!("tagline")).color(theme::MUTED));
        ui.add_space(14.0);

        let (width, setup) = (ui.available_width(), settings.new_game);
        let is_playing = *mode != Mode::Backdrop;
        let quick =
            t!("quick-play", game = named("game", setup.game.name()), opponent = named("seat", setup.opponent.name()));
        let saved = games.unfinished().filter(|_| !is_playing);
        let text = match saved {
            Some((record, _)) => format!("{}\n{}", t!("continue"), games::title(record)),
            None if is_playing => t!("resume"),
            None => quick,
        };
        let main = widgets::main_button(ui, text, vec2(width, 50.0));
        widgets::focus_by_default(&main);
        intents.write_batch(main.clicked().then(|| match saved {
            Some((_, file)) => Intent::Continue(file.clone()),
            None if is_playing => Intent::TurnTo(Screen::Table),
            None => new_game::begin(&setup, [Seat::Human, Seat::Ai(setup.opponent)]),
        }));

        let entry = |ui: &mut Ui, text: String| ui.add_sized([width, 32.0], egui::Button::new(text)).clicked();
        for (text, page) in [
            (t!("against-ai"), Screen::NewGame(Contest::AgainstAi)),
            (t!("two-humans"), Screen::NewGame(Contest::TwoHumans)),
            (t!("watch"), Screen::NewGame(Contest::Watch)),
            (t!("practice"), Screen::Practice),
            (t!("saved-games"), Screen::Games),
            (t!("settings"), Screen::Settings),
            (t!("rules-and-controls"), Screen::Help),
        ] {
            if entry(ui, text) {
                intents.write(Intent::TurnTo(page));
            }
        }
        if entry(ui, t!("quit")) {
            exit.write(AppExit::Success);
        }
    });
}
