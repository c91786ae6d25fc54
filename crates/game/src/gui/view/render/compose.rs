//! Lays the panels over the table's image, in the window.

use bevy::{
    asset::load_embedded_asset,
    core_pipeline::FullscreenShader,
    prelude::*,
    render::{
        render_resource::{binding_types::*, *},
        renderer::{RenderContext, RenderDevice, ViewQuery},
        view::ViewTarget,
    },
};

use super::{canvas::Canvas, panels::Panels};
use crate::gui::view::{picture::Picture, quality::Detail};

#[derive(Resource)]
pub struct Composer {
    vertex: VertexState,
    shader: Handle<Shader>,
}

pub fn load(mut commands: Commands, server: Res<AssetServer>, screen: Res<FullscreenShader>) {
    let shader = load_embedded_asset!(&*server, "shaders/compose.wgsl");
    commands.insert_resource(Composer { vertex: screen.to_vertex_state(), shader });
}

fn bindings() -> BindGroupLayoutDescriptor {
    let image = texture_2d(TextureSampleType::Float { filterable: false });
    BindGroupLayoutDescriptor::new(
        "compose",
        &BindGroupLayoutEntries::sequential(ShaderStages::FRAGMENT, (image, image)),
    )
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Variant {
    format: TextureFormat,
    /// The shader's flag for the table's image, if it needs one.
    image: Option<&'static str>,
    has_panels: bool,
}

impl SpecializedRenderPipeline for Composer {
    type Key = Variant;

    fn specialize(&self, Variant { format, image, has_panels }: Variant) -> RenderPipelineDescriptor {
        let flags = [image, has_panels.then_some("PANELS")];
        let (shader, shader_defs) = (self.shader.clone(), flags.into_iter().flatten().map(Into::into).collect());
        let fragment = Some(FragmentState { shader, shader_defs, targets: vec![Some(format.into())], ..default() });
        RenderPipelineDescriptor { layout: vec![bindings()], vertex: self.vertex.clone(), fragment, ..default() }
    }
}

pub fn show(
    (picture, canvas, panels, target): (Res<Picture>, Res<Canvas>, Res<Panels>, ViewQuery<&ViewTarget>),
    (composer, mut pipelines): (Res<Composer>, Local<SpecializedRenderPipelines<Composer>>),
    (cache, device, mut context): (Res<PipelineCache>, Res<RenderDevice>, RenderContext),
) {
    let target = target.into_inner();
    let Some(((table, detail), format)) = canvas.image.as_ref().zip(target.out_texture_view_format()) else { return };
    let Some((over, out)) = panels.image.as_ref().zip(target.out_texture()) else { return };
    let entries = BindGroupEntries::sequential((table, &over.default_view));
    let images = device.create_bind_group("compose", &cache.get_bind_group_layout(&bindings()), &entries);
    let color_attachments = &[target.out_texture_color_attachment(Some(LinearRgba::BLACK))];
    let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor { color_attachments, ..default() });
    // In the middle of a resize, the window's image may not yet be the size of the panels'.
    let window = [over.texture.size(), out.texture().size()].map(|size| uvec2(size.width, size.height));
    let window = window[0].min(window[1]);
    pass.set_bind_group(0, &images, &[]);
    for has_panels in [false, true] {
        let mut ask = |detail: Detail| {
            let image = match detail {
                Detail::Smooth => Some("HDR"),
                Detail::Coarse => Some("COARSE"),
                Detail::Kept | Detail::Plain => None,
            };
            pipelines.specialize(&cache, &composer, Variant { format, image, has_panels })
        };
        // Those that may come next have to be ready by then.
        let [.., wanted] = [picture.detail, picture.detail.next(), *detail].map(&mut ask);
        let Some(pipeline) = cache.get_render_pipeline(wanted) else { continue };
        pass.set_render_pipeline(pipeline);
        for area in panels.covered.areas(window, has_panels) {
            pass.set_scissor_rect(area.min.x, area.min.y, area.width(), area.height());
            pass.draw(0..3, 0..1);
        }
    }
}
