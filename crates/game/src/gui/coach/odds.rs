//! The win chance before each turn of the game.

use bevy::prelude::*;
use ghostball_physics::Constants;

use crate::{
    ai::Level,
    coach,
    gui::{
        game::Game,
        platform::Recomputed,
        settings::{Settings, Tunings},
    },
    rules::State,
    session::Seat,
};

/// Positions in the order of the game: with the first player's chance, or with the physics to
/// work it out by.
type Rated = Vec<(State, f64)>;
type Unrated = Vec<(State, Constants)>;

#[derive(Resource, Default)]
pub struct Odds {
    rated: Rated,
    levels: Option<[Level; 2]>,
    rating: Recomputed<(Unrated, [Level; 2]), Rated>,
}

impl Odds {
    /// The first player's chance before each turn, up to the one that is `shown`.
    pub fn up_to(&self, shown: usize) -> impl Iterator<Item = f64> {
        self.rated.iter().take(shown + 1).map(|&(_, chance)| chance)
    }
}

pub fn rate(mut odds: ResMut<Odds>, game: Res<Game>, settings: Res<Settings>, tunings: Res<Tunings>) {
    let record = game.record();
    let levels = record.seats.map(|seat| if let Seat::Ai(level) = seat { level } else { settings.coach.level });
    if odds.levels != Some(levels) {
        *odds = Odds { levels: Some(levels), ..default() };
    }
    let positions = || (0..=record.turns.len()).map(|turn| record.before(turn));
    let known = odds.rated.iter().zip(positions()).take_while(|((rated, _), position)| rated == *position).count();
    odds.rated.truncate(known);
    if known > record.turns.len() || !coach::can_review(&record.start) {
        odds.rating = default();
        return;
    }

    let constants = |turn: usize| {
        let film = record.turns.get(turn).and_then(|turn| turn.film.as_ref());
        film.map_or_else(|| tunings.now().constants(record.start.table), |film| film.constants)
    };
    let missing =
        positions().enumerate().skip(known).map(|(turn, position)| (position.clone(), constants(turn))).collect();
    odds.rating.ask((missing, levels), |(missing, levels), _| {
        missing
            .into_iter()
            .map(|(state, constants)| coach::win_chance(&state, levels, &constants).map(|chance| (state, chance)))
            .collect()
    });
    if let Some(rated) = odds.rating.answer().cloned() {
        odds.rated.extend(rated);
    }
}
