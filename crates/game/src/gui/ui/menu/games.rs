//! The list of saved games: an entry for each match, and for each tournament.

use std::{path::PathBuf, sync::Arc};

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};
use ghostball_rules::{Named, Side};

use super::{bracket, finding::Finder, heading, standings, widgets};
use crate::{
    formats::{
        Subject,
        library::{Entry, Saved},
    },
    gui::{
        files::SavedGames,
        intent::{Filing, Going, Intent, Organising},
        notice::Notice,
        settings::Settings,
        states::Screen,
        tournament::OpenTournament,
        ui::{Interface, coach::statistics_table, miniature::Miniature, phrases, theme},
        words::named,
    },
    look::Cloth,
    platform,
    play::{Record, Results, Summary},
};

/// How many entries are shown at a time.
const BATCH: usize = 20;
const ROW: f32 = 28.0;

#[derive(Default)]
pub struct Page {
    finder: Finder,
    older: usize,
    /// The entries, by their first files, that are open and that are about to be deleted.
    open: Option<PathBuf>,
    doomed: Option<PathBuf>,
    /// The tournament that is adding games.
    running: Option<u64>,
}

pub fn show(
    mut interface: Interface,
    (games, settings, screen): (Res<SavedGames>, Res<Settings>, Res<State<Screen>>),
    mut intents: MessageWriter<Intent>,
    (open, mut page): (Option<Res<OpenTournament>>, Local<Page>),
) {
    page.running = open.filter(|open| open.is_running()).and_then(|open| open.results.tournament.id);
    page.doomed.take_if(|_| screen.is_changed());
    interface.page(660.0, |ui| {
        ui.horizontal(|ui| {
            widgets::focus_by_default(&heading(ui, t!("saved-games"), &mut intents));
            intents.write_batch(at_right(ui, t!("open")).then_some(Filing::ChooseFile.into()));
        });
        if page.finder.show(ui, &games.entries, games.is_changed() || screen.is_changed()) {
            page.older = 0;
        }
        let (found, shown) = (page.finder.found.len(), BATCH + page.older);
        ui.label(theme::note(match games.unread {
            Some(count @ 1..) => t!("reading-games", count = count),
            Some(0) if games.entries.is_empty() => t!("no-saved-games"),
            _ => t!("games-found", found = found, all = games.entries.len()),
        }));
        for place in 0..found.min(shown) {
            let entry = &games.entries[page.finder.found[place]];
            let card = |ui: &mut Ui| {
                ui.set_width(ui.available_width());
                intents.write_batch(show_entry(ui, entry, &mut page, settings.cloth));
            };
            ui.push_id(entry.key(), |ui| theme::card().show(ui, card));
        }
        if found > shown && ui.button(t!("older-games")).clicked() {
            page.older += BATCH;
        }
    });
}

pub fn at_right(ui: &mut Ui, text: String) -> bool {
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| ui.button(text).clicked()).inner
}

fn show_entry(ui: &mut Ui, entry: &Entry, page: &mut Page, cloth: Cloth) -> Option<Intent> {
    let head = |ui: &mut Ui| {
        let rack = match entry {
            Entry::Tournament(results, ..) => Some(&results.tournament.rack),
            Entry::Knockout(bracket, ..) => Some(&bracket.knockout.rack),
            _ => None,
        };
        // Before a lag the table is bare.
        let racked = rack.filter(|rack| rack.is_in_lag()).map(|rack| rack.racked(Side::First));
        if let Some(state) = racked.as_ref().or(rack).or(entry.latest().map(|game| game.summary.end.state())) {
            let (rect, _) = ui.allocate_exact_size(egui::vec2(150.0, 84.0), egui::Sense::hover());
            Miniature::of_table(ui.painter(), rect, &state.table, cloth).balls(state, None);
        }
        ui.vertical(|ui| {
            describe(ui, entry);
            ui.horizontal(|ui| buttons(ui, entry, page)).inner
        })
        .inner
    };
    let wish = ui.horizontal(head).inner;
    match entry {
        Entry::Match(games) if page.open.as_deref() == Some(entry.key()) => details(ui, games).or(wish),
        _ => wish,
    }
}

