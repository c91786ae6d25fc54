//! Replaying a game's shots.

use std::sync::Arc;

use bevy::prelude::*;
use ghostball_rules::{SHOT_CLOCK, Scene, Trajectory};

use super::{Aids, Game, Phase};
use crate::{
    gui::{
        intent::{Asking, Intent, Pacing, Playing, Wishes},
        table::{Order, Pace, Tabletop},
    },
    play::Seat,
};

/// Seconds that an AI's shot waits, while its candidates are found again and shown.
const THINKING: f64 = 2.2;

pub fn choose(
    mut intents: MessageReader<Intent>,
    mut game: ResMut<Game>,
    (table, pace, aids): (Res<Tabletop>, Res<Pace>, Res<Aids>),
    mut orders: MessageWriter<Order>,
) {
    let record = game.record();
    let next = game.replayed().and_then(|now| record.shots().find(|&turn| turn > now));
    let mut wanted =
        next.filter(|_| pace.rate() > 0.0 && table.replay.as_ref().is_some_and(|replay| replay.has_ended()));
    for intent in intents.read() {
        wanted = match (intent, game.replayed()) {
            (Intent::Playing(Playing::Again), now) => now.or(record.shots().next_back()),
            (&Intent::Playing(Playing::ReplayTurn(turn)) | &Intent::Asking(Asking::ShowTurn(turn)), _) => {
                record.shots().find(|&shot| shot >= turn)
            }
            (Intent::Playing(Playing::Undo), Some(now)) => record.shots().rfind(|&turn| turn < now),
            (Intent::Playing(Playing::Redo), Some(_)) => next,
            _ => continue,
        };
    }
    let Some((turn, scene)) = wanted.and_then(|turn| Some((turn, record.turns[turn].scene(record.before(turn))?)))
    else {
        return;
    };
    // A record too large for its trajectories has lost the longest; those are played afresh.
    if let Some(trajectory) =
        record.turns[turn].trajectory.clone().or_else(|| Trajectory::shoot(&scene, SHOT_CLOCK).ok().map(Arc::new))
    {
        let has_thoughts = record.author(&record.turns[turn]).computer().is_some() && aids.shows_thinking;
        orders.write(Order::Replay(scene, trajectory, if has_thoughts { THINKING } else { 0.0 }));
        game.phase = Phase::Replaying(turn, game.way_back());
    }
}

/// The scoreboard goes back with the table when the lab steps through a shot that was played.
pub fn follow_study(mut intents: Wishes<Pacing>, mut game: ResMut<Game>) {
    for intent in intents.read() {
        let (Pacing::ShowTrajectory(shown, _), None) = (intent, game.replayed()) else { continue };
        let record = game.record();
        let is_shown = |scene: Scene| (scene.shot, &scene.balls) == (shown.shot, &shown.balls);
        let turn = record.shots().rfind(|&turn| record.turns[turn].scene(record.before(turn)).is_some_and(is_shown));
        game.phase = Phase::Studying(turn.unwrap_or(record.turns.len()), game.way_back());
    }
}

/// An AI does not play on by itself in a game that was only being looked at.
pub fn hold_at_the_end(game: Res<Game>, mut orders: MessageWriter<Order>, mut was_at_the_end: Local<bool>) {
    let is_at_the_end = game.is_on_view() && game.replayed().is_none();
    let would_go_on = !game.record().is_over() && game.seat() != Seat::Human;
    if !std::mem::replace(&mut *was_at_the_end, is_at_the_end) && is_at_the_end && would_go_on {
        orders.write(Order::Pause(true));
    }
}
