//! All that a player cannot know of a trial: the stroke's error, the table, and just where the balls lie.

use ghostball_physics::Constants;
use ghostball_rules::{
    Shot, Simulator, State, StrokeError,
    random::{self, Stream},
};

use super::Search;
use crate::ai::{
    doubt::{on_table, similar_tables},
    trial::Trial,
};

pub struct Draw {
    error: StrokeError,
    table: Constants,
    state: State,
}

impl Search<'_> {
    /// One for each of `errors`. Each part has random numbers of its own, so doubt changes no other.
    pub(super) fn draws(&self, errors: Vec<StrokeError>, seed: u64) -> Vec<Draw> {
        let [mut doubt, mut sight] =
            [Stream::Doubt, Stream::Sight].map(|stream| random::generator(random::derive(seed, stream, 0)));
        let tables = similar_tables(self.simulator.constants(), self.player.doubt, errors.len(), &mut doubt);
        errors
            .into_iter()
            .zip(tables)
            .map(|(error, table)| Draw { error, table, state: self.sight.guess(&mut sight) })
            .collect()
    }

    pub(super) fn trial(&self, simulator: &mut Simulator, shot: &Shot, draw: &Draw) -> Trial {
        on_table(simulator, &draw.table, |simulator| Trial::of(simulator, &draw.state, shot, &draw.error, self.noise))
    }

    /// How `shot` goes without error, on the table as it seems.
    pub(super) fn as_planned(&self, simulator: &mut Simulator, shot: &Shot) -> Trial {
        Trial::exact(simulator, &self.seen, shot)
    }
}
