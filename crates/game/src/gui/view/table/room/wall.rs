//! One side of the room, and the shapes that its furniture is made of. Places are in metres along
//! the wall from its middle, up from the floor, and `proud` of the wall.

use std::{f32::consts::TAU, ops::Range};

use bevy::prelude::*;

use super::FLOOR;
use crate::gui::view::table::{Paint, Surface, Vertex, builder::Builder, path::arc_of_sides, sweep::rib};

const HEIGHT: f32 = 3.4;
pub const WARM: Vec3 = vec3(1.0, 0.72, 0.42);

/// It faces only inward, so a camera that backs out of the room still sees the table.
pub struct Wall<'a> {
    builder: &'a mut Builder,
    middle: Vec2,
    pub inward: Vec2,
    pub half_length: f32,
    /// The place and colour of each lamp. They light what is made after them.
    pub lamps: Vec<(Vec2, Vec3)>,
}

impl<'a> Wall<'a> {
    pub fn new(builder: &'a mut Builder, room: Rect, inward: Vec2) -> Self {
        let (middle, half_length) =
            (room.center() - inward * room.half_size(), inward.perp().abs().dot(room.half_size()));
        Self { builder, middle, inward, half_length, lamps: Vec::new() }
    }

    /// Whether it is at an end of the table.
    pub fn is_short(&self) -> bool {
        self.inward.y == 0.0
    }

    /// Places along it, about `step` apart. A vast table gets no more than a large one.
    pub fn row(&self, step: f32) -> impl Iterator<Item = f32> + use<> {
        let (count, half) = ((2.0 * self.half_length / step).clamp(1.0, 40.0) as u8, self.half_length);
        (0..count).map(move |place| half * ((2.0 * f32::from(place) + 1.0) / f32::from(count) - 1.0))
    }

    fn vertex(&self, at: Vec2, proud: f32, paint: Paint) -> Vertex {
        let position = (self.middle + self.inward.perp() * at.x + self.inward * proud).extend(FLOOR + at.y);
        Vertex { normal: self.inward.extend(0.0), uv: at, ..Vertex::new(position, paint) }
    }

    fn lit(&self, at: Vec2, proud: f32, Paint(surface, colour): Paint) -> Vertex {
        let pool = |&(lamp, light): &(Vec2, Vec3)| light / (1.0 + 5.0 * (at - lamp).length_squared());
        // The table's lamps are shaded, so they light the walls only low down.
        let spill = 0.75 / (1.0 + (at * vec2(0.3, 0.6)).length_squared());
        self.vertex(at, proud, Paint(surface, colour * (self.lamps.iter().map(pool).sum::<Vec3>() + spill)))
    }

    pub fn cover(&mut self, surface: Surface) {
        let vertex = |row: u8, column: u8| {
            let at = vec2(self.half_length * (f32::from(column) / 14.0 - 1.0), HEIGHT * f32::from(row) / 12.0);
            self.lit(at, 0.0, Paint(surface, Vec3::ONE))
        };
        let rows: Vec<_> = (0..=12).map(|row| (0..=28).map(|column| vertex(row, column)).collect()).collect();
        self.builder.solid(surface).grid(&rows);
    }

    /// Something flat, with a half width and a colour at its foot and at its top.
    pub fn hang(&mut self, centre: Vec2, half_height: f32, proud: f32, ends: [(f32, Vec3); 2]) {
        let row = |up: f32, (half_width, colour): (f32, Vec3)| {
            let corner = |side: f32| centre + vec2(side * half_width, up * half_height);
            [-1.0, 1.0].map(|side| self.lit(corner(side), proud, Paint(Surface::Unlit, colour))).to_vec()
        };
        let rows = [row(-1.0, ends[0]), row(1.0, ends[1])];
        self.builder.solid(Surface::Unlit).grid(&rows);
    }

    /// Part of a flat ring, in turns from the top, or with no inner radius of a disc.
    pub fn ring(&mut self, centre: Vec2, radii: Range<f32>, turns: Range<f32>, proud: f32, colour: Vec3) {
        let steps = ((turns.end - turns.start) * if radii.end > 0.12 { 20.0 } else { 9.0 }).ceil();
        let row = |radius: f32| {
            let way = |step: u8| Vec2::from_angle(TAU * turns.start.lerp(turns.end, f32::from(step) / steps)).perp();
            Vec::from_iter(
                (0..=steps as u8)
                    .map(|step| self.lit(centre + way(step) * radius, proud, Paint(Surface::Unlit, colour))),
            )
        };
        let rows = [row(radii.start), row(radii.end)];
        self.builder.solid(Surface::Unlit).grid(&rows);
    }

    /// A box, which is lightest on top and darkest toward its foot.
    pub fn block(&mut self, along: Range<f32>, up: Range<f32>, proud: Range<f32>, colour: Vec3) {
        let (inward, ahead) = (self.inward.extend(0.0), self.inward.perp().extend(0.0));
        let (low, high) = (vec3(along.start, up.start, proud.start), vec3(along.end, up.end, proud.end));
        for (axis, end, normal, shade) in
            [(2, high, inward, 1.0), (1, high, Vec3::Z, 1.7), (0, high, ahead, 0.55), (0, low, -ahead, 0.55)]
        {
            let corner = |across: usize, over: usize| {
                let mut at = end;
                (at[(axis + 1) % 3], at[(axis + 2) % 3]) =
                    ([low, high][across][(axis + 1) % 3], [low, high][over][(axis + 2) % 3]);
                let shade = if at.y == up.start { 0.5 * shade } else { shade };
                Vertex { normal, ..self.lit(at.xy(), at.z, Paint(Surface::Unlit, colour * shade)) }
            };
            let rows = [0, 1].map(|over| vec![corner(0, over), corner(1, over)]);
            self.builder.solid(Surface::Unlit).grid(&rows);
        }
    }

    /// Something round, from its radius, height and shade at each level from the top down.
    pub fn turn(&mut self, along: f32, proud: f32, levels: &[(f32, f32, f32)], colour: Vec3) {
        let foot = self.vertex(vec2(along, 0.0), proud, Paint(Surface::Unlit, colour));
        let profile =
            Vec::from_iter(levels.iter().map(|&(radius, height, shade)| rib(radius, FLOOR + height, 60.0, shade)));
        let sides = if levels.iter().any(|level| level.0 > 0.08) { 16.0 } else { 6.0 };
        self.builder.sweep(&arc_of_sides(sides, foot.position.xy(), 0.0, Vec2::X, TAU), &profile, foot.paint);
    }

    pub fn cue_rack(&mut self, along: f32) {
        for height in [0.3, 1.45] {
            self.block(along - 0.48..along + 0.48, height - 0.03..height + 0.03, 0.0..0.03, vec3(0.05, 0.016, 0.007));
        }
        let (butt, maple) = (vec3(0.03, 0.008, 0.005), vec3(0.26, 0.17, 0.08));
        for along in [-0.38, -0.23, -0.08, 0.22, 0.37].map(|offset| along + offset) {
            self.hang(vec2(along, 0.6), 0.28, 0.04, [(0.015, butt), (0.012, 3.0 * butt)]);
            self.hang(vec2(along, 1.33), 0.45, 0.04, [(0.012, maple), (0.007, maple)]);
        }
    }
}

/// One of `options`, which has no plain order from one `place` to the next.
pub fn pick<T: Copy>(options: &[T], place: f32) -> T {
    options[((place * 37.7).sin() * 1000.0).abs() as usize % options.len()]
}
