//! The room: a bar, a club or an arena. Its light is worked out here, at the vertices, so that a
//! pixel of it costs less than one of cloth.

mod arena;
mod bar;
mod club;
mod wall;

use bevy::prelude::*;
use wall::Wall;

use super::{Paint, Surface, builder::Builder, path::rounded, sweep::rib};
use crate::look::Venue;

/// The linear colour of the room where no light reaches.
pub const DARKNESS: Vec3 = vec3(0.002, 0.0018, 0.002);
pub const FLOOR: f32 = -0.76;
/// Metres from the cloth to each wall.
const ELBOW_ROOM: f32 = 2.3;

struct Decor {
    floor: Paint,
    /// The light of its walls, as a ball mirrors it.
    glow: Vec3,
    furnish: fn(&mut Wall),
}

fn decor(venue: Venue) -> Decor {
    match venue {
        Venue::Bar => bar::DECOR,
        Venue::Usual | Venue::Club => club::DECOR,
        Venue::Arena => arena::DECOR,
    }
}

pub fn glow(venue: Venue) -> Vec3 {
    decor(venue).glow
}

pub fn build(builder: &mut Builder, cloth: Rect, venue: Venue) {
    let Decor { floor, furnish, .. } = decor(venue);
    // The table's own shadow, then the light that spills past it. Under the table nothing is drawn.
    let spill = [(0.05, 0.12), (0.2, 0.2), (0.42, 0.62), (0.75, 1.25), (1.4, 1.0), (2.3, 0.55), (6.0, 0.05)];
    builder.sweep(&rounded(cloth, 0.0), &spill.map(|(out, light)| rib(out, FLOOR, 0.0, light)), floor);
    for inward in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
        furnish(&mut Wall::new(builder, cloth.inflate(ELBOW_ROOM), inward));
    }
}
