//! The win chance before each turn of the game.

use bevy::prelude::*;
use ghostball_rules::State;

use crate::{
    ai::Computer,
    coach::Levels,
    gui::{
        background::Recomputed,
        game::{Aids, Game},
        notice::Notice,
        settings::Tunings,
    },
    work::{Situation, WinChances},
};

#[derive(Resource, Default)]
pub struct Odds {
    /// Positions in the order of the game, with the first player's chance.
    rated: Vec<(State, f64)>,
    players: Option<[Computer; 2]>,
    rating: Recomputed<WinChances>,
}

impl Odds {
    /// The first player's chance before each turn, up to the one that is `shown`.
    pub fn up_to(&self, shown: usize) -> impl Iterator<Item = f64> {
        self.rated.iter().take(shown + 1).map(|&(_, chance)| chance)
    }
}

pub fn rate(
    mut odds: ResMut<Odds>,
    game: Res<Game>,
    aids: Res<Aids>,
    tunings: Res<Tunings>,
    mut notices: MessageWriter<Notice>,
) {
    let record = game.record();
    let players = Levels::of(record, aids.coach.level).players;
    if odds.players != Some(players) {
        *odds = Odds { players: Some(players), ..default() };
    }
    let positions = || (0..=record.turns.len()).map(|turn| record.before(turn));
    let known = odds.rated.iter().zip(positions()).take_while(|((rated, _), position)| rated == *position).count();
    odds.rated.truncate(known);
    if known > record.turns.len() {
        odds.rating = default();
        return;
    }

    let constants = |turn: usize| {
        let recorded = record.turns.get(turn).and_then(|turn| turn.constants().copied());
        recorded.unwrap_or_else(|| tunings.constants(record.start.table.kind))
    };
    let situation =
        |(turn, position): (usize, &State)| Situation { state: position.clone(), constants: constants(turn) };
    notices.write_batch(
        odds.rating.ask(WinChances(positions().enumerate().skip(known).map(situation).collect(), players)),
    );
    if let Some(chances) = odds.rating.answer().cloned() {
        odds.rated.extend(positions().skip(known).cloned().zip(chances.iter().copied()));
    }
}
