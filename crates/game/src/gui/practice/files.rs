//! Opening and saving files, by dialog or by dropping one on the window.

use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::Practice;
use crate::{
    formats::{Problem, Source, Subject, outlined, scene::Scenes, store},
    gui::{
        Step,
        intent::Intent,
        job::Job,
        launch,
        settings::Tuned,
        table::{Aim, Stage},
        ui::Notices,
    },
    play::{Scene, Tuning},
    session::Record,
};

/// A dialog that closes sooner than this never opened.
const TOO_QUICK: Duration = Duration::from_millis(250);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (open_dropped, ask).in_set(Step::Adjust));
}

/// Opens a preset, a record or a scene, whichever `path` holds.
fn open(world: &mut World, path: &Path) {
    let mut read = || -> Result<(), Problem> {
        if path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml")) {
            world.resource_mut::<Tuned>().now = Tuning::read(path)?;
            return Ok(());
        }
        let mut source = Source::open(path)?;
        let text = source.read()?;
        let subject = if text.contains("\"turns\"") {
            Some(Subject::Replay(Box::new(Record::parse(&source.name, &text)?)))
        } else {
            Scenes::new(Source::open(path)?, Tuning::default())
                .next()?
                .map(|scene| Subject::Practice(Box::new(scene), None))
        };
        subject.into_iter().for_each(|subject| launch::open(world, subject));
        Ok(())
    };
    if let Err(problem) = read() {
        world.resource_mut::<Notices>().warn(t!("not-opened", problem = problem.to_string()));
    }
}

fn open_dropped(mut commands: Commands, mut drops: MessageReader<FileDragAndDrop>) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop.clone() {
            commands.queue(move |world: &mut World| open(world, &path));
        }
    }
}

struct Dialog {
    /// The chosen file, and how long the dialog was up.
    job: Job<(Option<PathBuf>, Duration)>,
    /// What to save, unless a file is being opened.
    saving: Option<Scene>,
}

impl Dialog {
    fn show(saving: Option<Scene>) -> Self {
        let is_saving = saving.is_some();
        let job = Job::start(move |_| {
            let (dialog, started) =
                (rfd::FileDialog::new().add_filter("Ghostball", &["json", "jsonl", "toml"]), Instant::now());
            (
                if is_saving { dialog.set_file_name("layout.json").save_file() } else { dialog.pick_file() },
                started.elapsed(),
            )
        });
        Self { job, saving }
    }
}

fn ask(
    mut commands: Commands,
    mut dialog: Local<Option<Dialog>>,
    mut intents: MessageReader<Intent>,
    (stage, aim, tuned, practice): (Res<Stage>, Res<Aim>, Res<Tuned>, Option<Res<Practice>>),
    mut notices: ResMut<Notices>,
) {
    for intent in intents.read() {
        match (intent, &practice) {
            _ if dialog.is_some() => {}
            (Intent::OpenFile, _) => *dialog = Some(Dialog::show(None)),
            (Intent::SaveLayout, Some(practice)) => {
                let scene = Scene {
                    tuning: tuned.now.clone(),
                    game: practice.game.clone(),
                    ..stage.scene.with_stroke(aim.stroke)
                };
                *dialog = Some(Dialog::show(Some(scene)));
            }
            _ => {}
        }
    }
    let Some((chosen, lasted)) = dialog.as_mut().and_then(|dialog| dialog.job.collect()) else { return };
    match (chosen, dialog.take().and_then(|dialog| dialog.saving)) {
        (Some(path), None) => commands.queue(move |world: &mut World| open(world, &path)),
        (Some(path), Some(scene)) => save(&scene, &path, &mut notices),
        (None, _) if lasted > TOO_QUICK => {}
        (None, saving) => {
            notices.warn(t!("no-dialog"));
            if let Some((scene, data)) = saving.zip(store::data_folder().ok()) {
                save(&scene, &data.join("layouts").join(store::unique_name("layout")), &mut notices);
            }
        }
    }
}

fn save(scene: &Scene, path: &Path, notices: &mut Notices) {
    let text = outlined(&scene.to_json(), 2).map_err(|error| Problem::new("", error.to_string()));
    match text.and_then(|text| store::write_whole(path, &text)) {
        Ok(()) => notices.tell(t!("saved", file = path.display().to_string())),
        Err(problem) => notices.warn(t!("not-saved", problem = problem.to_string())),
    }
}
