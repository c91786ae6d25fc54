//! What the panels draw on the table. It is drawn with the table, so that the balls hide it.

use bevy::prelude::*;

use super::triangles::{Paint, Surface, Triangles, Vertex};

#[derive(Resource, Clone, Default, PartialEq)]
pub struct Marks {
    /// The corners of triangles on the cloth: logical pixels, and sRGB premultiplied by its opacity.
    pub corners: Vec<(Vec2, [u8; 4])>,
    pub indices: Vec<u32>,
    pub ghosts: Vec<Ghost>,
}

/// A ball that is not there.
#[derive(Clone, Copy, PartialEq)]
pub struct Ghost {
    pub centre: Vec3,
    pub radius: f32,
    /// In sRGB, with its opacity.
    pub colour: [u8; 4],
}

impl Marks {
    /// In the clip space of a `window`.
    pub(super) fn triangles(&self, window: Vec2) -> Triangles {
        let vertex = |&(pixel, colour): &(Vec2, [u8; 4])| {
            let (place, colour) = (2.0 * pixel / window - 1.0, Vec4::from(colour.map(f32::from)) / 255.0);
            Vertex { alpha: colour.w, ..Vertex::new(vec3(place.x, -place.y, 1.0), Paint(Surface::Unlit, colour.xyz())) }
        };
        Triangles { vertices: self.corners.iter().map(vertex).collect(), indices: self.indices.clone() }
    }
}
