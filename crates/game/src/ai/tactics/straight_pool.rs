//! 14.1: the lead, and the run that the table offers. A run goes on if the pack is opened while
//! there are still balls to pot, and if the rack ends on a break ball with a key ball before it.

use ghostball_rules::{BallId, BallSet, State, gap_to_rack};
use glam::{DVec2, dvec2};

use super::{Assessment, BreakShot, BySkill, Glance, NextShot, NextShots, Tactics, needed};
use crate::ai::{glance::handiness, pots::Cut};

/// The points that follow a pot when all is well.
const RUN: BySkill = BySkill(30.0, 0.6);
/// A ball with this much ease can be potted before those that it is in the way of.
const FREE: f64 = 0.8;
/// How much balls that are tied up weigh against those that are free to open them with.
const CONGESTION: f64 = 0.3;
/// The share of that trouble which a pot removes if it sends the cue ball into them.
const BREAK_OUT: f64 = 0.85;
/// What is left of the run without a break ball, and of a break ball without a key ball.
const NO_BREAK_BALL: f64 = 0.35;
const NO_KEY_BALL: f64 = 0.85;
/// Metres between the rack and the best break ball, and how far off that halves its worth.
const BREAK_GAP: f64 = 0.07;
const BREAK_ROOM: f64 = 0.14;
/// Metres from the break ball at which a key ball is worth half.
const KEY_ROOM: f64 = 0.8;

/// Thin on a corner ball, so that two balls reach a rail and the cue ball goes back up the table.
const BREAK_SHOTS: [BreakShot; 2] = [
    BreakShot { from: dvec2(1.0, 0.06), cut: -0.59, speed: 3.5, side: 0.0, top: 0.3 },
    BreakShot { from: dvec2(1.0, 0.224), cut: -0.63, speed: 3.24, side: 0.23, top: 0.16 },
];

pub struct StraightPool;

impl Tactics for StraightPool {
    fn assess(&self, glance: &Glance, weakness: f64) -> Assessment {
        let state = glance.state;
        let [own, _] = needed(state);
        let (run, table) = (RUN.by_factor(weakness), Table::of(glance));
        let most = 1.0 + run.min(own - 1.0);
        let next_shots = NextShots::from_iter(glance.balls.iter().filter_map(|ball| glance.pot_of(ball)).map(|pot| {
            let (congestion, ending) = (table.congestion_after(pot.ball), table.ending_after(pot.ball));
            // The rest of the rack can be had even if the run ends with it.
            let rest = table.free.len().min(14) as f64 / RUN.0;
            let to_come = |cut: &Cut| {
                let open = congestion + (1.0 - congestion) * BREAK_OUT * table.opening(state, pot.ball, cut);
                (run * open * (ending + rest) / (1.0 + 14.0 / RUN.0)).min(own - 1.0)
            };
            let best = glance.best_pot(pot.ball, |cut, lane| handiness(cut, lane) * (1.0 + to_come(cut)) / most);
            NextShot { pot, gain: most * best.map_or(0.0, |best| best.quality) / pot.quality }
        }));
        // A network fitted to this game made it play no better.
        Assessment { prospects: log_odds(state, next_shots.gain(), weakness), stakes: 0.0, notes: Vec::new() }
    }

    fn head_start(&self, state: &State, weakness: f64) -> f64 {
        log_odds(state, 0.0, weakness)
    }

    fn length(&self, state: &State, _weakness: f64) -> f64 {
        needed(state).into_iter().fold(f64::MAX, f64::min) / 100.0
    }

    fn is_on_the_key_ball(&self, state: &State) -> bool {
        state.object_balls().len() == 2
    }

    fn break_shots(&self) -> &'static [BreakShot] {
        &BREAK_SHOTS
    }

    fn breaks_off_the_corner(&self) -> bool {
        true
    }

    fn small_difference(&self, win_chance: f64) -> f64 {
        0.0008 * win_chance * (1.0 - win_chance)
    }
}

/// The shooter's, with `gain` more points.
fn log_odds(state: &State, gain: f64, weakness: f64) -> f64 {
    let [own, other] = needed(state);
    (other - own + gain) / ((1.0 + RUN.by_factor(weakness)) * (own + other) / 2.0).sqrt()
}

