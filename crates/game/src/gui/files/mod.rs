//! Opening and saving files, by dialog, from a list, or by dropping one on the window.

mod lists;

use std::{
    path::{Path, PathBuf},
    sync::mpsc,
};

use bevy::prelude::*;

use super::{
    GameUpdate, Step,
    aim::Aim,
    intent::Intent,
    notice::Notice,
    platform::{Job, Storage, dialog},
    practice,
    settings::Tunings,
    table::Tabletop,
};
use crate::{
    formats::{Problem, Subject, presets, store},
    play::{Scene, Tuning},
    session::Record,
};
pub use lists::{OwnPresets, SavedGame, SavedGames};

pub fn plugin(app: &mut App) {
    app.init_resource::<Errands>().add_plugins(lists::plugin);
    app.add_systems(GameUpdate, (start, ask, lists::refresh, report).chain().in_set(Step::Files));
}

/// Reading and writing that is under way. Each ends in something to do or something to say.
#[derive(Resource, Default)]
pub struct Errands(Vec<Job<Option<Result<Intent, Notice>>>>);

impl Errands {
    fn read(&mut self, storage: &Storage, file: &Path, read: fn(&Path) -> Result<Intent, Problem>) {
        let file = file.to_owned();
        self.0.push(storage.then(move |_| Some(read(&file).map_err(|problem| Notice::not_opened(&problem)))));
    }

    fn write(
        &mut self,
        storage: &Storage,
        file: PathBuf,
        write: impl FnOnce(&Path) -> Result<(), Problem> + Send + 'static,
    ) {
        let saved = Notice::News(t!("saved", file = file.display().to_string()));
        // By the queue and not in the job itself, which quitting would cancel.
        let (sender, written) = mpsc::channel();
        storage.write(move || {
            // Nobody waits for the answer once the window has closed.
            let _ = sender.send(write(&file).map_or_else(|problem| Notice::not_saved(&problem), |()| saved));
            Ok(())
        });
        self.0.push(storage.then(move |_| written.try_recv().ok().map(Err)));
    }
}

/// Opens a preset, a record or a scene, whichever `file` holds.
fn open(file: &Path) -> Result<Intent, Problem> {
    if file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
        Tuning::read(file).map(Intent::Borrow)
    } else {
        Subject::read(file).map(Intent::Open)
    }
}

fn start(
    (mut intents, mut drops): (MessageReader<Intent>, MessageReader<FileDragAndDrop>),
    (storage, tunings): (Res<Storage>, Res<Tunings>),
    mut errands: ResMut<Errands>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            errands.read(&storage, path_buf, open);
        }
    }
    for intent in intents.read() {
        match intent {
            Intent::OpenFile(file) => errands.read(&storage, file, open),
            Intent::LoadPreset(file) => errands.read(&storage, file, |file| Tuning::read(file).map(Intent::Tune)),
            Intent::Continue(file) => errands.read(&storage, file, |file| {
                Ok(Intent::Open(Subject::Saved(Box::new(Record::read(file)?), file.to_owned())))
            }),
            Intent::DeleteGame(file) => {
                let file = file.clone();
                storage.write(move || store::delete(&file));
            }
            Intent::SavePreset(file) => {
                let tuning = tunings.now().clone();
                errands.write(&storage, file.clone(), move |file| presets::save(file, &tuning));
            }
            _ => {}
        }
    }
}

/// The dialog that is up, and the layout to save unless it is for opening a file.
type Dialog = (Job<Option<PathBuf>>, Option<Scene>);

fn ask(
    mut intents: MessageReader<Intent>,
    mut dialog: Local<Option<Dialog>>,
    (table, aim, tunings, storage): (Res<Tabletop>, Res<Aim>, Res<Tunings>, Res<Storage>),
    (mut errands, mut notices): (ResMut<Errands>, MessageWriter<Notice>),
) {
    for intent in intents.read() {
        match intent {
            _ if dialog.is_some() => {}
            Intent::ChooseFile => *dialog = Some((dialog::open(), None)),
            Intent::SaveLayout => {
                let scene = Scene { tuning: tunings.now().clone(), ..table.scene.with_stroke(aim.stroke) };
                *dialog = Some((dialog::save_as("layout.json"), Some(scene)));
            }
            _ => {}
        }
    }
    let Some(chosen) = dialog.as_mut().and_then(|(job, _)| job.collect()) else { return };
    match (chosen, dialog.take().and_then(|(_, scene)| scene)) {
        (Some(file), None) => errands.read(&storage, &file, open),
        (Some(file), Some(scene)) => errands.write(&storage, file, move |file| scene.write(file)),
        (None, _) => {
            let kept = storage.path(practice::FILE).unwrap_or_default();
            notices.write(Notice::News(t!("no-file-chosen", file = kept.display().to_string())));
        }
    }
}

fn report(
    mut errands: ResMut<Errands>,
    storage: Res<Storage>,
    mut intents: MessageWriter<Intent>,
    mut notices: MessageWriter<Notice>,
) {
    notices.write_batch(storage.failures().iter().map(Notice::not_saved));
    errands.0.retain_mut(|errand| {
        let Some(ending) = errand.collect() else { return true };
        match ending {
            Some(Ok(intent)) => _ = intents.write(intent),
            Some(Err(notice)) => _ = notices.write(notice),
            None => {}
        }
        false
    });
}
