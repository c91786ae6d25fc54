//! The chance of winning a pool game: a logistic model, with weights from the `fit_win_chance` example.

use std::{collections::BTreeMap, sync::LazyLock};

use ghostball_physics::Constants;

use super::features::{Features, Matchup, expit};
use crate::{
    ai::Level,
    rules::{GameKind, Side, Stage, State},
};

/// The games that have a model.
static WEIGHTS: LazyLock<BTreeMap<GameKind, Features>> =
    LazyLock::new(|| serde_json::from_str(include_str!("weights.json")).expect("the weights are checked by a test"));

/// The chance that [`Side::First`] wins, with a draw as half. Nothing outside the pool games.
pub fn win_chance(state: &State, levels: [Level; 2], constants: &Constants) -> Option<f64> {
    Some(Odds::new(state, levels, constants)?.of(state, Side::First))
}

pub fn has_model(game: GameKind) -> bool {
    WEIGHTS.contains_key(&game)
}

/// Win chances for many positions of one game.
pub struct Odds {
    weights: &'static Features,
    matchup: Matchup,
}

impl Odds {
    pub fn new(state: &State, levels: [Level; 2], constants: &Constants) -> Option<Self> {
        Some(Self { weights: WEIGHTS.get(&state.game())?, matchup: Matchup::new(state, levels, constants)? })
    }

    pub fn of(&self, state: &State, side: Side) -> f64 {
        let for_shooter = match state.stage {
            Stage::Won(winner) => f64::from(winner == state.shooter),
            Stage::Drawn => 0.5,
            Stage::Choice(offer) => {
                let chances = offer.choices().iter().map(|&choice| self.of(&state.answer(choice).next, state.shooter));
                chances.fold(0.0, f64::max)
            }
            Stage::Break | Stage::Shot => logistic(self.weights, &self.matchup.features(state)),
        };
        if side == state.shooter { for_shooter } else { 1.0 - for_shooter }
    }
}

pub fn logistic(weights: &[f64], features: &[f64]) -> f64 {
    expit(weights.iter().zip(features).map(|(weight, feature)| weight * feature).sum())
}
