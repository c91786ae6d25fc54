//! Draws a [`Picture`], then the panels, and puts the two together in the window.
//!
//! Each has an image that is kept from frame to frame. The table's can be drawn small, while the
//! panels' text stays sharp.

mod buffers;
mod canvas;
mod compose;
mod digits;
mod panels;
mod pipelines;
mod tiles;

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::{
    asset::embedded_asset,
    ecs::schedule::ScheduleLabel,
    prelude::*,
    render::{
        Extract, Render, RenderApp, RenderStartup, RenderSystems,
        camera::CameraRenderGraph,
        render_resource::{PipelineCache, PipelineDescriptor},
    },
    shader::load_shader_library,
};

use super::{Marks, picture::Picture};
use crate::gui::redraw::Redraw;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct DrawFrame;

pub fn plugin(app: &mut App) {
    load_shader_library!(app, "shaders/room.wgsl");
    load_shader_library!(app, "shaders/surface.wgsl");
    load_shader_library!(app, "shaders/sphere.wgsl");
    embedded_asset!(app, "shaders/table.wgsl");
    embedded_asset!(app, "shaders/trim.wgsl");
    embedded_asset!(app, "shaders/ball.wgsl");
    embedded_asset!(app, "shaders/ball_shadow.wgsl");
    embedded_asset!(app, "shaders/cue.wgsl");
    embedded_asset!(app, "shaders/marks.wgsl");
    embedded_asset!(app, "shaders/ghost.wgsl");
    embedded_asset!(app, "shaders/compose.wgsl");
    let compiling = Compiling::default();
    app.insert_resource(compiling.clone()).add_systems(Startup, spawn_camera);

    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    renderer.insert_resource(compiling).init_resource::<Picture>();
    renderer.init_resource::<canvas::Canvas>().init_resource::<panels::Panels>();
    renderer.add_systems(RenderStartup, (buffers::create, pipelines::load, compose::load));
    renderer.add_systems(ExtractSchedule, extract);
    renderer
        .add_systems(Render, (panels::find_stale.in_set(RenderSystems::Queue), report.in_set(RenderSystems::Cleanup)));
    let draw_panels = bevy_egui::render::egui_pass.run_if(panels::are_stale);
    let frame = (pipelines::queue, canvas::draw, draw_panels, panels::keep, compose::show);
    renderer.add_systems(DrawFrame, frame.chain_ignore_deferred());
}

/// Bevy's camera sees only the panels. The table is seen through the [`Lens`](super::Lens).
fn spawn_camera(mut commands: Commands) {
    let camera = Camera { clear_color: Color::NONE.into(), ..default() };
    commands.spawn((camera, CameraRenderGraph::new(DrawFrame), Projection::default(), Msaa::Off));
}

fn extract(mut copy: ResMut<Picture>, latest: Extract<Res<Picture>>, marks: Extract<Res<Marks>>) {
    *copy = Picture { marks: marks.clone(), ..latest.clone() };
}

/// Whether the renderer has pipelines on the way. It draws nothing with them until they are ready.
#[derive(Resource, Clone, Default)]
pub struct Compiling(Arc<AtomicBool>);

impl Compiling {
    pub fn is_busy(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// Under WebGL, Bevy queues a compute pipeline that never gets its shader.
fn report(pipelines: Res<PipelineCache>, compiling: Res<Compiling>) {
    let mut waiting = pipelines.waiting_pipelines().filter_map(|id| pipelines.pipelines().nth(id));
    let is_busy = waiting.any(|one| matches!(one.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_)));
    compiling.0.store(is_busy, Ordering::Relaxed);
}

pub fn wait(compiling: Res<Compiling>, mut redraw: MessageWriter<Redraw>) {
    redraw.write_batch(compiling.is_busy().then_some(Redraw));
}
