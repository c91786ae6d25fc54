//! One-pocket: the lead, whose pocket the balls lie toward, and what the shooter can get at now.

use ghostball_rules::{BallId, OnePocket as Rules, Side, State};
use glam::{DVec2, dvec2};

use super::{Assessment, BreakShot, BySkill, Glance, NextShot, NextShots, Tactics, sureness};
use crate::ai::{glance::TIED, pots::Cut};

/// The share of a player's open balls that follow a first pot.
const RUN: BySkill = BySkill(0.6, 0.1);
/// What a ball that lies well is worth before anyone has a shot at it.
const THREAT: BySkill = BySkill(0.3, 0.2);
/// Metres from a pocket at which a ball is half as much use to its owner.
const REACH: f64 = 0.7;
/// The share of a direct pot's margin that a bank has, since its length depends on its speed.
const BANK_DOUBT: f64 = 0.45;

/// From the rail across from the breaker's pocket, between the front two balls, to send the pack toward that pocket.
const BREAK_SHOTS: [BreakShot; 1] =
    [BreakShot { from: dvec2(1.0, 0.09), cut: -0.92, speed: 2.3, side: 0.0, top: 0.15 }];

pub struct OnePocket;

impl Tactics for OnePocket {
    fn assess(&self, glance: &Glance, weakness: f64) -> Assessment {
        let (state, needed) = (glance.state, needed(glance.state));
        let theirs = glance.for_other_pocket();
        let [own, other] = [glance, &theirs].map(Spread::of);
        let gain = |ball: BallId| (1.0 + RUN.at(weakness) * (own.open - own.worths[ball.index()])).min(needed[0]);
        let pots = glance.balls.iter().filter_map(|ball| glance.pot_of(ball));
        let next_shots = NextShots::from_iter(pots.map(|pot| NextShot { pot, gain: gain(pot.ball) }));
        let (bank, in_sight) = (best_bank(glance), other.in_sight(glance));
        let visit = next_shots.gain().max(bank * bank * (1.0 + RUN.at(weakness) * own.open).min(needed[0]));
        let threat = THREAT.at(weakness) * (own.open.min(needed[0]) - other.open.min(needed[1]));

        let mut notes =
            next_shots.notes::<1>(glance, in_sight, own.tied, |ball| (glance.balls - ball, gain(ball) / 4.0));
        notes.extend(own.notes.into_iter().chain(other.notes));
        notes.extend([visit / 2.0, threat, bank, theirs.best_chance(), needed[0] / 8.0, needed[1] / 8.0]);
        notes.extend(needed.map(f64::recip));
        notes.extend(
            [state.shooter, state.shooter.other()]
                .map(|side| f64::from(state.standing(side).fouls.min(2).pow(2)) / 4.0),
        );
        // Whose side the cue ball is on, and how far up the table.
        let across = |cue: DVec2| (cue.y / state.table.size().y - 0.5) * (own.mouth.y - other.mouth.y).signum();
        notes.extend(state.cue_spot().map_or([0.0; 2], |cue| [2.0 * across(cue), 1.0 - cue.x / state.table.size().x]));
        Assessment::of_lead(needed[1] - needed[0] + visit + threat, 1.0, swing(needed), notes)
    }

    fn length(&self, state: &State, _weakness: f64) -> f64 {
        needed(state).iter().sum::<f64>() / 16.0
    }

    fn break_shots(&self) -> &'static [BreakShot] {
        &BREAK_SHOTS
    }

    fn is_defensive(&self) -> bool {
        true
    }

    fn small_difference(&self, win_chance: f64) -> f64 {
        0.004 * win_chance * (1.0 - win_chance)
    }

    fn paces(&self) -> [f64; 2] {
        [0.3, 3.5]
    }
}

/// The balls that the shooter and the opponent still need.
fn needed(state: &State) -> [f64; 2] {
    let needed = |side: Side| Rules::BALLS_TO_WIN - state.standing(side).score.unwrap_or(0);
    [state.shooter, state.shooter.other()].map(|side| needed(side).max(1).into())
}

fn swing([own, other]: [f64; 2]) -> f64 {
    1.2 * (own + other).sqrt()
}

/// How the balls lie for one pocket.
struct Spread {
    mouth: DVec2,
    /// Each ball's ease, less for its distance, and their sum.
    worths: [f64; BallId::COUNT],
    open: f64,
    tied: ghostball_rules::BallSet,
    notes: [f64; 6],
}

impl Spread {
    fn of(glance: &Glance) -> Self {
        let mouth = glance.state.table.mouth(glance.pocket.unwrap_or_default());
        let (mut worths, mut tied, mut near, mut nearest) = ([0.0; BallId::COUNT], glance.balls, 0.0, 0.0_f64);
        for ball in glance.balls.iter() {
            let (ease, distance) = (glance.ease(ball, glance.balls), glance.spot(ball).distance(mouth) / REACH);
            let nearness = 1.0 / (1.0 + distance * distance * distance);
            worths[ball.index()] = ease * (0.25 + 0.75 * nearness);
            (near, nearest) = (near + nearness, nearest.max(1.0 / (1.0 + 6.0 * distance)));
            tied = if ease < TIED { tied } else { tied - ball };
        }
        let (open, best) = (worths.iter().sum::<f64>(), worths.iter().copied().fold(0.0, f64::max));
        let free = (glance.balls - tied).len() as f64;
        Self {
            mouth,
            worths,
            open,
            tied,
            notes: [open / 4.0, open.sqrt() / 2.0, sureness(best), near / 6.0, nearest, free / 8.0],
        }
    }

    /// The share of its worth that the shooter can hit straight, and so knock away.
    fn in_sight(&self, glance: &Glance) -> f64 {
        let Some(cue) = glance.state.cue_spot() else { return 1.0 };
        let is_seen = |&ball: &BallId| {
            let full = glance.spot(ball).move_towards(cue, glance.estimator.diameter);
            self.worths[ball.index()] > 0.0 && glance.is_clear(cue, full, glance.balls - ball)
        };
        (0.1 + glance.balls.iter().filter(is_seen).map(|ball| self.worths[ball.index()]).sum::<f64>())
            / (0.1 + self.open)
    }
}

/// The chance of the shooter's best bank: across the table, or down it and back.
fn best_bank(glance: &Glance) -> f64 {
    let (estimator, table, pocket) = (glance.estimator, &glance.state.table, glance.pocket.unwrap_or_default());
    let (cue, radius) = (glance.state.cue_spot().unwrap_or(table.head_spot()), table.ball_radius());
    let far_side = if table.mouth(pocket).y > table.size().y / 2.0 { radius } else { table.size().y - radius };
    let mut best = 0.0;
    for (ball, (axis, rail)) in glance.balls.iter().flat_map(|ball| [(ball, (0, radius)), (ball, (1, far_side))]) {
        let (spot, others) = (glance.spot(ball), glance.balls - ball);
        let mirrored = |mut point: DVec2| {
            point[axis] = 2.0 * rail - point[axis];
            point
        };
        let lane = estimator.pockets.lane(mirrored(spot), pocket);
        let onward = (mirrored(lane.target) - spot).normalize_or_zero();
        let cut = Cut::new(cue, spot - onward * estimator.diameter, onward);
        let odds = estimator.odds(BANK_DOUBT * lane.margin, cut.reach, cut.fullness);
        let bounce = spot + onward * ((rail - spot[axis]) / onward[axis]);
        let legs = [(cue, cut.ghost), (spot, bounce), (bounce, lane.target)];
        if odds > best && legs.iter().all(|&(from, to)| glance.is_clear(from, to, others)) {
            best = odds;
        }
    }
    best
}
