//! A picture's numbers, in the graphics card's memory.

use bevy::{
    mesh::VertexBufferLayout,
    prelude::*,
    render::{
        render_phase::TrackedRenderPass,
        render_resource::{binding_types::*, *},
        renderer::{RenderDevice, RenderQueue},
    },
};

use super::digits;
use crate::gui::view::{
    Ghost, ball, cue,
    picture::{DrawLayer, Furniture, Picture, Placed, Room},
    triangles::{Triangles, Vertex},
};

/// What the shaders know of the camera; see `room.wgsl`.
#[derive(ShaderType, Default)]
struct View {
    world_from_view: Mat4,
    view_from_world: Mat4,
    clip_from_view: Mat4,
    world_position: Vec3,
    height: f32,
    /// The centre and radius of each ball that others mirror, and its colour.
    spheres: [Vec4; MIRRORED],
    colours: [Vec4; MIRRORED],
}

/// As in `room.wgsl`. Every game has fewer balls.
const MIRRORED: usize = 24;

#[derive(Resource)]
pub struct Buffers {
    view: UniformBuffer<View>,
    room: UniformBuffer<Room>,
    digits: (TextureView, Sampler),
    /// The cue's place, the balls' and the ghosts'.
    places: RawBufferVec<Placed>,
    patch: Model,
    cue: Model,
    cue_shadow: Model,
    marks: Option<Model>,
    furniture: Furniture,
    /// One for each part of the furniture.
    parts: Vec<Model>,
}

pub fn create(mut commands: Commands, device: Res<RenderDevice>, queue: Res<RenderQueue>) {
    let smooth = SamplerDescriptor { mag_filter: FilterMode::Linear, min_filter: FilterMode::Linear, ..default() };
    commands.insert_resource(Buffers {
        view: default(),
        room: default(),
        digits: (digits::atlas(&device, &queue), device.create_sampler(&smooth)),
        places: RawBufferVec::new(BufferUsages::VERTEX),
        patch: Model::new(&ball::patch(), &device),
        cue: Model::new(&cue::shaft(), &device),
        cue_shadow: Model::new(&cue::shadow(), &device),
        marks: None,
        furniture: default(),
        parts: Vec::new(),
    });
}

pub fn bindings() -> BindGroupLayoutDescriptor {
    let digits = texture_2d(TextureSampleType::Float { filterable: true });
    let entries =
        (uniform_buffer::<View>(false), uniform_buffer::<Room>(false), digits, sampler(SamplerBindingType::Filtering));
    BindGroupLayoutDescriptor::new("table", &BindGroupLayoutEntries::sequential(ShaderStages::VERTEX_FRAGMENT, entries))
}

/// Those of a [`packed`] vertex, and of a [`Placed`].
pub fn attributes() -> Vec<VertexBufferLayout> {
    use VertexFormat::{Float32x2, Float32x3, Float32x4, Uint32};
    let (vertex, placed) = (
        [Float32x3, Float32x3, Float32x2, Float32x2, Float32x4, Float32x4],
        [Float32x3, Float32x3, Float32x3, Float32x3, Uint32],
    );
    vec![
        VertexBufferLayout::from_vertex_formats(VertexStepMode::Vertex, vertex),
        VertexBufferLayout::from_vertex_formats(VertexStepMode::Instance, placed)
            .offset_locations_by(vertex.len() as u32),
    ]
}

impl Buffers {
    /// Takes in a `picture` that is so many pixels in `height`, and binds it.
    pub fn upload(
        &mut self,
        picture: &Picture,
        height: u32,
        (device, queue, cache): (&RenderDevice, &RenderQueue, &PipelineCache),
    ) -> Option<BindGroup> {
        if self.furniture != picture.furniture {
            self.furniture = picture.furniture.clone();
            self.parts = self.furniture.parts.iter().map(|part| Model::new(&part.triangles, device)).collect();
        }
        let (lens, turn) = (picture.lens, Mat4::from_quat(picture.lens.rotation));
        let has_marks = !picture.marks.indices.is_empty();
        self.marks = has_marks.then(|| Model::new(&picture.marks.triangles(lens.window), device));
        let nearest = |part: fn(&Placed) -> Vec4| {
            std::array::from_fn(|n| picture.balls.iter().nth_back(n).map_or(Vec4::ZERO, part))
        };
        self.view.set(View {
            spheres: nearest(sphere_of),
            colours: nearest(colour_of),
            world_from_view: turn,
            view_from_world: turn.transpose(),
            clip_from_view: lens.clip_from_view(),
            world_position: lens.eye,
            height: height as f32,
        });
        self.room.set(self.furniture.room);
        self.places.clear();
        self.places.push(picture.cue.unwrap_or_default());
        self.places.extend(picture.balls.iter().copied().chain(picture.marks.ghosts.iter().map(Ghost::placed)));
        self.view.write_buffer(device, queue);
        self.room.write_buffer(device, queue);
        self.places.write_buffer(device, queue);
        let entries = (self.view.binding()?, self.room.binding()?, &self.digits.0, &self.digits.1);
        let layout = cache.get_bind_group_layout(&bindings());
        Some(device.create_bind_group("table", &layout, &BindGroupEntries::sequential(entries)))
    }

