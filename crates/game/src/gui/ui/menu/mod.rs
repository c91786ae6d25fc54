//! The menu: a column of pages beside the live table.

mod bracket;
mod career;
mod course;
mod drills;
mod finding;
mod friends;
mod games;
mod help;
mod knockout;
mod layouts;
mod new_game;
mod opponents;
mod physics;
mod preferences;
mod race;
mod rules;
mod standings;
mod tournament;

use std::panic::Location;

use bevy::{
    ecs::{schedule::ScheduleConfigs, system::ScheduleSystem},
    prelude::*,
};
use bevy_egui::egui::{self, Ui, vec2};
use ghostball_rules::Named;
pub use help::open as open_help;

use super::{Interface, fields, last_click::LastClick, swipes, theme, widgets, writing};
use crate::{
    formats::Subject,
    gui::{
        career::Career,
        files::SavedGames,
        game::Game,
        intent::{Filing, Going, Intent, Organising},
        online::Tables,
        settings::Settings,
        states::{CareerPage, Contest, Mode, Screen},
        tournament::OpenTournament,
        words::named,
    },
    platform,
};

/// The online games that the first page lists.
const OWN_TABLES: usize = 3;

pub fn pages() -> ScheduleConfigs<ScheduleSystem> {
    (
        start.run_if(in_state(Screen::Start)),
        new_game::show,
        friends::lobby.run_if(in_state(Screen::Lobby)),
        friends::joining.run_if(in_state(Screen::Joining)),
        career::pages(),
        tournament::show.run_if(in_state(Screen::Tournament).and_then(not(resource_exists::<OpenTournament>))),
        standings::show.run_if(in_state(Screen::Tournament).and_then(resource_exists::<OpenTournament>)),
        knockout::show.run_if(in_state(Screen::NewKnockout)),
        bracket::show,
        drills::show.run_if(in_state(Screen::Practice)),
        course::show.run_if(in_state(Screen::Drills)),
        layouts::show.run_if(in_state(Screen::Layouts)),
        games::show.run_if(in_state(Screen::Games)),
        preferences::show.run_if(in_state(Screen::Settings)),
        help::show.run_if(in_state(Screen::Help)),
    )
        .chain()
}

impl Interface<'_, '_> {
    #[track_caller]
    fn page(&mut self, width: f32, contents: impl FnOnce(&mut Ui)) {
        let page = Location::caller();
        self.fixed_page(width, |ui| _ = ui.push_id(page, |ui| scrolling(ui, contents)));
    }

    fn fixed_page(&mut self, width: f32, contents: impl FnOnce(&mut Ui)) {
        // A sliver of the table is worse than none.
        let width = if self.free.rect.width() < width + 160.0 { self.free.rect.width() } else { width };
        self.panel("menu", width, theme::frame(26, 20), |ui| contents(ui));
    }
}

/// Each caller keeps its own place, so that no page opens where another was left.
#[track_caller]
fn scrolling(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    swipes::scroll_area(ui).id_salt(Location::caller()).auto_shrink(false).show(ui, |ui| {
        contents(ui);
        widgets::follow_focus(ui);
    });
}

/// A page's title, beside the way back.
fn heading(ui: &mut Ui, title: String, intents: &mut MessageWriter<Intent>) -> egui::Response {
    let back = ui.horizontal(|ui| {
        let back = ui.button(t!("back"));
        ui.heading(title);
        back
    });
    if back.inner.clicked() {
        intents.write(Going::Back.into());
    }
    ui.add_space(4.0);
    back.inner
}

