//! The standard tables. Sizes are in metres; `docs/physics.md` lists them.

use std::f64::consts::{FRAC_1_SQRT_2, SQRT_2};

use glam::{DVec2, dvec2};

use crate::{Bed, Pocket, Table, Wall, WallKind};

/// A cushion's nose stands this many ball radii above the cloth: 63.5% of the ball.
pub(crate) const NOSE_HEIGHT: f64 = 1.27;

/// From a cushion's nose back to the wood.
pub(crate) const CUSHION_DEPTH: f64 = 0.055;

/// Cushion `n` runs from pocket `n` to the next. Right and left are seen from the head end.
const CUSHIONS: [&str; 6] = [
    "right cushion, head half",
    "right cushion, foot half",
    "foot cushion",
    "left cushion, foot half",
    "left cushion, head half",
    "head cushion",
];

const JAWS: [&str; 6] =
    ["jaw of pocket 0", "jaw of pocket 1", "jaw of pocket 2", "jaw of pocket 3", "jaw of pocket 4", "jaw of pocket 5"];

/// How one kind of pocket is cut.
#[derive(Clone, Copy)]
struct Cut {
    /// From the pocket's place on the rectangle to the end of each cushion.
    setback: f64,
    /// From that place, outward, to the edge of the hole.
    drop: f64,
    /// The hole's radius.
    hole: f64,
    jaw: Jaw,
}

/// How a cushion ends at a pocket.
#[derive(Clone, Copy)]
enum Jaw {
    /// In a flat face, at this many degrees to the cushion.
    Flat(f64),
    /// In an arc of this radius.
    Round(f64),
}

impl Table {
    /// A 9-foot pool table.
    pub fn pool_9ft() -> Self {
        pool(dvec2(2.54, 1.27))
    }

    /// An 8-foot pool table.
    pub fn pool_8ft() -> Self {
        pool(dvec2(2.3368, 1.1684))
    }

    /// A 7-foot pool table.
    pub fn pool_7ft() -> Self {
        pool(dvec2(1.9812, 0.9906))
    }

    /// A Chinese eight-ball table: pool balls, and narrow pockets with rounded jaws.
    pub fn heyball() -> Self {
        with_pockets(Self::default(), dvec2(2.54, 1.26), round_corner(0.085, 0.05, 0.0), round_side(0.085, 0.05, 0.018))
    }

    /// A full-size snooker table.
    pub fn snooker() -> Self {
        let balls = Self { ball_radius: 0.02625, ball_mass: 0.141, ..Self::default() };
        with_pockets(balls, dvec2(3.569, 1.778), round_corner(0.082, 0.114, -0.01), round_side(0.085, 0.053, 0.018))
    }

    /// A match table for carom games, which has no pockets.
    pub fn carom() -> Self {
        let (size, nose) = (dvec2(2.84, 1.42), 0.037);
        let corners = [DVec2::ZERO, size.with_y(0.0), size, size.with_x(0.0)];
        let names = ["right cushion", "foot cushion", "left cushion", "head cushion"];
        let cushion = |n: usize| part(WallKind::Cushion, names[n], [corners[n], corners[(n + 1) % 4]], nose);
        Self {
            walls: (0..4).map(cushion).collect(),
            bed: Some(Bed { size, rail_height: nose }),
            ball_radius: 0.03075,
            ball_mass: 0.21,
            ..Self::default()
        }
    }
}

fn part(kind: WallKind, name: &'static str, [from, to]: [DVec2; 2], nose: f64) -> Wall {
    Wall { kind, name: Some(name), height: Some(nose), ..Wall::new(from, to) }
}

fn pool(size: DVec2) -> Table {
    let (corner_mouth, corner_shelf) = (0.1143, 0.041);
    let (side_mouth, side_shelf) = (0.127, 0.005);
    let corner = Cut {
        setback: corner_mouth * FRAC_1_SQRT_2,
        drop: corner_shelf - corner_mouth / 2.0,
        hole: 0.062,
        jaw: Jaw::Flat(142.0),
    };
    let side = Cut { setback: side_mouth / 2.0, drop: side_shelf, hole: 0.06, jaw: Jaw::Flat(104.0) };
    with_pockets(Table::default(), size, corner, side)
}

/// The radius of the hole behind rounded jaws.
const ROUND_HOLE: f64 = 0.046;

/// A corner whose jaws of this `radius` are `opening` apart at the nearest, with the hole's edge a
/// `shelf` behind that.
fn round_corner(opening: f64, radius: f64, shelf: f64) -> Cut {
    let setback = (opening + 2.0 * radius) * FRAC_1_SQRT_2 - radius;
    Cut { setback, drop: (radius - setback) / SQRT_2 + shelf, hole: ROUND_HOLE, jaw: Jaw::Round(radius) }
}

/// The same for a side pocket, whose `shelf` counts from the line of the cushions.
fn round_side(opening: f64, radius: f64, shelf: f64) -> Cut {
    Cut { setback: opening / 2.0 + radius, drop: shelf, hole: ROUND_HOLE, jaw: Jaw::Round(radius) }
}

fn with_pockets(mut table: Table, size: DVec2, corner: Cut, side: Cut) -> Table {
    let places = [(0.0, 0.0), (0.5, 0.0), (1.0, 0.0), (1.0, 1.0), (0.5, 1.0), (0.0, 1.0)].map(DVec2::from);
    let cuts = [corner, side, corner, corner, side, corner];
    let nose = NOSE_HEIGHT * table.ball_radius;
    let mut jaws = Vec::new();
    for (n, cut) in cuts.iter().enumerate() {
        let outward = (places[n] - 0.5).normalize();
        table.pockets.push(Pocket::new(places[n] * size + outward * (cut.drop + cut.hole), cut.hole));

        let next = (n + 1) % 6;
        let along = (places[next] - places[n]).normalize();
        let behind = -along.perp();
        let ends = [(n, -along), (next, along)].map(|(pocket, toward)| {
            let cut = cuts[pocket];
            let end = places[pocket] * size - toward * cut.setback;
            let jaw = |ends| part(WallKind::Jaw, JAWS[pocket], ends, nose);
            jaws.push(match cut.jaw {
                Jaw::Flat(degrees) => {
                    let (sin, cos) = libm::sincos(degrees.to_radians());
                    jaw([end, end + (behind * sin - toward * cos) * (CUSHION_DEPTH / sin)])
                }
                Jaw::Round(rounding) => Wall { rounding, ..jaw([end + behind * rounding; 2]) },
            });
            end
        });
        table.walls.push(part(WallKind::Cushion, CUSHIONS[n], ends, nose));
    }
    table.walls.extend(jaws);
    table.bed = Some(Bed { size, rail_height: nose });
    table
}
