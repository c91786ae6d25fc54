//! A club: oak panels, a red carpet, leather benches and table lamps.

use bevy::prelude::*;

use super::{
    Decor, Paint, Surface,
    wall::{WARM, Wall},
};

pub const DECOR: Decor =
    Decor { floor: Paint(Surface::Carpet, vec3(0.028, 0.007, 0.008)), glow: vec3(0.3, 0.17, 0.09), furnish };

const OAK: Vec3 = vec3(0.04, 0.016, 0.007);
const LEATHER: Vec3 = vec3(0.012, 0.04, 0.026);

fn furnish(wall: &mut Wall) {
    let lamps = [-1.35, 1.35];
    wall.lamps.extend(lamps.map(|along| (vec2(along, 0.95), 2.2 * WARM)));
    wall.cover(Surface::Panelling);
    lamps.into_iter().for_each(|along| lamp_table(wall, along));
    bench(wall);
    for side in [-1.0, 1.0] {
        picture(wall, 0.5 * side, if side < 0.0 { vec3(0.05, 0.09, 0.14) } else { vec3(0.14, 0.06, 0.05) });
        wall.cue_rack(side * (wall.half_length - 0.7));
    }
}

fn bench(wall: &mut Wall) {
    wall.block(-0.96..0.96, 0.0..0.28, 0.0..0.56, OAK);
    for seat in [-0.6, 0.0, 0.6] {
        wall.block(seat - 0.29..seat + 0.29, 0.28..0.43, 0.0..0.6, LEATHER);
        for roll in [-0.2, 0.0, 0.2].map(|offset| seat + offset) {
            wall.block(roll - 0.094..roll + 0.094, 0.43..0.88, 0.0..0.16, LEATHER);
        }
    }
    for arm in [-0.97, 0.97] {
        wall.block(arm - 0.07..arm + 0.07, 0.0..0.62, 0.0..0.62, 0.8 * LEATHER);
    }
}

fn lamp_table(wall: &mut Wall, along: f32) {
    let table =
        [(0.0, 0.55, 5.0), (0.24, 0.55, 3.0), (0.24, 0.52, 1.0), (0.03, 0.5, 0.3), (0.03, 0.06, 0.7), (0.17, 0.0, 0.7)];
    wall.turn(along, 0.3, &table, OAK);
    wall.turn(
        along,
        0.3,
        &[(0.012, 0.82, 2.0), (0.05, 0.66, 1.4), (0.02, 0.6, 0.6), (0.07, 0.55, 1.0)],
        vec3(0.16, 0.09, 0.02),
    );
    wall.turn(
        along,
        0.3,
        &[(0.0, 1.02, 2.0), (0.09, 1.02, 0.6), (0.13, 0.9, 1.6), (0.16, 0.8, 0.9)],
        vec3(1.0, 0.6, 0.24),
    );
}

/// An evening landscape, as it looks from across a room.
fn picture(wall: &mut Wall, along: f32, sky: Vec3) {
    let centre = vec2(along, 1.5);
    wall.hang(centre, 0.29, 0.02, [(0.38, vec3(0.16, 0.1, 0.03)); 2]);
    wall.hang(centre + Vec2::Y * 0.08, 0.17, 0.04, [(0.34, vec3(0.34, 0.22, 0.1)), (0.34, sky)]);
    wall.hang(centre - Vec2::Y * 0.17, 0.08, 0.04, [(0.34, vec3(0.01, 0.018, 0.01)), (0.34, vec3(0.04, 0.06, 0.03))]);
}
