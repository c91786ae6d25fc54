//! Among shots of nearly equal value a professional takes the plainest: direct before a bank, the
//! centre line before side, soft before hard, and a short way for the cue ball before a long one.

use ghostball_physics::Stroke;
use ghostball_rules::{BallId, State};

use super::Search;
use crate::ai::Route;

/// The penalties, in differences of win chance that are too small to care about.
const INDIRECT: f64 = 2.0;
const RAISED_CUE: f64 = 2.0;
const A_RADIUS_OF_SIDE: f64 = 5.0;
const A_RADIUS_OF_TOP: f64 = 0.4;
const A_PACE: f64 = 0.25;
/// For a champion. A player with a larger stroke error cannot afford to be as choosy.
const A_METRE: f64 = 4.2;
/// The metres that any other shot is charged, so that a pot's travel is no reason to play safe.
const USUAL_TRAVEL: f64 = 1.5;
/// A metre of a detour counts as this much travel, since the cue ball need not go all the way to each ball.
const DETOUR: f64 = 0.7;
/// The share of its travel that counts for the pot that wins. It is enough to choose among those that are sure.
const LAST_POT: f64 = 0.2;
/// A next pot that is this likely is one that the run can go on with.
const ON: f64 = 0.85;
/// The paces that cost nothing. Softer than this is no plainer, and the ball may stop short.
const POCKET_SPEED: f64 = 1.5;

impl Search<'_> {
    /// The win chance that `stroke` has to gain over the plainest shot. `route` is that of its pot, and
    /// `travel` the cue ball's.
    pub(super) fn penalty(&self, stroke: &Stroke, route: Option<Route>, travel: f64) -> f64 {
        if !self.style.plays_position {
            return 0.0;
        }
        let penalty = INDIRECT * f64::from(route.is_some_and(|route| route != Route::Direct))
            + A_METRE / self.player.noise().max(1.0) * route.map_or(USUAL_TRAVEL, |_| travel)
            + RAISED_CUE * f64::from(stroke.elevation > 0.0)
            + A_RADIUS_OF_SIDE * stroke.side.abs()
            + A_RADIUS_OF_TOP * stroke.top.abs()
            + A_PACE * (stroke.speed / self.pace - POCKET_SPEED).max(0.0);
        penalty * self.small_difference
    }

    /// A pot's `travel`, with what is stored up for later by potting `ball` now, and by the balls that `next` is on.
    pub(super) fn counted_travel(&self, travel: f64, ball: BallId, next: &State) -> f64 {
        if next.is_over() {
            return LAST_POT * travel;
        }
        let now = self.detours.iter().find(|detour| detour.0 == ball).map_or(0.0, |detour| detour.1);
        let goes_on = next.is_shot_for(self.state.shooter) && self.style.plays_position;
        let detours = if goes_on { self.tactics.detours(next) } else { Vec::new() };
        let glance = (detours.len() > 1).then(|| self.evaluator.estimator.glance(next));
        let is_on = |ball| glance.as_ref().is_some_and(|glance| glance.pot_chance(ball) >= ON);
        // Being on no ball must not be the cheap way out.
        let longest = detours.iter().map(|detour| detour.1).fold(0.0, f64::max);
        let later = detours.iter().filter(|detour| is_on(detour.0)).map(|detour| detour.1).fold(longest, f64::min);
        travel + DETOUR * (now + later)
    }
}
