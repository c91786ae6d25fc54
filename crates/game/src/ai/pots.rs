//! The pots that geometry offers from a spot.

use ghostball_rules::{BallId, BallSet, Equipment, State};
use glam::DVec2;

use super::{pockets::HANGING, tactics};

/// The cosine of the thinnest cut worth offering, about 80°.
const THINNEST_CUT: f64 = 0.17;

/// How a ball comes to the one that it sends `onward`: from where, in which direction, how far and how full.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cut {
    pub cue: DVec2,
    /// Where it must be when it hits.
    pub ghost: DVec2,
    pub onward: DVec2,
    pub aim: DVec2,
    pub reach: f64,
    /// The cosine of the angle.
    pub fullness: f64,
}

impl Cut {
    pub fn new(cue: DVec2, ghost: DVec2, onward: DVec2) -> Self {
        let (aim, reach) = (ghost - cue).normalize_and_length();
        Self { cue, ghost, onward, aim, reach, fullness: aim.dot(onward) }
    }

    /// Whether one cuts the ball to the left and the other to the right. Within 3° of straight is neither.
    pub fn is_opposite(&self, other: &Self) -> bool {
        let [own, other] = [self, other].map(|cut| cut.aim.perp_dot(cut.onward));
        own * other < 0.0 && own.abs().min(other.abs()) > 0.05
    }
}

/// A ball with a clear line to a pocket, and from the cue ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DirectPot {
    pub ball: BallId,
    pub pocket: usize,
    /// Where the cue ball must be when it hits.
    pub ghost: DVec2,
    /// Metres from the cue ball by way of the ball to the pocket, and the cosine of the cut.
    pub length: f64,
    pub fullness: f64,
}

/// The balls on, less any that it would be a foul or a loss to play straight at, if that leaves some.
pub fn direct_targets(state: &State) -> BallSet {
    let on = state.balls_on();
    let wanted = state.layout.among(on & tactics::of(state.game()).targets(state));
    let targets: BallSet = wanted.filter(|&(_, spot)| !state.is_barred(spot)).map(|(ball, _)| ball).collect();
    if targets.is_empty() { on } else { targets }
}

/// The shooter's direct pots from `cue`, easiest first.
pub fn direct_pots(state: &State, cue: DVec2) -> Vec<DirectPot> {
    let diameter = state.table.reach();
    let mut pots = Vec::new();
    for (ball, spot) in state.layout.among(direct_targets(state)) {
        let others = state.object_balls() - ball;
        for (pocket, hole) in
            state.table.table().pockets.iter().enumerate().filter(|&(pocket, _)| state.may_use(pocket))
        {
            let (mouth, target) = (state.table.mouth(pocket), pocket_target(&state.table, pocket, spot));
            let (onward, run) = (target - spot).normalize_and_length();
            let Cut { ghost, reach, fullness, .. } = Cut::new(cue, spot - onward * diameter, onward);
            let entry = onward.dot((hole.center - mouth).normalize_or_zero());
            let is_open = || state.is_clear(cue, ghost, others) && state.is_clear(spot, target, others);
            if fullness > THINNEST_CUT && entry > 0.4 && is_open() {
                let pot = DirectPot { ball, pocket, ghost, length: reach + run, fullness };
                pots.push(((reach + diameter) * run / fullness, pot));
            }
        }
    }
    pots.sort_by(|a, b| a.0.total_cmp(&b.0));
    pots.into_iter().map(|(_, pot)| pot).collect()
}

/// Where to send a ball from `spot` to pot it: at the mouth, or at the hole if it is already in the jaws.
pub fn pocket_target(table: &Equipment, pocket: usize, spot: DVec2) -> DVec2 {
    let (mouth, hole) = (table.mouth(pocket), table.table().pockets[pocket].center);
    // A wide pocket has room past its mouth that is further from the middle.
    let reach = if (spot - mouth).dot(hole - mouth) > 0.0 { 2.0 * HANGING } else { HANGING };
    if spot.distance(mouth) < reach { hole } else { mouth }
}

/// The angle of a stroke along `direction`, in degrees from 0 to 360.
pub fn angle_of(direction: DVec2) -> f64 {
    libm::atan2(direction.y, direction.x).to_degrees().rem_euclid(360.0)
}

pub fn turned(direction: DVec2, degrees: f64) -> DVec2 {
    let (sin, cos) = libm::sincos(degrees.to_radians());
    DVec2::new(cos, sin).rotate(direction)
}

/// Of the whole numbers up to `each_side` from 0, the longest unbroken run of aims that pot: its middle and its length.
pub fn widest_window(each_side: i32, mut pots: impl FnMut(f64) -> bool) -> (f64, f64) {
    let (mut streak, mut widest, mut last) = (0, 0, 0);
    for aim in -each_side..=each_side {
        streak = if pots(aim.into()) { streak + 1 } else { 0 };
        if streak > widest {
            (widest, last) = (streak, aim);
        }
    }
    (f64::from(last) - f64::from((widest - 1).max(0)) / 2.0, widest.into())
}
