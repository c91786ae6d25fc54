//! The grade of a shot that has been tried again.

use std::sync::atomic::AtomicUsize;

use bevy::prelude::*;

use crate::{
    ai::Level,
    coach::{self, Graded},
    gui::{game::Game, platform::Recomputed, settings::Settings},
    session::Record,
};

#[derive(Resource, Default)]
pub struct Verdict(pub Recomputed<(Record, Level), Graded>);

/// It stands from when the balls stop until the next turn is taken.
pub fn grade(mut verdict: ResMut<Verdict>, game: Res<Game>, settings: Res<Settings>) {
    let Some(turn) = game.tried_turn().filter(|turn| game.shown() == turn + 1 && game.turn_in_play().is_none()) else {
        verdict.0 = default();
        return;
    };
    let record = game.record();
    let alone = Record {
        turns: vec![record.turns[turn].clone()],
        ..Record::new(record.before(turn).clone(), record.seats, record.seed)
    };
    verdict.0.ask((alone, settings.coach.level), |(record, level), cancel| {
        coach::review(&record, level, &AtomicUsize::new(0), cancel)?.shots.pop()
    });
}
