//! The odds of a pot by geometry alone, and what is in its way.

use std::sync::Arc;

use ghostball_physics::{Constants, Error};
use ghostball_rules::{ANGLE_ERROR, BallId, BallSet, State};
use glam::{DVec2, dvec2};

use super::{
    glance::{self, Glance},
    pockets::{Gauge, Lane, Pockets},
};

/// The aim's error as a multiple of the stroke's own, for squirt and for having to play position.
const CAUTION: f64 = 1.35;
/// The cosine of the thinnest cut that counts, about 78°.
const THINNEST_CUT: f64 = 0.2;

#[derive(Clone)]
pub struct Estimator {
    pub pockets: Arc<Pockets>,
    /// Where each ball lay at first, and its lanes from there. Most balls do not move in a shot.
    pub(super) known: Vec<Option<(DVec2, Vec<Lane>)>>,
    pub(super) size: DVec2,
    pub(super) diameter: f64,
    /// Radians.
    aim_error: f64,
}

impl Estimator {
    /// It suits any position on the table of `state`, and is fastest for those near it.
    pub fn new(state: &State, constants: &Constants, noise: f64, gauge: &mut Gauge) -> Result<Self, Error> {
        let table = &state.table;
        // Even a perfect stroke prefers the easier pot.
        let aim_error = CAUTION * noise.max(0.3) * ANGLE_ERROR.to_radians();
        let pockets = gauge.pockets(table, constants)?;
        let mut known = vec![None; BallId::COUNT];
        for (ball, spot) in state.layout.among(state.object_balls()) {
            let mut lanes = pockets.lanes(spot);
            lanes.iter_mut().for_each(|lane| lane.near = glance::near_the_lane(state, (ball, spot), lane));
            known[ball.index()] = Some((spot, lanes));
        }
        Ok(Self { pockets, known, size: table.size(), diameter: table.reach(), aim_error })
    }

    pub fn glance<'a>(&'a self, state: &'a State) -> Glance<'a> {
        Glance::new(self, state)
    }

    /// The chance of keeping a ball within `margin` radians, from `reach` metres at a cut whose
    /// cosine is `fullness`.
    pub fn odds(&self, margin: f64, reach: f64, fullness: f64) -> f64 {
        if fullness < THINNEST_CUT {
            return 0.0;
        }
        let deviations = margin * self.diameter * fullness / (self.aim_error * (reach + self.diameter));
        // Near the normal distribution's, with longer tails so that more room is always better.
        let squared = deviations * deviations;
        deviations / (squared * squared + 4.0).sqrt().sqrt()
    }

    pub fn is_clear(&self, state: &State, from: DVec2, to: DVec2, balls: BallSet) -> bool {
        balls.is_empty() || blockers(state, self.diameter, from, to, balls).next().is_none()
    }
}

/// Those of `balls` that are in the way of a ball rolling from `from` to `to`. The `diameter` is the
/// table's reach, which is too slow to look up for each line.
pub fn blockers(state: &State, diameter: f64, from: DVec2, to: DVec2, balls: BallSet) -> impl Iterator<Item = BallId> {
    let (span, reach) = (to - from, 0.998 * diameter * diameter);
    let scale = 1.0 / span.length_squared().max(1e-12);
    let is_in_the_way = move |spot: DVec2| {
        let offset = spot - from;
        (offset - span * (offset.dot(span) * scale).clamp(0.0, 1.0)).length_squared() < reach
    };
    state.layout.among(balls).filter(move |&(_, spot)| is_in_the_way(spot)).map(|(ball, _)| ball)
}

/// How much the shooter can see of the most open ball on: 0 when snookered, 1 for all of it.
pub fn view(state: &State) -> f64 {
    let Some(cue) = state.cue_spot().filter(|_| state.ball_in_hand.is_none()) else { return 1.0 };
    let (on, diameter) = (state.balls_on(), state.table.reach());
    let (others, mut most) = (state.object_balls() - on, 0);
    for (_, spot) in state.layout.among(on) {
        let toward = (spot - cue).normalize_or_zero() * diameter;
        let hits = [DVec2::X, dvec2(0.6, 0.8), dvec2(0.6, -0.8)].map(|hit| spot - hit.rotate(toward));
        let is_open = |&&ghost: &&DVec2| blockers(state, diameter, cue, ghost, others).next().is_none();
        most = most.max(hits.iter().filter(is_open).count());
        if most == hits.len() {
            break;
        }
    }
    most as f64 / 3.0
}
