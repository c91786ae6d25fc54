//! The fitted part of the win chance: a logistic model, and a small network that corrects it for how the balls lie.

use std::{collections::BTreeMap, sync::LazyLock};

use ghostball_rules::GameKind;
use serde::{Deserialize, Serialize};

pub const TERMS: usize = 10;
pub const UNITS: usize = 32;

/// From the `fit_win_chance` example.
pub static MODELS: LazyLock<BTreeMap<GameKind, Model>> =
    LazyLock::new(|| serde_json::from_str(include_str!("models.json")).expect("the models are checked by a test"));

/// A position as a model sees it, from the shooter's side.
#[derive(Clone, Default)]
pub struct Features {
    pub terms: [f64; TERMS],
    /// The network's inputs, and the log odds that one unit of its answer stands for.
    pub notes: Vec<f64>,
    pub stakes: f64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Model {
    pub terms: [f32; TERMS],
    /// What each note adds to each of the network's units, and each unit to its answer.
    pub notes: Vec<[f32; UNITS]>,
    pub units: [f32; UNITS],
}

impl Model {
    pub fn activations(&self, features: &Features) -> [f32; UNITS] {
        let mut sums = [0.0_f32; UNITS];
        for (&note, weights) in features.notes.iter().zip(&self.notes) {
            sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += note as f32 * weight);
        }
        sums.map(|sum| sum.max(0.0))
    }

    /// The shooter's.
    pub fn win_chance(&self, features: &Features) -> f64 {
        let first: f64 = self.terms.iter().zip(features.terms).map(|(&weight, term)| f64::from(weight) * term).sum();
        let correction: f32 =
            self.activations(features).iter().zip(self.units).map(|(unit, weight)| unit * weight).sum();
        logistic(first + features.stakes * f64::from(correction))
    }
}

pub fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + libm::exp(-log_odds))
}
