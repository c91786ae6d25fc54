//! A scene: a table, balls, and perhaps a stroke and a game.

mod check;
mod rack;
mod read;
mod stream;
mod write;

use ghostball_physics::{Ball, Constants, Error, Simulation, Stroke, Table};

use super::tuning::Tuning;
use crate::{rules::State, tables::TableKind};
pub use read::SceneFile;
pub use stream::Scenes;

pub const MOST_BALLS: usize = 1_000;
pub const MOST_FIXTURES: usize = 10_000;

/// A scene that has been checked: its balls are on the table and overlap nothing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// The named table that `table` begins with; any other parts follow that table's own.
    pub base: Option<TableKind>,
    pub table: Table,
    pub tuning: Tuning,
    pub ids: Vec<String>,
    pub balls: Vec<Ball>,
    pub shot: Option<Stroke>,
    /// The rule state alone, without its table and balls.
    pub game: Option<State>,
}

impl Scene {
    pub fn constants(&self) -> Constants {
        self.tuning.constants(self.base.unwrap_or_default())
    }

    /// The index of the ball that a stroke strikes.
    pub fn cue_ball(&self) -> Option<usize> {
        self.ids
            .iter()
            .position(|id| id == "cue")
            .or_else(|| self.ids.iter().position(|id| id.eq_ignore_ascii_case("cue")))
    }

    /// Sets the scene going, with its stroke if it has one, in a `simulation` of its table and constants.
    pub fn start_in(&self, simulation: &mut Simulation) {
        match self.cue_ball().zip(self.shot) {
            Some((cue, stroke)) => simulation.strike(&self.balls, cue, &stroke),
            None => simulation.start(&self.balls),
        }
    }

    /// A new simulation, with the scene just set going.
    pub fn start(&self) -> Result<Simulation, Error> {
        let mut simulation = Simulation::new(&self.table, &self.constants())?;
        self.start_in(&mut simulation);
        Ok(simulation)
    }
}
