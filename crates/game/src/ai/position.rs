//! Where a pot can take the cue ball, and so whether the shooter is on the right side of it. The routes are
//! those of a ball that slides and then rolls, with mirrors for cushions.

use ghostball_rules::{BallId, BallSet};
use glam::{DVec2, dvec2};

use super::{
    estimator::blockers,
    glance::{Glance, Pot},
};

/// Follow, stun and draw. Each has the cue ball's spin at the hit, as a share of a rolling ball's, and the least
/// that it takes: in metres that such a ball would roll, and more for each metre to the object ball.
const SPINS: [(f64, f64, f64); 3] = [(1.0, 0.5, 0.0), (0.0, 3.0, 4.0), (-0.7, 6.0, 10.0)];
/// The strokes tried with each, as multiples of the distance that the softest one rolls.
const STRENGTHS: [f64; 4] = [1.2, 2.2, 4.0, 7.5];
/// The share of its distance that a ball keeps off a cushion.
const OFF_A_CUSHION: f64 = 0.5;
/// What each metre of the cue ball's travel takes from the next pot's chance, as a share.
const DRIFT: f64 = 0.04;
/// Metres. Nobody counts on getting nearer to the next ball than this.
const NEAREST: f64 = 0.3;
/// The lanes of the next balls that it looks at.
const MOST_TARGETS: usize = 8;

#[derive(Clone, Copy, Default)]
pub struct Position {
    /// The chance of the next pot after the best stroke, and after the best one whose speed need not be exact.
    pub best: f64,
    pub sure: f64,
    /// How squarely the cue ball can be sent into a ball that is tied up, from 0 to 1.
    pub opening: f64,
}

#[derive(Clone, Copy)]
struct Target {
    ball: BallId,
    ghost: DVec2,
    onward: DVec2,
    margin: f64,
}

impl Position {
    /// What `pot` offers on the balls that may be `next`, and for those that are `tied` up.
    pub fn after(glance: &Glance, pot: &Pot, next: BallSet, tied: BallSet) -> Self {
        let (cut, left) = (pot.cut, glance.balls - pot.ball);
        let targets = targets(glance, cut.ghost, next & left, left);
        let stunned = (cut.aim - cut.onward * cut.fullness) * (5.0 / 7.0);
        let to_drop = 1.3 * cut.ghost.distance(pot.lane.target) / (cut.fullness * cut.fullness * 25.0 / 49.0);
        let mut found = Self::default();
        for (spin, least, by_reach) in SPINS {
            let (heading, share) = (stunned + cut.aim * (spin * 2.0 / 7.0)).normalize_and_length();
            let softest = share * share * f64::max(to_drop, least + by_reach * cut.reach);
            let ahead = cut.ghost + heading * (softest * STRENGTHS[3]).min(1.0);
            let in_the_way = blockers(glance.state, glance.estimator.diameter, cut.ghost, ahead, left);
            let first = in_the_way
                .map(|ball| (glance.spot(ball).distance(cut.ghost), ball))
                .reduce(|a, b| if b.0 < a.0 { b } else { a });
            if let Some((distance, _)) = first.filter(|&(_, ball)| tied.contains(ball)) {
                found.opening = found.opening.max((2.0 * share).min(1.0) / (1.0 + distance));
            }
            let mut last = None;
            for roll in STRENGTHS.map(|strength| strength * softest) {
                if first.is_some_and(|(distance, _)| roll > distance - glance.estimator.diameter) {
                    break;
                }
                let (end, travel) = rolled(glance, cut.ghost, heading, roll);
                let chance = next_pot(glance, end, &targets, left) / (1.0 + DRIFT * travel);
                found.best = found.best.max(chance);
                found.sure = found.sure.max(last.replace(chance).map_or(0.0, |last: f64| last.min(chance)));
            }
        }
        found
    }
}

/// The two widest open lanes of the balls that are nearest to `from`.
fn targets(glance: &Glance, from: DVec2, mut next: BallSet, left: BallSet) -> Vec<Target> {
    let mut targets = Vec::with_capacity(MOST_TARGETS + 2);
    let distance = |ball: &BallId| glance.spot(*ball).distance_squared(from);
    while targets.len() < MOST_TARGETS
        && let Some(ball) = next.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)))
    {
        let lanes = glance.open_lanes(ball, left).take(if next.len() > 1 { 2 } else { 4 });
        targets.extend(lanes.map(|(lane, _)| Target {
            ball,
            ghost: glance.ghost(ball, lane),
            onward: lane.onward,
            margin: lane.margin,
        }));
        next = next - ball;
    }
    targets
}

/// Where a ball stops that would `roll` so many metres in the open, and how far it has come.
fn rolled(glance: &Glance, mut from: DVec2, mut heading: DVec2, mut roll: f64) -> (DVec2, f64) {
    let edge = DVec2::splat(glance.estimator.diameter / 2.0);
    let mut travel = 0.0;
    for _ in 0..4 {
        let room = DVec2::select(heading.cmpgt(DVec2::ZERO), glance.estimator.size - edge - from, from - edge);
        let to_rails = room.max(DVec2::ZERO) / heading.abs().max(DVec2::splat(1e-9));
        let leg = roll.min(to_rails.min_element());
        (from, travel, roll) = (from + heading * leg, travel + leg, (roll - leg) * OFF_A_CUSHION);
        if roll == 0.0 {
            break;
        }
        heading *= if to_rails.x < to_rails.y { dvec2(-1.0, 1.0) } else { dvec2(1.0, -1.0) };
    }
    (from, travel)
}

/// The chance of the easiest of `targets` from `cue`, unless a ball is in its way.
fn next_pot(glance: &Glance, cue: DVec2, targets: &[Target], left: BallSet) -> f64 {
    let room = |target: &Target| {
        let toward = target.ghost - cue;
        target.margin * toward.dot(target.onward) / (toward.length_squared() + NEAREST * NEAREST)
    };
    let Some((_, target)) =
        targets.iter().map(|target| (room(target), target)).reduce(|a, b| if b.0 > a.0 { b } else { a })
    else {
        return 0.0;
    };
    let (aim, reach) = (target.ghost - cue).normalize_and_length();
    let odds = glance.estimator.odds(target.margin, reach.max(NEAREST), aim.dot(target.onward));
    if odds > 0.0 && glance.is_clear(cue, target.ghost, left - target.ball) { odds } else { 0.0 }
}
