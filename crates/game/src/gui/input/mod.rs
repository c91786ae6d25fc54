//! Keys and gamepads. The pointer is in `ui`, where egui decides who owns each press.

mod gamepad;
mod keyboard;
mod letters;

use bevy::prelude::*;

use super::{game::Game, intent::Intent, table::Stage};

pub fn plugin(app: &mut App) {
    app.init_resource::<Device>().init_resource::<PanelFocus>().add_plugins((keyboard::plugin, gamepad::plugin));
}

/// What the player last used, for the hint line.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Device {
    #[default]
    Pointer,
    Keyboard,
    Gamepad,
}

/// Whether keys are going to a menu or a panel's widget, and not to the table.
#[derive(Resource, Default)]
pub struct PanelFocus(pub bool);

/// What the space bar and the gamepad's main button do just now.
fn main_action(stage: &Stage, game: Option<&Game>) -> Intent {
    match game {
        _ if stage.is_aiming() => Intent::Shoot,
        _ if stage.replay.is_some() => Intent::TogglePause,
        Some(game) if game.state().is_over() => Intent::Rematch,
        _ => Intent::Skip,
    }
}
