//! The lag: straight down the table, at the speed that ends nearest to the head cushion on average.

use ghostball_physics::{Error, Stroke};
use ghostball_rules::{Reason, Request, Simulator, TOP_SPEED};

use super::{Candidate, Computer, Idea, search::pace, trial::repeated};

/// The softest stroke in paces, the factor from each to the next, and how many there are.
const SOFTEST: f64 = 1.3;
const STEP: f64 = 1.025;
const STROKES: i32 = 60;
const TRIALS: usize = 40;

pub fn best(player: &Computer, Request { state, constants, .. }: &Request, seed: u64) -> Result<Candidate, Error> {
    let (mut simulator, length) = (Simulator::new(&state.table, constants)?, 1e3 * state.table.size().x);
    let mut weigh = |steps: i32| {
        let speed = SOFTEST * libm::pow(STEP, steps.into()) * pace(&state.table, constants);
        let mut shot = state.shot(Stroke::new(0.0, speed.min(TOP_SPEED)));
        shot.stroke = simulator.set_up(state, &shot);
        let (mut chance, mut value) = (0.0, 0.0);
        for trial in repeated(&mut simulator, state, &shot, player.noise_in(state), seed).take(TRIALS) {
            if let Some(&Reason::Lagged(gap)) = trial.ruling.reasons.first() {
                chance += 1.0 / TRIALS as f64;
                value += (1.0 - f64::from(gap) / length) / TRIALS as f64;
            }
        }
        let (pot, if_made, if_missed) = (None, None, None);
        Candidate { shot, pot, chance, value, penalty: 0.0, if_made, if_missed, errors: [0.0; 3], idea: Idea::Lag }
    };
    let softest = weigh(0);
    Ok((1..STROKES).map(weigh).fold(softest, |best, next| if next.value > best.value { next } else { best }))
}
