//! Fitting a model to games by temporal differences, with Adam's steps.

use ghostball_rules::{Side, random};
use rand::{RngExt, seq::SliceRandom};
use rayon::prelude::*;

use super::games::{Game, Outcome};
use crate::ai::model::{Features, Model, TERMS, UNITS};

/// How much of a position's target comes from further on than the next position. One game's
/// result is a noisy target, and the model's own later estimates are steadier (Sutton's TD(λ)).
const LAMBDA: f64 = 0.9;
/// At three-cushion a position tells of the next shot, and of hardly any after it.
const CAROM_LAMBDA: f64 = 0.4;
const ROUNDS: usize = 40;
const BATCH: usize = 128;
/// The first step's size. The terms' weights are larger than the network's, and so are their steps.
const RATE: f32 = 3e-3;
const TERM_RATE: f32 = 5.0;
/// The share of itself that a weight of the network loses for each unit of rate, which keeps it smooth.
const DECAY: f32 = 0.03;

impl Model {
    fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        self.terms.iter_mut().chain(&mut self.units).chain(self.notes.as_flattened_mut())
    }

    /// The first player's chance.
    fn value(&self, outcome: &Outcome) -> f64 {
        match outcome {
            Outcome::Over(result) => *result,
            Outcome::Shot(shooter, features) => turned(*shooter, self.win_chance(features)),
        }
    }

    /// For each position of `game`, what the shooter's chance should have been. The mean over a shot's retakes
    /// stands in for its one result, which takes the luck of the stroke out.
    fn targets<'a>(&self, game: &Game, positions: &'a [Features]) -> Vec<(&'a Features, f64)> {
        let mut surprise = 0.0;
        let target = |((state, outcomes), features): ((&ghostball_rules::State, &Vec<Outcome>), &'a Features)| {
            let mean = outcomes.iter().map(|outcome| self.value(outcome)).sum::<f64>() / outcomes.len() as f64;
            let target = mean + surprise * if state.table.has_pockets() { LAMBDA } else { CAROM_LAMBDA };
            surprise = target - turned(state.shooter, self.win_chance(features));
            (features, turned(state.shooter, target))
        };
        game.positions.iter().zip(&game.outcomes).zip(positions).rev().map(target).collect()
    }

    /// Adds that of the log loss to `gradient`.
    fn add_gradient(&self, features: &Features, target: f64, gradient: &mut Self) {
        let error = (self.win_chance(features) - target) as f32;
        gradient.terms.iter_mut().zip(features.terms).for_each(|(sum, term)| *sum += error * term as f32);
        let (error, activations) = (error * features.stakes as f32, self.activations(features));
        gradient.units.iter_mut().zip(activations).for_each(|(sum, unit)| *sum += error * unit);
        let back: [f32; UNITS] =
            std::array::from_fn(|unit| if activations[unit] > 0.0 { error * self.units[unit] } else { 0.0 });
        for (sums, &note) in gradient.notes.iter_mut().zip(&features.notes) {
            sums.iter_mut().zip(back).for_each(|(sum, back)| *sum += back * note as f32);
        }
    }
}

/// A chance of the first player's as `side`'s, or the other way.
fn turned(side: Side, chance: f64) -> f64 {
    if side == Side::First { chance } else { 1.0 - chance }
}

/// Goes on from `model`, or starts its network afresh if the notes have changed. The weights are rounded.
pub fn train(mut model: Model, games: &[Game]) -> Model {
    let features_of = |game: &Game| {
        let evaluator = game.evaluator();
        game.positions.iter().map(|state| evaluator.features(state)).collect()
    };
    let positions: Vec<Vec<_>> = games.par_iter().map(features_of).collect();
    let count = positions.iter().flatten().map(|features| features.notes.len()).max().unwrap_or_default();
    let mut random = random::generator(0);
    if model.notes.len() != count {
        model.notes = (0..count).map(|_| [(); UNITS].map(|()| random.random_range(-0.25..0.25))).collect();
        model.units = [0.0; UNITS];
    }
    let zero = Model { terms: [0.0; TERMS], notes: vec![[0.0; UNITS]; count], units: [0.0; UNITS] };
    let mut moments = vec![(0.0_f32, 1.0_f32); model.weights().count()];
    for round in 0..ROUNDS {
        let targets = games.par_iter().zip(&positions).flat_map(|(game, positions)| model.targets(game, positions));
        let (mut rows, rate) = (targets.collect::<Vec<_>>(), RATE * (1.0 - round as f32 / ROUNDS as f32));
        rows.shuffle(&mut random);
        for batch in rows.chunks(BATCH) {
            let mut gradient = zero.clone();
            batch.iter().for_each(|&(features, target)| model.add_gradient(features, target, &mut gradient));
            for (place, ((weight, slope), (mean, square))) in
                model.weights().zip(gradient.weights()).zip(&mut moments).enumerate()
            {
                (*mean, *square) = (0.9 * *mean + 0.1 * *slope, 0.99 * *square + 0.01 * *slope * *slope + 1e-12);
                let step = *mean / square.sqrt();
                *weight -= rate * if place < TERMS { TERM_RATE * step } else { step + DECAY * *weight };
            }
        }
    }
    model.weights().for_each(|weight| *weight = (1e3 * *weight).round() / 1e3 + 0.0);
    model
}

#[test]
fn the_gradient_is_that_of_the_log_loss() {
    let mut random = random::generator(1);
    let mut model = Model { terms: [0.0; TERMS], notes: vec![[0.0; UNITS]; 3], units: [0.0; UNITS] };
    let mut gradient = model.clone();
    model.weights().for_each(|weight| *weight = random.random_range(-0.5..0.5));
    let features = Features { terms: [0.3; TERMS], notes: vec![1.0, -0.7, 0.4], stakes: 0.8 };
    model.add_gradient(&features, 1.0, &mut gradient);
    for (place, &mut slope) in gradient.weights().enumerate() {
        let loss = |change: f32| {
            let mut moved = model.clone();
            *moved.weights().nth(place).unwrap() += change;
            -libm::log(moved.win_chance(&features))
        };
        assert!(((loss(1e-3) - loss(-1e-3)) / 2e-3 - f64::from(slope)).abs() < 1e-3, "{place}");
    }
}
