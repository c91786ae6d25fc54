//! Asking which file to open, or where to save one.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use ghostball_rules::{Impact, Scene, Trajectory};

use super::{Errands, Reader, TRACKS, all_games, any_file, backup_file, open_photo, open_tracks};
use crate::{
    formats::{Problem, backup, folder, picture, scene, sheets, shelf, store},
    gui::{
        aim::Aim,
        background::{Job, Storage},
        intent::{Export, Filing, Wishes},
        notice::Notice,
        settings::Tunings,
        table::Tabletop,
    },
    platform::dialog,
};

type Writer = Box<dyn FnOnce(&Path) -> Result<(), Problem> + Send + Sync>;

/// What is to be done with the file.
pub enum Use {
    Read(Reader),
    /// With the saved games that it reads.
    Write(Writer, Vec<PathBuf>),
}

pub fn ask(
    mut intents: Wishes<Filing>,
    mut asking: Local<Option<(Job<Option<PathBuf>>, Use)>>,
    (table, aim, tunings, storage): (Res<Tabletop>, Res<Aim>, Res<Tunings>, Res<Storage>),
    (mut errands, mut notices): (ResMut<Errands>, MessageWriter<Notice>),
) {
    for intent in intents.read() {
        *asking = Some(match intent.clone() {
            _ if asking.is_some() && dialog::ALWAYS_ANSWERS => continue,
            Filing::ChooseFile => {
                let chosen = Job::awaiting(dialog::open(&["json", "jsonl", "toml", "csv", "tsv", "txt"]));
                (chosen, Use::Read(any_file(&storage, &table, &tunings)))
            }
            Filing::ChooseTracks => (Job::awaiting(dialog::open(TRACKS)), Use::Read(Box::new(open_tracks))),
            Filing::ChoosePhoto => {
                (Job::awaiting(dialog::open(&["jpg", "jpeg", "png"])), Use::Read(Box::new(open_photo)))
            }
            Filing::ChooseBackup => (Job::awaiting(dialog::open(&["json"])), Use::Read(backup_file(&storage))),
            Filing::BackUp if let Some(folder) = storage.path("") => (
                save_as("ghostball-backup", "json"),
                Use::Write(Box::new(move |file| backup::write(&folder, file)), all_games(&storage)()),
            ),
            Filing::SaveLayout => {
                let scene = tunings.applied_to(aim.applied_to(&table.scene));
                (
                    save_as("layout", "json"),
                    Use::Write(Box::new(move |file| store::write_whole(file, &scene::to_bytes(&scene))), Vec::new()),
                )
            }
            Filing::Export(what, scene, trajectory) => {
                let extension = if what == Export::Diagram { "svg" } else { "csv" };
                (
                    save_as(what.into(), extension),
                    Use::Write(Box::new(move |file| export(file, what, &scene, &trajectory)), Vec::new()),
                )
            }
            Filing::SaveCopy(from) => {
                let stem = shelf::name_of(&from).replace(['/', '\\'], "-");
                let extension = from.extension().unwrap_or_default().to_string_lossy();
                (
                    save_as(&stem, &extension),
                    Use::Write(
                        Box::new({
                            let from = from.clone();
                            move |file| folder::copy(&from, file)
                        }),
                        vec![from],
                    ),
                )
            }
            Filing::SaveSheet(stem, bytes) => {
                (save_as(stem, "csv"), Use::Write(Box::new(move |file| store::write_whole(file, &bytes)), Vec::new()))
            }
            _ => continue,
        });
    }
    let Some(chosen) = asking.as_mut().and_then(|(job, _)| job.collect()) else { return };
    let Some((_, purpose)) = asking.take() else { return };
    match (chosen, purpose) {
        (Some(file), Use::Read(read)) => errands.read(&storage, &file, read),
        (Some(file), Use::Write(write, needs)) => errands.write_with(
            &storage,
            || needs,
            move || write(&file).map(|()| Some(Notice::News(t!("saved", file = file.display().to_string())))),
        ),
        (None, _) => _ = notices.write_batch(dialog::MAY_BE_MISSING.then(|| Notice::News(t!("no-file-chosen")))),
    }
}

fn save_as(stem: &str, extension: &str) -> Job<Option<PathBuf>> {
    Job::awaiting(dialog::save_as(stem.into(), extension.into()))
}

fn export(file: &Path, what: Export, scene: &Scene, trajectory: &Trajectory) -> Result<(), Problem> {
    let bytes = || -> Result<_, Box<dyn std::error::Error>> {
        Ok(match what {
            Export::Paths => sheets::paths(scene, trajectory)?,
            Export::Contacts => sheets::contacts(scene, &Impact::all_in(scene, trajectory.events.len())?)?,
            Export::Diagram => picture::diagram(scene, trajectory).into_bytes(),
        })
    };
    store::write_whole(file, &bytes().map_err(|error| Problem::new("", error.to_string()))?)
}
