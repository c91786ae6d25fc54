//! Opening the window, or saying why it cannot be.

use std::{
    panic,
    sync::atomic::{AtomicBool, Ordering},
};

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    window::WindowResizeConstraints,
};
use bevy_egui::EguiPlugin;
use ghostball_physics::PhysicsPlugin;

use super::{
    game::{self, Game},
    intent::Intent,
    practice,
    settings::{Settings, Tuned},
    ui::Notices,
};
use crate::{formats::Subject, play::Tuning};

const NO_DISPLAY: &str = "there is no display to open a window on. Run this from a desktop session, or over `ssh -X`; \
                          `ghostball --help` lists the commands that need no window";
const NO_DRIVER: &str = "no usable graphics driver was found. Install your graphics card's Vulkan driver, or Mesa's \
                         (mesa-vulkan-drivers on Debian and Fedora, vulkan-swrast on Arch)";

static HAS_DRAWN: AtomicBool = AtomicBool::new(false);

pub fn run(subject: Subject, tuning: Option<Tuning>) -> Result<(), String> {
    // Bevy reports a missing display or driver by panicking, before its first frame.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let advice = info.payload_as_str().and_then(advice).filter(|_| !HAS_DRAWN.load(Ordering::Relaxed));
        let Some(advice) = advice else { return usual_hook(info) };
        eprintln!("error: {advice}");
        std::process::exit(1);
    }));

    let mut notices = Notices::default();
    let settings = Settings::load(&mut notices);
    let tuning = tuning.unwrap_or_else(|| settings.physics.clone());
    let window = Window {
        title: "Ghostball".into(),
        name: Some("ghostball".into()),
        resize_constraints: WindowResizeConstraints { min_width: 800.0, min_height: 600.0, ..default() },
        ..default()
    };
    let engine = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::ERROR, ..default() });

    let mut app = App::new();
    app.add_plugins((engine, EguiPlugin::default(), PhysicsPlugin::default(), super::plugin));
    app.insert_resource(settings).insert_resource(notices).insert_resource(Tuned::new(tuning));
    app.add_systems(Last, || HAS_DRAWN.store(true, Ordering::Relaxed));
    open(app.world_mut(), subject);
    if app.run().is_error() { Err("the window closed on an error".into()) } else { Ok(()) }
}

/// Puts what `subject` names on the table.
pub fn open(world: &mut World, subject: Subject) {
    match subject {
        Subject::Menu => game::start(world, Game::demo(world.resource())),
        Subject::Game(record) => game::start(world, Game::new(*record)),
        Subject::Replay(record) => {
            game::start(world, Game::new(*record));
            world.write_message(Intent::ReplayTurn(0));
        }
        Subject::Practice(scene, drill) => practice::start(world, *scene, drill.map(|drill| *drill)),
    }
}

fn advice(panic_message: &str) -> Option<String> {
    let message = panic_message.to_lowercase();
    let mentions = |signs: &[&str]| signs.iter().any(|sign| message.contains(sign));
    if mentions(&["could not be loaded", "cannot open shared object"]) {
        Some(format!("a system library is missing; `make run` installs it. {panic_message}"))
    } else if mentions(&["event loop", "display"]) {
        Some(NO_DISPLAY.into())
    } else {
        mentions(&["gpu", "adapter", "surface"]).then(|| NO_DRIVER.into())
    }
}
