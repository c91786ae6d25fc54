//! Building the app and opening its window, or saying why that cannot be done.

use std::{
    panic,
    sync::atomic::{AtomicBool, Ordering},
};

use bevy::{
    app::PluginGroupBuilder,
    prelude::*,
    render::{
        Render, RenderApp, RenderSystems,
        error_handler::{RenderErrorHandler, RenderErrorPolicy},
        view::ExtractedWindows,
    },
};
use bevy_egui::EguiPlugin;
use ghostball_physics::PhysicsPlugin;
use ghostball_rules::Tuning;

use super::{
    background::{self, Storage},
    files::PictureFolder,
    game::Programs,
    log,
    notice::Notice,
    settings::RunTuning,
    states::Opened,
};
use crate::{
    formats::Subject,
    platform::{self, files},
    play::Bots,
};

const NEEDS: &str = "The window needs a desktop session and a Vulkan driver: your graphics card's, or Mesa's \
    (mesa-vulkan-drivers on Debian and Fedora, vulkan-swrast on Arch). `make run` installs the libraries. With no \
    display, `ghostball --help` lists the commands that need no window.";

static HAS_DRAWN: AtomicBool = AtomicBool::new(false);

pub fn run(subject: Subject, tuning: Option<Tuning>, bots: Bots) -> Result<(), String> {
    // Bevy panics when it cannot open a window.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if HAS_DRAWN.load(Ordering::Relaxed) {
            return usual_hook(info);
        }
        platform::report_stop(&format!("{}\n\n{NEEDS}", info.payload_as_str().unwrap_or_default()));
        std::process::exit(1);
    }));

    let mut app = build(engine(), Storage::new(files::data_folder().ok()), subject, tuning);
    app.insert_resource(Programs(bots)).insert_resource(PictureFolder(platform::picture_folder()));
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.add_systems(Render, note_picture.in_set(RenderSystems::Cleanup));
    }
    if app.run().is_error() { Err(format!("the window closed on an error. {NEEDS}")) } else { Ok(()) }
}

/// Returns at once, and the browser calls for each frame.
pub fn run_in_page(fragment: &str) {
    let linked = Subject::linked(&(platform::page_address().unwrap_or_default() + fragment)).transpose();
    let subject = linked.clone().ok().flatten().unwrap_or(Subject::Menu);
    let mut app = build(engine(), Storage::new(files::data_folder().ok()), subject, None);
    app.insert_resource(PictureFolder(platform::picture_folder()));
    // Bevy's own would end the app, and leave its last picture up.
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        platform::report_stop(&format!("{:?} {}", error.ty, error.description));
        RenderErrorPolicy::StopRendering
    }));
    app.world_mut().write_message_batch(linked.err().map(|problem| Notice::link_not_opened(&problem)));
    app.run();
}

/// The renderer runs behind the game, and an adapter that cannot present fails only once it tries.
fn note_picture(windows: Res<ExtractedWindows>) {
    if windows.values().any(|window| window.swap_chain_texture_format.is_some()) {
        HAS_DRAWN.store(true, Ordering::Relaxed);
    }
}

pub fn engine() -> PluginGroupBuilder {
    let window = Window {
        title: "Ghostball".into(),
        name: Some("ghostball".into()),
        // Only a page reads these. It chooses for itself which keys the browser keeps, such as those that paste.
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        prevent_default_event_handling: false,
        ..default()
    };
    DefaultPlugins
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(log::log())
        .set(background::task_pools())
}

/// The whole app, with `subject` on the table, for the window and for the tests alike.
pub fn build(engine: PluginGroupBuilder, storage: Storage, subject: Subject, tuning: Option<Tuning>) -> App {
    let mut app = App::new();
    app.insert_resource(storage).insert_resource(Opened(subject)).insert_resource(RunTuning(tuning));
    // An array of textures is slower in software, and there are only one or two.
    let egui = EguiPlugin { bindless_mode_array_size: None };
    app.add_plugins((engine, egui, PhysicsPlugin::default(), super::plugin));
    app
}
