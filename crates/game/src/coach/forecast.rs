//! How the shot being aimed is likely to go.

use ghostball_physics::Constants;
use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::trials::{mean, trials};
use crate::{
    ai::{Level, Player, trial::Objective},
    play::Simulator,
    rules::{Action, Shot, State},
};

const TRIALS: usize = 150;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Forecast {
    /// Of a ball or a point that counts.
    pub chance: f64,
    /// The chance of a foul.
    pub foul: f64,
    /// Where the cue ball stopped, in each trial that left it on the table.
    pub cue_ends: Vec<DVec2>,
}

/// Tries `shot` under the stroke error of `level`. Nothing if the referee would refuse it.
pub fn forecast(state: &State, shot: &Shot, level: Level, constants: &Constants) -> Option<Forecast> {
    state.check(&Action::Shoot(*shot)).ok()?;
    let mut simulator = Simulator::new(&state.table, constants).ok()?;
    let played = trials(&mut simulator, state, shot, Player::new(level).noise_in(state), TRIALS);
    Some(Forecast {
        chance: mean(&played, |trial| trial.meets(state, Objective::Score).into()),
        foul: mean(&played, |trial| trial.ruling.foul().is_some().into()),
        cue_ends: played.iter().filter_map(|trial| trial.facts.after.spot(state.cue_ball())).collect(),
    })
}
