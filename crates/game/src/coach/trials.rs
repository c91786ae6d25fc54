//! The ways that one shot may go under stroke error.

use ghostball_rules::{Shot, Simulator, State, StrokeError, random};

use crate::ai::trial::Trial;

/// The engine steps after which no further trial begins. Only breaks and balls that hardly slow
/// down reach it.
const MOST_STEPS: u64 = 30_000;

/// Plays `shot` up to `count` times, and at least once. The errors are the same for every shot,
/// so that a difference in the results comes from the shots, and a forecast does not flicker.
pub fn trials(simulator: &mut Simulator, state: &State, shot: &Shot, noise: f64, count: usize) -> Vec<Trial> {
    let last_step = simulator.steps() + MOST_STEPS;
    let errors = StrokeError::spread(count, &mut random::generator(0));
    let trial = |error| (simulator.steps() < last_step).then(|| Trial::of(simulator, state, shot, error, noise));
    errors.iter().map_while(trial).collect()
}

pub fn mean(played: &[Trial], measure: impl Fn(&Trial) -> f64) -> f64 {
    played.iter().map(measure).sum::<f64>() / played.len() as f64
}
