//! The right button, or two fingers, look around or move the table. The wheel sets the power, and with Ctrl or ⌘,
//! or a pinch, zooms.

use bevy::prelude::*;
use bevy_egui::egui::{self, PointerButton, Pos2, Response};
use glam::dvec2;

use crate::gui::{
    aim::Aim,
    camera::Camera,
    intent::{Aiming, Intent, Looking},
    table::Tabletop,
};

/// Points of scrolling on a trackpad that count as one notch of a wheel.
const NOTCH: f32 = 40.0;

pub fn look_and_wheel(response: &Response, camera: &Camera, table: &Tabletop, aim: &Aim, middle: Pos2) -> Vec<Intent> {
    let slide = |points: egui::Vec2| -> Intent {
        if camera.is_down_the_cue() {
            Looking::Orbit(dvec2((-points.x).into(), points.y.into()) * 0.25).into()
        } else {
            Looking::Pan(Vec2::new(points.x, points.y) * response.ctx.zoom_factor()).into()
        }
    };
    // From above, what is under the fingers stays there.
    let zoom = |factor: f32, about: Pos2| {
        [Looking::Zoom(1.0 / f64::from(factor)).into()]
            .into_iter()
            .chain((!camera.is_down_the_cue()).then(|| slide((about - middle) * (1.0 - factor))))
    };
    let (mut intents, pointer) = (Vec::new(), response.hover_pos().unwrap_or(middle));
    if aim.grip.is_none() && response.dragged_by(PointerButton::Secondary) {
        intents.push(slide(response.drag_delta()));
    }
    if let Some(fingers) = response.ctx.multi_touch().filter(|_| response.contains_pointer()) {
        intents.extend(zoom(fingers.zoom_delta, fingers.center_pos).chain([slide(fingers.translation_delta)]));
    }
    let is_looking = response.is_pointer_button_down_on();
    let events = response.ctx.input(|input| input.events.clone());
    for event in events.into_iter().filter(|_| response.contains_pointer()) {
        match event {
            egui::Event::MouseWheel { unit, delta, modifiers, .. } => {
                // macOS turns the wheel sideways while Shift is held.
                let step = if modifiers.shift { delta.x + delta.y } else { delta.y };
                let notches = f64::from(step / if unit == egui::MouseWheelUnit::Point { NOTCH } else { 1.0 });
                if modifiers.ctrl || modifiers.command || is_looking || (camera.is_down_the_cue() && !table.is_aiming())
                {
                    intents.extend(zoom(libm::exp(0.1 * notches) as f32, pointer));
                } else {
                    intents.push(Aiming::Power(notches * if modifiers.shift { 0.005 } else { 0.025 }).into());
                }
            }
            egui::Event::Zoom(factor) => intents.extend(zoom(factor, pointer)),
            _ => {}
        }
    }
    intents
}
