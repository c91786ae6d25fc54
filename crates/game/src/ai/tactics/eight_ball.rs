//! 8-ball and heyball: each player needs some number of visits to clear up.

use glam::dvec2;

use super::{BreakShot, Estimator, NextShot, Tactics, gain_of};
use crate::rules::{BallId, BallSet, Group, State};

/// The chance of getting a ball that has no pocket, by moving it or by a bank, and the best that
/// any ball has, since position can always be lost.
const BLOCKED: f64 = 0.55;
const SUREST: f64 = 0.975;
/// The odds in favour of the player at the table, who finds combinations, kicks and safeties that
/// a glance does not.
const INITIATIVE: f64 = 2.0;

/// How much of its share of the game a player keeps with no pot, snookered, and after a miss.
const NO_POT: f64 = 0.9;
const SNOOKERED: f64 = 0.62;
const AFTER_A_MISS: f64 = 0.65;

/// From long searches on tight racks. A hit on the second ball works on most racks. A square hit
/// does better on some, once it is fitted to their gaps.
const BREAK_SHOTS: [BreakShot; 4] = [
    BreakShot { from: dvec2(1.0, 0.061), cut: -1.243, speed: 0.83, side: 0.0, top: -0.28 },
    BreakShot { from: dvec2(1.0, 0.102), cut: -1.317, speed: 0.91, side: 0.24, top: -0.24 },
    BreakShot { from: dvec2(0.96, 0.49), cut: -0.028, speed: 0.99, side: 0.0, top: -0.13 },
    BreakShot { from: dvec2(1.0, 0.42), cut: 0.01, speed: 0.68, side: 0.0, top: -0.15 },
];

pub struct EightBall;

impl Tactics for EightBall {
    fn prospects(&self, state: &State, estimator: &Estimator) -> f64 {
        // The visits that each ball is expected to cost.
        let mut costs = [0.0; BallId::COUNT];
        for ball in state.object_balls().iter() {
            costs[ball.index()] = 1.0 / (BLOCKED + (SUREST - BLOCKED) * estimator.ease(state, ball)) - 1.0;
        }
        let visits = |group: Group| {
            let balls: BallSet = (group.balls() | BallId::EIGHT) & state.object_balls();
            1.0 + balls.iter().map(|ball| costs[ball.index()]).sum::<f64>()
        };
        let (view, on) = (estimator.view(state), state.balls_on());
        let with = |group: Group| {
            let (mine, theirs) = (visits(group), INITIATIVE * visits(group.other()));
            let stuck = theirs / (mine + theirs) * (SNOOKERED + (NO_POT - SNOOKERED) * view.sqrt());
            let own = on & group.balls();
            let next_shots = if own.is_empty() { on & BallId::EIGHT } else { own }.iter().map(|ball| {
                let left = mine - costs[ball.index()];
                let after_a_miss = AFTER_A_MISS * theirs / (left + theirs);
                let running = 1.0 / left + (1.0 - 1.0 / left) * after_a_miss;
                NextShot { quality: SUREST * estimator.shot_at(state, ball), gain: running - stuck }
            });
            stuck + gain_of(next_shots)
        };
        state.standing(state.shooter).group.map_or_else(|| with(Group::Solids).max(with(Group::Stripes)), with)
    }

    fn break_shots(&self) -> &'static [BreakShot] {
        &BREAK_SHOTS
    }
}