fn start(
    mut interface: Interface,
    (settings, mode, games): (Res<Settings>, Res<State<Mode>>, Res<SavedGames>),
    (game, open, tables): (Option<Res<Game>>, Option<Res<OpenTournament>>, Res<Tables>),
    (mut intents, mut exit): (MessageWriter<Intent>, MessageWriter<AppExit>),
    (last_click, career): (Res<LastClick>, Res<Career>),
) {
    interface.page(330.0, |ui| {
        // It opens under whatever button led here.
        let is_meant = !last_click.is_left_over(ui.ctx());
        let mut wish = |intent: Option<Intent>| _ = intents.write_batch(intent.filter(|_| is_meant));
        ui.add_space(((ui.available_height() - 610.0) / 2.5).max(0.0));
        ui.horizontal(|ui| {
            widgets::ball(ui, "8", 38.0);
            ui.label(theme::strong("Ghostball", 36.0));
        });
        ui.label(egui::RichText::new(t!("tagline")).color(theme::MUTED));
        ui.add_space(14.0);

        let (width, setup) = (ui.available_width(), settings.new_game);
        let is_playing = *mode != Mode::Backdrop;
        let opponent = opponents::name(setup.opponent_settings.player(setup.opponent));
        let quick = t!("quick-play", game = named("game", setup.game.name()), opponent = opponent);
        let saved = games.unfinished().filter(|_| !is_playing);
        let text = match saved {
            Some(_) => t!("continue"),
            None if is_playing && game.is_some_and(|game| game.has_ended()) => t!("back-to-table"),
            None if is_playing => t!("resume"),
            None => quick,
        };
        let main = widgets::main_button(ui, text, vec2(width, 50.0));
        widgets::focus_by_default(&main);
        wish(main.clicked().then(|| match saved {
            Some(game) => Filing::Continue(game.file.clone()).into(),
            None if is_playing => Going::TurnTo(Screen::Table).into(),
            None => new_game::begin(&setup, default(), Contest::AgainstAi, None),
        }));

        // The line is there even when empty, so that the entries keep their places.
        let about = saved.map_or_else(|| " ".into(), |game| games::title(&game.summary.end));
        ui.vertical_centered(|ui| ui.add(egui::Label::new(theme::note(about)).truncate()));
        ui.spacing_mut().item_spacing.y = 0.0;
        wish(friends::own_tables(ui, &tables, OWN_TABLES));
        if tables.in_use().count() > OWN_TABLES {
            wish(entry(ui, '…', t!("all-your-tables"), None).then_some(Going::TurnTo(Screen::Lobby).into()));
        }
        let (knockout, its_page) = match games.brackets().next().filter(|bracket| bracket.champion().is_none()) {
            Some(open) => (t!("your-knockout", round = bracket::progress(open)), Screen::Bracket(open.knockout.id)),
            None => (t!("enter-knockout"), Screen::NewKnockout),
        };
        let practice = career.left_drill().map_or_else(
            || t!("about-practice"),
            |(drill, done)| t!("drill-under-way", drill = super::drills::name(drill), done = done),
        );
        for (icon, text, about, page) in [
            ('🖥', t!("against-ai"), Some(t!("about-against-ai")), Screen::NewGame(Contest::AgainstAi)),
            ('🌐', t!("play-a-friend"), Some(t!("about-play-a-friend")), Screen::NewGame(Contest::Friend)),
            ('🏆', t!("ladder-and-puzzles"), Some(t!("about-ladder")), Screen::Career(CareerPage::Ladder)),
            ('🏅', knockout, None, its_page),
            ('👥', t!("two-humans"), Some(t!("about-two-humans")), Screen::NewGame(Contest::TwoHumans)),
            ('👁', t!("watch"), Some(t!("about-watch")), Screen::NewGame(Contest::Watch)),
            ('🎯', t!("practice"), Some(practice), Screen::Practice),
            ('⟲', t!("saved-games"), None, Screen::Games),
            ('⚙', t!("settings"), None, Screen::Settings),
            ('📖', t!("rules-and-controls"), None, Screen::Help),
        ] {
            // A match of the bracket must not go on behind it.
            let going =
                if let Screen::Bracket(id) = page { Going::Open(Subject::Bracket(id)) } else { Going::TurnTo(page) };
            wish(entry(ui, icon, text, about).then_some(going.into()));
        }
        if let Some(results) = open.as_ref().map(|open| &open.results).or(games.tournament()) {
            let is_wanted = entry(ui, '📊', t!("tournament"), Some(standings::progress(results)));
            wish(is_wanted.then(|| Organising::Show(Box::new(results.clone())).into()));
        }
        if platform::OWNS_WINDOW && entry(ui, '✖', t!("quit"), None) && is_meant {
            exit.write(AppExit::Success);
        }
    });
}

fn entry(ui: &mut Ui, icon: char, text: String, about: Option<String>) -> bool {
    let row = row(ui, text, about, false);
    with_icon(ui, row, icon)
}

fn with_icon(ui: &Ui, (place, response): (egui::Rect, egui::Response), icon: char) -> bool {
    ui.painter().text(place.center(), egui::Align2::CENTER_CENTER, icon, theme::bold(20.0), theme::BRASS);
    response.clicked()
}

/// A button as wide as the page, with a name, perhaps a line about it, and a place for a picture.
fn row(ui: &mut Ui, name: String, about: Option<String>, is_selected: bool) -> (egui::Rect, egui::Response) {
    const PICTURE: f32 = 46.0;
    let width = ui.available_width();
    let about = about
        .map(|text| ui.painter().layout(text, egui::FontId::proportional(12.0), theme::MUTED, width - PICTURE - 6.0));
    let height = about.as_ref().map_or(34.0, |about| 32.0 + about.size().y);
    let (rect, response) = widgets::tile(ui, vec2(width, height), &name, is_selected);
    let corner = rect.min + vec2(PICTURE, 7.0 + (rect.height() - height) / 2.0);
    ui.painter().text(corner, egui::Align2::LEFT_TOP, name, theme::bold(15.0), theme::IVORY);
    if let Some(about) = about {
        let place = egui::Rect::from_min_size(corner + vec2(0.0, 19.0), about.size());
        writing::name_painting(ui.ctx(), place, || about.text().to_owned());
        ui.painter().galley(place.min, about, theme::MUTED);
    }
    (rect.with_max_x(corner.x), response)
}
