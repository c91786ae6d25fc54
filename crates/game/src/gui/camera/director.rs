//! Television's camera: steady from the end of the table, with a cut to the pocket for a long pot, and
//! a slow replay of a great one.

use bevy::prelude::*;
use ghostball_physics::{EventKind, Exit, WallKind};
use ghostball_rules::{Scene, Trajectory};
use glam::DVec2;

use super::{Camera, View};
use crate::{
    ai::angle_of,
    gui::{
        game::{Game, Ruled},
        intent::{Intent, Pacing, Playing},
        settings::Settings,
        table::{Pace, Tabletop},
        view::Vantage,
    },
};

/// Shares of the table's length: a ball's way that is worth a cut, and both balls' way that makes a pot great.
const LONG: f64 = 0.4;
const GREAT: f64 = 1.0;
/// Seconds for which the pocket is seen before the ball drops, and after.
const APPROACH: f64 = 0.8;
const LINGER: f64 = 0.6;
/// When more balls than this move, no one of them matters.
const CROWD: usize = 5;

/// The first object ball to drop.
struct Pot {
    /// Seconds from the stroke.
    hit_at: f64,
    drops_at: f64,
    mouth: DVec2,
    /// From there back along its last run, and a little toward the middle, so that the picture has little floor.
    back: DVec2,
    is_long: bool,
    is_great: bool,
}

impl Pot {
    fn of(scene: &Scene, trajectory: &Trajectory) -> Option<Self> {
        let (cue, size, movers) = (scene.cue_ball()?, scene.table.bed?.size, trajectory.movers());
        let drop = |&ball: &usize| match trajectory.exit(ball)? {
            (time, Exit::Pocket(pocket)) if ball != cue && movers.len() <= CROWD => Some((time, ball, pocket)),
            _ => None,
        };
        let (drops_at, ball, pocket) = movers.iter().filter_map(drop).min_by(|a, b| a.0.total_cmp(&b.0))?;
        let spot = |ball: usize, time: f64| trajectory.paths[ball].at(time).position_at(time).truncate();
        let (hit_at, mouth) = (trajectory.first_hit(ball)?.0, scene.table.pockets[pocket].center);
        // A cushion that is brushed on the way in makes no bank.
        let is_bank = |&(time, met): &(f64, EventKind)| {
            matches!(met, EventKind::Wall(wall) if scene.table.walls[wall].kind == WallKind::Cushion)
                && spot(ball, time).distance(mouth) > LONG * size.x
        };
        let bank = trajectory.contacts_of(ball).filter(is_bank).last();
        let from = spot(ball, bank.map_or(hit_at, |(time, _)| time));
        let way = spot(cue, 0.0).distance(from) + from.distance(mouth);
        let is_direct = bank.is_none() && trajectory.contacts_of(cue).next()?.1 == EventKind::Ball(ball);
        Some(Self {
            hit_at,
            drops_at,
            mouth,
            back: ((from - mouth).normalize_or_zero() + 0.5 * (size / 2.0 - mouth).normalize()).normalize_or(DVec2::X),
            is_long: from.distance(mouth) > LONG * size.x,
            is_great: !is_direct || way > GREAT * size.x,
        })
    }

    /// From behind the pocket.
    fn vantage(&self, distance: f64) -> Vantage {
        let Self { mouth, back, .. } = *self;
        Vantage::Orbit { target: mouth + 0.24 * distance * back, angle: angle_of(back), pitch: 22.0, distance }
    }
}

/// For `time` seconds into the shot on the table. Without `cuts` it never leaves the end.
pub fn vantage(camera: &Camera, table: &Tabletop, time: f64, cuts: bool) -> Vantage {
    let trajectory = table.replay.as_ref().map(|replay| &*replay.trajectory).or(table.trajectory());
    match trajectory.and_then(|trajectory| Pot::of(&table.scene, trajectory)) {
        Some(pot) if camera.is_replaying => pot.vantage(1.5),
        Some(pot)
            if cuts
                && pot.is_long
                && ((pot.drops_at - APPROACH).max(pot.hit_at + 0.1)..pot.drops_at + LINGER).contains(&time) =>
        {
            pot.vantage(1.0)
        }
        _ => Vantage::End,
    }
}

/// Shows a great pot again, and then lets the game go on. A watcher who takes the controls keeps them.
pub fn replay(
    mut camera: ResMut<Camera>,
    (game, table, pace, settings): (Res<Game>, Res<Tabletop>, Res<Pace>, Res<Settings>),
    mut ruled: MessageReader<Ruled>,
    mut intents: MessageWriter<Intent>,
) {
    let has_ended = ruled.read().count() > 0;
    if let Some(replay) = table.replay.as_ref().filter(|_| camera.is_replaying) {
        let end = Pot::of(&table.scene, &replay.trajectory).map_or(0.0, |pot| pot.drops_at + LINGER);
        if pace.paused {
            camera.is_replaying = false;
        } else if replay.time < -Pacing::LEAD_IN {
            intents.write(Pacing::SlowMotion.into());
        } else if replay.time >= end || replay.has_ended() {
            intents.write(Pacing::CloseReplay.into());
        }
        return;
    }
    let last = game.record().history().last().filter(|(_, turn)| has_ended && turn.made_pot() && !turn.is_foul());
    let pot = last.and_then(|(before, turn)| Pot::of(&turn.scene(before)?, turn.trajectory.as_ref()?));
    let has_time = camera.view == View::Director && pace.rate() == 1.0 && !settings.reduced_motion;
    camera.is_replaying = has_time && pot.is_some_and(|pot| pot.is_great);
    intents.write_batch(camera.is_replaying.then_some(Playing::Again.into()));
}
