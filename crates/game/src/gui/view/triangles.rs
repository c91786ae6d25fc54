//! Triangles, in the one form that every shader reads.

use bevy::prelude::*;

/// What a surface is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Surface {
    /// Level cloth, which fills most of the picture and has the cheapest shading.
    Bed,
    Cloth,
    Wood,
    Metal,
    Leather,
    Unlit,
    Boards,
    Panelling,
    Carpet,
    Brick,
}

impl Surface {
    pub const ALL: [Self; 10] = [
        Self::Bed,
        Self::Cloth,
        Self::Wood,
        Self::Metal,
        Self::Leather,
        Self::Unlit,
        Self::Boards,
        Self::Panelling,
        Self::Carpet,
        Self::Brick,
    ];
}

/// What part of a blended triangle is drawn, in terms of its `uv`.
#[derive(Clone, Copy)]
pub enum Shape {
    Whole,
    /// All of a feather, but only from where its surface is seen edge on.
    Outline,
    Disc,
    Diamond,
}

/// A material and its linear colour.
#[derive(Clone, Copy)]
pub struct Paint(pub Surface, pub Vec3);

#[derive(Clone, Copy)]
pub struct Vertex {
    pub position: Vec3,
    pub normal: Vec3,
    /// Metres along and across the grain, or the place within `shape`.
    pub uv: Vec2,
    pub paint: Paint,
    pub alpha: f32,
    pub shape: Shape,
    /// A feather's direction, and which side of it this is.
    pub feather: Vec4,
}

impl Vertex {
    /// A point on a level surface.
    pub fn new(position: Vec3, paint: Paint) -> Self {
        let uv = position.truncate();
        Self { position, normal: Vec3::Z, uv, paint, alpha: 1.0, shape: Shape::Whole, feather: Vec4::ZERO }
    }

    /// A point on something that its shader paints.
    pub fn unpainted(position: Vec3) -> Self {
        Self::new(position, Paint(Surface::Unlit, Vec3::ZERO))
    }
}

#[derive(Default)]
pub struct Triangles {
    pub vertices: Vec<Vertex>,
    pub indices: Vec<u32>,
}

impl Triangles {
    /// Adds triangles of `vertices`, each wound to face the way that its normals do.
    pub fn add(&mut self, vertices: &[Vertex], triangles: impl IntoIterator<Item = [usize; 3]>) {
        for mut triangle in triangles {
            let [a, b, c] = triangle.map(|index| vertices[index]);
            if (b.position - a.position).cross(c.position - a.position).dot(a.normal + b.normal + c.normal) < 0.0 {
                triangle.reverse();
            }
            self.indices.extend(triangle.map(|index| (self.vertices.len() + index) as u32));
        }
        self.vertices.extend(vertices);
    }

    /// Joins each row to the next. All are of one length.
    pub fn grid(&mut self, rows: &[Vec<Vertex>]) {
        let width = rows.first().map_or(0, Vec::len);
        let corners = (1..rows.len()).flat_map(|row| (1..width).map(move |column| row * width + column));
        self.add(
            &rows.concat(),
            corners.flat_map(|at| [[at, at - 1, at - width], [at - 1, at - width - 1, at - width]]),
        );
    }

    /// A quadrilateral, from a function of its corners (±1, ±1).
    pub fn quad(&mut self, corner: impl Fn(Vec2) -> Vertex) {
        self.grid(&[-1.0, 1.0].map(|y| vec![corner(vec2(-1.0, y)), corner(vec2(1.0, y))]));
    }
}