    /// Draws what `picture` has in `layer`, whose pipeline has been set.
    pub fn draw<'a>(&'a self, pass: &mut TrackedRenderPass<'a>, layer: DrawLayer, picture: &Picture) {
        let Some(places) = self.places.buffer() else { return };
        let mut draw = |model: &'a Model, first_place: usize, count: usize| {
            if count > 0 {
                pass.set_vertex_buffer(0, model.vertices.slice(..));
                pass.set_vertex_buffer(1, places.slice((first_place * size_of::<Placed>()) as u64..));
                pass.set_index_buffer(model.indices.slice(..), IndexFormat::Uint32);
                pass.draw_indexed(0..model.corners, 0, 0..count as u32);
            }
        };
        match layer {
            DrawLayer::Ball | DrawLayer::BallShadow => draw(&self.patch, 1, picture.balls.len()),
            DrawLayer::Ghost => draw(&self.patch, 1 + picture.balls.len(), picture.marks.ghosts.len()),
            DrawLayer::Marks => self.marks.iter().for_each(|marks| draw(marks, 0, 1)),
            DrawLayer::Cue => draw(&self.cue, 0, picture.cue.iter().len()),
            DrawLayer::CueShadow => draw(&self.cue_shadow, 0, picture.cue.iter().len()),
            DrawLayer::Solid(_) | DrawLayer::Lips | DrawLayer::Trim => {
                // From above, the shades would hide the table.
                let shows_lamps = picture.lens.eye.z < self.furniture.room.lamp_height;
                let parts = self.furniture.parts.iter().zip(&self.parts);
                for (_, model) in parts.filter(|(part, _)| part.layer == layer && (shows_lamps || !part.is_lamp)) {
                    draw(model, 0, 1);
                }
            }
        }
    }
}

fn sphere_of(ball: &Placed) -> Vec4 {
    let numbers = ball.map(f32::from_bits);
    Vec3::from_slice(&numbers[9..]).extend(Vec3::from_slice(&numbers).length())
}

fn colour_of(ball: &Placed) -> Vec4 {
    let [red, green, blue, _] = ball[12].to_le_bytes();
    LinearRgba::from(Srgba::rgb_u8(red, green, blue)).to_vec4()
}

struct Model {
    vertices: Buffer,
    indices: Buffer,
    corners: u32,
}

impl Model {
    fn new(Triangles { vertices, indices }: &Triangles, device: &RenderDevice) -> Self {
        let buffer =
            |usage, contents| device.create_buffer_with_data(&BufferInitDescriptor { label: None, contents, usage });
        let vertices: Vec<_> = vertices.iter().flat_map(packed).collect();
        Self {
            vertices: buffer(BufferUsages::VERTEX, bytemuck::cast_slice(&vertices)),
            indices: buffer(BufferUsages::INDEX, bytemuck::cast_slice(indices)),
            corners: indices.len() as u32,
        }
    }
}

fn packed(
    &Vertex { position: at, normal, uv, paint, alpha, shape, feather }: &Vertex,
) -> impl Iterator<Item = f32> + use<> {
    let start = [at.x, at.y, at.z, normal.x, normal.y, normal.z, uv.x, uv.y];
    let kinds = [paint.0 as u8, shape as u8].map(f32::from);
    start.into_iter().chain(kinds).chain(feather.to_array()).chain(paint.1.extend(alpha).to_array())
}
