//! The shader of each layer, and how it is blended.

use std::collections::HashMap;

use bevy::{asset::load_embedded_asset, prelude::*, render::render_resource::*, shader::ShaderDefVal};

use super::{buffers, canvas};
use crate::gui::view::{
    picture::{DrawLayer, Picture},
    quality::Detail,
    triangles::Surface,
};

#[derive(Resource)]
pub struct Pipelines {
    shaders: HashMap<DrawLayer, Handle<Shader>>,
    queued: HashMap<Variant, CachedRenderPipelineId>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Variant {
    layer: DrawLayer,
    /// Whether it is for [`Detail::Smooth`].
    is_smooth: bool,
    is_fine: bool,
}

impl Variant {
    fn of(layer: DrawLayer, detail: Detail) -> Self {
        let can_be_fine =
            matches!(layer, DrawLayer::Solid(Surface::Bed | Surface::Cloth | Surface::Wood) | DrawLayer::Lips);
        Self { layer, is_smooth: detail == Detail::Smooth, is_fine: can_be_fine && detail.has_fine_textures() }
    }

    fn describe(self, shader: &Handle<Shader>) -> RenderPipelineDescriptor {
        let made_of = |surface: Surface| ShaderDefVal::UInt("SURFACE_KIND".into(), surface as u32);
        let (mut shader_defs, hides_what_is_behind) = match self.layer {
            DrawLayer::Solid(surface) => (vec![made_of(surface)], true),
            DrawLayer::Lips => (vec![made_of(Surface::Bed), "LIP".into()], true),
            DrawLayer::Trim | DrawLayer::BallShadow | DrawLayer::Marks | DrawLayer::Ghost => (vec![], false),
            DrawLayer::CueShadow => (vec!["SHADOW".into()], false),
            DrawLayer::Ball | DrawLayer::Cue => (vec![], true),
        };
        shader_defs.extend(self.is_fine.then(|| "FINE".into()));
        shader_defs.extend(self.is_smooth.then(|| "HDR".into()));
        let detail = if self.is_smooth { Detail::Smooth } else { Detail::Plain };
        let blend = (!matches!(self.layer, DrawLayer::Solid(_))).then_some(BlendState::ALPHA_BLENDING);
        let targets = vec![Some(ColorTargetState { blend, ..detail.format().into() })];
        let vertex = VertexState { shader: shader.clone(), shader_defs: shader_defs.clone(), ..default() };
        RenderPipelineDescriptor {
            layout: vec![buffers::bindings()],
            vertex: VertexState { buffers: buffers::attributes(), ..vertex },
            fragment: Some(FragmentState { shader: shader.clone(), shader_defs, targets, ..default() }),
            primitive: PrimitiveState { cull_mode: hides_what_is_behind.then_some(Face::Back), ..default() },
            depth_stencil: Some(DepthStencilState {
                format: canvas::DEPTH,
                depth_write_enabled: Some(hides_what_is_behind),
                depth_compare: Some(CompareFunction::GreaterEqual),
                stencil: default(),
                bias: default(),
            }),
            multisample: MultisampleState { count: detail.samples(), ..default() },
            ..default()
        }
    }
}

impl Pipelines {
    pub fn ready<'a>(&self, layer: DrawLayer, detail: Detail, cache: &'a PipelineCache) -> Option<&'a RenderPipeline> {
        cache.get_render_pipeline(*self.queued.get(&Variant::of(layer, detail))?)
    }
}

pub fn load(mut commands: Commands, server: Res<AssetServer>) {
    let shader = |layer| match layer {
        DrawLayer::Solid(_) | DrawLayer::Lips => load_embedded_asset!(&*server, "shaders/table.wgsl"),
        DrawLayer::Trim => load_embedded_asset!(&*server, "shaders/trim.wgsl"),
        DrawLayer::BallShadow => load_embedded_asset!(&*server, "shaders/ball_shadow.wgsl"),
        DrawLayer::Marks => load_embedded_asset!(&*server, "shaders/marks.wgsl"),
        DrawLayer::Ghost => load_embedded_asset!(&*server, "shaders/ghost.wgsl"),
        DrawLayer::Ball => load_embedded_asset!(&*server, "shaders/ball.wgsl"),
        DrawLayer::Cue | DrawLayer::CueShadow => load_embedded_asset!(&*server, "shaders/cue.wgsl"),
    };
    let shaders = DrawLayer::all().map(|layer| (layer, shader(layer))).collect();
    commands.insert_resource(Pipelines { shaders, queued: default() });
}

pub fn queue(mut pipelines: ResMut<Pipelines>, picture: Res<Picture>, cache: Res<PipelineCache>) {
    let Pipelines { shaders, queued } = &mut *pipelines;
    // The coarse ones have to be ready when the camera first moves.
    for detail in [picture.detail, picture.detail.next()] {
        for variant in picture.layers().map(|layer| Variant::of(layer, detail)) {
            queued
                .entry(variant)
                .or_insert_with(|| cache.queue_render_pipeline(variant.describe(&shaders[&variant.layer])));
        }
    }
}
