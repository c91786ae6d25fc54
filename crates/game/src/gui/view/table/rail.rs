//! The frame: a wooden rail with its sights behind each cushion, a corner piece between each rail
//! and the next, and the legs.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::{
    Paint, Shape, ShownTable, Surface, Vertex,
    builder::Builder,
    cushion::DEPTH,
    path::{Station, arc, circle, rounded},
    pocket::Mouth,
    room::FLOOR,
    sweep::{Rib, rib},
};

/// Metres from the cushions' noses to the outside of the frame.
pub const OUTSIDE: f32 = 0.168;
/// The width of the rounded shoulder, and of the flat top inside it.
const SHOULDER: f32 = 0.026;
const FLAT: f32 = OUTSIDE - SHOULDER - DEPTH;
/// The height of the frame's lower edge.
const UNDERSIDE: f32 = -0.2;
/// The width of the border round cloth that has no rails.
pub const PLINTH: f32 = 0.02;

const PEARL: Paint = Paint(Surface::Unlit, vec3(0.66, 0.63, 0.54));

pub fn build(builder: &mut Builder, shown: &ShownTable, mouths: &[Mouth]) {
    let top = shown.top();
    for (mouth, next) in mouths.iter().zip(mouths.iter().cycle().skip(1)) {
        let inner = [joints(mouth)[1], joints(next)[0]];
        let outer = inner.map(|joint| Station { point: joint.grown(FLAT), ..joint });
        piece(builder, top, &inner, &outer, shown.style.wood());
    }
    for mouth in mouths {
        corner_piece(builder, top, mouth, shown.style.corner());
    }
    if let Some(shape) = shown.style.sights().filter(|_| !mouths.is_empty()) {
        sights(builder, shown, shape);
    }
}

/// What the cloth stands on.
pub fn stand(builder: &mut Builder, shown: &ShownTable) {
    let (area, wood) = (shown.cloth_area(), shown.style.wood());
    if shown.table.bed.is_none() {
        let border =
            [rib(0.0, 0.0, 0.0, 1.0).edge(), rib(PLINTH, -0.004, 40.0, 1.0).edge(), rib(PLINTH, UNDERSIDE, 90.0, 0.4)];
        builder.sweep(&rounded(area, 0.0), &border, wood);
    }
    let leg = [
        rib(0.085, UNDERSIDE + 0.04, 90.0, 0.05),
        rib(0.095, -0.3, 90.0, 0.5),
        rib(0.055, FLOOR + 0.07, 95.0, 0.6),
        rib(0.075, FLOOR + 0.04, 60.0, 0.6),
        rib(0.07, FLOOR, 90.0, 0.3),
    ];
    for corner in [vec2(1.0, 1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(-1.0, -1.0)] {
        builder.sweep(&circle(area.center() + corner * (area.half_size() - vec2(0.2, 0.11)), 0.0), &leg, wood);
    }
}

/// Where a mouth's corner piece meets the rail on each side, on the wood's inner edge.
fn joints(mouth: &Mouth) -> [Station; 2] {
    let reach = if mouth.cut.is_some() { 0.034 } else { 0.03 };
    [(0, reach), (1, -reach)].map(|(side, reach): (usize, f32)| Station {
        point: mouth.ends[side] + mouth.inward[side].perp() * reach,
        outward: -mouth.inward[side],
    })
}

fn corner_piece(builder: &mut Builder, top: f32, mouth: &Mouth, paint: Paint) {
    let [first, last] = joints(mouth);
    let mut inner = vec![first];
    match &mouth.cut {
        Some(cut) => inner.extend(&cut.path),
        None => inner.push(Station { point: mouth.ends[0], outward: first.outward + last.outward }),
    }
    inner.push(last);

    let mut outer = vec![Station { point: first.grown(FLAT), ..first }];
    if first.outward.dot(last.outward) < 0.5 {
        let radius = 0.06;
        let corner = first.point + last.outward * (last.point - first.point).dot(last.outward);
        outer.extend(arc(corner + (first.outward + last.outward) * (FLAT - radius), radius, first.outward, FRAC_PI_2));
    }
    outer.push(Station { point: last.grown(FLAT), ..last });
    piece(builder, top, &inner, &outer, paint);

    for joint in [first, last] {
        let seam = |out: f32| Vertex::new(joint.grown(out).extend(top), Paint(Surface::Unlit, Vec3::splat(0.008)));
        builder.feather(&[seam(0.0), seam(FLAT)]);
    }
}

/// A length of the frame: a flat top between two outlines, then the shoulder and the apron.
fn piece(builder: &mut Builder, top: f32, inner: &[Station], outer: &[Station], paint: Paint) {
    let shoulder = |degrees: f32| {
        let (sin, cos) = degrees.to_radians().sin_cos();
        rib(SHOULDER * sin, top - 0.7 * SHOULDER * (1.0 - cos), degrees, 1.0)
    };
    // The top is flat, but is shaded as if crowned, which gives the lacquer a sheen.
    let crown = Rib { tilt: 13.0, ..shoulder(0.0) };
    let profile = [
        crown.outline(),
        shoulder(28.0).outline(),
        shoulder(56.0).outline(),
        shoulder(90.0).outline(),
        rib(SHOULDER, -0.012, 90.0, 0.9),
        rib(SHOULDER - 0.012, -0.018, 130.0, 0.2),
        rib(SHOULDER - 0.012, -0.04, 90.0, 0.7),
        rib(SHOULDER - 0.03, UNDERSIDE, 95.0, 0.4),
    ];
    let mut outline = builder.sweep(outer, &profile, paint);
    let edge = rib(0.0, top, -9.0, 1.0).along(inner, paint);
    outline.extend(edge.iter().rev());
    builder.fill(&outline);

    // A dark seam where the cloth is tucked in.
    let seam = rib(0.0, top, 0.0, 1.0).along(inner, Paint(Surface::Unlit, vec3(0.008, 0.005, 0.003)));
    builder.sweep(inner, &[rib(0.0, top, -90.0, 0.2), rib(0.0, 0.0, -90.0, 0.1)], paint);
    builder.feather(&seam);
}

/// Sights at each eighth of the length and quarter of the width, except where a pocket is.
fn sights(builder: &mut Builder, shown: &ShownTable, shape: Shape) {
    let half = if matches!(shape, Shape::Diamond) { vec2(0.0075, 0.012) } else { Vec2::splat(0.0062) };
    let (size, setback) = (shown.cloth_area().size(), crate::look::DIAMOND_SETBACK as f32);
    let long =
        (1..8u8).flat_map(|n| [-setback, size.y + setback].map(|y| (vec2(size.x * f32::from(n) / 8.0, y), Vec2::X)));
    let short =
        (1..4u8).flat_map(|n| [-setback, size.x + setback].map(|x| (vec2(x, size.y * f32::from(n) / 4.0), Vec2::Y)));
    for (centre, along) in long.chain(short) {
        if shown.table.pockets.iter().all(|pocket| pocket.center.as_vec2().distance(centre) > 0.1) {
            builder.trim.quad(|corner| {
                let uv = corner * 2.0;
                let position = (centre + along.rotate(uv * half)).extend(shown.top());
                Vertex { uv, shape, ..Vertex::new(position, PEARL) }
            });
        }
    }
}
