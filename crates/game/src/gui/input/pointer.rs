//! The pointer's events on their way to egui.

use bevy::prelude::*;
use bevy_egui::{EguiInput, egui::Event};

/// egui's sliders miss a press that is over within one frame, so its release waits for the next.
pub fn spread_clicks(mut input: Single<&mut EguiInput>, mut waiting: Local<Vec<Event>>) {
    input.events.splice(..0, waiting.drain(..));
    let is_button =
        |down: bool| move |event: &Event| matches!(event, Event::PointerButton { pressed, .. } if *pressed == down);
    if let Some(press) = input.events.iter().position(is_button(true))
        && let Some(after) = input.events[press..].iter().position(is_button(false))
    {
        *waiting = input.events.split_off(press + after);
    }
}
