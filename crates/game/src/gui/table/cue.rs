//! Where the cue is: at the aim, drawing back, or going through the ball.

use bevy::prelude::*;
use ghostball_physics::Stroke;

use super::{Activity, Preview, Tabletop};
use crate::gui::{
    aim::{Aim, Grip},
    settings::Settings,
    view::{CuePose, Pose, ShotClock},
};

/// Metres between the tip and the ball at address, and how much further full power draws it.
const ADDRESS: f64 = 0.025;
const FULL_DRAW: f64 = 0.3;
/// Seconds of the forward swing, and for which the cue stays in sight after it.
const SWING: f64 = 0.1;
const FOLLOW_THROUGH: f64 = 0.35;

pub fn pose(
    mut pose: ResMut<CuePose>,
    table: Res<Tabletop>,
    (aim, preview): (Res<Aim>, Res<Preview>),
    clock: Res<ShotClock>,
    settings: Res<Settings>,
) {
    let drawn = |stroke: Stroke| ADDRESS + FULL_DRAW * Aim::of(stroke).power();
    let activity = match &table.replay {
        Some(replay) if replay.time < 0.0 => {
            Activity::Cueing { elapsed: replay.time + replay.lead_in, seconds: replay.lead_in, is_played: true }
        }
        Some(_) => Activity::Rolling,
        None => table.activity,
    };
    let held = match (activity, table.scene.shot, aim.grip) {
        (Activity::Rest, Some(stroke), _) if table.is_pointing => {
            Some((stroke, ADDRESS + 0.1 * Aim::of(stroke).power()))
        }
        (Activity::Rest, ..) if aim.is_release => None,
        (Activity::Rest, _, Some(Grip::Ball(..))) => None,
        (Activity::Rest, _, Some(Grip::Cue(_))) => Some((preview.shot.stroke, drawn(aim.stroke))),
        (Activity::Rest, _, Some(Grip::Swing(draw))) => {
            Some((preview.shot.stroke, ADDRESS + FULL_DRAW * draw.clamp(0.0, 1.0)))
        }
        (Activity::Rest, ..) => table.human_to_shoot.then(|| (preview.shot.stroke, ADDRESS + 0.05 * aim.power())),
        (Activity::Cueing { elapsed, seconds, .. }, Some(mut stroke), _) => {
            let left = seconds - elapsed;
            let (lined_up, back) = (ease(elapsed / (0.35 * seconds)), ease((0.75 - left) / 0.55));
            if seconds > 1.0 && table.replay.is_none() && !settings.reduced_motion {
                stroke.angle += 14.0 * (1.0 - lined_up);
            }
            Some((stroke, (ADDRESS + (drawn(stroke) - ADDRESS) * back) * (left / SWING).min(1.0)))
        }
        (Activity::Rolling, Some(stroke), _) if clock.0 < FOLLOW_THROUGH => {
            Some((stroke, -(0.5 * stroke.speed * clock.0).min(0.04)))
        }
        _ => None,
    };
    pose.0 = table.cue_ball().zip(held).map(|(ball, (stroke, pull))| Pose {
        ball: ball.position,
        radius: ball.radius,
        stroke,
        pull,
    });
}

fn ease(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
