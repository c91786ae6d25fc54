//! Three-cushion: the lead, and the points that being at the table is worth.

use super::{Estimator, Tactics, share_of_lead};
use crate::rules::{BallSet, State};

/// Points.
const AT_THE_TABLE: f64 = 0.7;
const SPREAD: f64 = 12.0;

pub struct ThreeCushion;

impl Tactics for ThreeCushion {
    fn prospects(&self, state: &State, _estimator: &Estimator) -> f64 {
        let [mine, theirs] =
            [state.shooter, state.shooter.other()].map(|side| state.standing(side).score.map_or(0.0, f64::from));
        share_of_lead((mine - theirs + AT_THE_TABLE) / SPREAD)
    }

    fn targets(&self, _state: &State) -> BallSet {
        BallSet::NONE
    }

    /// Side and speed are no frills here: they make a route wide.
    fn small_difference(&self) -> f64 {
        0.0
    }

    fn paces(&self) -> [f64; 2] {
        [4.0, 10.0]
    }
}