fn describe(ui: &mut Ui, entry: &Entry) {
    let minutes = platform::since_1970().saturating_sub(entry.written()).as_secs() / 60;
    let age = match minutes {
        0 => t!("just-now"),
        1..120 => t!("minutes-ago", count = minutes),
        120..2880 => t!("hours-ago", count = (minutes / 60)),
        _ => t!("days-ago", count = (minutes / 1440)),
    };
    let (title, parts) = match entry {
        Entry::Unreadable(_, problem, _) => {
            if let Notice::Warning(_, words, cause) = Notice::not_opened(problem) {
                ui.label(theme::note(words).color(theme::BAD));
                ui.collapsing(t!("details"), |ui| ui.label(theme::note(cause)));
            }
            return;
        }
        Entry::Tournament(results, ..) => (standings::title(results), [field(results), standings::progress(results)]),
        Entry::Knockout(open, ..) => {
            let count = open.knockout.draw.iter().flatten().count();
            (bracket::title(open), [t!("knockout-of", count = count), bracket::progress(open)])
        }
        Entry::Match(games) => {
            let Some(Saved { summary, .. }) = entry.latest() else { return };
            let (end, race) = (&summary.end, summary.end.race);
            let length = match race.is_match() {
                _ if race.endless => t!("endless"),
                true => phrases::race(race.to),
                _ if games.len() > 1 && race.earlier_games() > 0 => {
                    t!("game-count", count = race.earlier_games().saturating_add(1))
                }
                _ => t!("shot-count", count = summary.shots()),
            };
            let result = if end.has_more() {
                t!("unfinished")
            } else if !race.is_match() && race.earlier_games() > 0 {
                t!("last-game", result = result_of(summary))
            } else {
                result_of(summary)
            };
            (title(end), [result, length])
        }
    };
    ui.label(theme::strong(title, 14.0));
    ui.label(theme::note(format!("{}  ·  {}", parts.join("  ·  "), age.replace(' ', "\u{a0}"))));
}

fn result_of(summary: &Summary) -> String {
    if summary.end.is_over() { phrases::outcome(&summary.end, summary.winner) } else { t!("unfinished") }
}

/// Deleting asks first, and puts the button that goes through with it away from the one that asked.
fn buttons(ui: &mut Ui, entry: &Entry, page: &mut Page) -> Option<Intent> {
    if page.doomed.as_deref() == Some(entry.key()) {
        let is_sure = ui.button(egui::RichText::new(t!("confirm-delete")).color(theme::BAD)).clicked();
        let is_spared = at_right(ui, t!("keep"));
        page.doomed.take_if(|_| is_sure || is_spared);
        return is_sure.then(|| Filing::DeleteGames(entry.files()).into());
    }
    let latest = entry.latest().filter(|game| game.summary.end.has_more());
    let goes_on =
        latest.filter(|_| ui.button(t!("continue")).clicked()).map(|game| Filing::Continue(game.file.clone()).into());
    if latest.is_some_and(|game| game.summary.end.stake().is_some()) {
        ui.label(theme::note(t!("kept-until-ended")));
        return goes_on;
    }
    let wish = match entry {
        Entry::Tournament(results, ..) => {
            ui.button(t!("show-standings")).clicked().then(|| Organising::Show(results.clone()).into())
        }
        Entry::Knockout(open, ..) => {
            ui.button(t!("bracket")).clicked().then(|| Going::Open(Subject::Bracket(open.knockout.id)).into())
        }
        Entry::Unreadable(file, ..) => {
            ui.button(t!("save-copy")).clicked().then(|| Filing::SaveCopy(file.clone()).into())
        }
        Entry::Match(games) => {
            let wish = if let [game] = &games[..] { of_game(ui, game) } else { None };
            let is_open = page.open.as_deref() == Some(entry.key());
            let text = if games.len() > 1 { t!("games-and-statistics") } else { t!("details") };
            if ui.add(egui::Button::new(text).selected(is_open)).clicked() {
                page.open = (!is_open).then(|| entry.key().to_owned());
            }
            wish
        }
    };
    if matches!(entry, Entry::Tournament(results, ..) if results.tournament.id == page.running) {
        ui.label(theme::note(t!("still-running")));
    } else if at_right(ui, t!("delete")) {
        page.doomed = Some(entry.key().to_owned());
    }
    goes_on.or(wish)
}

