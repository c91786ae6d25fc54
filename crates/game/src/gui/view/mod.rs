//! How the table looks. It only watches: other plugins set the resources and components below,
//! and the systems here bring the picture up to date.
//!
//! Everything is drawn by a few small shaders that work out light, shadow and smooth edges in
//! closed form, which is fast enough for a software renderer.

mod ball;
mod camera;
mod cue;
mod fall;
mod lens;
mod look;
mod marks;
mod picture;
mod quality;
mod render;
mod table;
mod triangles;

pub use ball::ShotClock;
use bevy::prelude::*;
pub use camera::{Uncovered, Vantage, Viewpoint};
pub use cue::{CuePose, Pose};
pub use lens::Lens;
pub use look::{BallLook, Faded};
pub use marks::{Ghost, Marks};
pub use table::{ShownTable, Style};

use super::{GameUpdate, Step};

pub fn plugin(app: &mut App) {
    app.init_resource::<ShotClock>().init_resource::<CuePose>().init_resource::<ShownTable>();
    app.init_resource::<Viewpoint>().init_resource::<Uncovered>().init_resource::<Lens>();
    app.init_resource::<picture::Furniture>().init_resource::<quality::Detail>().init_resource::<picture::Picture>();
    app.init_resource::<Marks>().add_plugins(render::plugin);
    let build = (table::rebuild.run_if(resource_changed::<ShownTable>), ball::dress);
    let animate = (camera::ease, ball::follow, ball::show_numbers, fall::animate());
    let show = (quality::choose, picture::update, render::wait);
    app.add_systems(GameUpdate, (build.chain(), animate.chain(), show.chain()).chain().in_set(Step::View));
}

/// The seconds by which to advance an animation. The first frame after a rest may come minutes
/// after the last, and must not finish it at once.
fn frame_seconds(time: &Time<Real>) -> f32 {
    time.delta_secs().min(0.08)
}
