//! Snooker: the lead, plus the break that the table offers, against the points still to play for.

use super::{Estimator, NextShot, Tactics, gain_of, share_of_lead};
use crate::rules::{BallId, BallSet, State, Variant, snooker::value};

/// The chance of getting a ball that has no pocket, and the best that any ball has.
const BLOCKED: f64 = 0.45;
const SUREST: f64 = 0.97;
/// The points that being snookered costs, and the share of the break on offer that it gives away.
const SNOOKER_COST: f64 = 3.0;
const SNOOKER_RISK: f64 = 0.3;

pub struct Snooker;

impl Tactics for Snooker {
    fn prospects(&self, state: &State, estimator: &Estimator) -> f64 {
        let Variant::Snooker(frame) = &state.variant else { unreachable!("the tactics are chosen by the game") };
        let (me, other) = (state.shooter, state.shooter.other());
        let lead = f64::from(frame.scores[me.index()]) - f64::from(frame.scores[other.index()]);
        let offer = Offer::of(state, estimator);
        let hidden = 1.0 - estimator.view(state).sqrt();
        let stuck = -hidden * (SNOOKER_COST + SNOOKER_RISK * offer.from_a_red) - 0.05 * offer.from_a_red;
        let next_shots = state.balls_on().iter().map(|ball| {
            let points = if frame.on_colour { f64::from(value(ball)) + offer.from_a_red } else { offer.once_started };
            NextShot { quality: SUREST * estimator.shot_at(state, ball), gain: points - stuck }
        });
        // Potting the last colours takes away the balls that a snooker needs, and wins nothing.
        let is_futile = frame.needs_snookers(state, me) && !state.layout.up().meets(BallSet::REDS);
        let visit = stuck + if is_futile { 0.0 } else { gain_of(next_shots) };
        let spread = if is_futile || frame.needs_snookers(state, other) { 0.3 } else { 0.45 };
        share_of_lead((lead + visit) / (4.0 + spread * f64::from(frame.points_remaining(state, other))))
    }

    fn preference(&self, ball: BallId) -> f64 {
        20.0 + f64::from(value(ball))
    }

    /// A point is worth little more than this to a player who is well ahead.
    fn small_difference(&self) -> f64 {
        0.0002
    }

    /// The long table and small pockets call for a finer stroke.
    fn error_scale(&self) -> f64 {
        0.5
    }
}

/// The points expected from the rest of a break.
struct Offer {
    /// From fair position on the next red, or on the next colour once the reds are gone.
    from_a_red: f64,
    /// The same, with that first ball sure.
    once_started: f64,
}

impl Offer {
    fn of(state: &State, estimator: &Estimator) -> Self {
        let chance = |ball: BallId| BLOCKED + (SUREST - BLOCKED) * estimator.ease(state, ball);
        let (mut points, mut first) = (0.0, 1.0);
        // Backward from the black. The best colour to go with the reds turns up on the way.
        let (mut colours, mut with_reds) = (state.layout.up() & BallSet::COLOURS, (0.0, 0.0));
        while let Some(colour) = colours.highest() {
            let worth = f64::from(value(colour));
            first = chance(colour);
            points = first * (worth + points);
            if first * (worth + 20.0) > with_reds.0 * (with_reds.1 + 20.0) {
                with_reds = (first, worth);
            }
            colours = colours - colour;
        }
        // The easiest reds are taken first, and so are counted last.
        let mut reds: Vec<_> = (state.layout.up() & BallSet::REDS).iter().map(chance).collect();
        reds.sort_by(f64::total_cmp);
        for red in reds {
            first = red;
            points = red * (1.0 + with_reds.0 * (with_reds.1 + points));
        }
        Self { from_a_red: points, once_started: points / first }
    }
}
