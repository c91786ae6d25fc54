//! Choosing where to look from.

mod director;
mod following;
mod overhead;

use bevy::prelude::*;
use ghostball_physics::Stroke;
use glam::DVec2;
use overhead::CloseUp;

use super::{
    GameUpdate, Step,
    aim::{Aim, Grip},
    game::Game,
    intent::{Going, Intent, Looking, Playing},
    pointer::Pointer,
    settings::Settings,
    states::Screen,
    table::{Activity, Pace, Tabletop},
    view::{CuePose, ShotClock, ShownTable, Uncovered, Vantage, Viewpoint},
};
use crate::ai::angle_of;

/// The least degrees by which the eye stays above a raised cue, which would otherwise hide the shot.
const OVER_THE_CUE: f64 = 12.0;
/// The least pitch in degrees, and metres, from which a rolling ball is followed.
const FOLLOWING: (f64, f64) = (24.0, 1.15);
/// The pitch of a player who stands up.
const STANDING: f64 = 48.0;
/// Pixels that the overhead view moves for a degree that the cue view would turn.
const PAN: f32 = 8.0;

pub fn plugin(app: &mut App) {
    let systems = (steer, director::replay.run_if(resource_exists::<Game>), point_camera).chain();
    app.init_resource::<Camera>().add_systems(GameUpdate, systems.in_set(Step::Camera));
}

#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Overhead,
    Cue,
    /// Only for watching.
    Director,
}

#[derive(Resource)]
pub struct Camera {
    pub view: View,
    /// Degrees away from the line of the cue, and above it.
    around: f64,
    pitch: f64,
    /// Metres from the cue ball.
    distance: f64,
    is_standing: bool,
    close_up: CloseUp,
    /// Whether the director is showing a great shot again.
    is_replaying: bool,
}

impl Default for Camera {
    fn default() -> Self {
        Self {
            view: View::Overhead,
            around: 0.0,
            pitch: 16.0,
            distance: 0.78,
            is_standing: false,
            close_up: default(),
            is_replaying: false,
        }
    }
}

impl Camera {
    pub fn is_down_the_cue(&self) -> bool {
        self.view == View::Cue
    }

    /// Turns a step right and up on the screen into one on the table.
    pub fn to_table(&self, step: DVec2, aim: &Stroke) -> DVec2 {
        let up = if self.is_down_the_cue() { Stroke::new(aim.angle + self.around, 0.0).direction() } else { DVec2::Y };
        up * step.y - up.perp() * step.x
    }
}

fn steer(
    mut intents: MessageReader<Intent>,
    mut camera: ResMut<Camera>,
    game: Option<Res<Game>>,
    (shown, uncovered): (Res<ShownTable>, Res<Uncovered>),
) {
    let (shown, room) = (&*shown, uncovered.0.size());
    let is_watching = game.is_some_and(|game| !game.record().has_human());
    if camera.view == View::Director && !is_watching {
        camera.view = View::Overhead;
    }
    for intent in intents.read() {
        let is_overhead = camera.view == View::Overhead;
        match *intent {
            Intent::Looking(Looking::Pan(pixels)) if is_overhead => camera.close_up.steer(1.0, pixels, shown, room),
            Intent::Looking(Looking::Orbit(turn)) if is_overhead => {
                camera.close_up.steer(1.0, PAN * turn.as_vec2() * vec2(-1.0, 1.0), shown, room)
            }
            Intent::Looking(Looking::Zoom(factor)) if is_overhead => {
                camera.close_up.steer(1.0 / factor as f32, Vec2::ZERO, shown, room)
            }
            Intent::Looking(Looking::Stand(is_standing)) => camera.is_standing = is_standing,
            Intent::Looking(Looking::ToggleView) => {
                (camera.around, camera.close_up) = default();
                camera.view = match camera.view {
                    View::Overhead => View::Cue,
                    View::Cue if is_watching => View::Director,
                    _ => View::Overhead,
                };
            }
            Intent::Looking(Looking::Orbit(turn)) => {
                (camera.around, camera.pitch) = (camera.around + turn.x, (camera.pitch + turn.y).clamp(5.0, 80.0))
            }
            Intent::Looking(Looking::Zoom(factor)) => camera.distance = (camera.distance * factor).clamp(0.35, 4.0),
            Intent::Playing(Playing::Shoot) | Intent::Going(Going::Open(_)) => {
                (camera.around, camera.close_up) = default()
            }
            _ => {}
        }
    }
}

