//! The one material, which picks a shader for each layer of the picture.

use std::collections::HashMap;

use bevy::{
    asset::{embedded_asset, load_embedded_asset},
    camera::visibility::NoFrustumCulling,
    mesh::MeshVertexBufferLayoutRef,
    pbr::{MaterialPipeline, MaterialPipelineKey},
    prelude::*,
    render::render_resource::{AsBindGroup, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError},
    shader::{ShaderDefVal, load_shader_library},
};

use super::digits;

pub fn plugin(app: &mut App) {
    load_shader_library!(app, "shaders/room.wgsl");
    load_shader_library!(app, "shaders/surface.wgsl");
    embedded_asset!(app, "shaders/table.wgsl");
    embedded_asset!(app, "shaders/trim.wgsl");
    embedded_asset!(app, "shaders/ball.wgsl");
    embedded_asset!(app, "shaders/ball_shadow.wgsl");
    embedded_asset!(app, "shaders/cue.wgsl");
    app.add_plugins(MaterialPlugin::<TableMaterial>::default()).init_resource::<TableMaterials>();
}

/// What a surface is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Surface {
    /// Level cloth, which fills most of the picture and has the cheapest shading.
    Bed,
    Cloth,
    Wood,
    Metal,
    Leather,
    Unlit,
    Floor,
    Wall,
}

impl Surface {
    pub const ALL: [Self; 8] =
        [Self::Bed, Self::Cloth, Self::Wood, Self::Metal, Self::Leather, Self::Unlit, Self::Floor, Self::Wall];
}

/// A part of the picture that has a pipeline of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DrawLayer {
    Solid(Surface),
    /// The cloth round each pocket's hole.
    Lips,
    /// Marks, the cushions' shadows, and feathered edges.
    Trim,
    BallShadow,
    CueShadow,
    Ball,
    Cue,
}

/// The layers that are blended over the solid ones, in the order that they are drawn.
const BLENDED: [DrawLayer; 6] =
    [DrawLayer::Lips, DrawLayer::Trim, DrawLayer::BallShadow, DrawLayer::CueShadow, DrawLayer::Ball, DrawLayer::Cue];

/// What the shaders know of the table; see `room.wgsl`.
#[derive(ShaderType, Clone, Copy, Default)]
pub struct Room {
    pub cloth: Vec3,
    pub lamp_height: f32,
    pub centre: Vec2,
    pub half: Vec2,
    pub style: u32,
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(Pipeline)]
pub struct TableMaterial {
    #[uniform(0)]
    pub room: Room,
    #[texture(1)]
    #[sampler(2)]
    digits: Handle<Image>,
    layer: DrawLayer,
    shader: Handle<Shader>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Pipeline(DrawLayer, Handle<Shader>);

impl From<&TableMaterial> for Pipeline {
    fn from(material: &TableMaterial) -> Self {
        Self(material.layer, material.shader.clone())
    }
}

impl Material for TableMaterial {
    fn alpha_mode(&self) -> AlphaMode {
        if BLENDED.contains(&self.layer) { AlphaMode::Blend } else { AlphaMode::Opaque }
    }

    /// Blended meshes are sorted by distance plus this, so it keeps the layers apart.
    fn depth_bias(&self) -> f32 {
        1000.0 * BLENDED.iter().position(|&layer| layer == self.layer).unwrap_or(0) as f32
    }

    fn enable_prepass() -> bool {
        false
    }

    fn enable_shadows() -> bool {
        false
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        key: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let made_of = |surface: Surface| ShaderDefVal::UInt("SURFACE_KIND".into(), surface as u32);
        let Pipeline(layer, shader) = key.bind_group_data;
        let (flags, hides_what_is_behind) = match layer {
            DrawLayer::Solid(surface) => (vec![made_of(surface)], true),
            DrawLayer::Lips => (vec![made_of(Surface::Bed), "LIP".into()], true),
            DrawLayer::Trim => (vec![], false),
            DrawLayer::BallShadow => (vec![], false),
            DrawLayer::CueShadow => (vec!["SHADOW".into()], false),
            DrawLayer::Ball => (vec![], true),
            DrawLayer::Cue => (vec![], true),
        };
        descriptor.vertex.shader = shader.clone();
        descriptor.vertex.shader_defs.extend(flags.clone());
        if let Some(fragment) = &mut descriptor.fragment {
            fragment.shader = shader;
            fragment.shader_defs.extend(flags);
        }
        if let Some(depth) = &mut descriptor.depth_stencil {
            depth.depth_write_enabled = Some(hides_what_is_behind);
        }
        if !hides_what_is_behind {
            descriptor.primitive.cull_mode = None;
        }
        Ok(())
    }
}

/// The material of each layer.
#[derive(Resource)]
pub struct TableMaterials(HashMap<DrawLayer, Handle<TableMaterial>>);

impl TableMaterials {
    /// The components that draw `mesh` in `layer`. The shaders move their vertices, so Bevy's
    /// bounds would cull them wrongly.
    pub fn draw(&self, layer: DrawLayer, mesh: Handle<Mesh>) -> impl Bundle + use<> {
        (Mesh3d(mesh), MeshMaterial3d(self.0[&layer].clone()), NoFrustumCulling)
    }
}

impl FromWorld for TableMaterials {
    fn from_world(world: &mut World) -> Self {
        let digits = world.add_asset(digits::atlas());
        let material = |layer| {
            let server = world.resource::<AssetServer>();
            let shader = match layer {
                DrawLayer::Solid(_) | DrawLayer::Lips => load_embedded_asset!(server, "shaders/table.wgsl"),
                DrawLayer::Trim => load_embedded_asset!(server, "shaders/trim.wgsl"),
                DrawLayer::BallShadow => load_embedded_asset!(server, "shaders/ball_shadow.wgsl"),
                DrawLayer::Ball => load_embedded_asset!(server, "shaders/ball.wgsl"),
                DrawLayer::Cue | DrawLayer::CueShadow => load_embedded_asset!(server, "shaders/cue.wgsl"),
            };
            (layer, world.add_asset(TableMaterial { room: Room::default(), digits: digits.clone(), layer, shader }))
        };
        Self(Surface::ALL.map(DrawLayer::Solid).into_iter().chain(BLENDED).map(material).collect())
    }
}
