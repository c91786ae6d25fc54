//! The win chance that every angle and speed would leave, with one spin and no stroke error.

use std::{
    ops::Range,
    sync::atomic::{AtomicBool, Ordering},
};

use ghostball_physics::Constants;
use ghostball_rules::{Declaration, Ruling, Shot, Simulator, State};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::ai::{Computer, Evaluator, Gauge, NoPlan};

/// The engine steps that a map may take. Breaks, and balls that hardly slow down, get fewer columns.
const MOST_STEPS: u64 = 400_000;

/// What to map: `shot` at other angles and speeds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Survey {
    pub state: State,
    pub constants: Constants,
    /// Those whom its chances are for.
    pub players: [Computer; 2],
    pub shot: Shot,
    /// Degrees, which may pass 360.
    pub angles: Range<f64>,
    /// m/s, one for each row.
    pub speeds: Vec<f64>,
    pub most_columns: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ShotMap {
    pub survey: Survey,
    /// The shooter's win chance after each stroke: a column for each angle, and in it each speed.
    pub columns: Vec<Vec<f64>>,
    /// The same after the survey's own shot.
    pub chosen: f64,
}

impl Survey {
    pub fn shot_at(&self, angle: f64, speed: f64) -> Shot {
        let mut shot = self.shot;
        (shot.stroke.angle, shot.stroke.speed) = (angle.rem_euclid(360.0), speed);
        shot
    }

    /// The angle in the middle of a column.
    pub fn angle_of(&self, column: usize, columns: usize) -> f64 {
        self.angles.start + (self.angles.end - self.angles.start) * (column as f64 + 0.5) / columns as f64
    }

    pub fn map(self, cancel: &AtomicBool) -> Result<ShotMap, NoPlan> {
        let evaluator = Evaluator::between(&self.state, &self.constants, self.players, &mut Gauge::default())?;
        let mut simulator = Simulator::new(&self.state.table, &self.constants)?;
        let column = |simulator: &mut Simulator, angle: f64| -> Option<Vec<f64>> {
            let win_chance = |&speed: &f64| {
                let next = as_it_turns_out(simulator, &self.state, self.shot_at(angle, speed)).next;
                (!cancel.load(Ordering::Relaxed)).then(|| evaluator.win_chance(&next, self.state.shooter))
            };
            self.speeds.iter().map(win_chance).collect()
        };
        column(&mut simulator, self.shot.stroke.angle).ok_or(NoPlan::Cancelled)?;
        let count = ((MOST_STEPS / simulator.steps().max(1)) as usize).clamp(1, self.most_columns.max(1));
        let chosen = as_it_turns_out(&mut simulator, &self.state, self.shot).next;
        let chosen = evaluator.win_chance(&chosen, self.state.shooter);
        let columns = (0..count)
            .into_par_iter()
            .map_with(simulator, |simulator, index| column(simulator, self.angle_of(index, count)));
        Ok(ShotMap { columns: columns.collect::<Option<_>>().ok_or(NoPlan::Cancelled)?, chosen, survey: self })
    }
}

/// The ruling on `shot` for a player who knew what it would do, and called that.
fn as_it_turns_out(simulator: &mut Simulator, state: &State, mut shot: Shot) -> Ruling {
    let facts = simulator.play(state, &shot);
    if shot.declaration != Declaration::PushOut {
        shot.declaration = state.declaration_suiting(&facts);
    }
    state.judge(&shot, &facts)
}
