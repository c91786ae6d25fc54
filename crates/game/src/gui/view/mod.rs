//! How the table looks. It only watches: the game sets the resources and components below in
//! `Update`, and the systems here bring the picture up to date in `PostUpdate`.
//!
//! Everything is drawn by a few small shaders that work out light, shadow and smooth edges in
//! closed form, which is fast enough for a software renderer.

mod ball;
mod camera;
mod cue;
mod digits;
mod fall;
mod lens;
mod look;
mod material;
mod quality;
mod redraw;
mod table;

use bevy::{
    camera::{CameraUpdateSystems, visibility::VisibilitySystems},
    prelude::*,
};
use bevy_egui::EguiPostUpdateSet;

pub use ball::ShotClock;
pub use camera::{Vantage, Viewpoint};
pub use cue::{CuePose, Pose};
pub use lens::Lens;
pub use look::{Faded, Look};
pub use quality::Quality;
pub use redraw::Animating;
pub use table::{Cloth, ShownTable};

/// The steps of a frame, in order. They end before egui's pass, so that what it paints through
/// the [`Lens`] lines up with the picture.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum ViewSystems {
    Begin,
    Build,
    Move,
    End,
}

pub fn plugin(app: &mut App) {
    use ViewSystems::*;
    let steps = (Begin, Build, Move, End)
        .chain()
        .before(CameraUpdateSystems)
        .before(TransformSystems::Propagate)
        .before(VisibilitySystems::VisibilityPropagate)
        .before(bevy::asset::AssetEventSystems)
        .before(EguiPostUpdateSet::EndPass);
    app.configure_sets(PostUpdate, steps).add_plugins((
        material::plugin,
        table::plugin,
        ball::plugin,
        fall::plugin,
        cue::plugin,
        camera::plugin,
        quality::plugin,
        redraw::plugin,
    ));
}

/// The seconds by which to advance an animation. The first frame after a rest may come minutes
/// after the last, and must not finish it at once.
fn frame_seconds(time: &Time<Real>) -> f32 {
    time.delta_secs().min(0.08)
}
