//! What a position is worth, without playing a shot.

use ghostball_physics::{Constants, Error};

use super::{estimator::Estimator, tactics};
use crate::rules::{Side, Stage, State};

/// A fast estimate of positions on one table, between players with one stroke error.
#[derive(Clone)]
pub struct Evaluator {
    pub estimator: Estimator,
}

impl Evaluator {
    /// For the table of `state`. `noise` is as from [`Player::noise_in`](super::Player::noise_in).
    pub fn new(state: &State, constants: &Constants, noise: f64) -> Result<Self, Error> {
        Ok(Self { estimator: Estimator::new(state, constants, noise)? })
    }

    /// From 0 for a game that `side` has lost to 1 for one that it has won. It orders positions
    /// like a chance of winning, but is not calibrated as one.
    pub fn value(&self, state: &State, side: Side) -> f64 {
        let for_shooter = match state.stage {
            Stage::Won(winner) => f64::from(winner == state.shooter),
            Stage::Drawn => 0.5,
            Stage::Choice(offer) => {
                let values =
                    offer.choices().iter().map(|&choice| self.value(&state.answer(choice).next, state.shooter));
                values.fold(0.0, f64::max)
            }
            Stage::Break => 0.5,
            Stage::Shot => tactics::of(state.game()).prospects(state, &self.estimator),
        };
        if side == state.shooter { for_shooter } else { 1.0 - for_shooter }
    }
}
