//! Showing a film. The balls follow its stored paths, and the engine stays out of it.

use bevy::prelude::*;
use ghostball_physics::{Exit, OutOfPlay, Position, Spin, Velocity};

use super::{
    Pace, Phase, Stage,
    entities::{BallName, Laying},
    rolling::knock_of,
};
use crate::{
    gui::{
        Step,
        intent::Intent,
        sound::{Knock, Voice},
        view::ShotClock,
    },
    play::{Film, Scene},
};

/// Seconds of cueing before the hit, and of stillness after the last ball stops.
pub const LEAD_IN: f64 = 0.8;
const LEAD_OUT: f64 = 0.6;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (run.in_set(Step::Adjust), place_balls.in_set(Step::Show).after(Laying)));
}

pub struct Replay {
    pub film: Film,
    /// Seconds from the hit.
    pub time: f64,
    /// What the stage goes back to.
    resume: (Scene, bool),
}

impl Replay {
    pub fn span(&self) -> std::ops::RangeInclusive<f64> {
        -LEAD_IN..=self.film.duration + LEAD_OUT
    }

    pub fn has_ended(&self) -> bool {
        self.time >= *self.span().end()
    }
}

impl Stage {
    /// Shows `film`, which is of `scene`, from its start.
    pub fn show_film(&mut self, scene: Scene, film: Film) {
        let resume =
            self.replay.take().map_or_else(|| (self.scene.clone(), self.human_to_shoot), |replay| replay.resume);
        self.replay = Some(Replay { film, time: -LEAD_IN, resume });
        (self.scene, self.phase, self.needs_laying) = (scene, Phase::Replay, true);
    }

    /// Goes back to what was on the table. Says whether a film was showing.
    pub fn close_film(&mut self) -> bool {
        self.replay
            .take()
            .map(|Replay { resume: (scene, human_to_shoot), .. }| self.lay(scene, human_to_shoot))
            .is_some()
    }
}

fn run(
    mut stage: ResMut<Stage>,
    (pace, time): (Res<Pace>, Res<Time>),
    mut intents: MessageReader<Intent>,
    mut knocks: MessageWriter<Knock>,
) {
    let skip = Intent::Skip.is_among(&mut intents);
    if stage.replay.as_ref().is_none_or(|replay| replay.has_ended() || (pace.rate() == 0.0 && !skip)) {
        return;
    }
    let Stage { replay: Some(replay), scene, .. } = &mut *stage else { return };
    let (from, end) = (replay.time, *replay.span().end());
    replay.time = if skip { end } else { (from + time.delta_secs_f64().min(0.1) * pace.rate()).min(end) };

    let passed = from..if skip { from } else { replay.time };
    knocks.write_batch(replay.film.events.iter().filter(|event| passed.contains(&event.time)).filter_map(knock_of));
    let struck = scene.cue_ball().filter(|_| passed.contains(&0.0)).map(|cue| replay.film.paths[cue].motions[0]);
    knocks.write_batch(struck.map(|motion| Knock {
        voice: Voice::Tip,
        speed: motion.velocity.length(),
        position: motion.position,
    }));
}

fn place_balls(
    mut commands: Commands,
    stage: Res<Stage>,
    balls: Query<(Entity, &BallName, Has<OutOfPlay>)>,
    mut clock: ResMut<ShotClock>,
) {
    let Some(Replay { film, time, .. }) = stage.replay.as_ref().filter(|_| stage.is_changed()) else { return };
    clock.0 = time.clamp(0.0, film.duration);
    for (entity, name, is_down) in &balls {
        let Some(index) = film.paths.iter().position(|path| path.id == name.0) else { continue };
        let motion = film.paths[index].at(clock.0);
        let mut ball = commands.entity(entity);
        ball.insert((
            Position(motion.position_at(clock.0)),
            Velocity(motion.velocity_at(clock.0)),
            Spin(motion.spin_at(clock.0)),
        ));
        match film.exit(index).filter(|&(at, _)| at <= *time) {
            Some((_, Exit::Pocket(_))) if !is_down => ball.insert(OutOfPlay(Exit::Pocket(Entity::PLACEHOLDER))),
            Some(_) if !is_down => ball.insert(OutOfPlay(Exit::OffTable)),
            Some(_) => &mut ball,
            None => ball.remove::<OutOfPlay>(),
        };
    }
}
