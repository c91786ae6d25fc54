//! Keys and gamepads. What the pointer does is in `ui`, where egui decides who owns each press.

mod gamepad;
mod interruption;
mod keyboard;
mod letters;
mod spacing;
mod trackpad;

use bevy::{ecs::system::SystemParam, input::InputSystems, prelude::*};
use bevy_egui::{EguiInputSet, EguiPreUpdateSet};
use glam::DVec2;

use super::{
    GameUpdate, Step,
    aim::Aim,
    camera::Camera,
    game::{Announcer, Game},
    intent::{Aiming, Asking, Going, Intent, Pacing, Playing},
    pointer::TouchScreen,
    settings::{Settings, Units},
    states::{Screen, SidePanel},
    table::Tabletop,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Device>().init_resource::<PanelFocus>().init_resource::<letters::LetterKeys>();
    let keys = (letters::learn, keyboard::read_presses, keyboard::read_held_keys, keyboard::read_standing).chain();
    let gamepads = (gamepad::read_buttons, gamepad::read_sticks, gamepad::read_stroke).chain().run_if(has_focus);
    let pointer = (trackpad::scroll_in_points, spacing::spread_clicks, interruption::forget_press).chain();
    app.add_systems(PreUpdate, pointer.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass));
    app.add_systems(PreUpdate, spacing::spread_keys.before(InputSystems));
    app.add_systems(PreUpdate, interruption::end_presses.before(InputSystems));
    app.add_systems(GameUpdate, (note_pointer, keys, gamepads).chain().in_set(Step::Input));
    app.add_systems(
        PreUpdate,
        gamepad::steer_panels.run_if(has_focus).in_set(EguiInputSet::ReadBevyMessages).after(InputSystems),
    );
}

/// A gamepad reports to every program, whichever the player is using.
fn has_focus(windows: Query<&Window>) -> bool {
    windows.iter().any(|window| window.focused)
}

fn note_pointer(
    (mouse, touches, screen): (Res<ButtonInput<MouseButton>>, Res<Touches>, Res<TouchScreen>),
    mut device: ResMut<Device>,
) {
    if mouse.get_just_pressed().len() > 0 {
        *device = Device::Pointer;
    } else if touches.any_just_pressed() || (screen.is_changed() && screen.0) {
        *device = Device::Touch;
    }
}

/// What the player last used, for the hint line.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
pub enum Device {
    #[default]
    #[strum(serialize = "pointer")]
    Pointer,
    #[strum(serialize = "keys")]
    Keyboard,
    #[strum(serialize = "pad")]
    Gamepad,
    #[strum(serialize = "touch")]
    Touch,
}

#[derive(Resource, Default)]
pub struct PanelFocus {
    /// Whether keys are going to a menu or a panel's widget, and not to the table.
    pub has_keys: bool,
    /// Whether a list is open or a field is being typed in, which Esc ends first.
    pub is_entering: bool,
}

/// What decides the meaning of a control.
#[derive(SystemParam)]
pub struct Controls<'w> {
    focus: Res<'w, PanelFocus>,
    screen: Res<'w, State<Screen>>,
    side: Res<'w, State<SidePanel>>,
    table: Res<'w, Tabletop>,
    aim: Res<'w, Aim>,
    camera: Res<'w, Camera>,
    game: Option<Res<'w, Game>>,
    announcer: Res<'w, Announcer>,
    settings: Res<'w, Settings>,
}

impl Controls<'_> {
    pub fn is_game(&self) -> bool {
        self.game.is_some()
    }

    pub fn is_watching(&self) -> bool {
        self.game.as_ref().is_some_and(|game| !game.record().has_human())
    }

    /// Those of the stroke, if it is shown as numbers that can be typed.
    pub fn exact_units(&self) -> Option<Units> {
        (self.game.is_none() || *self.side == SidePanel::Lab || self.settings.exact_numbers)
            .then_some(self.settings.units)
    }

    /// Whether anyone may have a stroke to set.
    pub fn has_strokes(&self) -> bool {
        let is_reviewing =
            *self.side == SidePanel::Coach && self.game.as_ref().is_some_and(|game| game.record().is_over());
        !self.is_watching() && !is_reviewing
    }

    /// What the space bar and the gamepad's main button do.
    fn main_action(&self) -> Intent {
        match &self.game {
            _ if self.announcer.is_holding() => Pacing::Skip.into(),
            _ if self.table.is_aiming() => Playing::Shoot.into(),
            _ if self.table.replay.is_some() => Pacing::TogglePause.into(),
            Some(game) if game.has_ended() => Playing::Rematch.into(),
            _ => Pacing::Skip.into(),
        }
    }

    /// Esc closes the innermost thing that is open, or else opens the menu.
    fn back_action(&self) -> Option<Intent> {
        match *self.side.get() {
            _ if self.focus.is_entering => None,
            _ if *self.screen != Screen::Table => Some(Going::Back.into()),
            // egui takes the key to leave the focused widget.
            _ if self.focus.has_keys => None,
            _ if self.table.replay.is_some() => Some(Pacing::CloseReplay.into()),
            _ if self.aim.grip.is_some() || self.aim.moving || self.aim.is_setting_spin => Some(Aiming::LetGo.into()),
            _ if self.game.as_ref().is_some_and(|game| game.is_trying_again()) => Some(Asking::StopTrying.into()),
            SidePanel::Closed => Some(Going::Back.into()),
            open => Some(Going::TogglePanel(open).into()),
        }
    }

    /// Moves the ball in hand by metres right and up, as the screen shows them.
    fn nudge(&self, step: DVec2) -> Intent {
        Aiming::NudgeCueBall(self.camera.to_table(step, &self.aim.stroke)).into()
    }
}
