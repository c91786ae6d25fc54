//! The computer players. They hand in the same [`Action`]s as a human, and judge their trials
//! with the same referee. `docs/ai.md` explains the search.

mod choices;
pub mod doubt;
pub mod estimator;
pub mod evaluator;
pub mod glance;
mod greedy;
mod lag;
pub mod model;
mod pattern;
mod plan;
mod pockets;
mod position;
mod pots;
mod search;
mod settings;
mod sight;
mod style;
mod tactics;
#[cfg(test)]
mod tests;
pub mod trial;
mod zone;

use std::sync::atomic::AtomicBool;

pub use evaluator::Evaluator;
use ghostball_physics::Constants;
use ghostball_rules::{
    Action, Agent, Move, Request, Shot, Stage, State,
    random::{self, Stream},
};
pub use pattern::{Answer, Pattern, Step};
pub use plan::{Candidate, Idea, Plan, Route, Shortfall};
pub use pockets::Gauge;
use pots::turned;
pub use pots::{angle_of, direct_pots, widest_window};
#[cfg(feature = "gui")]
pub use pots::{direct_targets, pocket_target};
use search::Search;
use serde::{Deserialize, Serialize};
pub use settings::Settings;
use strum::{Display, IntoStaticStr, VariantArray};
#[cfg(any(test, feature = "tools"))]
pub use tactics::BreakShot;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, IntoStaticStr, VariantArray)]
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
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Computer {
    pub level: Level,
    /// Its stroke error, in multiples of the tournament's, in place of its level's own.
    pub noise: Option<f64>,
    /// Scales how long it thinks.
    pub budget: f64,
    /// Its taste for safety: at -1 it takes on any pot, at 0 it goes by its level's judgement, and
    /// at 1 it plays safe unless the pot is very likely.
    pub safety: f64,
    /// Its taste for banks, from 0 to 1. It plays a bank before anything else if the chance of
    /// missing is less than this.
    pub banks: f64,
    /// The share by which it takes each of the table's constants to be possibly off.
    pub doubt: f64,
}

impl Computer {
    pub const fn new(level: Level) -> Self {
        Self { level, noise: None, budget: 1.0, safety: 0.0, banks: 0.0, doubt: 0.0 }
    }

    /// Its stroke error, in multiples of the tournament's, before a game scales it.
    pub fn noise(&self) -> f64 {
        self.noise.unwrap_or(self.level.style().noise)
    }

    /// Its stroke error in the game of `state`, in multiples of the tournament's.
    pub fn noise_in(&self, state: &State) -> f64 {
        self.noise() * state.rules().error_scale()
    }

    /// Whether it ranks its shots by the win chance that they leave, and not by the pot alone.
    pub fn plays_position(&self) -> bool {
        self.level.style().plays_position
    }

    /// As [`plan_ahead`](Self::plan_ahead), for the `turn`th action of the game with this `seed` and for no other.
    pub fn think(
        &self,
        state: &State,
        constants: &Constants,
        seed: u64,
        turn: usize,
        cancel: &AtomicBool,
    ) -> Result<Plan, NoPlan> {
        let request = Request { state: state.clone(), constants: *constants, seed, turn };
        self.plan_ahead(&request, &mut Gauge::default(), cancel)
    }

    /// As [`plan`](Self::plan), with the [`Pattern`] that follows the shot. That is only for show.
    pub fn plan_ahead(&self, request: &Request, gauge: &mut Gauge, cancel: &AtomicBool) -> Result<Plan, NoPlan> {
        let mut plan = self.plan(request, gauge, cancel)?;
        self.foresee(request, &mut plan, gauge, cancel)?;
        Ok(plan)
    }

    /// Decides on an action, on rayon's current pool. The number of threads makes no difference. It gives up as
    /// soon as `cancel` is set.
    pub fn plan(&self, request: &Request, gauge: &mut Gauge, cancel: &AtomicBool) -> Result<Plan, NoPlan> {
        let Request { state, constants, .. } = request;
        let seed = random::derive(request.seed, Stream::Thought, request.turn as u64);
        match state.stage {
            Stage::Choice(offer) => {
                let choice = choices::answer(self, state, offer, constants, seed, gauge, cancel)?;
                Ok(Plan::of(Action::Answer(choice), Vec::new()))
            }
            Stage::Lag(_) => {
                let lag = lag::best(self, request, seed)?;
                Ok(Plan::of(Action::Shoot(lag.shot), vec![lag]))
            }
            Stage::Break | Stage::Shot => {
                Search::new(self, state, constants, seed, gauge, cancel)?.plan().ok_or(NoPlan::Cancelled)
            }
            Stage::Won(_) | Stage::Drawn => Err(NoPlan::GameOver),
        }
    }

    /// `plan` as this player's arm delivers it. The error comes from a stream that thinking never draws on.
    pub fn deliver(&self, state: &State, plan: &Plan, seed: u64, turn: usize) -> Move {
        let Action::Shoot(shot) = plan.action else { return plan.action.into() };
        let stroke = state.with_error(shot.stroke, self.noise(), seed, turn);
        let (action, chosen) = (Action::Shoot(Shot { stroke, ..shot }), plan.candidates.first());
        let (intended, pot) = (chosen.map(|chosen| chosen.shot.stroke), chosen.and_then(|chosen| chosen.pot));
        Move { intended, pot, ..action.into() }
    }
}

/// A computer player at the table, with the gauge that it measures the pockets by.
pub struct Thinker<'a>(pub Computer, pub &'a mut Gauge);

impl Agent for Thinker<'_> {
    type Error = NoPlan;

    fn answer(&mut self, request: &Request, cancel: &AtomicBool) -> Result<Move, NoPlan> {
        let plan = self.0.plan(request, self.1, cancel)?;
        Ok(self.0.deliver(&request.state, &plan, request.seed, request.turn))
    }
}

/// What `player` would do in `state`, with the other shots that it weighed.
pub fn suggest(state: &State, constants: &Constants, player: &Computer, seed: u64) -> Result<Plan, NoPlan> {
    player.think(state, constants, seed, 0, &AtomicBool::new(false))
}
