//! A press that the system takes away: a cancelled touch, lost focus or a hidden tab. Whatever it
//! held is put back, and nothing is clicked or let go.

use bevy::{
    input::{ButtonState, mouse::MouseButtonInput, touch::TouchPhase},
    prelude::*,
    window::{WindowFocused, WindowOccluded},
};
use bevy_egui::{
    EguiContext, EguiInput,
    egui::{self, Event},
};

use crate::gui::{
    aim::Aim,
    intent::{Aiming, Intent},
    table::Tabletop,
};

/// A window that has been left may never hear of the release.
pub fn end_presses(
    (mut focus, mut cover): (MessageReader<WindowFocused>, MessageReader<WindowOccluded>),
    (mouse, touches): (Res<ButtonInput<MouseButton>>, Res<Touches>),
    (mut buttons, mut fingers): (MessageWriter<MouseButtonInput>, MessageWriter<TouchInput>),
    mut input: Single<&mut EguiInput>,
) {
    let unfocused = focus.read().filter(|change| !change.focused).map(|change| change.window);
    let hidden = cover.read().filter(|change| change.occluded).map(|change| change.window);
    let Some(window) = unfocused.chain(hidden).last() else { return };
    buttons.write_batch(mouse.get_pressed().map(|&button| MouseButtonInput {
        button,
        state: ButtonState::Released,
        window,
    }));
    let cancel = |id, position| TouchInput { phase: TouchPhase::Canceled, position, window, force: None, id };
    fingers.write_batch(touches.iter().map(|touch| cancel(touch.id(), touch.position())));
    input.events.push(Event::WindowFocused(false));
}

/// egui would go on dragging, and take the next release for the end of that drag.
pub fn forget_press(
    egui: Single<(&mut EguiContext, &mut EguiInput)>,
    (table, aim, mut before): (Res<Tabletop>, Res<Aim>, Local<Option<Aim>>),
    mut intents: MessageWriter<Intent>,
) {
    let (mut context, mut input) = egui.into_inner();
    if !context.get_mut().input(|input| input.pointer.any_down()) || !table.is_aiming() {
        *before = table.is_aiming().then(|| aim.clone());
    }
    let interrupts = |event: &Event| {
        matches!(event, Event::WindowFocused(false) | Event::Touch { phase: egui::TouchPhase::Cancel, .. })
    };
    let Some(end) = input.events.iter().rposition(interrupts) else { return };
    let later = input.events.split_off(end);
    input.events.retain(|event| !matches!(event, Event::PointerButton { .. }));
    input.events.extend(later);
    let context = context.get_mut();
    if context.input(|input| input.pointer.any_down()) {
        context.input_mut(|input| input.pointer = default());
        context.stop_dragging();
        // A grip puts back what it holds. The gauge, the wheel and the spin ball have none.
        intents.write_batch(before.take().filter(|_| aim.grip.is_none()).map(|aim| Aiming::Set(aim).into()));
        intents.write(Aiming::LetGo.into());
    }
}
