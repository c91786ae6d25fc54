//! Finding one shot's stroke. Each cushion and ball makes false minima, so several guesses are
//! fitted to the start of the track, and the best of them to ever more of it.

use ghostball_physics::{Constants, Table};

use super::{
    FitError,
    evidence::Evidence,
    trial::{Guess, Trial},
};

/// Seconds of track in the first stage, and how many times as much each next one has.
const FIRST_HORIZON: f64 = 0.3;
const GROWTH: f64 = 2.2;
/// The guesses that go on from each stage, and the new ones that join them.
const KEPT: usize = 4;
const FRESH: usize = 8;
/// Guesses fewer steps apart than this are in one minimum.
const ALIKE: f64 = 0.15;

/// The best stroke for the evidence up to `horizon`. It is no worse than `known`, and each `round`
/// tries other starts.
pub fn search(
    evidence: &Evidence,
    table: &Table,
    constants: &Constants,
    horizon: f64,
    known: Option<&Guess>,
    round: usize,
) -> Result<Guess, FitError> {
    let plain = |heading: &glam::DVec2| {
        Guess([libm::atan2(heading.y, heading.x), libm::log(evidence.speed), 0.0, 0.0, 0.0, 0.0])
    };
    let seeds: Vec<_> = evidence.headings.iter().map(plain).collect();
    let (mut kept, mut draws) = (seeds.clone(), 1_000 * round..);
    let (mut reach, horizon) = (FIRST_HORIZON, horizon.min(evidence.duration()));
    let mut shorter = Trial::new(evidence, table, constants, reach / GROWTH)?;
    loop {
        let mut trial = Trial::new(evidence, table, constants, reach.min(horizon))?;
        let mut guesses = kept.clone();
        for (parent, draw) in kept.iter().chain(&seeds).cycle().zip(draws.by_ref().take(FRESH)) {
            guesses.push(shorter.refine(&varied(parent, draw, trial.unknowns()), 3e-2).0);
        }
        guesses.extend(known);
        kept = best_unlike(guesses.iter().map(|guess| trial.refine(guess, 1e-2)).collect());
        if reach >= horizon {
            return Ok(trial.refine(&kept[0], 1e-6).0);
        }
        (reach, shorter) = (reach * GROWTH, trial);
    }
}

/// `parent` with another spin, and a slightly different aim and speed.
fn varied(parent: &Guess, draw: usize, unknowns: usize) -> Guess {
    // Multiples of irrational numbers spread more evenly than random ones.
    let spread = |prime: f64| 2.0 * ((draw + 1) as f64 * prime.sqrt()).fract() - 1.0;
    let mut guess = parent.moved(&[0.5 * spread(2.0), spread(3.0)]);
    if unknowns > 3 {
        guess.0[3..].copy_from_slice(&[0.55 * spread(5.0), 0.55 * spread(7.0), 20.0 * spread(11.0) * spread(13.0)]);
    }
    guess
}

fn best_unlike(mut scored: Vec<(Guess, f64)>) -> Vec<Guess> {
    scored.sort_by(|a, b| a.1.total_cmp(&b.1));
    let mut kept: Vec<Guess> = Vec::new();
    for (guess, _) in scored {
        if kept.len() < KEPT && kept.iter().all(|other| other.distance(&guess) > ALIKE) {
            kept.push(guess);
        }
    }
    kept
}
