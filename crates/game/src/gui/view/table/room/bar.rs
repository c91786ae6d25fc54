//! A bar: bricks and boards, a counter with stools, bottles, a dartboard and neon.

use bevy::prelude::*;

use super::{
    Decor, Paint, Surface,
    wall::{WARM, Wall, pick},
};

pub const DECOR: Decor =
    Decor { floor: Paint(Surface::Boards, vec3(0.034, 0.019, 0.011)), glow: vec3(0.3, 0.12, 0.14), furnish };

const TIMBER: Vec3 = vec3(0.05, 0.022, 0.009);
const PINK: Vec3 = vec3(1.0, 0.1, 0.35);
const BLUE: Vec3 = vec3(0.1, 0.5, 1.0);

fn furnish(wall: &mut Wall) {
    if wall.is_short() { counter(wall) } else { games(wall) }
}

fn counter(wall: &mut Wall) {
    wall.lamps.extend([-1.2, 0.0, 1.2].map(|along| (vec2(along, 1.3), 2.2 * WARM)));
    wall.cover(Surface::Brick);
    for shelf in [1.12, 1.55] {
        wall.block(-1.5..1.5, shelf - 0.03..shelf, 0.0..0.18, TIMBER);
        for along in (-9..=9i8).map(|place| 0.155 * f32::from(place)) {
            let glass = [vec3(0.3, 0.12, 0.01), vec3(0.02, 0.14, 0.03), vec3(0.25, 0.27, 0.28), vec3(0.16, 0.01, 0.01)];
            let top = shelf + pick(&[0.24, 0.28, 0.31], along - shelf);
            let bottle = [(0.012, top, 0.6), (0.013, top - 0.07, 1.0), (0.036, top - 0.11, 1.6), (0.036, shelf, 0.7)];
            wall.turn(along, 0.09, &bottle, pick(&glass, along + shelf));
        }
    }
    for along in (-6..6i8).map(|plank| 0.3 * f32::from(plank)) {
        wall.block(along..along + 0.29, 0.0..0.94, 0.3..0.6, TIMBER * pick(&[0.7, 0.85, 1.0], along));
    }
    wall.block(-1.8..1.8, 0.92..0.94, 0.6..0.61, 1.5 * BLUE);
    wall.block(-1.85..1.85, 0.94..1.0, 0.25..0.68, 1.5 * TIMBER);
    [-1.35, -0.45, 0.45, 1.35].into_iter().for_each(|along| stool(wall, along, 0.9));
}

fn stool(wall: &mut Wall, along: f32, proud: f32) {
    wall.turn(
        along,
        proud,
        &[(0.0, 0.73, 1.6), (0.15, 0.72, 1.3), (0.18, 0.68, 0.8), (0.17, 0.63, 0.3)],
        vec3(0.1, 0.008, 0.008),
    );
    wall.turn(
        along,
        proud,
        &[(0.022, 0.63, 0.2), (0.022, 0.06, 1.0), (0.18, 0.01, 1.3), (0.18, 0.0, 0.3)],
        Vec3::splat(0.05),
    );
}

fn games(wall: &mut Wall) {
    let (board, sign) = (vec2(-1.2, 1.45), vec2(1.1, 1.15));
    wall.lamps.extend([(board, 2.0 * WARM), (sign, 4.5 * PINK), (sign + Vec2::X * 0.6, 4.5 * BLUE)]);
    wall.cover(Surface::Brick);
    wall.cue_rack(0.0);
    wall.block(-2.6..-0.7, 0.95..1.0, 0.0..0.25, TIMBER);
    [-2.3, -1.7].into_iter().for_each(|along| stool(wall, along, 0.45));
    wall.ring(board, 0.0..0.24, 0.0..1.0, 0.02, Vec3::splat(0.004));
    for bed in 0..20u8 {
        let turns = f32::from(bed) / 20.0..f32::from(bed + 1) / 20.0;
        let [single, double] =
            [[vec3(0.2, 0.16, 0.1), vec3(0.0, 0.1, 0.02)], [Vec3::splat(0.008), vec3(0.2, 0.0, 0.0)]]
                [usize::from(bed % 2)];
        wall.ring(board, 0.015..0.16, turns.clone(), 0.03, single);
        wall.ring(board, 0.16..0.18, turns, 0.03, double);
    }
    // An 8 in neon, and a cue that points at it.
    for (up, radius) in [(0.0, 0.3), (0.075, 0.07), (-0.075, 0.085)] {
        wall.ring(sign + Vec2::Y * up, radius - 0.012..radius + 0.012, 0.0..1.0, 0.03, PINK + 0.12);
    }
    wall.block(sign.x + 0.38..sign.x + 1.2, sign.y - 0.012..sign.y + 0.012, 0.02..0.03, BLUE + 0.12);
}
