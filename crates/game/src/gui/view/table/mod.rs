//! The table's meshes, built from the same walls and pockets that the physics uses.

mod bed;
mod builder;
mod cushion;
mod lamp;
mod obstacle;
mod path;
mod pocket;
mod rail;
mod room;
mod style;
mod sweep;
#[cfg(test)]
mod tests;

use bevy::{math::DVec2, prelude::*};
use builder::Builder;
use ghostball_physics::Table;
pub use room::DARKNESS;
pub use style::Style;

use super::{
    picture::{DrawLayer, Furniture, Part, Room},
    triangles::{Paint, Shape, Surface, Triangles, Vertex},
};
use crate::look::Venue;

/// Pixels across a ball, and metres from the cloth to the middle of a pocket's far half.
const LEAST_BALL: f32 = 14.01;
const POCKETS: f32 = 0.078;

/// The table to draw.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct ShownTable {
    pub table: Table,
    /// Faint lines on the cloth.
    pub lines: Vec<[DVec2; 2]>,
    pub spots: Vec<DVec2>,
    /// Half circles toward -x, each a centre and a radius.
    pub arcs: Vec<(DVec2, f64)>,
    /// Linear, under the middle lamp.
    pub cloth: Vec3,
    pub style: Style,
    pub venue: Venue,
}

impl ShownTable {
    /// The bed, or without one enough cloth for everything that stands on it.
    pub(super) fn cloth_area(&self) -> Rect {
        let Table { bed, walls, posts, pockets, ball_radius, .. } = &self.table;
        if let Some(bed) = bed {
            return Rect::from_corners(Vec2::ZERO, bed.size.as_vec2());
        }
        let circles = (walls.iter().flat_map(|wall| [(wall.from, wall.rounding), (wall.to, wall.rounding)]))
            .chain(posts.iter().map(|post| (post.center, post.radius)))
            .chain(pockets.iter().map(|pocket| (pocket.center, pocket.radius)));
        let bounds = circles
            .map(|(centre, radius)| Rect::from_center_half_size(centre.as_vec2(), Vec2::splat(radius.abs() as f32)))
            .reduce(|all, one| all.union(one))
            .unwrap_or(Rect::new(0.0, 0.0, 2.54, 1.27));
        // A lone wall or post still gets room to play round it.
        let least = Vec2::splat((20.0 * *ball_radius as f32).max(0.3 * bounds.size().max_element()));
        Rect::from_center_size(bounds.center(), bounds.size().max(least)).inflate(3.0 * *ball_radius as f32)
    }

    /// The whole table from above, rails included.
    pub fn outline(&self) -> Rect {
        self.cloth_area().inflate(if self.table.bed.is_some() { rail::OUTSIDE } else { rail::PLINTH })
    }

    /// The pixels to a metre at which it is seen from above in `room`. Where the balls would be too small, the
    /// wood round the pockets is left out.
    pub fn scale_in(&self, room: Vec2) -> f32 {
        let fit = |area: Rect| 0.995 * (room / area.size()).min_element();
        self.least_scale().min(fit(self.cloth_area().inflate(POCKETS))).max(fit(self.outline()))
    }

    /// The pixels to a metre at which a ball is large enough to aim at by finger.
    pub fn least_scale(&self) -> f32 {
        LEAST_BALL / (2.0 * self.table.ball_radius as f32)
    }

    /// The height of the rails' tops.
    pub(super) fn top(&self) -> f32 {
        self.table.bed.map_or(0.0, |bed| bed.rail_height as f32 + cushion::RISE)
    }

    fn lamp_height(&self) -> f32 {
        0.85 * self.cloth_area().half_size().max_element()
    }

    fn build(&self) -> Builder {
        let mut builder = Builder::default();
        let cushions = cushion::find(&self.table);
        let mouths = pocket::mouths(&self.table, &cushions);
        let holes = pocket::holes(&self.table, &mouths);
        bed::mark(&mut builder, self);
        for cushion in &cushions {
            cushion.build(&mut builder, self);
        }
        rail::build(&mut builder, self, &mouths);
        obstacle::build(&mut builder, self, !cushions.is_empty());
        let (cut, painted) = holes.split_at(holes.len().min(bed::MOST_HOLES));
        bed::build(&mut builder, self, &mouths, cut);
        bed::paint(&mut builder, painted);
        pocket::build(&mut builder, self, &mouths, cut);
        rail::stand(&mut builder, self);
        room::build(&mut builder, self.cloth_area(), self.venue);
        builder
    }
}

pub fn rebuild(shown: Res<ShownTable>, mut built: Local<Option<ShownTable>>, mut furniture: ResMut<Furniture>) {
    if built.as_ref() == Some(&shown) {
        return;
    }
    *built = Some(shown.clone());
    let area = shown.cloth_area();
    let (centre, half) = (area.center(), area.half_size());
    let room = Room {
        cloth: shown.cloth,
        lamp_height: shown.lamp_height(),
        centre,
        half,
        walls: room::glow(shown.venue),
        style: shown.style as u32,
    };
    let parts =
        [(shown.build(), false), (lamp::build(&room, shown.venue), true)].into_iter().flat_map(|(builder, is_lamp)| {
            builder.into_layers().map(move |(layer, triangles)| Part { layer, triangles, is_lamp })
        });
    *furniture = Furniture { room, parts: parts.filter(|part| !part.triangles.indices.is_empty()).collect() };
}
