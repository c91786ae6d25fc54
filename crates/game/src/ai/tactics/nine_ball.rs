//! 9-ball and 10-ball: both players are after the same balls, so all that counts is who clears them.

use ghostball_rules::{BallId, BallSet, State};
use glam::dvec2;

use super::{Assessment, BreakShot, BySkill, Glance, NextShot, NextShots, Tactics, log_odds, sureness, view};
use crate::ai::glance::TIED;

/// The chance of getting a ball that has no pocket, and the best that any ball has.
const BLOCKED: BySkill = BySkill(0.83, 0.3);
const SUREST: BySkill = BySkill(0.98, 0.8);
/// What the table is worth with no direct pot, and snookered. For a champion both are high, since
/// it finds the banks, kicks and safeties that a glance does not.
const NO_POT: BySkill = BySkill(0.6, 0.46);
const SNOOKERED: BySkill = BySkill(0.47, 0.44);
/// What a visit is still worth when it breaks down.
const BROKEN_DOWN: BySkill = BySkill(0.25, 0.38);
/// What a pot gains even when the rest cannot be run.
const LEAST_GAIN: BySkill = BySkill(0.1, 0.03);
/// What each foul already made takes from a player who cannot see the ball.
const FOUL_PRESSURE: f64 = 0.15;

/// From near a side rail at about half speed, and nearly full on the 1, to pot the ball on the rack's wing.
const NINE_BALL_BREAKS: [BreakShot; 5] = [
    BreakShot { from: dvec2(1.0, 0.028), cut: 0.012, speed: 0.46, side: 0.0, top: -0.18 },
    BreakShot { from: dvec2(1.0, 0.126), cut: -0.069, speed: 0.53, side: 0.3, top: -0.1 },
    BreakShot { from: dvec2(1.0, 0.125), cut: -0.042, speed: 0.46, side: 0.24, top: -0.08 },
    BreakShot { from: dvec2(1.0, 0.181), cut: -0.157, speed: 0.67, side: 0.5, top: -0.1 },
    BreakShot { from: dvec2(1.0, 0.216), cut: -0.14, speed: 0.65, side: 0.43, top: -0.05 },
];

/// Nearly square, or a cut from the middle.
const TEN_BALL_BREAKS: [BreakShot; 3] = [
    BreakShot { from: dvec2(1.0, 0.206), cut: -0.153, speed: 0.51, side: 0.0, top: -0.03 },
    BreakShot { from: dvec2(1.0, 0.459), cut: 0.482, speed: 0.48, side: -0.2, top: 0.25 },
    BreakShot { from: dvec2(1.0, 0.44), cut: 0.0, speed: 0.75, side: 0.0, top: -0.12 },
];

pub static NINE_BALL: Rotation = Rotation(&NINE_BALL_BREAKS);
pub static TEN_BALL: Rotation = Rotation(&TEN_BALL_BREAKS);

/// A game that is played in the order of the balls, with its known breaks.
pub struct Rotation(&'static [BreakShot]);

impl Tactics for Rotation {
    fn assess(&self, glance: &Glance, weakness: f64) -> Assessment {
        let [blocked, surest, no_pot, snookered, broken_down] =
            [BLOCKED, SUREST, NO_POT, SNOOKERED, BROKEN_DOWN].map(|figure| figure.at(weakness));
        let state = glance.state;
        let lowest = state.balls_on().lowest().unwrap_or(BallId::NINE);
        // Each ball is sized up with those before it gone.
        let (later, mut left) = (glance.balls - lowest, glance.balls - lowest);
        let sized = |ball| {
            left = left - ball;
            glance.ease(ball, left)
        };
        let eases: Vec<_> = later.iter().map(sized).collect();
        let run: f64 = eases.iter().map(|ease| blocked + (surest - blocked) * ease).product();
        let view = view(state);
        let [fouls, their_fouls] =
            [state.shooter, state.shooter.other()].map(|side| f64::from(state.standing(side).fouls.min(2)));
        let stuck =
            (snookered + (no_pot - snookered) * view.sqrt()) * (1.0 - FOUL_PRESSURE * fouls * (1.0 - view.sqrt()));
        let gain = (run + (1.0 - run) * broken_down - stuck).max(LEAST_GAIN.at(weakness));
        let next_shots = NextShots::from_iter(glance.pot_of(lowest).map(|pot| NextShot { pot, gain }));
        let prospects = log_odds(stuck + next_shots.gain());

        let tied = later.iter().zip(&eases).filter(|&(_, &ease)| ease < TIED).map(|(ball, _)| ball).collect();
        let next = later.lowest().map_or(BallSet::NONE, BallSet::from);
        let mut notes = next_shots.notes::<1>(glance, view, tied, |_| (next, run));
        let spots = glance.balls.iter().map(|ball| glance.spot(ball));
        let legs: Vec<_> = spots.clone().zip(spots.skip(1)).map(|(from, to)| from.distance(to)).collect();
        for place in 0..3 {
            notes.push(eases.get(place).map_or(1.0, |&ease| sureness(ease)));
            notes.push(legs.get(place).map_or(0.0, |leg| leg / 2.0));
        }
        notes.extend([
            prospects / 3.0,
            sureness(glance.ease(lowest, glance.balls)),
            sureness(eases.last().copied().unwrap_or(1.0)),
            sureness(eases.iter().copied().fold(1.0, f64::min)),
            eases.iter().map(|ease| 1.0 - ease).sum::<f64>().sqrt() / 2.0,
            legs.iter().sum::<f64>() / 8.0,
            later.len() as f64 / 8.0,
            1.0 / glance.balls.len().max(1) as f64,
            fouls * fouls / 4.0,
            their_fouls * their_fouls / 4.0,
            state.rules().prompt(state).push_out.into(),
        ]);
        Assessment { prospects, stakes: 1.0, notes }
    }

    fn length(&self, state: &State, _weakness: f64) -> f64 {
        state.object_balls().len() as f64 / 9.0
    }

    fn break_shots(&self) -> &'static [BreakShot] {
        self.0
    }

    /// Any ball keeps the table, and in 9-ball the 9 wins at once.
    fn targets(&self, state: &State) -> BallSet {
        state.object_balls()
    }
}
