//! Opening and saving files, by dialog, from a list, or by dropping one on the window.

mod casual;
mod dialogs;
mod lists;
mod pictures;

use std::{
    path::{Path, PathBuf},
    sync::{Arc, Mutex, mpsc},
};

use bevy::prelude::*;
pub use casual::CasualForm;
pub use lists::{Listed, OwnDrills, OwnLayouts, OwnPresets, SavedGames};
pub use pictures::PictureFolder;

use super::{
    GameUpdate, Step,
    background::{Job, Storage, locked},
    intent::{Building, Filing, Going, Intent, Retune, Setting, Tracking, Wishes},
    notice::{Matter, Notice},
    settings::Tunings,
    table::Tabletop,
};
use crate::{
    formats::{
        Problem, Subject, backup, course,
        folder::{self, Erased},
        layouts::LayoutFile,
        photo, presets, scene, shelf, store, tracks, tuning,
    },
    platform::{self, files},
    play::Record,
    practice::course::Progression,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Errands>()
        .init_resource::<PictureFolder>()
        .init_resource::<CasualForm>()
        .add_plugins(lists::plugin);
    app.add_systems(
        GameUpdate,
        (start, dialogs::ask, pictures::save, report, lists::refresh, casual::refresh).chain().in_set(Step::Files),
    );
}

type Reader = Box<dyn FnOnce(&Path) -> Result<Intent, Problem> + Send + Sync>;

/// Reading and writing that is under way. Each ends in something to do or something to say.
#[derive(Resource, Default)]
pub struct Errands {
    jobs: Vec<Job<Option<Result<Intent, Notice>>>>,
    /// Whether one has ended since the lists last looked.
    has_news: bool,
    erased: Arc<Mutex<Vec<Erased>>>,
}

impl Errands {
    fn read(
        &mut self,
        storage: &Storage,
        file: &Path,
        read: impl FnOnce(&Path) -> Result<Intent, Problem> + Send + 'static,
    ) {
        let (file, games) = (file.to_owned(), all_games(storage));
        let needs = {
            let file = file.clone();
            move || if backup::is_backup(&file) { games() } else { vec![file] }
        };
        self.jobs
            .push(storage.then_with(needs, move |_| Some(read(&file).map_err(|problem| Notice::not_opened(&problem)))));
    }

    fn write(&mut self, storage: &Storage, write: impl FnOnce() -> Written + Send + 'static) {
        self.write_with(storage, Vec::new, write);
    }

    /// For a `write` that reads the saved games that it `needs`.
    fn write_with(
        &mut self,
        storage: &Storage,
        needs: impl FnOnce() -> Vec<PathBuf> + Send + 'static,
        write: impl FnOnce() -> Written + Send + 'static,
    ) {
        let write = move || write().unwrap_or_else(|problem| Some(Notice::lasting(t!("not-saved"), problem)));
        if !platform::OWNS_WINDOW {
            return self.jobs.push(storage.then_with(needs, move |_| write().map(Err)));
        }
        // By the queue and not in the job itself, which quitting would cancel.
        let (sender, written) = mpsc::channel();
        storage.write(move || {
            // Nobody waits for the answer once the window has closed.
            let _ = sender.send(write());
            Ok(())
        });
        self.jobs.push(storage.then(move |_| written.try_recv().ok().flatten().map(Err)));
    }

    /// If `change` erases what `files` held, that is kept for a while and the player is told so in `words`.
    fn erase(
        &mut self,
        storage: &Storage,
        files: Vec<PathBuf>,
        words: String,
        change: impl Fn(&Path) -> Result<(), Problem> + Send + 'static,
    ) {
        let (last, needs) = (Arc::clone(&self.erased), files.clone());
        self.write_with(
            storage,
            || needs,
            move || {
                let mut erased = Vec::new();
                let outcome =
                    files.iter().try_for_each(|file| Erased::by(file, &change).map(|held| erased.extend(held)));
                if erased.is_empty() {
                    return outcome.map(|()| None);
                }
                *locked(&last) = erased;
                Ok(Some(Notice::Erased(outcome.map_or_else(|problem| problem.to_string(), |()| words))))
            },
        );
    }
}

/// What there is to say of it.
type Written = Result<Option<Notice>, Problem>;

fn all_games(storage: &Storage) -> impl FnOnce() -> Vec<PathBuf> + Send + use<> {
    let games = storage.path(folder::GAMES);
    move || games.iter().flat_map(|games| files::list(games)).map(|(_, file)| file).collect()
}

/// What video tools and spreadsheets save tracks as.
const TRACKS: &[&str] = &["csv", "tsv", "txt"];

/// Opens a preset, tracks, a photo, a backup, a record, a drill or a scene, whichever the file holds.
fn any_file(storage: &Storage, table: &Tabletop, tunings: &Tunings) -> Reader {
    let (kind, restore) = (table.scene.kind(), backup_file(storage));
    let now = tunings.on(kind).clone();
    Box::new(move |file| match file.extension().and_then(|found| found.to_str()).map(str::to_lowercase).as_deref() {
        Some("toml") => Ok(Setting::Retune(kind, Retune::Borrow(tuning::read(file)?.chosen_over(&now, kind))).into()),
        Some(extension) if TRACKS.contains(&extension) => open_tracks(file),
        Some(extension) if photo::ENDINGS.contains(&extension) => open_photo(file),
        _ if backup::is_backup(file) => restore(file),
        _ => Subject::read(file).map(Going::Open).map(Intent::from),
    })
}

