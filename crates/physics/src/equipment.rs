//! Building a table from its dimensions.

use std::f64::consts::{FRAC_1_SQRT_2, SQRT_2};

use glam::DVec2;

use crate::{Bed, Dimensions, Jaw, Pocket, PocketCut, Table, Wall, WallKind};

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

impl Table {
    /// A 9-foot pool table.
    pub fn pool_9ft() -> Self {
        Dimensions::pool_9ft().table()
    }

    /// An 8-foot pool table.
    pub fn pool_8ft() -> Self {
        Dimensions::pool_8ft().table()
    }

    /// A 7-foot pool table.
    pub fn pool_7ft() -> Self {
        Dimensions::pool_7ft().table()
    }

    /// A Chinese eight-ball table: pool balls, and narrow pockets with rounded jaws.
    pub fn heyball() -> Self {
        Dimensions::heyball().table()
    }

    /// A full-size snooker table.
    pub fn snooker() -> Self {
        Dimensions::snooker().table()
    }

    /// A match table for carom games, which has no pockets.
    pub fn carom() -> Self {
        Dimensions::carom().table()
    }
}

impl Dimensions {
    /// The table that they describe. Nothing checks that its ball fits its pockets.
    pub fn table(&self) -> Table {
        let Self { size, nose_height: nose, ball_radius, ball_mass, .. } = *self;
        let mut table =
            Table { bed: Some(Bed { size, rail_height: nose }), ball_radius, ball_mass, ..Table::default() };
        if let Some([corner, side]) = self.pockets {
            add_pockets(&mut table, size, nose, Placed::in_corner(corner), Placed::in_side(side));
        } else {
            let corners = [DVec2::ZERO, size.with_y(0.0), size, size.with_x(0.0)];
            let names = ["right cushion", "foot cushion", "left cushion", "head cushion"];
            let cushion = |n: usize| part(WallKind::Cushion, names[n], [corners[n], corners[(n + 1) % 4]], nose);
            table.walls.extend((0..4).map(cushion));
        }
        table
    }
}

/// A pocket, measured from its place on the bed's rectangle.
#[derive(Clone, Copy)]
struct Placed {
    /// From that place to the end of each cushion.
    setback: f64,
    /// From that place, outward, to the edge of the hole.
    drop: f64,
    hole: f64,
    jaw: Jaw,
}

impl Placed {
    fn in_corner(PocketCut { mouth, shelf, hole, jaw }: PocketCut) -> Self {
        match jaw {
            Jaw::Flat(_) => Self { setback: mouth * FRAC_1_SQRT_2, drop: shelf - mouth / 2.0, hole, jaw },
            Jaw::Round(radius) => {
                let setback = (mouth + 2.0 * radius) * FRAC_1_SQRT_2 - radius;
                Self { setback, drop: (radius - setback) / SQRT_2 + shelf, hole, jaw }
            }
        }
    }

    fn in_side(PocketCut { mouth, shelf, hole, jaw }: PocketCut) -> Self {
        let rounding = if let Jaw::Round(radius) = jaw { radius } else { 0.0 };
        Self { setback: mouth / 2.0 + rounding, drop: shelf, hole, jaw }
    }
}

fn part(kind: WallKind, name: &'static str, [from, to]: [DVec2; 2], nose: f64) -> Wall {
    Wall { kind, name: Some(name), height: Some(nose), ..Wall::new(from, to) }
}

fn add_pockets(table: &mut Table, size: DVec2, nose: f64, corner: Placed, side: Placed) {
    let places = [(0.0, 0.0), (0.5, 0.0), (1.0, 0.0), (1.0, 1.0), (0.5, 1.0), (0.0, 1.0)].map(DVec2::from);
    let cuts = [corner, side, corner, corner, side, corner];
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
}
