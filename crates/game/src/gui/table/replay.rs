//! Showing a trajectory. The balls follow its stored paths, and the engine stays out of it.

use std::sync::Arc;

use bevy::prelude::*;
use ghostball_physics::{Exit, OutOfPlay, Position, Spin, Velocity};
use ghostball_rules::{Scene, Trajectory};

use super::{Activity, Pace, Tabletop, entities::BallName, rolling::sound_of};
use crate::gui::{
    intent::{Pacing, Wishes},
    redraw::Redraw,
    sound::{Sound, Voice},
    view::ShotClock,
};

/// Seconds of cueing before the hit, and of stillness after the last ball stops.
const LEAD_IN: f64 = 0.8;
const LEAD_OUT: f64 = 0.6;

pub struct Replay {
    pub trajectory: Arc<Trajectory>,
    /// Seconds from the hit.
    pub time: f64,
    pub lead_in: f64,
    /// What the table goes back to.
    resume: Scene,
}

impl Replay {
    pub fn span(&self) -> std::ops::RangeInclusive<f64> {
        -self.lead_in..=self.trajectory.duration + LEAD_OUT
    }

    pub fn has_ended(&self) -> bool {
        self.time >= *self.span().end()
    }
}

impl Tabletop {
    /// Shows `trajectory`, which is of `scene`, from its start.
    pub(super) fn show_trajectory(&mut self, scene: Scene, trajectory: Arc<Trajectory>, wait: f64) {
        let resume = self.replay.take().map_or_else(|| self.scene.clone(), |replay| replay.resume);
        let lead_in = LEAD_IN + wait;
        self.replay = Some(Replay { trajectory, time: -lead_in, lead_in, resume });
        self.show(scene, Activity::Replay);
    }
}

pub fn control(mut intents: Wishes<Pacing>, mut table: ResMut<Tabletop>) {
    for intent in intents.read() {
        match intent {
            Pacing::ShowTrajectory(scene, trajectory) => table.show_trajectory(*scene.clone(), trajectory.clone(), 0.0),
            Pacing::Seek(time) => table.replay.iter_mut().for_each(|replay| replay.time = *time),
            Pacing::SlowMotion => table.replay.iter_mut().for_each(|replay| replay.time = -Pacing::LEAD_IN),
            Pacing::Skip if table.replay.is_some() => {
                table.replay.iter_mut().for_each(|replay| replay.time = *replay.span().end())
            }
            Pacing::CloseReplay if let Some(replay) = table.replay.take() => table.show(replay.resume, Activity::Rest),
            _ => {}
        }
    }
}

pub fn advance(
    mut table: ResMut<Tabletop>,
    (pace, time): (Res<Pace>, Res<Time>),
    (mut sounds, mut redraw): (MessageWriter<Sound>, MessageWriter<Redraw>),
) {
    if table.replay.as_ref().is_none_or(|replay| replay.has_ended() || pace.rate() == 0.0) {
        return;
    }
    redraw.write(Redraw);
    let Tabletop { replay: Some(replay), scene, .. } = &mut *table else { return };
    let (from, end) = (replay.time, *replay.span().end());
    replay.time = (from + time.delta_secs_f64().min(0.1) * pace.rate()).min(end);

    let passed = from..replay.time;
    sounds
        .write_batch(replay.trajectory.events.iter().filter(|event| passed.contains(&event.time)).filter_map(sound_of));
    let struck = scene
        .shot
        .and(scene.cue_ball())
        .filter(|_| passed.contains(&0.0))
        .map(|cue| replay.trajectory.paths[cue].motions[0]);
    sounds.write_batch(struck.map(|motion| Sound {
        voice: Voice::Tip,
        speed: motion.velocity.length(),
        position: motion.position,
    }));
}

pub fn place_balls(
    mut commands: Commands,
    table: Res<Tabletop>,
    balls: Query<(Entity, &BallName, Has<OutOfPlay>)>,
    mut clock: ResMut<ShotClock>,
) {
    let Some(Replay { trajectory, time, .. }) = table.replay.as_ref().filter(|_| table.is_changed()) else { return };
    clock.0 = time.clamp(0.0, trajectory.duration);
    for (entity, name, is_down) in &balls {
        let Some(index) = trajectory.paths.iter().position(|path| path.id == name.0) else { continue };
        let motion = trajectory.paths[index].at(clock.0);
        let mut ball = commands.entity(entity);
        ball.insert((
            Position(motion.position_at(clock.0)),
            Velocity(motion.velocity_at(clock.0)),
            Spin(motion.spin_at(clock.0)),
        ));
        match trajectory.exit(index).filter(|&(at, _)| at <= *time) {
            Some((_, Exit::Pocket(_))) if !is_down => ball.insert(OutOfPlay(Exit::Pocket(Entity::PLACEHOLDER))),
            Some(_) if !is_down => ball.insert(OutOfPlay(Exit::OffTable)),
            Some(_) => &mut ball,
            None => ball.remove::<OutOfPlay>(),
        };
    }
}
