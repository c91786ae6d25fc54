//! The saved games: the list of them, and the one to continue.

use std::{
    path::{Path, PathBuf},
    sync::atomic::Ordering,
    time::SystemTime,
};

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui::Ui};

use super::{Layer, Page, Screen, heading, is_open, theme, widgets};
use crate::{
    formats::{Problem, Subject, store},
    gui::{
        Step,
        game::{self, Game},
        job::Job,
        launch,
        ui::{Notices, phrases},
        words::named,
    },
    names::Named,
    session::{Record, Seat},
};

/// How many games are read at a time.
const BATCH: usize = 20;

pub fn plugin(app: &mut App) {
    app.init_resource::<Library>().add_systems(Update, refresh.in_set(Step::Decide));
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Menu).run_if(is_open(|page| page == Page::Games)));
}

struct Entry {
    path: PathBuf,
    saved: SystemTime,
    /// Without its films, which only a replay needs.
    record: Result<Record, Problem>,
}

/// The latest saved games, read off the main thread each time the menu opens.
#[derive(Resource, Default)]
pub struct Library {
    entries: Vec<Entry>,
    extra_batches: usize,
    is_stale: bool,
    job: Option<Job<Vec<Entry>>>,
}

impl Library {
    /// The latest game that a human was playing, if there is more of it or of its match to play.
    pub fn unfinished(&self) -> Option<(&Path, &Record)> {
        let mut readable = self.entries.iter().filter_map(|entry| Some((&*entry.path, entry.record.as_ref().ok()?)));
        readable.find(|(_, record)| record.seats.contains(&Seat::Human)).filter(|(_, record)| has_more(record))
    }
}

fn has_more(record: &Record) -> bool {
    !record.state().is_over() || record.race.goes_on_after(record.state())
}

fn refresh(mut library: ResMut<Library>, mut page: ResMut<Page>, mut was_open: Local<bool>) {
    let is_open = *page != Page::Table;
    if std::mem::take(&mut library.is_stale) | (is_open && !*was_open) {
        let count = BATCH * (1 + library.extra_batches);
        library.job = Some(Job::start(move |cancel| {
            let files = store::games_folder().map(|folder| store::files_in(&folder, "json")).unwrap_or_default();
            let read = |(saved, path): (SystemTime, PathBuf)| {
                let mut record = Record::read(&path);
                record.iter_mut().flat_map(|record| &mut record.turns).for_each(|turn| turn.film = None);
                Entry { path, saved, record }
            };
            files.into_iter().take(count).take_while(|_| !cancel.load(Ordering::Relaxed)).map(read).collect()
        }));
    }
    *was_open = is_open;
    if let Some(entries) = library.job.as_mut().and_then(Job::collect) {
        library.entries = entries;
        page.set_changed();
    }
}

/// Reads a saved game afresh, and goes on with it or replays it.
pub fn open(commands: &mut Commands, path: &Path, to_continue: bool) {
    let path = path.to_owned();
    commands.queue(move |world: &mut World| match Record::read(&path) {
        Ok(record) if to_continue => game::start(world, Game::continuing(&path, record)),
        Ok(record) => launch::open(world, Subject::Replay(Box::new(record))),
        Err(problem) => world.resource_mut::<Notices>().warn(t!("not-opened", problem = problem.to_string())),
    });
}

fn show(mut screen: Screen, mut commands: Commands, mut library: ResMut<Library>) {
    screen.page(520.0, |ui| {
        widgets::focus_by_default(&heading(ui, t!("saved-games"), &mut commands));
        if library.entries.is_empty() {
            ui.label(t!("no-saved-games"));
        }
        for entry in &library.entries {
            theme::card().show(ui, |ui| {
                ui.set_width(ui.available_width());
                match &entry.record {
                    Ok(record) => row(ui, entry, record, &mut commands),
                    Err(problem) => {
                        _ = ui.label(theme::note(t!("not-opened", problem = problem.to_string())).color(theme::BAD))
                    }
                }
            });
        }
        if library.entries.len() == BATCH * (1 + library.extra_batches) && ui.button(t!("older-games")).clicked() {
            (library.extra_batches, library.is_stale) = (library.extra_batches + 1, true);
        }
    });
}

fn row(ui: &mut Ui, entry: &Entry, record: &Record, commands: &mut Commands) {
    let state = record.state();
    let result = match state.winner() {
        Some(side) => t!("wins", player = phrases::player(record, side), person = phrases::person(record, side)),
        None if state.is_over() => t!("drawn"),
        None => t!("unfinished"),
    };
    let minutes = entry.saved.elapsed().unwrap_or_default().as_secs() / 60;
    let age = match minutes {
        ..120 => t!("minutes-ago", count = minutes),
        120..2880 => t!("hours-ago", count = minutes / 60),
        _ => t!("days-ago", count = minutes / 1440),
    };
    ui.label(theme::strong(title(record), 14.0));
    ui.horizontal(|ui| {
        ui.label(theme::note(format!("{result}  ·  {}  ·  {age}", t!("turn-count", count = record.turns.len()))));
        ui.with_layout(bevy_egui::egui::Layout::right_to_left(bevy_egui::egui::Align::Center), |ui| {
            if ui.button(t!("replay")).clicked() {
                open(commands, &entry.path, false);
            }
            if has_more(record) && ui.button(t!("continue")).clicked() {
                open(commands, &entry.path, true);
            }
        });
    });
}

pub fn title(record: &Record) -> String {
    let [first, second] = crate::rules::Side::BOTH.map(|side| phrases::player(record, side));
    t!("game-title", game = named("game", record.start.game.name()), first = first, second = second)
}
