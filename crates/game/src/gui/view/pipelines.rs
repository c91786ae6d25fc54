//! Keeps frames coming until the renderer can draw what it has been given.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use bevy::{
    prelude::*,
    render::{Render, RenderApp, RenderSystems, render_resource::PipelineCache},
};

use crate::gui::redraw::Redraw;

pub fn plugin(app: &mut App) {
    let compiling = Compiling::default();
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.insert_resource(compiling.clone()).add_systems(Render, report.in_set(RenderSystems::Cleanup));
    }
    app.insert_resource(compiling);
}

/// Whether the renderer has pipelines on the way. It draws nothing with them until they are ready.
#[derive(Resource, Clone, Default)]
pub struct Compiling(Arc<AtomicBool>);

fn report(pipelines: Res<PipelineCache>, compiling: Res<Compiling>) {
    compiling.0.store(pipelines.waiting_pipelines().next().is_some(), Ordering::Relaxed);
}

type NewToTheRenderer = Or<(Changed<Mesh3d>, Changed<Visibility>, Changed<Msaa>)>;

pub fn wait(news: Query<(), NewToTheRenderer>, compiling: Res<Compiling>, mut redraw: MessageWriter<Redraw>) {
    redraw.write_batch((!news.is_empty() || compiling.0.load(Ordering::Relaxed)).then_some(Redraw));
}
