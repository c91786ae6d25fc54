//! The order of the work: strokes and constants in turn, on ever more of each track.

use std::sync::{
    Mutex,
    atomic::{AtomicBool, Ordering},
};

use ghostball_physics::Constants;
use rayon::prelude::*;

use super::{
    ConstantFit, Estimate, FitError, Scope, certainty,
    constants::{CANDIDATES, Free, Joint, Solution},
    evidence::Evidence,
    search::search,
};
use crate::play::Scene;

const WHOLE: f64 = f64::INFINITY;
/// Seconds of track in each round of fitting the constants. While they are far off, no stroke follows a whole track.
const HORIZONS: [f64; 4] = [1.0, 3.0, WHOLE, WHOLE];
/// The searches for strokes under the final constants.
const LAST_SEARCHES: usize = 2;
/// See [`Joint::solve`].
const PULL: f64 = 0.05;

pub struct Rounds<'a> {
    shots: &'a [Evidence],
    /// The same for fitting the constants, which one shot's stray kiss would bring to a halt.
    without_kisses: Vec<Evidence>,
    table: &'a Scene,
    scope: Scope,
    progress: &'a (dyn Fn(f64) + Sync),
    cancel: &'a AtomicBool,
    /// Searches of one shot so far. The lock keeps the reports in order.
    searched: Mutex<usize>,
}

impl<'a> Rounds<'a> {
    pub fn new(
        shots: &'a [Evidence],
        table: &'a Scene,
        scope: Scope,
        progress: &'a (dyn Fn(f64) + Sync),
        cancel: &'a AtomicBool,
    ) -> Self {
        let without_kisses = shots.iter().map(|shot| Evidence { allows_kisses: false, ..shot.clone() }).collect();
        Self { shots, without_kisses, table, scope, progress, cancel, searched: Mutex::new(0) }
    }

    pub fn run(&self) -> Result<(Solution, Vec<ConstantFit>), FitError> {
        (self.progress)(0.0);
        let mut solution = Solution { constants: self.table.constants(), guesses: Vec::new() };
        let mut fits = Vec::new();
        if self.scope == Scope::StrokesAndConstants {
            (solution, fits) = self.fit_constants(solution)?;
        }
        for round in 0..LAST_SEARCHES {
            solution = self.search_all(self.shots, &solution, WHOLE, HORIZONS.len() + round)?;
        }
        Ok((solution, fits))
    }

    fn fit_constants(&self, mut solution: Solution) -> Result<(Solution, Vec<ConstantFit>), FitError> {
        let old = solution.constants;
        for (round, horizon) in HORIZONS.into_iter().enumerate() {
            solution = self.search_all(&self.without_kisses, &solution, horizon, round)?;
            solution = self.joint(&candidates(&solution.constants), horizon).solve(solution, &old, PULL)?;
        }

        let all = candidates(&solution.constants);
        let errors = certainty::errors(&self.joint(&all, WHOLE).linearise(&solution)?);
        let mut decided = Vec::new();
        for (free, error) in all.iter().zip(&errors) {
            match error {
                Some(_) => decided.push(*free),
                None => solution.constants[free.constant] = old[free.constant],
            }
        }
        let solution = self.joint(&decided, WHOLE).solve(solution, &old, 0.0)?;
        let report = |(&Free { constant, tolerance }, error): (&Free, Option<f64>)| ConstantFit {
            constant,
            old: old[constant],
            new: error.map(|error| Estimate { value: solution.constants[constant], uncertainty: error * tolerance }),
        };
        let fits = all.iter().zip(errors).map(report).collect();
        Ok((solution, fits))
    }

    fn joint<'b>(&'b self, free: &'b [Free], horizon: f64) -> Joint<'b> {
        Joint { shots: &self.without_kisses, table: &self.table.table, horizon, free, cancel: self.cancel }
    }

    fn search_all(
        &self,
        shots: &[Evidence],
        known: &Solution,
        horizon: f64,
        round: usize,
    ) -> Result<Solution, FitError> {
        let searches = LAST_SEARCHES + if self.scope == Scope::Strokes { 0 } else { HORIZONS.len() };
        let search_one = |(index, shot): (usize, &Evidence)| {
            if self.cancel.load(Ordering::Relaxed) {
                return Err(FitError::Cancelled);
            }
            let guess = search(shot, &self.table.table, &known.constants, horizon, known.guesses.get(index), round);
            if let Ok(mut searched) = self.searched.lock() {
                *searched += 1;
                (self.progress)(*searched as f64 / (searches * self.shots.len()) as f64);
            }
            guess
        };
        let guesses = shots.par_iter().enumerate().map(search_one).collect::<Result<_, _>>()?;
        Ok(Solution { constants: known.constants, guesses })
    }
}

/// All that could be fitted in this model, with their tolerances at these values.
fn candidates(constants: &Constants) -> Vec<Free> {
    (CANDIDATES.into_iter().filter(|(constant, ..)| constant.applies_to(constants.model)))
        .map(|(constant, share, least)| Free { constant, tolerance: least.max(share * constants[constant]) })
        .collect()
}
