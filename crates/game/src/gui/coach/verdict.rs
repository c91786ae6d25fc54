//! The grade of a shot that has been tried again.

use bevy::prelude::*;
use ghostball_rules::Session;

use crate::{
    coach::{Graded, Levels},
    gui::{
        background::Recomputed,
        game::{Aids, Game},
        notice::Notice,
    },
    play::Record,
    work::Grading,
};

#[derive(Resource, Default)]
pub struct Verdict(Recomputed<Grading>);

impl Verdict {
    pub fn shot(&self) -> Option<&Graded> {
        self.0.answer()?.last()
    }
}

/// It stands from when the balls stop until a human takes another turn.
pub fn grade(mut verdict: ResMut<Verdict>, game: Res<Game>, aids: Res<Aids>, mut notices: MessageWriter<Notice>) {
    let stands = |&turn: &usize| {
        game.shown() > turn && !(turn + 1..game.record().turns.len()).any(|later| game.record().is_humans(later))
    };
    let Some(turn) = game.tried_turn().filter(stands) else {
        verdict.0 = default();
        return;
    };
    let record = game.record();
    let session =
        Session { turns: vec![record.turns[turn].clone()], ..Session::new(record.before(turn).clone(), record.seed) };
    let alone = Record { session, lineup: record.lineup.clone(), ..*record };
    // It is graded as the original was, and its win chances are those on the cards.
    let [original, own] = [game.original(), record].map(|record| Levels::of(record, aids.coach.level));
    let levels = Levels { players: own.players, ..original };
    notices.write_batch(verdict.0.ask(Grading { record: alone, turns: vec![0], levels }));
}
