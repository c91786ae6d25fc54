//! 9-ball: both players are after the same balls, so all that counts is who clears them.

use glam::dvec2;

use super::{BreakShot, Estimator, NextShot, Tactics};
use crate::rules::{BallSet, State};

/// The chance of getting a ball that has no pocket, and the best that any ball has.
const BLOCKED: f64 = 0.83;
const SUREST: f64 = 0.98;
/// What the table is worth with no direct pot, and snookered. Both are high, since a search finds
/// the banks, kicks and safeties that a glance does not.
const NO_POT: f64 = 0.6;
const SNOOKERED: f64 = 0.47;
/// What a visit is still worth when it breaks down.
const BROKEN_DOWN: f64 = 0.25;
/// What each foul already made takes from a player who cannot see the ball.
const FOUL_PRESSURE: f64 = 0.15;

/// From long searches on tight racks. All are at half speed, and nearly full on the 1.
const BREAK_SHOTS: [BreakShot; 6] = [
    BreakShot { from: dvec2(1.0, 0.028), cut: 0.012, speed: 0.46, side: 0.0, top: -0.18 },
    BreakShot { from: dvec2(1.0, 0.052), cut: 0.112, speed: 0.53, side: 0.26, top: -0.12 },
    BreakShot { from: dvec2(1.0, 0.088), cut: 0.108, speed: 0.59, side: 0.43, top: -0.11 },
    BreakShot { from: dvec2(1.0, 0.088), cut: -0.36, speed: 0.48, side: 0.0, top: 0.2 },
    BreakShot { from: dvec2(1.0, 0.2), cut: -0.115, speed: 0.44, side: 0.12, top: -0.14 },
    BreakShot { from: dvec2(0.95, 0.19), cut: -0.12, speed: 0.51, side: 0.35, top: -0.1 },
];

pub struct NineBall;

impl Tactics for NineBall {
    fn prospects(&self, state: &State, estimator: &Estimator) -> f64 {
        let Some(lowest) = state.balls_on().lowest() else { return 0.5 };
        // Each ball is sized up with those before it gone.
        let (mut later, mut run) = (state.clone(), 1.0);
        later.layout.remove(lowest);
        for ball in later.object_balls().iter() {
            run *= BLOCKED + (SUREST - BLOCKED) * estimator.ease(&later, ball);
            later.layout.remove(ball);
        }
        let view = estimator.view(state).sqrt();
        let fouls = f64::from(state.standing(state.shooter).fouls.min(2));
        let stuck = (SNOOKERED + (NO_POT - SNOOKERED) * view) * (1.0 - FOUL_PRESSURE * fouls * (1.0 - view));
        let running = run + (1.0 - run) * BROKEN_DOWN;
        let next_shot = NextShot { quality: estimator.pot_chance(state, lowest), gain: (running - stuck).max(0.1) };
        stuck + next_shot.expected_gain()
    }

    fn break_shots(&self) -> &'static [BreakShot] {
        &BREAK_SHOTS
    }

    /// Any ball keeps the table, and the 9 wins at once.
    fn targets(&self, state: &State) -> BallSet {
        state.object_balls()
    }
}
