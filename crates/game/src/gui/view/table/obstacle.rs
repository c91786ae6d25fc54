//! Walls and posts that stand by themselves on the cloth.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    ShownTable, Surface,
    builder::{Builder, Paint},
    path::{Station, arc, circle},
    style::CHROME,
    sweep::rib,
};

const MAPLE: Paint = Paint(Surface::Wood, vec3(0.42, 0.22, 0.085));

/// With `has_cushions`, the named walls have been drawn already.
pub fn build(builder: &mut Builder, shown: &ShownTable, has_cushions: bool) {
    let ball = shown.table.ball_radius as f32;
    // A wall may have no thickness, and still has to be seen.
    let thinnest = 0.0018 * shown.cloth_area().size().max_element();
    for wall in shown.table.walls.iter().filter(|wall| wall.name.is_none() || !has_cushions) {
        let (from, to, radius) = (wall.from.as_vec2(), wall.to.as_vec2(), (wall.rounding as f32).max(thinnest));
        let left = (to - from).normalize_or(Vec2::X).perp();
        let mut path = [arc(from, radius, left, PI), arc(to, radius, -left, PI)].concat();
        path.push(path[0]);
        let height = wall.height.map_or(2.0 * ball, |height| (height as f32).max(ball));
        stand(builder, &path, radius.min(ball), height, MAPLE);
    }
    for post in &shown.table.posts {
        let radius = (post.radius as f32).max(thinnest);
        stand(builder, &circle(post.center.as_vec2(), radius), radius.min(ball), 2.4 * ball, CHROME);
    }
}

/// Raises a closed outline to `height`, with a rounded edge that suits `girth`.
fn stand(builder: &mut Builder, path: &[Station], girth: f32, height: f32, paint: Paint) {
    builder.shadow(path, &[(0.0, 0.7), (0.12 * height, 0.35), (0.3 * height, 0.12), (0.6 * height, 0.0)]);
    let bevel = 0.5 * girth;
    let profile = [
        rib(-bevel, height, 4.0, 1.0).outline(),
        rib(-0.3 * bevel, height - 0.3 * bevel, 45.0, 1.0).outline(),
        rib(0.0, height - bevel, 85.0, 1.0).outline(),
        rib(0.0, 0.0, 90.0, 0.6).edge(),
    ];
    let top = builder.sweep(path, &profile, paint);
    builder.fill(&top[1..]);
}
