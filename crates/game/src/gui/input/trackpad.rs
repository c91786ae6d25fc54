//! A trackpad's scrolling, which bevy_egui hands on in physical pixels as if they were points.

use bevy::prelude::*;
use bevy_egui::{
    EguiInput,
    egui::{Event, MouseWheelUnit},
};

pub fn scroll_in_points(mut input: Single<&mut EguiInput>, window: Single<&Window>) {
    for event in &mut input.events {
        if let Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } = event {
            *delta /= window.scale_factor();
        }
    }
}
