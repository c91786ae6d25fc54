//! The coach's sums.

use std::sync::atomic::AtomicBool;

use ghostball_physics::{Constants, Stroke};
use ghostball_rules::{Shot, Side, State};
use serde::{Deserialize, Serialize};

use super::{News, Outcome, Report, Work};
use crate::{
    ai::{Computer, Evaluator, Gauge, Level},
    coach::{self, Forecast, Graded, HeatMap, Levels, Review, ShotMap, Survey},
    play::Record,
    practice::puzzles::{Puzzle, from_mistakes},
};

/// A position, and the physics that it is played under.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Situation {
    pub state: State,
    pub constants: Constants,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct AimedShot(pub Situation, pub Level, pub Shot);

impl Work for AimedShot {
    type Answer = Forecast;

    fn run(self, _: Report, _: &AtomicBool) -> Outcome<Forecast> {
        let Self(Situation { state, constants }, level, shot) = self;
        Ok(coach::forecast(&state, &shot, level, &constants)?)
    }
}

/// Where to put a ball in hand.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Placing(pub Situation, pub Level);

impl Work for Placing {
    type Answer = HeatMap;

    fn run(self, _: Report, cancel: &AtomicBool) -> Outcome<HeatMap> {
        let Self(Situation { state, constants }, level) = self;
        Ok(coach::heat_map(&state, level, &constants, cancel)?)
    }
}

/// The first player's, in each situation.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct WinChances(pub Vec<Situation>, pub [Computer; 2]);

impl Work for WinChances {
    type Answer = Vec<f64>;

    fn run(self, _: Report, _: &AtomicBool) -> Outcome<Vec<f64>> {
        let mut gauge = Gauge::default();
        let chance = |Situation { state, constants }: &Situation| {
            Ok(Evaluator::between(state, constants, self.1, &mut gauge)?.win_chance(state, Side::First))
        };
        self.0.iter().map(chance).collect()
    }
}

impl Work for Survey {
    type Answer = ShotMap;

    fn run(self, _: Report, cancel: &AtomicBool) -> Outcome<ShotMap> {
        Ok(self.map(cancel)?)
    }
}

/// Some of a game's turns.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Grading {
    pub record: Record,
    pub turns: Vec<usize>,
    pub levels: Levels,
}

impl Work for Grading {
    type Answer = Vec<Graded>;

    fn run(self, report: Report, cancel: &AtomicBool) -> Outcome<Self::Answer> {
        let progress = |graded| report(News::Progress(graded as f32 / self.turns.len() as f32));
        Ok(coach::grade_turns(&self.record, &self.turns, self.levels, &progress, cancel)?)
    }
}

/// A reviewed game, to make puzzles of.
#[derive(Serialize, Deserialize)]
pub struct Mistakes(pub Record, pub Review);

impl Work for Mistakes {
    type Answer = Vec<Puzzle>;

    fn run(self, _: Report, cancel: &AtomicBool) -> Outcome<Self::Answer> {
        Ok(from_mistakes(&self.0, &self.1, cancel))
    }
}

/// A puzzle whose solution no longer works.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Unsolved(pub Puzzle);

impl Work for Unsolved {
    type Answer = Option<Vec<Stroke>>;

    fn run(self, _: Report, cancel: &AtomicBool) -> Outcome<Self::Answer> {
        Ok(self.0.solve_again(cancel))
    }
}
