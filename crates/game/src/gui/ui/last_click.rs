//! A button may go with its click, and a second click is not meant for what takes its place.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, Response};

use super::Interface;
use crate::gui::input::Device;

/// Points and seconds within which a click is the second of two.
const SAME_PLACE: f32 = 12.0;
const SOON: f64 = 0.7;
/// Points that the pointer moves to leave the place.
const AWAY: f32 = 6.0;
/// A finger leaves the place each time, so there it is a matter of seconds. They allow for a table being set up.
const FINGER_SECONDS: f64 = 2.0;

#[derive(Resource, Default)]
pub struct LastClick {
    /// Where and when a button was clicked.
    made: Option<(Pos2, f64)>,
    button: Option<egui::Id>,
    pub is_under_pointer: bool,
}

impl LastClick {
    /// For a control that is itself meant to be clicked again and again.
    pub fn is_left_over_on(&self, control: &Response) -> bool {
        self.button != Some(control.id) && self.is_repeated_on(control)
    }

    /// Whether this frame's click is the second of two, and on something else.
    pub fn is_left_over(&self, context: &egui::Context) -> bool {
        let clicked = context.interaction_snapshot(|seen| seen.clicked).and_then(|id| context.read_response(id));
        clicked.is_some_and(|control| self.is_left_over_on(&control))
    }

    pub fn was_at(&self, place: Pos2) -> bool {
        self.made.is_some_and(|(last, _)| place.distance(last) < SAME_PLACE)
    }

    pub fn is_repeated_on(&self, button: &Response) -> bool {
        let (now, place) = (button.ctx.time(), button.interact_pointer_pos());
        self.made.zip(place).is_some_and(|((_, then), place)| now - then < SOON && self.was_at(place))
    }
}

pub fn note(mut interface: Interface, mut last: ResMut<LastClick>, device: Res<Device>) -> Result {
    let context = interface.contexts.ctx_mut()?;
    let button = context.interaction_snapshot(|seen| seen.clicked).filter(|&widget| widget != egui::Id::new("felt"));
    if button.is_some() {
        let made = context.pointer_interact_pos().map(|place| (place, context.time()));
        *last = LastClick { made, button, is_under_pointer: true };
    }
    last.is_under_pointer &= last.made.is_some_and(|(place, then)| match context.pointer_latest_pos() {
        finger if *device == Device::Touch => {
            context.time() - then < FINGER_SECONDS && finger.is_none_or(|at| at.distance(place) < 2.0 * SAME_PLACE)
        }
        pointer => pointer.is_some_and(|at| at.distance(place) <= AWAY),
    });
    Ok(())
}
