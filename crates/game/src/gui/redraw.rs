//! Drawing only while something changes, so that waiting for a human costs next to nothing.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::{EguiInput, EguiInputSet, EguiPreUpdateSet, egui};

use super::{GameUpdate, Step, background, intent::Intent};

/// A change takes this many frames to pass through an intent, a state, the table and the renderer.
const FRAMES_TO_SETTLE: u32 = 4;

pub fn plugin(app: &mut App) {
    app.add_message::<Redraw>().add_message::<Tick>().init_resource::<WinitSettings>().add_systems(
        PreUpdate,
        drop_repeated_modifiers.in_set(EguiPreUpdateSet::ProcessInput).after(EguiInputSet::WriteEguiEvents),
    );
    app.add_systems(GameUpdate, (redraw_until_settled, choose_sleep).in_set(Step::Redraw));
}

/// Something is changing although nobody has touched the window.
#[derive(Message)]
pub struct Redraw;

/// A clock is running, so the next frame is wanted soon, though not at once.
#[derive(Message)]
pub struct Tick;

fn redraw_until_settled(
    mut frames_left: Local<u32>,
    (mut window_events, keys): (MessageReader<WindowEvent>, Res<ButtonInput<KeyCode>>),
    (mut intents, mut wishes): (MessageReader<Intent>, MessageReader<Redraw>),
    mut requests: MessageWriter<RequestRedraw>,
) {
    let is_input = |event: &&WindowEvent| !matches!(event, WindowEvent::RequestRedraw(_) | WindowEvent::MouseMotion(_));
    let inputs = window_events.read().filter(is_input).count() + keys.get_pressed().count();
    if inputs + intents.read().count() + wishes.read().count() > 0 {
        *frames_left = FRAMES_TO_SETTLE;
    }
    if *frames_left > 0 {
        *frames_left -= 1;
        requests.write(RequestRedraw);
    }
}

/// bevy_egui reports the modifier keys as changed in every frame, and egui asks for another frame
/// after any event, so the two would keep each other awake for ever.
fn drop_repeated_modifiers(mut input: Single<&mut EguiInput>, mut known: Local<egui::Modifiers>) {
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(modifiers) => std::mem::replace(&mut *known, modifiers) != modifiers,
        _ => true,
    });
}

/// Neither a gamepad nor a finished job wakes the window, so they have to be looked for.
fn choose_sleep(mut winit: ResMut<WinitSettings>, gamepads: Query<(), With<Gamepad>>, mut ticks: MessageReader<Tick>) {
    let is_ticking = ticks.read().count() > 0;
    let milliseconds = if !gamepads.is_empty() {
        50
    } else if background::has_pending_jobs() {
        150
    } else if is_ticking {
        300
    } else {
        5_000
    };
    let mode = UpdateMode::reactive_low_power(Duration::from_millis(milliseconds));
    (winit.focused_mode, winit.unfocused_mode) = (mode, mode);
}
