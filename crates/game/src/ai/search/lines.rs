//! The pots that geometry proposes: straight in, off a cushion, or through another ball.

use ghostball_rules::{BallId, Stage, random::Random};
use glam::DVec2;
use rand::RngExt;

use super::Search;
use crate::ai::{pockets::Lane, pots::Cut, turned};

/// The spots tried for each pot with ball in hand.
const PLACES: usize = 8;
/// A bank's length depends on its speed, which the geometry does not know.
const BANK_DOUBT: f64 = 0.7;

/// A way to pot a ball.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    pub pot: (BallId, usize),
    /// The ball that the cue ball hits, and where the cue ball is then.
    pub first: BallId,
    pub ghost: DVec2,
    /// Where the potted ball must head, after its cushion if it takes one.
    pub target: DVec2,
    pub is_bank: bool,
    /// The direction that the first ball must take, and the radians it may be off.
    onward: DVec2,
    margin: f64,
}

/// A line from a spot for the cue ball.
#[derive(Clone, Copy)]
pub struct Approach {
    pub line: Line,
    pub place: Option<DVec2>,
    pub odds: f64,
}

impl Search<'_> {
    /// The pots that this player looks at, of those that are `wanted`, easiest first.
    pub(super) fn lines(&self, wanted: fn(&Line) -> bool, random: &mut Random) -> Vec<Approach> {
        let mut approaches = Vec::new();
        if self.state.stage == Stage::Break {
            return approaches;
        }
        for line in self.open_lines().into_iter().filter(wanted) {
            match self.state.ball_in_hand {
                None => approaches.extend(self.approach(line, None)),
                Some(_) => approaches.extend((0..PLACES).filter_map(|_| {
                    let back = turned(line.onward, random.random_range(-40.0..40.0)) * random.random_range(0.12..0.45);
                    self.approach(line, Some(self.state.toward_area(line.ghost - back)))
                })),
            }
        }
        approaches.sort_by(|a, b| b.odds.total_cmp(&a.odds));
        approaches.truncate(self.style.pots * if self.state.ball_in_hand.is_some() { PLACES / 2 } else { 1 });
        approaches
    }

    /// `line` from `place`, or from where the cue ball lies, if it can be played from there.
    pub(super) fn approach(&self, line: Line, place: Option<DVec2>) -> Option<Approach> {
        let (state, estimator) = (self.state, &self.evaluator.estimator);
        let Cut { cue, reach, fullness, .. } = Cut::new(place.or(state.cue_spot())?, line.ghost, line.onward);
        let odds = estimator.odds(line.margin, reach, fullness);
        let is_open = odds > 0.02
            && place.is_none_or(|spot| state.check_place(spot).is_ok())
            && estimator.is_clear(state, cue, line.ghost, state.object_balls() - line.first);
        is_open.then_some(Approach { line, place, odds })
    }

    /// Every line on which the object balls have a clear run.
    fn open_lines(&self) -> Vec<Line> {
        let (state, estimator, on) = (self.state, &self.evaluator.estimator, self.state.balls_on());
        let diameter = state.table.reach();
        let mut lines = Vec::new();
        for (ball, spot) in state.layout.among(self.tactics.targets(state)) {
            for pocket in (0..estimator.pockets.count()).filter(|&pocket| state.may_use(pocket)) {
                let Lane { target, onward, margin, .. } = estimator.pockets.lane(spot, pocket);
                let ghost = spot - onward * diameter;
                let direct = Line { pot: (ball, pocket), first: ball, ghost, target, is_bank: false, onward, margin };
                if estimator.is_clear(state, spot, target, state.object_balls() - ball) {
                    lines.extend(on.contains(ball).then_some(direct));
                    if self.style.sees_routes {
                        lines.extend(state.layout.among(on - ball).filter_map(|first| self.combination(direct, first)));
                    }
                }
                if self.style.sees_routes && on.contains(ball) {
                    lines.extend((0..4).filter_map(|cushion| self.bank(direct, spot, cushion)));
                }
            }
        }
        lines
    }

    fn combination(&self, direct: Line, (first, spot): (BallId, DVec2)) -> Option<Line> {
        let diameter = 2.0 * self.state.table.ball_radius();
        let meeting = direct.ghost - direct.onward * (diameter - self.state.table.reach());
        let Cut { aim: onward, reach: run, fullness, .. } = Cut::new(spot, meeting, direct.onward);
        let others = self.state.object_balls() - first - direct.first;
        let margin = (direct.margin * diameter * fullness / run.max(0.01)).min(0.3);
        let is_open = fullness > 0.5 && self.evaluator.estimator.is_clear(self.state, spot, meeting, others);
        is_open.then_some(Line { first, ghost: spot - onward * self.state.table.reach(), onward, margin, ..direct })
    }

    fn bank(&self, direct: Line, spot: DVec2, cushion: usize) -> Option<Line> {
        let (state, estimator) = (self.state, &self.evaluator.estimator);
        let lane = estimator.pockets.lane(self.mirrored(spot, cushion), direct.pot.1);
        let image = self.mirrored(lane.target, cushion);
        let (onward, across) = ((image - spot).normalize_or_zero(), cushion % 2);
        let rail = (image[across] + lane.target[across]) / 2.0;
        let bounce = spot + onward * ((rail - spot[across]) / onward[across]);
        let others = state.object_balls() - direct.first;
        let is_open = (lane.target[across] - rail).abs() > 0.3
            && estimator.is_clear(state, spot, bounce, others)
            && estimator.is_clear(state, bounce, lane.target, others);
        let (ghost, margin) = (spot - onward * state.table.reach(), BANK_DOUBT * lane.margin);
        is_open.then_some(Line { ghost, target: lane.target, is_bank: true, onward, margin, ..direct })
    }

    /// The image of `spot` in the head, right, foot or left cushion.
    pub(super) fn mirrored(&self, spot: DVec2, cushion: usize) -> DVec2 {
        let radius = DVec2::splat(self.state.table.ball_radius());
        let rail = if cushion < 2 { radius } else { self.state.table.size() - radius };
        let image = 2.0 * rail - spot;
        if cushion.is_multiple_of(2) { spot.with_x(image.x) } else { spot.with_y(image.y) }
    }
}
