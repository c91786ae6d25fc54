//! The saved games and the player's presets, layouts and drills, listed off the frame's thread while they are on show.

use std::{
    path::Path,
    sync::{Arc, Mutex},
    time::Duration,
};

use bevy::prelude::*;
use ghostball_rules::{Scene, Tuning};
use web_time::Instant;

use super::Errands;
use crate::{
    formats::{
        Problem, course,
        folder::{self, Entry},
        layouts,
        library::{self, Library, Saved},
        presets, scene,
        shelf::Shelf,
        tuning,
    },
    gui::{
        background::{Job, Storage, locked},
        intent::{Filing, Wishes},
        online::Tables,
        redraw::Redraw,
        states::{Screen, SidePanel},
    },
    play::{Bracket, Results},
    practice::course::Progression,
};

/// Of the records that the index lacks, so many are read at a time, and for no longer than this. So a list is there at
/// once, and fills up.
const BATCH: usize = 64;
const BATCH_TIME: Duration = Duration::from_millis(150);

pub fn plugin(app: &mut App) {
    app.init_resource::<SavedGames>()
        .init_resource::<OwnPresets>()
        .init_resource::<OwnLayouts>()
        .init_resource::<OwnDrills>();
}

#[derive(Resource, Default)]
pub struct SavedGames {
    /// The latest first.
    pub entries: Vec<library::Entry>,
    /// The records that have yet to be read, once the folder has been looked at.
    pub unread: Option<usize>,
}

type SharedLibrary = Arc<Mutex<Option<Library>>>;

impl SavedGames {
    fn list(storage: &Storage, shared: &SharedLibrary) -> Option<Job<Self>> {
        let (games, index) = (storage.path(folder::GAMES)?, storage.path(folder::INDEX)?);
        let (shared, places) = (Arc::clone(shared), (Arc::clone(shared), games.clone(), index.clone()));
        let needs = move || {
            let (shared, games, index) = places;
            let unread = locked(&shared).get_or_insert_with(|| Library::from_index(&index)).unread(&games);
            unread.into_iter().take(BATCH).map(|(_, file)| file).collect()
        };
        Some(storage.then_with(needs, move |_| {
            let mut library = locked(&shared);
            let library = library.get_or_insert_with(|| Library::from_index(&index));
            let (unread, started) = (library.unread(&games), Instant::now());
            let batch = unread.iter().take(BATCH).take_while(|_| started.elapsed() < BATCH_TIME);
            let left = unread.len() - batch.map(|file| library.read(file.clone())).count();
            if left == 0 {
                library.store_index(&index);
            }
            Self { entries: library.entries(), unread: Some(left) }
        }))
    }

    /// The latest match that a human was playing, if there is more of it to play. Or else one that was being watched.
    pub fn unfinished(&self) -> Option<&Saved> {
        let matches = || self.entries.iter().filter_map(library::Entry::latest);
        let played = matches().find(|game| game.summary.end.has_human());
        played.into_iter().chain(matches().next()).find(|game| game.summary.end.has_more())
    }

    /// The latest first.
    pub fn brackets(&self) -> impl Iterator<Item = &Bracket> {
        self.entries
            .iter()
            .filter_map(|entry| if let library::Entry::Knockout(bracket, ..) = entry { Some(&**bracket) } else { None })
    }

    /// The latest tournament, if it has games left.
    pub fn tournament(&self) -> Option<&Results> {
        let latest = self.entries.iter().find_map(|entry| {
            if let library::Entry::Tournament(results, ..) = entry { Some(&**results) } else { None }
        });
        latest.filter(|results| !results.is_finished())
    }
}

/// What a shelf held when it was last listed.
#[derive(Resource)]
pub struct Listed<T: Send + Sync + 'static> {
    pub shelf: Option<Shelf>,
    pub all: Vec<Entry<T>>,
}

impl<T: Send + Sync> Default for Listed<T> {
    fn default() -> Self {
        Self { shelf: None, all: Vec::new() }
    }
}

pub type OwnDrills = Listed<Progression>;
pub type OwnPresets = Listed<Tuning>;
pub type OwnLayouts = Listed<Scene>;

fn list<T: Send + Sync>(
    storage: &Storage,
    shelf: fn(&Path) -> Shelf,
    read: fn(&Path) -> Result<T, Problem>,
) -> Option<Job<Listed<T>>> {
    let shelf = shelf(&storage.path("")?);
    Some(storage.then(move |_| Listed { all: shelf.list(read), shelf: Some(shelf) }))
}

#[derive(Default)]
pub struct Listing {
    library: SharedLibrary,
    games: Option<Job<SavedGames>>,
    presets: Option<Job<OwnPresets>>,
    layouts: Option<Job<OwnLayouts>>,
    drills: Option<Job<OwnDrills>>,
}

pub fn refresh(
    (screen, side, storage): (Res<State<Screen>>, Res<State<SidePanel>>, Res<Storage>),
    (mut errands, mut listing): (ResMut<Errands>, Local<Listing>),
    (mut games, mut presets, mut layouts): (ResMut<SavedGames>, ResMut<OwnPresets>, ResMut<OwnLayouts>),
    (tables, mut fetched, mut intents): (Res<Tables>, Local<usize>, Wishes<Filing>),
    (mut drills, mut redraw): (ResMut<OwnDrills>, MessageWriter<Redraw>),
) {
    errands.has_news |= std::mem::replace(&mut *fetched, tables.fetched) != tables.fetched;
    errands.has_news |= intents.read().filter(|intent| matches!(intent, Filing::ListAgain)).count() > 0;
    // A bracket from before the last game would offer to play that again.
    if screen.is_changed() && matches!(screen.get(), Screen::Bracket(_)) {
        games.unread = None;
    }
    let is_listed = matches!(screen.get(), Screen::Start | Screen::Games | Screen::Bracket(_));
    let has_more = games.unread > Some(0) && listing.games.is_none() && is_listed;
    if std::mem::take(&mut errands.has_news) || screen.is_changed() || side.is_changed() || has_more {
        match screen.get() {
            Screen::Drills => {
                listing.games = SavedGames::list(&storage, &listing.library);
                listing.drills = list(&storage, course::shelf, Progression::read);
            }
            Screen::Start | Screen::Games | Screen::Career(_) | Screen::Bracket(_) => {
                listing.games = SavedGames::list(&storage, &listing.library)
            }
            Screen::Layouts => listing.layouts = list(&storage, layouts::shelf, scene::read),
            Screen::Table if *side != SidePanel::Lab => {}
            Screen::Table | Screen::NewGame(_) | Screen::Tournament | Screen::NewKnockout => {
                listing.presets = list(&storage, presets::shelf, tuning::read)
            }
            _ => {}
        }
    }
    let arrivals = [
        listing.games.as_mut().and_then(Job::collect).map(|listed| (*games, listing.games) = (listed, None)),
        listing.presets.as_mut().and_then(Job::collect).map(|listed| *presets = listed),
        listing.layouts.as_mut().and_then(Job::collect).map(|listed| *layouts = listed),
        listing.drills.as_mut().and_then(Job::collect).map(|listed| *drills = listed),
    ];
    redraw.write_batch(arrivals.into_iter().flatten().map(|()| Redraw));
}
