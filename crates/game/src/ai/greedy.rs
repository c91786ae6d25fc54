//! The yardstick: a plain sweep over angle and power that takes the best ruling. It is fixed,
//! so that results against it can be compared from one version to the next.

use std::sync::atomic::{AtomicBool, Ordering};

use ghostball_physics::Stroke;
use ghostball_rules::{BallId, Choice, Offer, Shot, Simulator, Stage, State};
use glam::DVec2;
use rayon::prelude::*;

const ANGLES: usize = 720;
/// m/s.
const SPEEDS: [f64; 5] = [1.0, 1.75, 2.75, 4.0, 7.0];
pub const SHOTS: usize = ANGLES * SPEEDS.len();

/// A shot, and the ball that it potted in its trial, with the pocket.
type Found = (Shot, Option<(BallId, usize)>);

pub fn answer(offer: Offer) -> Choice {
    match offer {
        Offer::BreakFoul => Choice::BallInHand,
        _ => offer.choices()[0],
    }
}

pub fn search(state: &State, simulator: &Simulator, cancel: &AtomicBool) -> Option<Found> {
    let place = state.ball_in_hand.map(|_| place(state));
    let trial = |simulator: &mut Simulator, index: usize| {
        let stroke = Stroke::new((index % ANGLES) as f64 * 360.0 / ANGLES as f64, SPEEDS[index / ANGLES]);
        (!cancel.load(Ordering::Relaxed)).then(|| rate(state, Shot { stroke, place, ..Shot::default() }, simulator))
    };
    let trials: Vec<_> = (0..SHOTS).into_par_iter().map_with(simulator.clone(), trial).collect::<Option<_>>()?;

    // Among equals it takes one whose neighbours did well too, not the edge of a range.
    let neighbours = |index: usize| -> i32 {
        let beside = |step: usize| trials[index - index % ANGLES + (index + step) % ANGLES].0;
        [1, 2, ANGLES - 1, ANGLES - 2].into_iter().map(beside).sum()
    };
    (0..trials.len()).rev().max_by_key(|&index| (trials[index].0, neighbours(index))).map(|index| trials[index].1)
}

/// Plays a shot, declares what it did, and scores the ruling: a win, then its own balls potted,
/// then no foul.
fn rate(state: &State, mut shot: Shot, simulator: &mut Simulator) -> (i32, Found) {
    let facts = simulator.play(state, &shot);
    let on = state.balls_on();
    shot.declaration = state.declaration_suiting(&facts);
    let ruling = state.judge(&shot, &facts);
    let keeps_turn = ruling.next.shooter == state.shooter;
    let score = match ruling.next.stage {
        Stage::Won(winner) if winner == state.shooter => 100,
        Stage::Won(_) => -100,
        _ if ruling.foul().is_some() => -2,
        Stage::Choice(Offer::IllegalBreak) => -1,
        _ if keeps_turn => 1 + (facts.pocketed & on).len() as i32,
        _ => 0,
    };
    (score, (shot, state.first_pot(&facts, on).filter(|_| state.stage != Stage::Break)))
}

/// With ball in hand: straight behind the ball that is nearest to a pocket.
fn place(state: &State) -> DVec2 {
    let count = if state.stage == Stage::Break { 0 } else { state.table.table().pockets.len() };
    let pockets = (0..count).filter(|&pocket| state.may_use(pocket));
    let lines = state
        .layout
        .among(state.balls_on())
        .flat_map(|(_, ball)| pockets.clone().map(move |pocket| (ball, ball - state.table.mouth(pocket))));
    let spots = lines.map(|(ball, from_pocket)| (from_pocket.length(), ball + from_pocket.normalize_or_zero() * 0.25));
    let nearest = spots.filter(|&(_, spot)| state.check_place(spot).is_ok()).min_by(|a, b| a.0.total_cmp(&b.0));
    nearest.map_or_else(|| state.default_place(), |(_, spot)| spot)
}
