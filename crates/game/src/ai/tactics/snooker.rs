//! Snooker: the lead, plus the break that the table offers, against the points still to play for.

use ghostball_rules::{BallId, BallSet, Side, State, Variant, snooker::value};

use glam::dvec2;

use super::{Assessment, BreakShot, BySkill, Glance, NextShot, NextShots, Tactics, sureness, view};
use crate::ai::glance::Pot;

/// The chance of getting a ball that has no pocket, and the best that any ball has.
const BLOCKED: BySkill = BySkill(0.45, 0.2);
const SUREST: BySkill = BySkill(0.97, 0.75);
/// The points that being snookered costs, and the share of the break on offer that it gives away.
const SNOOKER_COST: f64 = 3.0;
const SNOOKER_RISK: f64 = 0.3;
/// The points by which a lead may still swing: at the least, and for each point on the table.
const LEAST_SWING: BySkill = BySkill(4.0, 18.0);
const SPREAD: BySkill = BySkill(0.45, 0.3);

/// The points that usually hang on how the balls lie.
const VISIT: f64 = 10.0;
/// A red with less ease than this has to be moved.
const TIED: f64 = 0.15;

/// Thin on the end red, and back to baulk.
const BREAK_SHOTS: [BreakShot; 2] = [
    BreakShot { from: dvec2(1.0, 0.39), cut: -0.737, speed: 3.08, side: 0.0, top: 0.13 },
    BreakShot { from: dvec2(1.0, 0.42), cut: -0.67, speed: 2.42, side: 0.24, top: 0.15 },
];

const SIX_RED_BREAKS: [BreakShot; 2] = [
    BreakShot { from: dvec2(0.97, 0.435), cut: -0.8, speed: 2.75, side: 0.0, top: 0.12 },
    BreakShot { from: dvec2(0.98, 0.444), cut: -0.685, speed: 3.9, side: 0.41, top: -0.22 },
];

pub static SNOOKER: Snooker = Snooker(&BREAK_SHOTS);
pub static SIX_RED: Snooker = Snooker(&SIX_RED_BREAKS);

/// With its known breaks.
pub struct Snooker(&'static [BreakShot]);

impl Tactics for Snooker {
    fn assess(&self, glance: &Glance, weakness: f64) -> Assessment {
        let state = glance.state;
        let Variant::Snooker(frame) = &state.variant else { unreachable!("the tactics are chosen by the game") };
        let (me, other, reds) = (state.shooter, state.shooter.other(), glance.balls & BallSet::REDS);
        let lead = f64::from(frame.scores[me.index()]) - f64::from(frame.scores[other.index()]);
        let (offer, view) = (Offer::of(glance, weakness), view(state));
        let stuck = (view.sqrt() - 1.0) * (SNOOKER_COST + SNOOKER_RISK * offer.from_a_red) - 0.05 * offer.from_a_red;
        let next_shots =
            NextShots::from_iter(state.balls_on().iter().filter_map(|ball| glance.shot_at(ball)).map(|pot| {
                let points =
                    if frame.on_colour { f64::from(value(pot.ball)) + offer.from_a_red } else { offer.once_started };
                NextShot { pot: Pot { quality: SUREST.at(weakness) * pot.quality, ..pot }, gain: points - stuck }
            }));
        // Potting the last colours takes away the balls that a snooker needs, and wins nothing.
        let [needs_snookers, they_need_snookers] = [me, other].map(|side| frame.needs_snookers(state, side));
        let is_futile = needs_snookers && reds.is_empty();
        let visit = stuck + if is_futile { 0.0 } else { next_shots.gain() };
        let spread = SPREAD.at(weakness) * if is_futile || they_need_snookers { 2.0 / 3.0 } else { 1.0 };
        let swing = LEAST_SWING.at(weakness) + spread * f64::from(frame.points_remaining(state, other));

        let after = |ball: BallId| {
            let next = match (frame.on_colour, reds.is_empty()) {
                (false, false) => BallSet::COLOURS,
                (true, false) => reds,
                (true, true) => BallId::YELLOW.into(),
                (false, true) => (glance.balls - ball).lowest().map_or(BallSet::NONE, BallSet::from),
            };
            (next, f64::from(value(ball)) / 7.0)
        };
        let mut notes = next_shots.notes::<2>(glance, view, offer.tied, after);
        notes.extend(offer.notes);
        notes.extend([
            visit / 30.0,
            offer.from_a_red / 30.0,
            reds.len() as f64 / 15.0,
            2.0 / (1.0 + glance.balls.len() as f64),
        ]);
        notes.extend([frame.on_colour, reds.is_empty(), needs_snookers, they_need_snookers].map(f64::from));
        // Too few of these endings are won from behind for the network to learn what a snooker is worth.
        let is_ending = reds.is_empty() && (needs_snookers || they_need_snookers);
        Assessment::of_lead(lead + visit, if is_ending { 0.0 } else { VISIT }, swing, notes)
    }

    fn length(&self, state: &State, _weakness: f64) -> f64 {
        f64::from(state.rules().progress(state).points_left.unwrap_or(0)) / 147.0
    }

    /// Any pot or foul on the last black ends the frame, and it is worth only its own points.
    fn is_decided(&self, state: &State) -> bool {
        let [first, second] = Side::BOTH.map(|side| state.standing(side).score.unwrap_or(0));
        state.object_balls() == BallId::BLACK.into() && first.abs_diff(second) > value(BallId::BLACK)
    }

    fn break_shots(&self) -> &'static [BreakShot] {
        self.0
    }

    fn breaks_off_the_corner(&self) -> bool {
        true
    }

    fn preference(&self, ball: BallId) -> f64 {
        20.0 + f64::from(value(ball))
    }

    /// A point is worth less and less as the frame is decided, and still has to outweigh a penalty.
    fn small_difference(&self, win_chance: f64) -> f64 {
        0.002 * win_chance * (1.0 - win_chance)
    }
}

