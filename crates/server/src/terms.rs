//! What the host of a room chooses.

use std::ops::RangeInclusive;

use ghostball_physics::Constants;
use ghostball_rules::{GameKind, Guide, HouseRules, LOOSEST_RACK, RaceTo, State, TableKind, Tuning};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub game: GameKind,
    pub house: HouseRules,
    pub table: TableKind,
    pub physics: Tuning,
    pub race_to: RaceTo,
    /// The most that a player's guide may show.
    pub guide: Guide,
    /// In multiples of the tournament's.
    pub stroke_error: f64,
    /// Seconds for each shot.
    pub clock: Option<u32>,
    /// Whether the lobby shows the room, and lets anyone sit down.
    pub is_listed: bool,
}

impl Terms {
    pub const CLOCKS: RangeInclusive<u32> = 10..=600;
    pub const STROKE_ERRORS: RangeInclusive<f64> = 0.0..=10.0;

    /// One private game like `rack`, with no clock and no stroke error.
    pub fn new(rack: &State, physics: &Tuning) -> Self {
        Self {
            game: rack.game(),
            house: rack.house,
            table: rack.table.kind,
            // Every constant is named, so that no later default changes a game in progress.
            physics: Tuning::of(&physics.constants(rack.table.kind)).with_table(physics.table(rack.table.kind)),
            race_to: RaceTo::ONE,
            guide: Guide::default(),
            stroke_error: 0.0,
            clock: None,
            is_listed: false,
        }
    }

    pub fn constants(&self) -> Constants {
        self.physics.constants(self.table)
    }

    /// The room's first game.
    pub fn rack(&self, seed: u64) -> State {
        self.house.rack(self.game, self.physics.table(self.table), seed).without_seeds()
    }

    pub fn are_playable(&self) -> bool {
        self.game.check_table(self.table).is_ok()
            && self.constants().validate().is_ok()
            && [self.house.points_to_win, self.house.most_innings].iter().all(|count| (1..=1000).contains(count))
            && (0.0..=LOOSEST_RACK).contains(&self.house.rack_gap)
            && self.race_to.is_playable()
            && Self::STROKE_ERRORS.contains(&self.stroke_error)
            && self.clock.is_none_or(|seconds| Self::CLOCKS.contains(&seconds))
    }
}
