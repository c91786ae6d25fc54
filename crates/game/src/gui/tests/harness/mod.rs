//! Drives the app by pointer, keys, gamepad and clock, and finds widgets by their labels.

mod devices;
mod screen;

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::{
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
};
use bevy_egui::EguiContext;
use ghostball_physics::{OutOfPlay, Position};
use glam::DVec3;
use tempfile::TempDir;

use crate::{
    formats::{Subject, folder},
    gui::{
        background::Storage,
        career::Career,
        game::Game,
        intent::Intent,
        launch,
        sound::{Sound, Voice},
        table::{Activity, BallName, Tabletop},
    },
    play::Record,
};

const FRAME: Duration = Duration::from_millis(50);
/// The frames in which a click passes through an intent and a change of state, and is drawn.
const FRAMES_TO_ANSWER: usize = 4;
/// Only an app that has hung takes this long.
const PATIENCE: Duration = Duration::from_secs(300);

pub struct Harness {
    pub app: App,
    pub window: Entity,
    home: Arc<TempDir>,
}

impl Harness {
    pub fn open(subject: Subject) -> Self {
        Self::open_with(&[], subject)
    }

    /// Starts in English, with these settings and no others.
    pub fn open_set(settings: &str, subject: Subject) -> Self {
        Self::open_with(&[("settings.toml", &format!("language = \"en\"\n{settings}"))], subject)
    }

    /// Starts with these files in the data folder.
    pub fn open_with(files: &[(&str, &str)], subject: Subject) -> Self {
        let home = tempfile::tempdir().unwrap();
        fs::create_dir(home.path().join("games")).unwrap();
        // Reduced motion keeps the menu's backdrop and the camera still, and numbers set a stroke exactly.
        let settings = ("settings.toml", "language = \"en\"\nreduced_motion = true\nexact_numbers = true\n");
        let taught = r#""taught": ["aim", "power", "spin", "ball-in-hand"]"#;
        let profile = format!(r#"{{"version": 1, "games": [], "tries": [], "mistakes": [], {taught}}}"#);
        for (file, text) in [settings, ("profile.json", &profile)].iter().chain(files) {
            fs::write(home.path().join(file), text).unwrap();
        }
        Self::open_in(Arc::new(home), subject)
    }

    pub fn open_in(home: Arc<TempDir>, subject: Subject) -> Self {
        let no_renderer = WgpuSettings { backends: None, ..default() };
        let engine = launch::engine()
            .set(RenderPlugin { render_creation: no_renderer.into(), ..default() })
            .disable::<bevy::winit::WinitPlugin>()
            .disable::<bevy::log::LogPlugin>()
            .disable::<bevy::audio::AudioPlugin>()
            .disable::<bevy::gilrs::GilrsPlugin>();
        let mut app = launch::build(engine, Storage::new(Some(home.path().to_owned())), subject, None);
        app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.finish();
        app.cleanup();
        app.update();
        let world = app.world_mut();
        world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().enable_accesskit();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        let mut harness = Self { app, window, home };
        // The clock stands meanwhile, so that a test begins at the same moment on a busy machine.
        harness.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO));
        harness.until("the profile", |harness| harness.app.world().resource::<Career>().is_read);
        harness.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        harness.frames(2 * FRAMES_TO_ANSWER);
        harness
    }

    /// Another copy of the program, on the same files.
    pub fn second_copy(&self) -> Self {
        Self::open_in(Arc::clone(&self.home), Subject::Menu)
    }

    /// Quits, and gives the folder that is left behind.
    pub fn quit(self) -> Arc<TempDir> {
        self.home
    }

    pub fn restart(self) -> Self {
        Self::open_in(self.quit(), Subject::Menu)
    }

    pub fn file(&self, name: impl AsRef<Path>) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    /// One frame that comes this long after the last, as when the window has slept.
    pub fn frame_after(&mut self, seconds: u64) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(seconds))).update();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    }

    /// Passes `frames`, and gives the sounds that they make.
    pub fn listen(&mut self, frames: usize) -> Vec<Voice> {
        let mut sounds = self.app.world().resource::<Messages<Sound>>().get_cursor_current();
        let mut heard = Vec::new();
        for _ in 0..frames {
            self.frames(1);
            heard.extend(sounds.read(self.app.world().resource()).map(|sound| sound.voice));
        }
        heard
    }

    pub fn is_rolling(&self) -> bool {
        self.app.world().resource::<Tabletop>().activity == Activity::Rolling
    }

    /// A real window announces each change of its size, and Bevy's camera waits for that.
    pub fn window(&mut self) -> Mut<'_, Window> {
        self.app.world_mut().write_message(bevy::window::WindowResized {
            window: self.window,
            width: 0.0,
            height: 0.0,
        });
        self.app.world_mut().get_mut(self.window).unwrap()
    }

    pub fn until(&mut self, what: &str, mut has_happened: impl FnMut(&mut Self) -> bool) {
        let started = Instant::now();
        while !has_happened(self) {
            assert!(started.elapsed() < PATIENCE, "gave up waiting for {what}: {:?}", self.texts());
            self.frames(1);
        }
    }

    /// Sends an intent, as a control would.
    pub fn ask(&mut self, intent: impl Into<Intent>) {
        self.app.world_mut().write_message(intent.into());
    }

    /// Each saved game with its file, once all that is waiting has been written.
    pub fn saved_games(&self) -> Vec<(PathBuf, Record)> {
        self.app.world().resource::<Storage>().settle();
        let files = folder::files_in(&self.file("games"), "json").into_iter().rev();
        files.map(|(_, file)| (file.clone(), Record::read(&file).unwrap())).collect()
    }

    pub fn record(&self) -> &Record {
        self.app.world().resource::<Game>().record()
    }

    /// Where the entities of the balls in play are.
    pub fn balls(&mut self) -> BTreeMap<String, DVec3> {
        let world = self.app.world_mut();
        let mut balls = world.query_filtered::<(&BallName, &Position), Without<OutOfPlay>>();
        balls.iter(world).map(|(name, position)| (name.0.clone(), position.0)).collect()
    }
}

/// Playing.
impl Harness {
    /// Takes the aimed shot, and does not wait for the balls.
    pub fn shoot(&mut self) {
        if !self.offers("Shoot") {
            // The last ruling is still being read.
            self.press(KeyCode::Space);
        }
        self.click_each(["Shoot", "Skip"]);
    }

    /// One of the lab's. The lab is left open or closed, as it was.
    pub fn choose_tool(&mut self, tool: &str) {
        if self.offers("Balls") {
            self.click_each(["Balls", tool]);
        } else {
            self.click_each(["Physics*", "Balls", tool, "Close"]);
        }
    }

    /// Takes whatever step the game is waiting for: the easiest pot, the first answer, or a skip.
    pub fn play_on(&mut self) {
        if self.offers("Shoot") {
            self.click_each(["Next *", "Shoot"]);
        } else if self.offers("1  *") {
            self.click("1  *");
        } else if self.offers("Skip") {
            // By its key, since an AI may finish and change the bar between a look and a click.
            self.press(KeyCode::Space);
        }
    }

    pub fn play_until(&mut self, what: &str, has_happened: impl Fn(&Self) -> bool) {
        self.until(what, |harness| {
            has_happened(harness) || {
                harness.play_on();
                false
            }
        });
    }
}
