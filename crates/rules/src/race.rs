//! How a match of several games is won, and who breaks in each.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{Side, State};

/// Who breaks after the first game.
#[derive(Default, Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Breaks {
    #[default]
    Alternate,
    Winner,
}

/// The games that each side needs. It is written as one number unless it is a handicap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Written", into = "Written")]
pub struct RaceTo(pub [u32; 2]);

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "expected a number of games, or one for each player")]
enum Written {
    Even(u32),
    Handicap([u32; 2]),
}

impl RaceTo {
    pub const ONE: Self = Self([1; 2]);
    pub const GAMES: RangeInclusive<u32> = 1..=99;

    pub fn of(self, side: Side) -> u32 {
        self.0[side.index()]
    }

    pub fn is_even(self) -> bool {
        self.0[0] == self.0[1]
    }

    pub fn is_playable(self) -> bool {
        self.0.iter().all(|games| Self::GAMES.contains(games))
    }

    /// Who has won with `wins`. If both have their number, it is whoever is further past it.
    pub fn winner(self, wins: [u32; 2]) -> Option<Side> {
        let spare = |side: Side| wins[side.index()].checked_sub(self.of(side));
        Side::BOTH.into_iter().find(|&side| spare(side) > spare(side.other()))
    }

    /// The race nearest to an even chance in which the better player needs `games`. The first is rated `lead` Elo
    /// points above the second.
    pub fn fair(games: u32, lead: f64) -> Self {
        let favourite = 1.0 / (1.0 + libm::exp10(-lead.abs() / 400.0));
        // The favourite wins the last game, after each count of losses that leaves the other short.
        let (mut chance, mut term, mut best) = (0.0, libm::pow(favourite, games.into()), (f64::MAX, games));
        for other in 1..=games {
            chance += term;
            term *= (1.0 - favourite) * f64::from(games + other - 1) / f64::from(other);
            if (chance - 0.5).abs() < best.0 {
                best = ((chance - 0.5).abs(), other);
            }
        }
        Self(if lead >= 0.0 { [games, best.1] } else { [best.1, games] })
    }
}

impl Default for RaceTo {
    fn default() -> Self {
        Self::ONE
    }
}

impl From<u32> for RaceTo {
    fn from(games: u32) -> Self {
        Self([games; 2])
    }
}

impl From<Written> for RaceTo {
    fn from(written: Written) -> Self {
        match written {
            Written::Even(games) => games.into(),
            Written::Handicap(games) => Self(games),
        }
    }
}

impl From<RaceTo> for Written {
    fn from(race: RaceTo) -> Self {
        if race.is_even() { Self::Even(race.0[0]) } else { Self::Handicap(race.0) }
    }
}

/// `5`, or `5-3`.
impl FromStr for RaceTo {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (first, second) = text.split_once(['-', ',']).unwrap_or((text, text));
        let race = Self([first, second].map(|games| games.trim().parse().unwrap_or(0)));
        let refusal =
            || format!("expected from 1 to {} games, or a number for each player as in 5-3", Self::GAMES.end());
        race.is_playable().then_some(race).ok_or_else(refusal)
    }
}

impl fmt::Display for RaceTo {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [first, second] = self.0;
        if self.is_even() { write!(formatter, "{first}") } else { write!(formatter, "{first}-{second}") }
    }
}

impl State {
    /// The game that follows this one, in which `opener` had the first break. After a draw, and from match to match,
    /// the break alternates.
    #[must_use]
    pub fn game_after(&self, seed: u64, opener: Side, is_same_match: bool) -> Self {
        if !is_same_match {
            return self.new_game(seed, opener.other());
        }
        let winner = self.winner().filter(|_| self.house.breaks == Breaks::Winner);
        self.reseeded(seed).racked(winner.unwrap_or(opener.other()))
    }
}
