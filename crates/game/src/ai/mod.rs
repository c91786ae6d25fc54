//! The computer players. They hand in the same [`Action`]s as a human, and judge their trials
//! with the same referee. `docs/ai.md` explains the search.

mod choices;
pub mod estimator;
mod evaluator;
mod greedy;
pub mod noise;
mod plan;
mod pockets;
mod pots;
mod search;
mod style;
mod tactics;
#[cfg(test)]
mod tests;
pub mod trial;

use std::sync::atomic::AtomicBool;

use ghostball_physics::Constants;

use crate::{
    random::{self, Stream},
    rules::{Action, Shot, Stage, State},
};

pub use evaluator::Evaluator;
pub use plan::{Candidate, Idea, Plan, Route};
pub use pots::{angle_of, direct_pots};
use search::Search;
#[cfg(any(test, feature = "tools"))]
pub use tactics::BreakShot;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Level {
    Beginner,
    Casual,
    Club,
    Pro,
    Champion,
    Greedy,
}

/// Why a player has not decided on an action.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum NoPlan {
    #[error("the search was cancelled")]
    Cancelled,
    #[error("the game is over")]
    GameOver,
    /// The engine refuses the constants.
    #[error(transparent)]
    Failed(#[from] ghostball_physics::Error),
}

/// A computer player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Player {
    pub level: Level,
    /// Its stroke error, in multiples of the tournament's, in place of its level's own.
    pub noise: Option<f64>,
    /// Scales how long it thinks.
    pub budget: f64,
}

impl Player {
    pub fn new(level: Level) -> Self {
        Self { level, noise: None, budget: 1.0 }
    }

    /// Its stroke error in the game of `state`, in multiples of the tournament's.
    pub fn noise_in(&self, state: &State) -> f64 {
        self.noise.unwrap_or(self.level.style().noise) * tactics::of(state.game()).error_scale()
    }

    /// Decides on the `turn`th action of the game with this `seed`, on rayon's current pool. The
    /// number of threads makes no difference. It gives up as soon as `cancel` is set.
    pub fn think(
        &self,
        state: &State,
        constants: &Constants,
        seed: u64,
        turn: usize,
        cancel: &AtomicBool,
    ) -> Result<Plan, NoPlan> {
        let seed = random::derive(seed, Stream::Thought, turn as u64);
        match state.stage {
            Stage::Choice(offer) => {
                let choice = choices::answer(self, state, offer, constants, seed, cancel)?;
                Ok(Plan { action: Action::Answer(choice), candidates: Vec::new() })
            }
            Stage::Break | Stage::Shot => {
                let candidates =
                    Search::new(self, state, constants, seed, cancel)?.best_shots().ok_or(NoPlan::Cancelled)?;
                Ok(Plan { action: Action::Shoot(candidates[0].shot), candidates })
            }
            Stage::Won(_) | Stage::Drawn => Err(NoPlan::GameOver),
        }
    }

    /// The planned action as this player's arm delivers it. The error comes from a stream that
    /// thinking never draws on.
    pub fn deliver(&self, state: &State, plan: &Plan, seed: u64, turn: usize) -> Action {
        let Action::Shoot(shot) = plan.action else { return plan.action };
        let mut random = random::generator(random::derive(seed, Stream::StrokeError, turn as u64));
        let error = noise::StrokeError::draw(&mut random);
        Action::Shoot(Shot { stroke: error.apply(shot.stroke, self.noise_in(state), state.table), ..shot })
    }
}