fn open_photo(file: &Path) -> Result<Intent, Problem> {
    photo::read(file).map(|photo| Building::OpenPhoto(Arc::new(photo)).into())
}

fn open_tracks(file: &Path) -> Result<Intent, Problem> {
    tracks::read(file).map(|tracks| Tracking::OpenTracks(Arc::new(tracks)).into())
}

fn backup_file(storage: &Storage) -> Reader {
    let folder = storage.path("").ok_or_else(|| Problem::new("", t!("no-data-folder")));
    Box::new(move |file| backup::restore(file, &folder?).map(|restored| Filing::Restored(Arc::new(restored)).into()))
}

fn start(
    (mut intents, mut drops): (Wishes<Filing>, MessageReader<FileDragAndDrop>),
    (storage, table, tunings): (Res<Storage>, Res<Tabletop>, Res<Tunings>),
    (mut errands, mut notices): (ResMut<Errands>, MessageWriter<Notice>),
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            errands.read(&storage, path_buf, any_file(&storage, &table, &tunings));
        }
    }
    for intent in intents.read() {
        match intent {
            Filing::OpenFile(file) => errands.read(&storage, file, any_file(&storage, &table, &tunings)),
            Filing::OpenLayout(file) => errands.read(&storage, file, |file| {
                Ok(Going::Open(Subject::Listed(Box::new(scene::read(file)?), file.to_owned())).into())
            }),
            Filing::Continue(file) => errands.read(&storage, file, |file| {
                Ok(Going::Open(Subject::Saved(Box::new(Record::read(file)?), file.to_owned())).into())
            }),
            Filing::Review(file) => errands
                .read(&storage, file, |file| Ok(Going::Open(Subject::Reviewed(Box::new(Record::read(file)?))).into())),
            Filing::DeleteFile(file) => {
                errands.erase(&storage, vec![file.clone()], t!("deleted", name = shelf::name_of(file)), store::delete)
            }
            Filing::DeleteGames(files) => {
                errands.erase(&storage, files.clone(), t!("game-deleted", count = files.len()), store::delete)
            }
            Filing::SavePreset(file, tuning) => {
                let (words, tuning) = (t!("replaced", name = shelf::name_of(file)), tuning.clone());
                errands.erase(&storage, vec![file.clone()], words, move |file| presets::save(file, &tuning));
            }
            Filing::PutBack => {
                let last = Arc::clone(&errands.erased);
                errands.write(&storage, move || {
                    std::mem::take(&mut *locked(&last)).iter().try_for_each(Erased::put_back).map(|()| None)
                });
            }
            Filing::AddPreset(name, tuning) if let Some(folder) = storage.path("") => {
                let (name, tuning) = (name.clone(), tuning.clone());
                errands.write(&storage, move || {
                    let name = shelf::name_of(&presets::add(&folder, &name, &tuning)?);
                    Ok(Some(Notice::News(t!("preset-added", name = name))))
                });
            }
            Filing::AddLayout(file, scene) => {
                let (mut file, scene) = (LayoutFile::new(file.clone()), scene.clone());
                errands.write(&storage, move || file.save(&scene).map(|()| None));
            }
            Filing::AddDrill(name, bytes) if let Some(folder) = storage.path("") => {
                let bytes = bytes.clone();
                errands.read(&storage, &course::shelf(&folder).file_like(name), move |wanted| {
                    // A file that could not be opened again is not written.
                    Progression::parse(wanted, &String::from_utf8_lossy(&bytes))?;
                    Subject::read(&folder::add(wanted, &bytes)?).map(Going::Open).map(Intent::from)
                });
            }
            Filing::RenameFile(from, to) => {
                let (from, to) = (from.clone(), to.clone());
                errands.write(&storage, move || folder::rename(&from, &to).map(|()| None));
            }
            Filing::Restored(restored) => {
                notices.write(Notice::News(t!("restored", count = restored.added)));
                notices.write_batch(
                    restored
                        .problems
                        .first()
                        .map(|problem| Notice::lasting(t!("not-restored", count = restored.problems.len()), problem)),
                );
            }
            _ => {}
        }
    }
}

fn report(
    mut errands: ResMut<Errands>,
    storage: Res<Storage>,
    mut intents: MessageWriter<Intent>,
    mut notices: MessageWriter<Notice>,
) {
    notices.write_batch(storage.outcomes().into_iter().map(|(place, outcome)| match outcome {
        Ok(()) => Notice::Mended(Matter::Saving(place)),
        Err(problem) => Notice::Warning(Matter::Saving(place), t!("not-saved"), problem.to_string()),
    }));
    notices.write_batch(files::late_failure().map(|cause| Notice::lasting(t!("store-failed"), cause)));
    let Errands { jobs, has_news, .. } = &mut *errands;
    jobs.retain_mut(|errand| {
        let Some(ending) = errand.collect() else { return true };
        *has_news = true;
        match ending {
            Some(Ok(intent)) => _ = intents.write(intent),
            Some(Err(notice)) => _ = notices.write(notice),
            None => {}
        }
        false
    });
}
