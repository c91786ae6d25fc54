//! The three shades over the table, where `room.wgsl` has its light come from.

use bevy::prelude::*;

use super::{
    Paint, Room, Surface,
    builder::Builder,
    path::{circle, inside_out},
    style::BRASS,
    sweep::rib,
};
use crate::look::Venue;

/// From one to the next, in half lengths of the table.
const SPACING: f32 = 0.62;

pub fn build(room: &Room, venue: Venue) -> Builder {
    let enamel = match venue {
        Venue::Bar => vec3(0.2, 0.012, 0.01),
        Venue::Usual | Venue::Club => vec3(0.006, 0.1, 0.035),
        Venue::Arena => Vec3::splat(0.012),
    };
    let (mut builder, height, size) = (Builder::default(), room.lamp_height, 0.14 * room.half.x);
    for index in [-1.0, 0.0, 1.0] {
        let centre = room.centre + Vec2::X * index * SPACING * room.half.x;
        let at = |out: f32, up: f32, tilt: f32, light: f32| rib(out * size, height + up * size, tilt, light);
        let dome = |step: u8| {
            let (sin, cos) = (10.0 + 10.0 * f32::from(step)).to_radians().sin_cos();
            at(sin, 0.8 * cos, 10.0 + 8.0 * f32::from(step), 0.12 + 0.3 * sin * sin * sin).outline()
        };
        builder.sweep(&circle(centre, 0.0), &Vec::from_iter((0..9).map(dome)), Paint(Surface::Leather, enamel));
        builder.sweep(
            &circle(centre, 0.0),
            &[at(1.02, 0.05, 60.0, 2.0).edge(), at(1.02, 0.0, 90.0, 2.0).edge()],
            BRASS,
        );
        let stem = [at(0.035, 20.0, 90.0, 0.1), at(0.035, 1.1, 90.0, 0.6), at(0.16, 0.8, 60.0, 1.0)];
        builder.sweep(&circle(centre, 0.0), &stem, BRASS);
        let lining = [
            rib(0.0, height, 130.0, 0.7).edge(),
            rib(0.9 * size, height + 0.6 * size, 160.0, 1.0),
            rib(size, height + 0.6 * size, 180.0, 1.0),
        ];
        builder.sweep(&inside_out(circle(centre, size)), &lining, Paint(Surface::Unlit, vec3(2.4, 2.0, 1.4)));
    }
    builder
}
