//! All that the renderer is told about a frame.

use std::sync::Arc;

use bevy::{prelude::*, render::render_resource::ShaderType};

use super::{
    BallLook, CuePose, Faded, Ghost, Lens, Marks,
    quality::Detail,
    triangles::{Surface, Triangles},
};
use crate::gui::redraw::Redraw;

#[derive(Resource, Clone, Default, PartialEq)]
pub struct Picture {
    pub lens: Lens,
    pub detail: Detail,
    pub furniture: Furniture,
    /// The farthest first, since their edges are blended.
    pub balls: Vec<Placed>,
    pub cue: Option<Placed>,
    /// The panels come after the view in a frame, so the renderer fills these in.
    pub marks: Marks,
}

impl Picture {
    /// The layers that it has, or may have at any moment.
    pub fn layers(&self) -> impl Iterator<Item = DrawLayer> {
        DrawLayer::all()
            .filter(|&layer| layer > DrawLayer::Trim || self.furniture.parts.iter().any(|part| part.layer == layer))
    }

    /// Whether only the balls, the cue and the marks differ.
    pub fn has_backdrop_of(&self, other: &Self) -> bool {
        (self.lens, self.detail, &self.furniture) == (other.lens, other.detail, &other.furniture)
    }
}

/// A part of the picture that has a pipeline of its own, in the order of drawing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum DrawLayer {
    Solid(Surface),
    /// The cloth round each pocket's hole.
    Lips,
    /// Lines and spots, the cushions' shadows, and feathered edges.
    Trim,
    BallShadow,
    CueShadow,
    Marks,
    Ball,
    Cue,
    Ghost,
}

impl DrawLayer {
    pub fn all() -> impl Iterator<Item = Self> {
        let blended = [
            Self::Lips,
            Self::Trim,
            Self::BallShadow,
            Self::CueShadow,
            Self::Marks,
            Self::Ball,
            Self::Cue,
            Self::Ghost,
        ];
        Surface::ALL.map(Self::Solid).into_iter().chain(blended)
    }
}

/// The table and its room. Two are equal if they are one and the same.
#[derive(Resource, Clone, Default)]
pub struct Furniture {
    pub room: Room,
    pub parts: Arc<[Part]>,
}

impl PartialEq for Furniture {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.parts, &other.parts)
    }
}

pub struct Part {
    pub layer: DrawLayer,
    pub triangles: Triangles,
    pub is_lamp: bool,
}

/// What the shaders know of the table; see `room.wgsl`.
#[derive(ShaderType, Clone, Copy, Default)]
pub struct Room {
    pub cloth: Vec3,
    pub lamp_height: f32,
    pub centre: Vec2,
    pub half: Vec2,
    /// The light of the walls, as a ball mirrors it.
    pub walls: Vec3,
    pub style: u32,
}

/// Where a ball or the cue is, and its tag, as `Placed` in `room.wgsl`.
pub type Placed = [u32; 13];

fn placed(transform: &Transform, tag: u32) -> Placed {
    let axes = transform.compute_affine().to_cols_array();
    std::array::from_fn(|n| axes.get(n).map_or(tag, |number| number.to_bits()))
}

impl Ghost {
    pub(super) fn placed(&self) -> Placed {
        placed(
            &Transform::from_translation(self.centre).with_scale(Vec3::splat(self.radius)),
            u32::from_le_bytes(self.colour),
        )
    }
}

pub fn update(
    (lens, detail, furniture, pose): (Res<Lens>, Res<Detail>, Res<Furniture>, Res<CuePose>),
    balls: Query<(&Transform, &Visibility, &BallLook, Has<Faded>)>,
    mut picture: ResMut<Picture>,
    mut redraw: MessageWriter<Redraw>,
) {
    let mut balls: Vec<_> = balls.iter().filter(|ball| ball.1 != Visibility::Hidden).collect();
    balls.sort_by(|a, b| lens.eye.distance(b.0.translation).total_cmp(&lens.eye.distance(a.0.translation)));
    let now = Picture {
        lens: *lens,
        detail: *detail,
        furniture: furniture.clone(),
        balls: balls.into_iter().map(|(transform, _, look, faded)| placed(transform, look.tag(faded))).collect(),
        cue: pose.0.map(|pose| placed(&pose.transform(), 0)),
        marks: default(),
    };
    redraw.write_batch(picture.set_if_neq(now).then_some(Redraw));
}