/// The points expected from the rest of a break.
struct Offer {
    /// From fair position on the next red, or on the next colour once the reds are gone.
    from_a_red: f64,
    /// The same, with that first ball sure.
    once_started: f64,
    tied: BallSet,
    /// The ease of the black, the pink and the blue, of the three easiest reds, and of all of them.
    notes: [f64; 7],
}

impl Offer {
    fn of(glance: &Glance, weakness: f64) -> Self {
        let (blocked, surest) = (BLOCKED.at(weakness), SUREST.at(weakness));
        let (mut points, mut first, mut notes) = (0.0, 1.0, [0.0; 7]);
        // Backward from the black. The best colour to go with the reds turns up on the way.
        let (mut colours, mut with_reds) = (glance.balls & BallSet::COLOURS, (0.0, 0.0));
        while let Some(colour) = colours.highest() {
            let (worth, ease) = (f64::from(value(colour)), glance.ease(colour, glance.balls));
            first = blocked + (surest - blocked) * ease;
            points = first * (worth + points);
            if first * (worth + 20.0) > with_reds.0 * (with_reds.1 + 20.0) {
                with_reds = (first, worth);
            }
            notes[..3]
                .get_mut(BallId::BLACK.index() - colour.index())
                .into_iter()
                .for_each(|note| *note = sureness(ease));
            colours = colours - colour;
        }
        // The easiest reds are taken first, and so are counted last.
        let reds = (glance.balls & BallSet::REDS).iter();
        let mut reds: Vec<_> = reds.map(|red| (glance.ease(red, glance.balls), red)).collect();
        reds.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (ease, _) in &reds {
            first = blocked + (surest - blocked) * ease;
            points = first * (1.0 + with_reds.0 * (with_reds.1 + points));
            notes[6] += ease / 8.0;
        }
        notes[3..6].iter_mut().zip(reds.iter().rev()).for_each(|(note, &(ease, _))| *note = sureness(ease));
        let tied = reds.iter().filter(|(ease, _)| *ease < TIED).map(|&(_, red)| red).collect();
        Self { from_a_red: points, once_started: points / first, tied, notes }
    }
}
