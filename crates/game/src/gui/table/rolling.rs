//! Handing a struck ball to the physics plugin, and taking the table back when all is still.

use bevy::prelude::*;
use ghostball_physics::{Event, EventKind, Physics, PhysicsSystems};

use super::{
    Pace, Phase, Stage,
    entities::{BallName, Laying},
};
use crate::{
    gui::{
        Step,
        intent::Intent,
        sound::{Knock, Voice},
        view::ShotClock,
    },
    play::SHOT_CLOCK,
};

pub fn plugin(app: &mut App) {
    app.configure_sets(PreUpdate, PhysicsSystems::Run.run_if(|stage: Res<Stage>| stage.phase == Phase::Rolling));
    app.add_systems(Update, (knock, finish).in_set(Step::Adjust));
    app.add_systems(Update, strike.in_set(Step::Show).after(Laying));
}

fn strike(
    mut commands: Commands,
    (mut stage, mut physics): (ResMut<Stage>, ResMut<Physics>),
    (time, pace): (Res<Time>, Res<Pace>),
    balls: Query<(Entity, &BallName)>,
    mut knocks: MessageWriter<Knock>,
) {
    physics.speed = pace.rate();
    let Phase::Stroke { elapsed, seconds } = stage.phase else { return };
    if pace.rate() == 0.0 {
        return;
    }
    // The first frame after a sleep is long, and would swallow the stroke.
    let elapsed = elapsed + time.delta_secs_f64().min(0.1) * pace.rate().max(1.0);
    if elapsed < seconds {
        stage.phase = Phase::Stroke { elapsed, seconds };
        return;
    }
    stage.phase = Phase::Rolling;
    (physics.constants, physics.until) = (stage.scene.constants(), SHOT_CLOCK);
    let Ok(started) = stage.scene.start() else { return };
    // The cue may drive more balls than the one that it strikes.
    for (entity, name) in &balls {
        if let Some(index) = stage.scene.ids.iter().position(|id| *id == name.0) {
            commands.entity(entity).insert(started.ball(index, 0.0).bundle());
        }
    }
    if let Some(struck) = stage.scene.cue_ball().map(|cue| started.ball(cue, 0.0)) {
        knocks.write(Knock { voice: Voice::Tip, speed: struck.velocity.length(), position: struck.position });
    }
}

fn finish(
    mut stage: ResMut<Stage>,
    physics: Res<Physics>,
    pace: Res<Pace>,
    mut clock: ResMut<ShotClock>,
    mut intents: MessageReader<Intent>,
) {
    let skip = Intent::Skip.is_among(&mut intents);
    match stage.phase {
        Phase::Stroke { .. } if skip => stage.phase = Phase::Rest,
        Phase::Stroke { .. } => clock.0 = 0.0,
        Phase::Rolling => {
            clock.0 = physics.clock();
            if skip || !physics.is_moving() || physics.clock() >= SHOT_CLOCK {
                stage.phase = Phase::Rest;
            } else if pace.rate() > 0.0 {
                stage.set_changed();
            }
        }
        _ => {}
    }
}

/// The sound of an event, if it makes one.
pub fn knock_of<Id: Copy>(event: &Event<Id>) -> Option<Knock> {
    let voice = match event.kind {
        EventKind::Ball(_) | EventKind::Post(_) => Voice::Ball,
        EventKind::Wall(_) => Voice::Cushion,
        EventKind::Pocket(_) => Voice::Pocket,
        EventKind::Landing | EventKind::OffTable => Voice::Slate,
        _ => return None,
    };
    Some(Knock { voice, speed: event.speed, position: event.position })
}

fn knock(mut events: MessageReader<Event<Entity>>, mut knocks: MessageWriter<Knock>) {
    knocks.write_batch(events.read().filter_map(knock_of));
}