fn point_camera(
    mut viewpoint: ResMut<Viewpoint>,
    camera: Res<Camera>,
    (table, pace): (Res<Tabletop>, Res<Pace>),
    (aim, cue, clock): (Res<Aim>, Res<CuePose>, Res<ShotClock>),
    (screen, settings, pointer): (Res<State<Screen>>, Res<Settings>, Pointer),
    game: Option<Res<Game>>,
) {
    // The director cuts, and a pinched table stays under the fingers.
    let is_pinched = matches!(viewpoint.vantage, Vantage::Above { .. }) && pointer.is_down();
    viewpoint.reduced_motion =
        settings.reduced_motion || is_pinched || (camera.view == View::Director && *screen == Screen::Table);
    let size = table.scene.table.bed.map_or(DVec2::new(2.54, 1.27), |bed| bed.size);
    let angle = if table.activity == Activity::Rest {
        table.human_to_shoot.then_some(aim.stroke.angle)
    } else {
        table.scene.shot.map(|shot| shot.angle)
    };
    viewpoint.vantage = match (table.cue_ball(), angle) {
        _ if *screen != Screen::Table => {
            Vantage::Orbit { target: size * DVec2::new(0.56, 0.5), angle: 148.0, pitch: 16.0, distance: 1.4 * size.x }
        }
        _ if camera.view == View::Overhead => camera.close_up.vantage(),
        _ if camera.view == View::Director => {
            director::vantage(&camera, &table, clock.0, pace.doublings <= 0 && !settings.reduced_motion)
        }
        // Following a ball that is being carried would slide the table under the pointer.
        _ if matches!(aim.grip, Some(Grip::Ball(..))) => return,
        (Some(_), Some(angle)) if let Some(trajectory) = table.trajectory().filter(|_| !viewpoint.reduced_motion) => {
            let meant = game.and_then(|game| game.shot_in_play()?.1).map(|(ball, _)| ball.name());
            let spot = table.scene.cue_ball().and_then(|cue| following::spot(trajectory, cue, meant, clock.0));
            let (angle, pitch) = (angle + camera.around, camera.pitch.max(FOLLOWING.0));
            // Without pockets it is the cue ball's way round the table that matters.
            match spot.filter(|_| !table.scene.table.pockets.is_empty()) {
                Some(target) => Vantage::Orbit { target, angle, pitch, distance: camera.distance.max(FOLLOWING.1) },
                None => Vantage::Orbit { target: size / 2.0, angle, pitch: pitch.max(36.0), distance: 1.3 * size.x },
            }
        }
        (Some(ball), Some(angle)) => {
            let over_cue = cue.0.map_or(0.0, |pose| 1.15 * pose.stroke.elevation + camera.pitch.min(OVER_THE_CUE));
            let (angle, pitch) = (
                angle + camera.around,
                camera.pitch.max(over_cue).max(if camera.is_standing { STANDING } else { 0.0 }).min(89.0),
            );
            let target = ball.position.truncate();
            if pitch > camera.pitch {
                stand_up(target, angle, pitch, camera.distance)
            } else {
                Vantage::Orbit { target, angle, pitch, distance: camera.distance }
            }
        }
        _ if !matches!(viewpoint.vantage, Vantage::Orbit { .. }) => {
            Vantage::Orbit { target: size / 2.0, angle: 0.0, pitch: 35.0, distance: size.x }
        }
        _ => return,
    };
}

/// From `pitch` degrees above the `ball`, the eye goes back and looks up, until the picture holds
/// both the ball and a usual shot's length of cloth.
fn stand_up(ball: DVec2, angle: f64, pitch: f64, nearest: f64) -> Vantage {
    const SHOT: f64 = 1.5;
    // Degrees of the picture above its middle, and below it.
    const ABOVE: f64 = 11.0;
    const BELOW: f64 = 10.0;
    let slope = |degrees: f64| Stroke::new(degrees, 0.0).direction();
    let spread = |distance: f64| pitch - angle_of(slope(pitch) * distance + DVec2::X * SHOT);
    let mut distances = (0..60).map(|step| nearest + 0.03 * f64::from(step));
    let distance = distances.find(|&distance| spread(distance) < ABOVE + BELOW).unwrap_or(nearest + 1.8);
    let (eye, pitch) = (slope(pitch) * distance, pitch - (spread(distance) - ABOVE).clamp(0.0, BELOW));
    let distance = eye.y / slope(pitch).y;
    Vantage::Orbit { target: ball + slope(angle) * (distance * slope(pitch).x - eye.x), angle, pitch, distance }
}
