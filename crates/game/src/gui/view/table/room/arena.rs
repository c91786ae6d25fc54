//! An arena: a blue carpet, lit boards round it, and a crowd in the dark behind them.

use bevy::prelude::*;

use super::{
    Decor, Paint, Surface,
    wall::{Wall, pick},
};

pub const DECOR: Decor =
    Decor { floor: Paint(Surface::Carpet, vec3(0.007, 0.014, 0.042)), glow: vec3(0.07, 0.13, 0.3), furnish };

const SHIRTS: [Vec3; 5] = [
    vec3(0.03, 0.03, 0.036),
    vec3(0.006, 0.012, 0.03),
    vec3(0.028, 0.005, 0.005),
    vec3(0.005, 0.005, 0.006),
    vec3(0.008, 0.016, 0.01),
];
const FACES: [Vec3; 3] = [vec3(0.07, 0.04, 0.028), vec3(0.05, 0.028, 0.016), vec3(0.022, 0.011, 0.007)];

fn furnish(wall: &mut Wall) {
    let half = wall.half_length;
    for (along, next) in wall.row(1.4).zip(wall.row(1.4).skip(1).map(Some).chain([None])) {
        let width = next.map_or(half - along, |next| (next - along) / 2.0) - 0.01;
        wall.hang(vec2(along, 0.36), 0.33, 0.0, [(width, vec3(0.004, 0.008, 0.04)), (width, vec3(0.015, 0.05, 0.22))]);
        emblem(wall, vec2(along, 0.37));
    }
    wall.block(-half..half, 0.69..0.72, -0.08..0.02, vec3(0.7, 0.9, 1.4));
    wall.block(-half..half, 0.0..0.69, -0.08..-0.01, Vec3::splat(0.002));
    for tier in 0..4u8 {
        let (up, proud) = (0.95 + 0.33 * f32::from(tier), -0.6 - 0.75 * f32::from(tier));
        wall.block(proud - half..half - proud, 0.0..up - 0.1, proud - 0.75..proud - 0.05, vec3(0.003, 0.004, 0.009));
        for seat in wall.row(0.55) {
            let chance = seat + 3.0 * up + wall.inward.x + 2.0 * wall.inward.y;
            let at = vec2(
                seat * (1.0 - proud / half) + pick(&[-0.06, 0.0, 0.05], chance),
                up + pick(&[-0.04, 0.0, 0.03], 2.0 * chance),
            );
            spectator(wall, at, proud, chance);
        }
    }
}

/// A ghost ball that meets a red.
fn emblem(wall: &mut Wall, centre: Vec2) {
    wall.ring(centre - Vec2::X * 0.13, 0.112..0.13, 0.0..1.0, 0.01, Vec3::splat(0.5));
    wall.ring(centre + Vec2::X * 0.13, 0.0..0.13, 0.0..1.0, 0.01, vec3(0.45, 0.03, 0.03));
}

fn spectator(wall: &mut Wall, shoulders: Vec2, proud: f32, chance: f32) {
    let (shirt, head) = (pick(&SHIRTS, 3.0 * chance), shoulders + Vec2::Y * 0.15);
    wall.hang(shoulders - Vec2::Y * 0.3, 0.26, proud, [(0.2, 0.2 * shirt), (0.215, shirt)]);
    wall.hang(shoulders, 0.04, proud, [(0.215, shirt), (0.09, 1.4 * shirt)]);
    wall.ring(
        head + Vec2::Y * 0.02,
        0.0..0.1,
        0.0..1.0,
        proud + 0.01,
        Vec3::splat(pick(&[0.002, 0.005, 0.02], 7.0 * chance)),
    );
    wall.ring(head - Vec2::Y * 0.015, 0.0..0.088, 0.0..1.0, proud + 0.03, pick(&FACES, 5.0 * chance));
}
