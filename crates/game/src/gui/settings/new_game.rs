//! The menu's choices for the next game.

use serde::{Deserialize, Serialize};

use crate::{
    ai::Level,
    rules::{Calls, GameKind, Side, State},
    tables::TableKind,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct NewGame {
    pub game: GameKind,
    pub table: TableKind,
    pub calls: Calls,
    pub points_to_win: u16,
    pub most_innings: u16,
    pub race_to: u16,
    #[serde(deserialize_with = "crate::files::rack_gap")]
    pub rack_gap: f64,
    pub opponent: Level,
    pub watched: [Level; 2],
}

impl Default for NewGame {
    fn default() -> Self {
        let State { game, table, calls, points_to_win, most_innings, rack_gap, .. } = State::default();
        let (points_to_win, most_innings) = (points_to_win as u16, most_innings as u16);
        Self {
            game,
            table,
            calls,
            points_to_win,
            most_innings,
            race_to: 1,
            rack_gap,
            opponent: Level::Casual,
            watched: [Level::Champion, Level::Pro],
        }
    }
}

impl NewGame {
    /// The chosen table, if the game is played on it.
    pub fn table(&self) -> TableKind {
        let tables = self.game.rules().tables();
        if tables.contains(&self.table) { self.table } else { tables[0] }
    }

    pub fn rack(&self, seed: u64) -> State {
        let (points_to_win, most_innings) = (self.points_to_win.max(1).into(), self.most_innings.max(1).into());
        let (game, table, calls, rack_gap) = (self.game, self.table(), self.calls, self.rack_gap);
        State { game, table, calls, points_to_win, most_innings, rack_gap, rack_seed: seed, ..State::default() }
            .racked(Side::First)
    }
}
