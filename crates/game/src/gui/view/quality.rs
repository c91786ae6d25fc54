//! How much work to put into each frame.

use bevy::{light::cluster::GlobalClusterSettings, prelude::*, render::renderer::RenderAdapterInfo};
use wgpu_types::DeviceType;

use crate::gui::settings::{Quality, Settings};

pub fn plugin(app: &mut App) {
    app.add_systems(Startup, stop_clustering);
}

/// There are no Bevy lights to sort, and a software renderer pays dearly for finding that out.
fn stop_clustering(settings: Option<ResMut<GlobalClusterSettings>>) {
    if let Some(mut settings) = settings {
        settings.gpu_clustering = None;
    }
}

pub fn apply(
    settings: Res<Settings>,
    adapter: Option<Res<RenderAdapterInfo>>,
    mut msaa: Single<&mut Msaa, With<Camera3d>>,
) {
    let high = match settings.graphics {
        Quality::Auto => adapter.is_some_and(|adapter| adapter.device_type != DeviceType::Cpu),
        Quality::Low => false,
        Quality::High => true,
    };
    msaa.set_if_neq(if high { Msaa::Sample4 } else { Msaa::Off });
}
