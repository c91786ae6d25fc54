//! What the players agree on before a game.

use serde::{Deserialize, Serialize};

use crate::{Breaks, Equipment, GameKind, RuleSet, Side, State, TIGHT_RACK};

/// Which shots must be called, in games that have calls.
#[derive(Default, Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Calls {
    #[default]
    Every,
    #[strum(serialize = "eight")]
    EightOnly,
    #[strum(serialize = "none")]
    Never,
}

/// How much of the aimed shot is drawn.
#[derive(
    Default,
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum::Display,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Guide {
    #[strum(serialize = "none")]
    Nothing,
    Ghost,
    #[default]
    Short,
    Full,
}

/// It rises with each change to a ruling. A record names its own, which tells whether it can be judged again.
pub const EDITION: u64 = 3;

/// A game reads those that apply to it, as its [`Rules`](super::Rules) say, and carries the rest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HouseRules {
    #[serde(default)]
    pub rules: RuleSet,
    pub calls: Calls,
    pub points_to_win: u32,
    pub most_innings: u32,
    /// Metres between racked balls, on average.
    pub rack_gap: f64,
    /// Whether a match begins with a lag for the break.
    #[serde(default)]
    pub lag: bool,
    #[serde(default)]
    pub breaks: Breaks,
}

impl Default for HouseRules {
    fn default() -> Self {
        let (rules, calls, breaks) = Default::default();
        Self { rules, calls, points_to_win: 15, most_innings: 50, rack_gap: TIGHT_RACK, lag: false, breaks }
    }
}

impl HouseRules {
    /// The usual ones for `game`.
    pub fn of(game: GameKind) -> Self {
        let usual = Self::default();
        Self { points_to_win: game.rules().usual_points().unwrap_or(usual.points_to_win), ..usual }
    }

    /// A new game, racked from `seed`, with the first player to break or lag.
    pub fn rack(self, game: GameKind, table: impl Into<Equipment>, seed: u64) -> State {
        State::<()> { house: self, table: table.into(), rack_seed: seed, ..State::empty(game) }.opening(Side::First)
    }
}
