//! The menu: a column of pages beside the live table.

mod drills;
mod games;
mod help;
mod new_game;
mod preferences;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Ui, vec2},
};

use super::{Layer, Screen, theme, widgets};
use crate::{
    gui::{game::Game, settings::Settings, words::named},
    names::Named,
    session::Seat,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Page>().add_plugins((
        new_game::plugin,
        preferences::plugin,
        help::plugin,
        drills::plugin,
        games::plugin,
    ));
    app.add_systems(EguiPrimaryContextPass, start.in_set(Layer::Menu).run_if(is_open(|page| page == Page::Start)));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Page {
    /// No menu.
    Table,
    #[default]
    Start,
    NewGame(Contest),
    Practice,
    Games,
    Settings,
    Help,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Contest {
    AgainstAi,
    TwoHumans,
    Watch,
}

fn is_open(wanted: fn(Page) -> bool) -> impl Fn(Res<Page>) -> bool {
    move |page| wanted(*page)
}

/// Turns to `page` after this frame, so that no frame draws two pages.
fn turn_to(commands: &mut Commands, page: Page) {
    commands.queue(move |world: &mut World| world.insert_resource(page));
}

impl Screen<'_, '_> {
    fn page(&mut self, width: f32, contents: impl FnOnce(&mut Ui)) {
        let width = width.min(self.free.0.width() - 120.0);
        self.panel("menu", egui::Panel::left, width, theme::frame(26, 20), |ui| {
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                contents(ui);
                widgets::follow_focus(ui);
            });
        });
    }
}

/// A page's title, beside the way back.
fn heading(ui: &mut Ui, title: String, commands: &mut Commands) -> egui::Response {
    let back = ui.horizontal(|ui| {
        let back = ui.button(t!("back"));
        ui.heading(title);
        back
    });
    if back.inner.clicked() {
        turn_to(commands, Page::Start);
    }
    ui.add_space(4.0);
    back.inner
}

fn start(
    mut screen: Screen,
    mut commands: Commands,
    settings: Res<Settings>,
    (game, library): (Option<Res<Game>>, Res<games::Library>),
    mut exit: MessageWriter<AppExit>,
) {
    screen.page(330.0, |ui| {
        ui.add_space(((ui.available_height() - 540.0) / 2.5).max(0.0));
        ui.horizontal(|ui| {
            widgets::ball(ui, "8", 38.0);
            ui.label(theme::strong("Ghostball", 36.0));
        });
        ui.label(egui::RichText::new(t!("tagline")).color(theme::MUTED));
        ui.add_space(14.0);

        let (width, setup) = (ui.available_width(), settings.new_game);
        let is_playing = game.is_none_or(|game| !game.is_demo);
        let quick =
            t!("quick-play", game = named("game", setup.game.name()), opponent = named("seat", setup.opponent.name()));
        let saved = library.unfinished().filter(|_| !is_playing);
        let text = match saved {
            Some((_, record)) => format!("{}\n{}", t!("continue"), games::title(record)),
            None if is_playing => t!("resume"),
            None => quick,
        };
        let main = widgets::main_button(ui, text, vec2(width, 50.0));
        widgets::focus_by_default(&main);
        match main.clicked() {
            true if let Some((path, _)) = saved => games::open(&mut commands, path, true),
            true if is_playing => turn_to(&mut commands, Page::Table),
            true => new_game::begin(&mut commands, &setup, [Seat::Human, Seat::Ai(setup.opponent)]),
            false => {}
        }

        let entry = |ui: &mut Ui, text: String| ui.add_sized([width, 32.0], egui::Button::new(text)).clicked();
        for (text, page) in [
            (t!("against-ai"), Page::NewGame(Contest::AgainstAi)),
            (t!("two-humans"), Page::NewGame(Contest::TwoHumans)),
            (t!("watch"), Page::NewGame(Contest::Watch)),
            (t!("practice"), Page::Practice),
            (t!("saved-games"), Page::Games),
            (t!("settings"), Page::Settings),
            (t!("rules-and-controls"), Page::Help),
        ] {
            if entry(ui, text) {
                turn_to(&mut commands, page);
            }
        }
        if entry(ui, t!("quit")) {
            exit.write(AppExit::Success);
        }
    });
}
