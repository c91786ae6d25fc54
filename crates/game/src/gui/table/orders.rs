//! What the game, the practice table and the coach tell the table to do.

use std::sync::Arc;

use bevy::prelude::*;
use ghostball_rules::{Scene, Shot, State, Trajectory};

use super::{Activity, Pace, Tabletop};
use crate::gui::{aim::Aim, redraw::Redraw};

#[derive(Message, Clone)]
pub enum Order {
    /// Puts the balls at rest, cutting short whatever they were doing. With an aim, a human shoots.
    Lay {
        scene: Scene,
        aim: Option<Aim>,
        position: Option<Box<State>>,
    },
    /// Sets a shot up for the human.
    Suggest(Shot),
    /// Holds the cue at the shot that somebody far away is aiming.
    Point(Scene),
    /// Lines the cue up for the scene's shot over so many seconds, but does not strike.
    Address(Scene, f64),
    /// Plays the scene's shot, of which this is the trajectory, after so many seconds of cueing.
    Play(Scene, Arc<Trajectory>, f64),
    /// Shows a trajectory, after so many seconds more of cueing than usual.
    Replay(Scene, Arc<Trajectory>, f64),
    Pause(bool),
}

pub fn carry_out(
    mut orders: MessageReader<Order>,
    (mut table, mut aim, mut pace): (ResMut<Tabletop>, ResMut<Aim>, ResMut<Pace>),
    mut redraw: MessageWriter<Redraw>,
) {
    for order in orders.read().cloned() {
        redraw.write(Redraw);
        match order {
            Order::Lay { scene, aim: offered, position } => {
                table.show(scene, Activity::Rest);
                (table.human_to_shoot, table.is_skipping) = (offered.is_some(), false);
                (table.position, *aim) = (position.map(|state| *state), offered.unwrap_or_default());
            }
            Order::Suggest(shot) if table.is_aiming() => {
                *aim = Aim::of_shot(&shot);
                table.scene.cue_ball().zip(shot.place).into_iter().for_each(|(cue, spot)| table.move_ball(cue, spot));
            }
            Order::Suggest(_) => {}
            Order::Point(scene) => {
                table.show(scene, Activity::Rest);
                table.is_pointing = true;
            }
            Order::Address(scene, seconds) => {
                table.show(scene, Activity::Cueing { elapsed: 0.0, seconds, is_played: false })
            }
            Order::Play(scene, trajectory, seconds) => {
                (table.last_shot, table.last_trajectory) = (Some(scene.clone()), Some(trajectory));
                table.show(scene, Activity::Cueing { elapsed: 0.0, seconds, is_played: true });
            }
            Order::Replay(scene, trajectory, wait) => {
                if table.replay.is_none() {
                    pace.doublings = 0;
                }
                (table.last_shot, table.last_trajectory) = (Some(scene.clone()), Some(Arc::clone(&trajectory)));
                table.show_trajectory(scene, trajectory, wait);
            }
            Order::Pause(paused) => pace.paused = paused,
        }
    }
}