fn of_game(ui: &mut Ui, game: &Saved) -> Option<Intent> {
    let (has_shots, file) = (game.summary.shots() > 0, || game.file.clone());
    let replays = (has_shots && ui.button(t!("replay")).clicked()).then(|| Filing::OpenFile(file()));
    let reviews = has_shots && game.summary.end.is_over() && ui.button(t!("review")).clicked();
    replays.or(reviews.then(|| Filing::Review(file()))).map(Intent::from)
}

/// A match's players, its statistics and each of its games.
fn details(ui: &mut Ui, games: &[Arc<Saved>]) -> Option<Intent> {
    let (latest, mut wish) = (games.last()?, None);
    let end = &latest.summary.end;
    ui.separator();
    for (id, one) in end.lineup.iter().enumerate().filter(|_| end.stake().is_none()) {
        let settings = one.player.computer().and_then(phrases::own_settings);
        settings
            .map(|settings| ui.label(theme::note(t!("player-is", number = phrases::name(end, id), seat = settings))));
    }
    let is_match = end.race.earlier_games() > 0;
    statistics_table(
        ui,
        if is_match { t!("all-games") } else { t!("this-game") },
        end,
        &latest.summary.match_tallies(),
        is_match,
    );
    ui.separator();
    for (place, game) in games.iter().enumerate().rev() {
        let (end, number) = (&game.summary.end, game.summary.end.race.earlier_games());
        let is_replaced = games.get(place + 1).is_some_and(|next| next.summary.end.race.earlier_games() == number);
        let name = if is_replaced {
            t!("other-version", number = number.saturating_add(1))
        } else {
            t!("game-number", number = number.saturating_add(1))
        };
        let (size, layout) = (egui::vec2(ui.available_width(), ROW), egui::Layout::right_to_left(egui::Align::Center));
        ui.allocate_ui_with_layout(size, layout, |ui| {
            let copies = ui.button(t!("save-copy")).clicked().then(|| Filing::SaveCopy(game.file.clone()).into());
            let replays = (games.len() > 1).then(|| of_game(ui, game)).flatten();
            // Another window has gone on with the same game.
            let goes_on = !end.is_over()
                && is_replaced
                && number == latest.summary.end.race.earlier_games()
                && ui.button(t!("continue")).clicked();
            wish = wish.take().or(copies).or(replays).or(goes_on.then(|| Filing::Continue(game.file.clone()).into()));
            let result = if is_match {
                format!("{}  ·  {}", score(end), result_of(&game.summary))
            } else {
                result_of(&game.summary)
            };
            ui.with_layout(egui::Layout::left_to_right(egui::Align::Center), |ui| {
                ui.label(name);
                ui.add(egui::Label::new(theme::note(result)).truncate());
            });
        });
    }
    wish
}

fn score(record: &Record) -> String {
    let [first, second] = record.race.wins_after(record.state());
    format!("{first} : {second}")
}

/// With the score, in a match.
pub fn title(record: &Record) -> String {
    let [first, second] = Side::BOTH.map(|side| phrases::player(record, side));
    let game = named("game", record.start.game().name());
    let game = match (record.stake(), record.race.knockout) {
        (Some(_), _) => t!("rated-game", game = game),
        (_, Some(_)) => t!("knockout-game", game = game),
        _ => game,
    };
    if record.race.is_match() || record.race.earlier_games() > 0 {
        t!("match-title", game = game, first = first, score = score(record), second = second)
    } else {
        t!("game-title", game = game, first = first, second = second)
    }
}

/// A tournament's players.
pub fn field(results: &Results) -> String {
    Vec::from_iter(results.tournament.players.iter().map(super::opponents::called)).join(", ")
}
