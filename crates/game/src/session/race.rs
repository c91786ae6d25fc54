//! The match that a game belongs to.

use serde::{Deserialize, Serialize};

use super::Tally;
use crate::rules::{Side, State};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Race {
    /// The games that win the match.
    pub to: u32,
    /// Each player's wins before this game.
    pub wins: [u32; 2],
    /// And their statistics, as far as those were kept.
    #[serde(default, skip_serializing_if = "are_empty")]
    pub tallies: [Tally; 2],
}

fn are_empty(tallies: &[Tally; 2]) -> bool {
    *tallies == [Tally::default(); 2]
}

impl Default for Race {
    fn default() -> Self {
        Self { to: 1, wins: [0; 2], tallies: Default::default() }
    }
}

impl Race {
    /// Each player's wins, counting the game in `state` if it is over.
    pub fn wins_after(&self, state: &State) -> [u32; 2] {
        Side::BOTH.map(|side| self.wins[side.index()].saturating_add((state.winner() == Some(side)).into()))
    }

    /// Whether the match needs another game after the one in `state`.
    pub fn goes_on_after(&self, state: &State) -> bool {
        self.to > 1 && self.wins_after(state).iter().all(|&wins| wins < self.to)
    }
}
