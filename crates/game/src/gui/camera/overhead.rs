//! The part of the table that the player has zoomed in on, from above.

use bevy::prelude::*;

use crate::gui::view::{ShownTable, Vantage};

/// Times as large as the whole table's picture.
const MOST_ZOOM: f32 = 5.0;

/// Its middle, and its pixels to a metre. Without them it is the whole table.
#[derive(Clone, Copy, Default)]
pub struct CloseUp(Option<(Vec2, f32)>);

impl CloseUp {
    pub fn vantage(self) -> Vantage {
        self.0.map_or(Vantage::Overhead, |(target, scale)| Vantage::Above { target, scale })
    }

    /// Makes the picture in `room` `factor` times as large about its middle, and moves it by `pixels`.
    pub fn steer(&mut self, factor: f32, pixels: Vec2, shown: &ShownTable, room: Vec2) {
        let (outline, whole) = (shown.outline(), shown.scale_in(room));
        let (centre, scale) = self.0.unwrap_or((outline.center(), whole));
        let scale = (factor * scale).min(MOST_ZOOM * whole);
        let slack = (outline.half_size() - room / 2.0 / scale).max(Vec2::ZERO);
        let centre =
            (centre - pixels * vec2(1.0, -1.0) / scale).max(outline.center() - slack).min(outline.center() + slack);
        self.0 = (scale > whole).then_some((centre, scale));
    }
}
