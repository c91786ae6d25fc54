//! The window. Each feature is a small plugin, and the only one to write its resources.
//!
//! Devices and panels send [`Intent`](intent::Intent)s. The game or the practice table acts on them
//! and gives the table its [`Order`](table::Order)s. The view, the sound and the panels only watch.

#[macro_use]
mod words;

mod aim;
mod background;
mod camera;
mod career;
mod coach;
mod files;
mod fitting;
mod game;
mod history;
mod input;
mod intent;
mod knockout;
mod launch;
mod log;
mod navigation;
mod notice;
mod online;
mod pointer;
mod practice;
mod redraw;
mod settings;
mod sound;
mod states;
mod table;
#[cfg(test)]
mod tests;
mod tournament;
mod ui;
mod view;
mod window;

use bevy::{
    app::MainScheduleOrder,
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
};

pub use launch::*;

/// Runs after `Update`, apart from Bevy's own systems, so that the order of all in it is ours to set.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct GameUpdate;

/// The order of a frame's work in `GameUpdate`. The panels are drawn after it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
enum Step {
    Window,
    Input,
    Files,
    /// A rated game or a puzzle bars some intents, and changes others.
    Terms,
    Navigation,
    Settings,
    /// What has come from servers is taken in.
    Hear,
    /// Intents change the aim and the pace, and the shot on the table moves on.
    Adjust,
    Game,
    Send,
    Practice,
    Tournament,
    Knockout,
    Fitting,
    /// The table carries out its orders.
    Lay,
    Coach,
    Career,
    Camera,
    /// What the panels need is worked out.
    Panels,
    View,
    Sound,
    Redraw,
}

fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<MainScheduleOrder>().insert_after(Update, GameUpdate);
    for pair in <Step as strum::VariantArray>::VARIANTS.windows(2) {
        app.configure_sets(GameUpdate, pair[0].before(pair[1]));
    }
    app.insert_resource(pointer::TouchScreen(crate::platform::is_touch_screen()));
    app.add_message::<intent::Intent>().add_message::<notice::Notice>();
    app.add_plugins((redraw::plugin, navigation::plugin, settings::plugin, view::plugin, sound::plugin, table::plugin));
    app.add_plugins((career::plugin, game::plugin, practice::plugin, coach::plugin, files::plugin, camera::plugin));
    app.add_plugins((
        window::plugin,
        tournament::plugin,
        knockout::plugin,
        fitting::plugin,
        online::plugin,
        input::plugin,
        ui::plugin,
    ));

    // Every system is short, so threads would only add hand-overs. The renderer has a thread of its own.
    for world in app.sub_apps_mut().iter_mut().map(SubApp::world_mut) {
        for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
    }
}
