//! How much work to put into each frame.

use bevy::{light::cluster::GlobalClusterSettings, prelude::*, render::renderer::RenderAdapterInfo};

use super::ViewSystems;
pub use crate::formats::settings::Quality;

pub fn plugin(app: &mut App) {
    app.init_resource::<Quality>()
        .add_systems(Startup, stop_clustering)
        .add_systems(PostUpdate, apply.in_set(ViewSystems::Build));
}

/// There are no Bevy lights to sort, and a software renderer pays dearly for finding that out.
fn stop_clustering(settings: Option<ResMut<GlobalClusterSettings>>) {
    if let Some(mut settings) = settings {
        settings.gpu_clustering = None;
    }
}

fn apply(quality: Res<Quality>, adapter: Option<Res<RenderAdapterInfo>>, mut msaa: Single<&mut Msaa, With<Camera3d>>) {
    if !quality.is_changed() {
        return;
    }
    let high = match *quality {
        // Bevy does not re-export the type of `device_type`, so its name is all there is.
        Quality::Auto => adapter.is_some_and(|adapter| format!("{:?}", adapter.device_type) != "Cpu"),
        Quality::Low => false,
        Quality::High => true,
    };
    msaa.set_if_neq(if high { Msaa::Sample4 } else { Msaa::Off });
}
