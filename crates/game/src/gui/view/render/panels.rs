//! The panels' image, of which only the tiles that have changed are drawn again.
//!
//! egui draws those on the camera's cleared texture, with whatever spills out of them, and just
//! the tiles are copied from there.

use std::hash::BuildHasher;

use bevy::{
    image::ToExtents,
    platform::hash::FixedHasher,
    prelude::*,
    render::{
        render_asset::RenderAssets,
        render_resource::*,
        renderer::{RenderContext, RenderDevice, ViewQuery},
        texture::{CachedTexture, GpuImage, TextureCache},
        view::ViewTarget,
    },
};
use bevy_egui::{
    EguiPixelsPerPoint, EguiRenderOutput,
    egui::{self, epaint::Primitive},
};

use super::{
    Compiling,
    tiles::{Contents, Tiles},
};

#[derive(Resource, Default)]
pub struct Panels {
    pub image: Option<CachedTexture>,
    /// Outside these, the image means nothing.
    pub covered: Tiles,
    shown: Contents,
    wanted: Contents,
    stale: Tiles,
}

/// Leaves egui only the triangles that reach a stale tile.
pub fn find_stale(
    (egui, target): (Single<(&mut EguiRenderOutput, &EguiPixelsPerPoint)>, Single<&ViewTarget>),
    (mut panels, mut textures, device): (ResMut<Panels>, ResMut<TextureCache>, Res<RenderDevice>),
    (fonts, compiling): (Res<RenderAssets<GpuImage>>, Res<Compiling>),
) {
    let image = textures.get(&device, describe_image(target.main_texture()));
    let last = panels.image.replace(image.clone());
    if last.is_none_or(|last| last.texture.id() != image.texture.id()) || fonts.is_changed() || compiling.is_busy() {
        panels.shown = default();
    }

    let (mut output, scale) = egui.into_inner();
    let mut meshes: Vec<_> = (output.paint_jobs.iter_mut())
        .filter_map(
            |job| if let Primitive::Mesh(mesh) = &mut job.primitive { Some((job.clip_rect, mesh)) } else { None },
        )
        .collect();
    let pixels = |clip: egui::Rect, corners: [egui::epaint::Vertex; 3]| {
        egui::Rect::from_points(&corners.map(|corner| corner.pos)).intersect(clip) * scale.pixels_per_point
    };
    panels.wanted = Contents::of(meshes.iter().flat_map(|(clip, mesh)| {
        mesh.triangles().map(|triangle| {
            let corners = corners(mesh, triangle);
            let area = pixels(*clip, corners);
            (area, fingerprint(area, corners, mesh.texture_id))
        })
    }));
    panels.covered = panels.wanted.new_since(&default());
    panels.stale = panels.wanted.new_since(&panels.shown);
    for (clip, mesh) in &mut meshes {
        let is_stale = |&triangle: &[u32; 3]| panels.stale.meet(pixels(*clip, corners(mesh, triangle)));
        mesh.indices = mesh.triangles().filter(is_stale).flatten().collect();
    }
    output.paint_jobs.retain(|job| matches!(&job.primitive, Primitive::Mesh(mesh) if !mesh.indices.is_empty()));
}

fn describe_image(like: &Texture) -> TextureDescriptor<'static> {
    TextureDescriptor {
        label: Some("panels"),
        size: like.size(),
        mip_level_count: 1,
        sample_count: 1,
        dimension: TextureDimension::D2,
        format: like.format(),
        usage: TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_DST,
        view_formats: &[],
    }
}

fn corners(mesh: &egui::Mesh, triangle: [u32; 3]) -> [egui::epaint::Vertex; 3] {
    triangle.map(|index| mesh.vertices[index as usize])
}

fn fingerprint(area: egui::Rect, corners: [egui::epaint::Vertex; 3], texture: egui::TextureId) -> u64 {
    let bits = |points: [egui::Pos2; 2]| points.map(|point| [point.x, point.y].map(f32::to_bits));
    let corners = corners.map(|corner| (bits([corner.pos, corner.uv]), corner.color));
    FixedHasher.hash_one((bits([area.min, area.max]), corners, texture))
}

pub fn are_stale(panels: Res<Panels>) -> bool {
    panels.stale != default()
}

pub fn keep(mut panels: ResMut<Panels>, target: ViewQuery<&ViewTarget>, mut context: RenderContext) {
    let Some(image) = &panels.image else { return };
    let drawn = target.into_inner().main_texture();
    for area in panels.stale.areas(uvec2(drawn.width(), drawn.height()), true) {
        let origin = Origin3d { x: area.min.x, y: area.min.y, z: 0 };
        let [from, to] =
            [drawn, &image.texture].map(|texture| TexelCopyTextureInfo { origin, ..texture.as_image_copy() });
        context.command_encoder().copy_texture_to_texture(from, to, area.size().to_extents());
    }
    panels.shown = panels.wanted.clone();
}
