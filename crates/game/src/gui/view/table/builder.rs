//! Collects triangles in the form that `table.wgsl` and `trim.wgsl` read.

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

use super::{DrawLayer, Surface};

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

    pub fn into_mesh(self) -> Option<Mesh> {
        fn each<T>(vertices: &[Vertex], field: impl Fn(&Vertex) -> T) -> Vec<T> {
            vertices.iter().map(field).collect()
        }
        let Self { vertices, indices } = self;
        let kind = |vertex: &Vertex| vec2(f32::from(vertex.paint.0 as u8), f32::from(vertex.shape as u8));
        (!indices.is_empty()).then(|| {
            Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
                .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, each(&vertices, |vertex| vertex.position))
                .with_inserted_attribute(Mesh::ATTRIBUTE_NORMAL, each(&vertices, |vertex| vertex.normal))
                .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, each(&vertices, |vertex| vertex.uv))
                .with_inserted_attribute(Mesh::ATTRIBUTE_UV_1, each(&vertices, kind))
                .with_inserted_attribute(Mesh::ATTRIBUTE_TANGENT, each(&vertices, |vertex| vertex.feather))
                .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, each(&vertices, |at| at.paint.1.extend(at.alpha)))
                .with_inserted_indices(Indices::U32(indices))
        })
    }
}

/// The triangles of each of the table's layers.
#[derive(Default)]
pub struct Builder {
    solids: [Triangles; Surface::ALL.len()],
    pub lips: Triangles,
    pub trim: Triangles,
}

impl Builder {
    /// The opaque triangles that are made of `surface`.
    pub fn solid(&mut self, surface: Surface) -> &mut Triangles {
        &mut self.solids[surface as usize]
    }

    pub fn into_layers(self) -> impl Iterator<Item = (DrawLayer, Triangles)> {
        let solids = Surface::ALL.map(DrawLayer::Solid).into_iter().zip(self.solids);
        solids.chain([(DrawLayer::Lips, self.lips), (DrawLayer::Trim, self.trim)])
    }

    /// Smooths a surface's edge without multisampling: a line of the surface's own colour is
    /// drawn over the edge, and fades out a pixel to each side.
    pub fn feather(&mut self, edge: &[Vertex]) {
        let mut rows = Vec::new();
        for ends in edge.windows(2) {
            let (from, to) = (ends[0], ends[1]);
            let (along, length) = (to.position - from.position).normalize_and_length();
            // It is lit at its vertices, so a long edge needs some on the way.
            let steps = (length / 0.16).ceil().min(32.0);
            for step in u8::from(!rows.is_empty())..=steps as u8 {
                let share = f32::from(step) / steps.max(1.0);
                let (position, normal) = (from.position.lerp(to.position, share), from.normal.lerp(to.normal, share));
                let nearer = if share < 0.5 { from } else { to };
                rows.push(
                    [-1.0, 1.0].map(|side| Vertex { position, normal, feather: along.extend(side), ..nearer }).to_vec(),
                );
            }
        }
        self.trim.grid(&rows);
    }

    /// Fills an outline that does not cross itself when seen from above, by clipping its ears.
    pub fn fill(&mut self, outline: &[Vertex]) {
        let point = |index: usize| outline[index].position.truncate();
        let mut left: Vec<_> = (0..outline.len()).collect();
        left.dedup_by(|a, b| point(*a).distance(point(*b)) < 1e-6);
        let area: f32 =
            (0..outline.len()).map(|n| (point(n) - point(0)).perp_dot(point((n + 1) % outline.len()) - point(0))).sum();
        let turn = |a: usize, b: usize, c: usize| (point(b) - point(a)).perp_dot(point(c) - point(a)) * area.signum();
        let mut triangles = Vec::new();
        while left.len() >= 3 {
            let corner = |n: usize| [left[(n + left.len() - 1) % left.len()], left[n], left[(n + 1) % left.len()]];
            let is_ear = |&n: &usize| {
                let [a, b, c] = corner(n);
                let within = |&p: &usize| turn(a, b, p).min(turn(b, c, p)).min(turn(c, a, p)) >= 0.0;
                turn(a, b, c) > 0.0 && !left.iter().filter(|p| ![a, b, c].contains(p)).any(within)
            };
            // The shortest cut first, because slivers are slow to draw.
            let cut = |n: usize| point(corner(n)[0]).distance(point(corner(n)[2]));
            let Some(ear) = (0..left.len()).filter(is_ear).min_by(|&a, &b| cut(a).total_cmp(&cut(b))) else { break };
            triangles.push(corner(ear));
            left.remove(ear);
        }
        if let Some(first) = outline.first() {
            self.solid(first.paint.0).add(outline, triangles);
        }
    }
}