/// The balls as a run sees them.
struct Table {
    free: BallSet,
    /// Those with no pot even when the free ones have gone, and how little they have in all.
    tied: BallSet,
    trouble: f64,
    /// Each ball's spot, its ease, and its worth as the break ball.
    balls: Vec<(BallId, DVec2, f64, f64)>,
}

impl Table {
    fn of(glance: &Glance) -> Self {
        let (state, mut eases) = (glance.state, [0.0; BallId::COUNT]);
        glance.balls.iter().for_each(|ball| eases[ball.index()] = glance.ease(ball, glance.balls));
        let free: BallSet = glance.balls.iter().filter(|ball| eases[ball.index()] >= FREE).collect();
        let later = glance.balls - free;
        later.iter().for_each(|ball| eases[ball.index()] = glance.ease(ball, later));
        let tied: BallSet = later.iter().filter(|ball| eases[ball.index()] < FREE).collect();
        let trouble = libm::pow(tied.iter().map(|ball| 1.0 - eases[ball.index()] / FREE).sum(), 0.7);
        let sized = |(ball, spot): (BallId, DVec2)| {
            let ease = eases[ball.index()];
            (ball, spot, ease, as_break_ball(state, spot) * (0.5 + 0.5 * ease))
        };
        Self { free, tied, trouble, balls: state.layout.among(state.object_balls()).map(sized).collect() }
    }

    /// The chance of getting all the balls open once `potted` has gone, if that pot opens none.
    fn congestion_after(&self, potted: BallId) -> f64 {
        libm::exp(-CONGESTION * self.trouble / ((self.free - potted).len() as f64 + 0.5))
    }

    /// From 0 to 1: how well the balls other than `potted` lead into the next rack.
    fn ending_after(&self, potted: BallId) -> f64 {
        let left = || self.balls.iter().filter(|&&(ball, ..)| ball != potted);
        let with_key = |&(last, at, _, worth): &(BallId, DVec2, f64, f64)| {
            // With two balls left, the one to be potted now is the key ball.
            let keys =
                self.balls.iter().filter(|&&(ball, ..)| ball != last && (ball != potted || self.balls.len() == 2));
            let key = keys.map(|&(_, spot, ease, _)| ease * falling(spot.distance(at) / KEY_ROOM)).fold(0.0, f64::max);
            worth * (NO_KEY_BALL + (1.0 - NO_KEY_BALL) * key)
        };
        let best = left().filter(|&&(.., worth)| worth > 0.02).map(with_key).fold(0.0, f64::max);
        // A cluster may yet give one, and so may a nudge on the way.
        let to_be_made = 0.7 * (1.0 - falling(left().count().saturating_sub(1) as f64 / 7.0));
        NO_BREAK_BALL + (1.0 - NO_BREAK_BALL) * (best + (1.0 - best) * to_be_made)
    }

    /// From 0 to 1: how surely and how hard the cue ball would go into balls that are tied up.
    fn opening(&self, state: &State, potted: BallId, cut: &Cut) -> f64 {
        let (tangent, share_of_speed) = (cut.aim - cut.onward * cut.fullness).normalize_and_length();
        let ghost = cut.cue + cut.aim * cut.reach;
        let meets = |(_, spot): (BallId, DVec2)| {
            let (toward, distance) = (spot - ghost).normalize_and_length();
            ((toward.dot(tangent) - 0.6) / 0.35).clamp(0.0, 1.0) * falling(distance / 0.5)
        };
        let surest = state.layout.among(self.tied - potted).map(meets).fold(0.0, f64::max);
        surest * (share_of_speed / 0.5).min(1.0)
    }
}

/// Beside the rack is best. Behind it will do, and from in front of it the cue ball seldom gets there.
fn as_break_ball(state: &State, spot: DVec2) -> f64 {
    let (gap, past_apex) = (gap_to_rack(state, BallId::EIGHT, spot), spot.x - state.table.foot_spot().x);
    let side = match past_apex {
        ..-0.1 => 0.4,
        ..=0.22 => 1.0,
        _ => 0.7,
    };
    if gap < 0.003 { 0.0 } else { side * falling((gap - BREAK_GAP) / BREAK_ROOM) }
}

/// 1 at 0, a half at 1, and on toward nothing.
fn falling(distance: f64) -> f64 {
    1.0 / (1.0 + distance * distance * distance.abs())
}
