//! Where to put the cue ball in hand.

use std::sync::atomic::{AtomicBool, Ordering};

use ghostball_physics::Constants;
use ghostball_rules::{BallSet, Stage, State};
use glam::{DVec2, dvec2};
use serde::{Deserialize, Serialize};

use crate::ai::{Computer, Evaluator, Gauge, Level, NoPlan};

const MOST_SPOTS: f64 = 1_900.0;
/// Ball radii. Nobody places a ball more finely.
const SMALLEST_CELL: f64 = 0.5;
/// So many spots count as good, however far the best stands above them.
const FEWEST_GOOD: usize = 30;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HeatMap {
    /// Metres between neighbouring spots.
    pub cell: f64,
    /// Each legal spot on the grid, from 0 for the worst to 1 for the best.
    pub spots: Vec<(DVec2, f64)>,
    /// Those above this are worth showing.
    pub good: f64,
}

/// Rates the spots for a player of `level`. There are none at the break, or without ball in hand.
pub fn heat_map(state: &State, level: Level, constants: &Constants, cancel: &AtomicBool) -> Result<HeatMap, NoPlan> {
    let evaluator = Evaluator::new(state, constants, Computer::new(level), &mut Gauge::default())?;
    let cell = cell_for(state);
    let rate = |spot| (!cancel.load(Ordering::Relaxed)).then(|| (spot, worth(&evaluator, state, spot)));
    let spots = legal_spots(state, cell).filter(|_| state.stage == Stage::Shot);
    let mut spots: Vec<_> = spots.map(rate).collect::<Option<_>>().ok_or(NoPlan::Cancelled)?;

    let (worst, best) =
        spots.iter().fold((f64::MAX, f64::MIN), |(worst, best), &(_, worth)| (worth.min(worst), worth.max(best)));
    for (_, worth) in &mut spots {
        *worth = if best > worst { (*worth - worst) / (best - worst) } else { 1.0 };
    }
    spots.sort_by(|a, b| b.1.total_cmp(&a.1));
    let good = spots.get(FEWEST_GOOD).map_or(0.0, |spot| spot.1.min(0.5));
    Ok(HeatMap { cell, spots, good })
}

/// A smaller area gets a finer grid.
fn cell_for(state: &State) -> f64 {
    let coarse = (state.table.size().element_product() / MOST_SPOTS).sqrt();
    let share = legal_spots(state, coarse).count() as f64 / MOST_SPOTS;
    (coarse * share.sqrt()).max(SMALLEST_CELL * state.table.ball_radius())
}

fn legal_spots(state: &State, cell: f64) -> impl Iterator<Item = DVec2> {
    let size = state.table.size();
    let half = (size / 2.0 / cell).as_ivec2();
    let grid = (-half.x..=half.x).flat_map(move |x| (-half.y..=half.y).map(move |y| dvec2(x.into(), y.into())));
    grid.map(move |place| size / 2.0 + place * cell).filter(|&spot| state.check_place(spot).is_ok())
}

fn worth(evaluator: &Evaluator, state: &State, spot: DVec2) -> f64 {
    let placed = State { ball_in_hand: None, ..state.placed(Some(spot)).into_owned() };
    let on = state.balls_on();
    let barred: BallSet = state.layout.among(on).filter(|&(_, at)| state.is_barred(at)).map(|(ball, _)| ball).collect();
    if barred.is_empty() {
        return evaluator.win_chance(&placed, state.shooter);
    }
    // Once the cue ball is down, the win chance would count pots of the barred balls too.
    let glance = evaluator.estimator.glance(&placed);
    (on - barred).iter().map(|ball| glance.pot_chance(ball)).fold(0.0, f64::max)
}
