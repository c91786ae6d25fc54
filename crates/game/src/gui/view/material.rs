//! The one material, which picks a shader for each layer of the picture.

use std::collections::HashMap;

use bevy::{
    asset::uuid_handle,
    camera::visibility::NoFrustumCulling,
    mesh::MeshVertexBufferLayoutRef,
    pbr::{MaterialPipeline, MaterialPipelineKey},
    prelude::*,
    render::render_resource::{AsBindGroup, RenderPipelineDescriptor, ShaderType, SpecializedMeshPipelineError},
    shader::ShaderDefVal,
};

use super::digits;

const ROOM: Handle<Shader> = uuid_handle!("5b0c1f0e-6a53-4c1b-9d0a-7f3e2a41c001");
const TABLE: Handle<Shader> = uuid_handle!("5b0c1f0e-6a53-4c1b-9d0a-7f3e2a41c002");
const BALL: Handle<Shader> = uuid_handle!("5b0c1f0e-6a53-4c1b-9d0a-7f3e2a41c003");
const BALL_SHADOW: Handle<Shader> = uuid_handle!("5b0c1f0e-6a53-4c1b-9d0a-7f3e2a41c004");
const CUE: Handle<Shader> = uuid_handle!("5b0c1f0e-6a53-4c1b-9d0a-7f3e2a41c005");
const SURFACE: Handle<Shader> = uuid_handle!("5b0c1f0e-6a53-4c1b-9d0a-7f3e2a41c006");
const TRIM: Handle<Shader> = uuid_handle!("5b0c1f0e-6a53-4c1b-9d0a-7f3e2a41c007");

macro_rules! shader {
    ($file:literal) => {
        Shader::from_wgsl(include_str!(concat!("../../../../../assets/shaders/", $file)), $file)
    };
}

pub fn plugin(app: &mut App) {
    let mut shaders = app.world_mut().resource_mut::<Assets<Shader>>();
    for (handle, shader) in [
        (ROOM, shader!("room.wgsl")),
        (SURFACE, shader!("surface.wgsl")),
        (TABLE, shader!("table.wgsl")),
        (TRIM, shader!("trim.wgsl")),
        (BALL, shader!("ball.wgsl")),
        (BALL_SHADOW, shader!("ball_shadow.wgsl")),
        (CUE, shader!("cue.wgsl")),
    ] {
        if let Err(error) = shaders.insert(&handle, shader) {
            error!("a shader could not be loaded: {error}");
        }
    }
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
}

impl Surface {
    pub const ALL: [Self; 6] = [Self::Bed, Self::Cloth, Self::Wood, Self::Metal, Self::Leather, Self::Unlit];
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
}

#[derive(Asset, TypePath, AsBindGroup, Clone)]
#[bind_group_data(DrawLayer)]
pub struct TableMaterial {
    #[uniform(0)]
    pub room: Room,
    #[texture(1)]
    #[sampler(2)]
    digits: Handle<Image>,
    layer: DrawLayer,
}

impl From<&TableMaterial> for DrawLayer {
    fn from(material: &TableMaterial) -> Self {
        material.layer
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
        let (shader, flags, hides_what_is_behind) = match key.bind_group_data {
            DrawLayer::Solid(surface) => (TABLE, vec![made_of(surface)], true),
            DrawLayer::Lips => (TABLE, vec![made_of(Surface::Bed), "LIP".into()], true),
            DrawLayer::Trim => (TRIM, vec![], false),
            DrawLayer::BallShadow => (BALL_SHADOW, vec![], false),
            DrawLayer::CueShadow => (CUE, vec!["SHADOW".into()], false),
            DrawLayer::Ball => (BALL, vec![], true),
            DrawLayer::Cue => (CUE, vec![], true),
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
        let material =
            |layer| (layer, world.add_asset(TableMaterial { room: Room::default(), digits: digits.clone(), layer }));
        Self(Surface::ALL.map(DrawLayer::Solid).into_iter().chain(BLENDED).map(material).collect())
    }
}
