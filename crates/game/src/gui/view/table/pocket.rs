//! Pockets: the gap between two cushions, the leather behind it, and the well below.

use std::f32::consts::TAU;

use bevy::prelude::*;
use ghostball_physics::Table;

use super::{
    ShownTable, Surface,
    builder::{Builder, Paint},
    cushion::Cushion,
    path::{Station, arc, circle, inside_out},
    sweep::{Rib, rib},
};

const LEATHER: Paint = Paint(Surface::Leather, vec3(0.014, 0.012, 0.011));

/// Where one cushion ends and the next begins. On a table without pockets it has no width.
pub struct Mouth {
    /// Where the two cushions meet the wood.
    pub ends: [Vec2; 2],
    /// Each cushion's direction toward the table.
    pub inward: [Vec2; 2],
    pub cut: Option<Cut>,
}

/// The arc that is cut out of the rail, from one cushion round the back of a pocket to the next.
pub struct Cut {
    pub path: Vec<Station>,
    radius: f32,
    pocket: usize,
}

/// A hole in the cloth.
pub struct Hole {
    pub centre: Vec2,
    pub radius: f32,
}

/// The mouth that follows each cushion.
pub fn mouths(table: &Table, cushions: &[Cushion]) -> Vec<Mouth> {
    let mouth = |(before, after): (&Cushion, &Cushion)| {
        let ends = [before.back[1], after.back[0]];
        Mouth { ends, inward: [before.inward, after.inward], cut: cut(table, ends) }
    };
    cushions.iter().zip(cushions.iter().cycle().skip(1)).map(mouth).collect()
}

/// The arc through both ends and the back of the pocket between them.
fn cut(table: &Table, [from, to]: [Vec2; 2]) -> Option<Cut> {
    let (middle, half_width) = (from.midpoint(to), from.distance(to) / 2.0);
    let mut pockets = table.pockets.iter().enumerate();
    let (index, pocket) = pockets.find(|(_, pocket)| pocket.center.as_vec2().distance(middle) < half_width)?;
    let outward = -(to - from).normalize().perp();
    let depth = (pocket.center.as_vec2() - middle).dot(outward) + pocket.radius as f32;
    let radius = (half_width * half_width + depth * depth) / (2.0 * depth);
    let centre = middle + outward * (depth - radius);
    let sweep = (from - centre).angle_to(to - centre).rem_euclid(TAU);
    Some(Cut { path: arc(centre, radius, (from - centre) / radius, sweep), radius, pocket: index })
}

/// Each hole begins just where the physics drops a ball. Behind that, where no ball can rest, it
/// widens to fill its cut.
pub fn holes(table: &Table, mouths: &[Mouth]) -> Vec<Hole> {
    let hole =
        |pocket: &ghostball_physics::Pocket| Hole { centre: pocket.center.as_vec2(), radius: pocket.radius as f32 };
    let mut holes: Vec<_> = table.pockets.iter().map(hole).collect();
    for mouth in mouths {
        if let Some(cut) = &mouth.cut {
            let hole = &mut holes[cut.pocket];
            let growth = (1.17 * cut.radius - hole.radius).max(0.0);
            hole.centre -= (mouth.inward[0] + mouth.inward[1]).normalize() * growth;
            hole.radius += growth;
        }
    }
    holes
}

pub fn build(builder: &mut Builder, shown: &ShownTable, mouths: &[Mouth], holes: &[Hole]) {
    let (top, bottom) = (shown.top(), -5.0 * shown.table.ball_radius as f32);
    for cut in mouths.iter().filter_map(|mouth| mouth.cut.as_ref()) {
        let path = inside_out(cut.path.clone());
        let liner = [
            rib(-0.013, top, -70.0, 0.6).edge(),
            rib(-0.0105, top + 0.003, -25.0, 1.0).outline(),
            rib(-0.004, top + 0.0035, 15.0, 1.0).outline(),
            rib(0.0, top, 75.0, 1.0).outline(),
            rib(0.0005, 0.0, 90.0, 0.7),
            rib(0.0005, bottom / 2.0, 90.0, 0.03),
        ];
        builder.sweep(&path, &liner, LEATHER);
        // The roll of leather is rounded off at each end.
        let stud = [
            rib(-0.007, top + 0.0046, 0.0, 1.0),
            rib(-0.002, top + 0.0036, 30.0, 1.0),
            rib(0.0, top - 0.004, 80.0, 0.7),
        ];
        for end in [path.first(), path.last()].into_iter().flatten() {
            builder.sweep(&circle(end.grown(-0.0065), 0.007), &stud.map(Rib::outline), LEATHER);
        }
    }
    for hole in holes {
        let path = inside_out(circle(hole.centre, hole.radius * 1.01));
        let wrapped = [rib(0.0, 0.0, 70.0, 0.35), rib(0.0, bottom / 6.0, 90.0, 0.04), rib(0.0, bottom, 90.0, 0.0)];
        builder.sweep(&path, &wrapped, Paint(Surface::Cloth, shown.cloth.colour()));
        let floor = [
            rib(0.0, bottom, 0.0, 0.0),
            rib(0.5 * hole.radius, bottom, 0.0, 0.8),
            rib(hole.radius * 1.01, bottom, 0.0, 1.0),
        ];
        builder.sweep(&path, &floor, Paint(Surface::Unlit, vec3(0.004, 0.0036, 0.0032)));
    }
}
