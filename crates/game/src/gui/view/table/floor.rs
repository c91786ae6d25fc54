//! What the table stands on, and the dim room round it.

use std::f32::consts::{PI, TAU};

use bevy::prelude::*;

use super::{
    ShownTable, Surface,
    builder::{Builder, Paint, Vertex},
    path::{circle, rounded},
    rail::{UNDERSIDE, WOOD},
    sweep::rib,
};

/// The linear colour of the room where no light reaches.
pub const DARKNESS: Vec3 = vec3(0.003, 0.0033, 0.0042);
/// The width of the border round cloth that has no rails.
pub const PLINTH: f32 = 0.02;
const FLOOR: f32 = -0.76;

pub fn build(builder: &mut Builder, shown: &ShownTable) {
    let area = shown.cloth_area();
    if shown.table.bed.is_none() {
        let border =
            [rib(0.0, 0.0, 0.0, 1.0).edge(), rib(PLINTH, -0.004, 40.0, 1.0).edge(), rib(PLINTH, UNDERSIDE, 90.0, 0.4)];
        builder.sweep(&rounded(area, 0.0), &border, WOOD);
    }
    let leg = [
        rib(0.085, UNDERSIDE + 0.04, 90.0, 0.05),
        rib(0.095, -0.3, 90.0, 0.3),
        rib(0.055, FLOOR + 0.07, 95.0, 0.3),
        rib(0.075, FLOOR + 0.04, 60.0, 0.3),
        rib(0.07, FLOOR, 90.0, 0.15),
    ];
    for corner in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
        builder.sweep(&circle(area.center() + corner * (area.half_size() - vec2(0.2, 0.11)), 0.0), &leg, WOOD);
    }

    // The table's own shadow, then the light that spills past it, fading into the dark.
    let glow = [(0.2, 1.0), (0.34, 3.0), (0.46, 3.8), (0.8, 2.7), (1.3, 1.6), (2.0, 1.0)];
    let carpet = glow.map(|(out, light)| rib(out, FLOOR, 0.0, light));
    builder.sweep(&rounded(area, 0.0), &carpet, Paint(Surface::Unlit, DARKNESS));
    wall(builder, area);
}

/// A round wall far off, with pools of warm light on it, as if out of focus. It tells a player
/// who is looking down the cue which way the view is turning.
fn wall(builder: &mut Builder, area: Rect) {
    const LIGHTS: u8 = 14;
    const COLUMNS: u8 = 10 * LIGHTS;
    let radius = area.half_size().length() + 4.0;
    let vertex = |column: u8, height: f32| {
        let angle = TAU * f32::from(column) / f32::from(COLUMNS);
        let outward = Vec2::from_angle(angle);
        let aside = 0.5 - 0.5 * (angle * f32::from(LIGHTS)).cos();
        // Each light spreads and fades on its way down the wall.
        let pool = (-aside * (0.8 + 3.0 * height)).exp() * (PI * height).sin().powi(2);
        let colour = DARKNESS + vec3(0.007, 0.005, 0.004) * (PI * height).sin() + vec3(0.03, 0.016, 0.007) * pool;
        let position = (area.center() + outward * radius).extend(FLOOR + 2.4 * height);
        Vertex { normal: -outward.extend(0.0), ..Vertex::new(position, Paint(Surface::Unlit, colour)) }
    };
    let row = |row: u8| (0..=COLUMNS).map(|column| vertex(column, f32::from(row) / 8.0)).collect();
    builder.solid(Surface::Unlit).grid(&(0..=8).map(row).collect::<Vec<_>>());
}
