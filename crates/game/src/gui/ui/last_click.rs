//! A button may go with its click, and a second click is not meant for what takes its place.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, Response};

use super::Interface;

/// Points and seconds within which a click is the second of two.
const SAME_PLACE: f32 = 12.0;
const SOON: f64 = 0.7;
/// Points that the pointer moves to leave the place.
const AWAY: f32 = 6.0;

#[derive(Resource, Default)]
pub struct LastClick {
    /// Where and when a button was clicked.
    made: Option<(Pos2, f64)>,
    pub is_under_pointer: bool,
}

impl LastClick {
    pub fn is_repeated_on(&self, button: &Response) -> bool {
        let (now, place) = (button.ctx.time(), button.interact_pointer_pos());
        self.made.zip(place).is_some_and(|((last, then), place)| now - then < SOON && place.distance(last) < SAME_PLACE)
    }
}

pub fn note(mut interface: Interface, mut last: ResMut<LastClick>) -> Result {
    let context = interface.contexts.ctx_mut()?;
    if context.interaction_snapshot(|seen| seen.clicked).is_some_and(|widget| widget != egui::Id::new("felt")) {
        *last = LastClick {
            made: context.pointer_interact_pos().map(|place| (place, context.time())),
            is_under_pointer: true,
        };
    }
    let places = last.made.zip(context.pointer_latest_pos());
    last.is_under_pointer &= places.is_some_and(|((place, _), pointer)| pointer.distance(place) <= AWAY);
    Ok(())
}
