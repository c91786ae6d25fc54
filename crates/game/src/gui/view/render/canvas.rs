//! The table's image, of which no more is drawn again than has changed.

use bevy::{
    image::ToExtents,
    prelude::*,
    render::{
        camera::ExtractedCamera,
        render_resource::*,
        renderer::{RenderContext, RenderDevice, RenderQueue, ViewQuery},
        texture::{CachedTexture, TextureCache},
    },
};

use super::{buffers::Buffers, pipelines::Pipelines};
use crate::gui::view::{
    picture::{DrawLayer, Picture},
    quality::Detail,
    table::DARKNESS,
};

pub const DEPTH: TextureFormat = TextureFormat::Depth32Float;

#[derive(Resource, Default)]
pub struct Canvas {
    pub image: Option<(TextureView, Detail)>,
    /// The last whole picture and the last backdrop, each with the texture that holds it.
    whole: Option<(Picture, TextureId)>,
    backdrop: Option<(Picture, TextureId)>,
}

pub fn draw(
    (picture, camera): (Res<Picture>, ViewQuery<&ExtractedCamera>),
    (mut canvas, mut buffers, pipelines): (ResMut<Canvas>, ResMut<Buffers>, Res<Pipelines>),
    (mut textures, cache): (ResMut<TextureCache>, Res<PipelineCache>),
    (device, queue, mut context): (Res<RenderDevice>, Res<RenderQueue>, RenderContext),
) {
    let Some(window) = camera.into_inner().physical_target_size else { return };
    let (detail, size) = (picture.detail, picture.detail.pixels(window));
    let is_complete = picture.layers().all(|layer| pipelines.ready(layer, detail, &cache).is_some());
    // The last picture stays up until another quality or room can be drawn whole.
    if !is_complete && canvas.whole.is_some() {
        return;
    }
    let mut sheet = |label| Sheet::new(label, size, detail, &mut textures, &device);
    let (front, back) = (sheet("table"), (detail == Detail::Kept).then(|| sheet("backdrop")));
    canvas.image = Some((front.colour.default_view.clone(), detail));
    if canvas.whole.as_ref().is_some_and(|(drawn, on)| *drawn == *picture && *on == front.id()) {
        return;
    }

    let Some(bindings) = buffers.upload(&picture, size.y, (&device, &queue, &cache)) else { return };
    let paint = |context: &mut RenderContext, sheet: &Sheet, is_blank: bool, is_wanted: fn(&DrawLayer) -> bool| {
        let mut pass = context.begin_tracked_render_pass(RenderPassDescriptor {
            color_attachments: &[Some(sheet.colour_attachment(is_blank))],
            depth_stencil_attachment: Some(sheet.depth_attachment(is_blank)),
            ..default()
        });
        pass.set_bind_group(0, &bindings, &[]);
        for layer in DrawLayer::all().filter(is_wanted) {
            if let Some(pipeline) = pipelines.ready(layer, detail, &cache) {
                pass.set_render_pipeline(pipeline);
                buffers.draw(&mut pass, layer, &picture);
            }
        }
    };

    canvas.whole = is_complete.then(|| (picture.clone(), front.id()));
    let Some(back) = back else { return paint(&mut context, &front, true, |_| true) };

    if !canvas.backdrop.as_ref().is_some_and(|(drawn, on)| drawn.has_backdrop_of(&picture) && *on == back.id()) {
        paint(&mut context, &back, true, |&layer| layer <= DrawLayer::Trim);
        canvas.backdrop = is_complete.then(|| (picture.clone(), back.id()));
    }
    for (from, to) in [(&back.colour, &front.colour), (&back.depth, &front.depth)] {
        let (from, to) = (from.texture.as_image_copy(), to.texture.as_image_copy());
        context.command_encoder().copy_texture_to_texture(from, to, size.to_extents());
    }
    paint(&mut context, &front, false, |&layer| layer > DrawLayer::Trim);
}

/// Something to draw on. The cache gives the same textures for as long as they are asked for in every frame.
struct Sheet {
    colour: CachedTexture,
    depth: CachedTexture,
    /// With several samples to a pixel, what is drawn on before it is resolved into `colour`.
    samples: Option<CachedTexture>,
}

impl Sheet {
    fn new(
        label: &'static str,
        size: UVec2,
        detail: Detail,
        textures: &mut TextureCache,
        device: &RenderDevice,
    ) -> Self {
        let samples = detail.samples();
        let mut texture = |format, sample_count, uses: TextureUsages| {
            let copies =
                if samples == 1 { TextureUsages::COPY_SRC | TextureUsages::COPY_DST } else { TextureUsages::empty() };
            let descriptor = TextureDescriptor {
                label: Some(label),
                size: size.to_extents(),
                mip_level_count: 1,
                sample_count,
                dimension: TextureDimension::D2,
                format,
                usage: TextureUsages::RENDER_ATTACHMENT | copies | uses,
                view_formats: &[],
            };
            textures.get(device, descriptor)
        };
        Self {
            colour: texture(detail.format(), 1, TextureUsages::TEXTURE_BINDING),
            depth: texture(DEPTH, samples, TextureUsages::empty()),
            samples: (samples > 1).then(|| texture(detail.format(), samples, TextureUsages::empty())),
        }
    }

    fn id(&self) -> TextureId {
        self.colour.texture.id()
    }

    fn colour_attachment(&self, is_blank: bool) -> RenderPassColorAttachment<'_> {
        let load = if is_blank { LoadOp::Clear(LinearRgba::from_vec3(DARKNESS).into()) } else { LoadOp::Load };
        RenderPassColorAttachment {
            view: &self.samples.as_ref().unwrap_or(&self.colour).default_view,
            depth_slice: None,
            resolve_target: self.samples.as_ref().map(|_| &*self.colour.default_view),
            ops: Operations { load, store: StoreOp::Store },
        }
    }

    fn depth_attachment(&self, is_blank: bool) -> RenderPassDepthStencilAttachment<'_> {
        let load = if is_blank { LoadOp::Clear(0.0) } else { LoadOp::Load };
        let depth_ops = Some(Operations { load, store: StoreOp::Store });
        RenderPassDepthStencilAttachment { view: &self.depth.default_view, depth_ops, stencil_ops: None }
    }
}
