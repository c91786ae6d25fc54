//! Who a player is, apart from what controls the seat.

use std::sync::{Arc, Mutex};

use ghostball_rules::{Action, Agent, Move, Name, Named, Request, Shot, Side, Tally};
use serde::{Deserialize, Serialize};

use crate::ai::{Computer, Level, Settings};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a player")]
pub struct Player {
    #[serde(default, skip_serializing_if = "Name::is_empty")]
    pub name: Name,
    #[serde(rename = "control")]
    pub seat: Seat,
    /// A computer's. A bot has only `noise`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub settings: Settings,
}

/// A player who has, or has had, a side of a match. No two on a side have the same [`Seat`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a side and its player")]
pub struct Participant {
    pub side: Side,
    pub player: Player,
    /// The statistics of their turns in the match's earlier games.
    #[serde(default, skip_serializing_if = "is_default")]
    pub earlier: Tally,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Player {
    pub fn computer(&self) -> Option<Computer> {
        if let Seat::Ai(level) = self.seat { Some(self.settings.player(level)) } else { None }
    }

    /// What a bot means to do, as its arm delivers it.
    pub fn deliver(&self, meant: Move, Request { state, seed, turn, .. }: &Request) -> Move {
        let Action::Shoot(shot) = meant.action else { return meant };
        let stroke = state.with_error(shot.stroke, self.settings.noise.unwrap_or(1.0), *seed, *turn);
        Move { action: Action::Shoot(Shot { stroke, ..shot }), intended: Some(shot.stroke), ..meant }
    }

    pub fn is_human(&self) -> bool {
        self.seat == Seat::Human
    }

    #[must_use]
    pub fn called(self, name: Name) -> Self {
        Self { name, ..self }
    }
}

impl From<Seat> for Player {
    fn from(seat: Seat) -> Self {
        Self { name: Name::default(), seat, settings: Settings::default() }
    }
}

impl From<Computer> for Player {
    fn from(computer: Computer) -> Self {
        Self { settings: Settings::of(&computer), ..Seat::Ai(computer.level).into() }
    }
}

/// Its name, or else as the command line would give it.
impl std::fmt::Display for Player {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(self.name.get().unwrap_or(self.seat.name()))?;
        let Settings { noise, budget, safety, banks, doubt } = self.settings;
        let own = [("noise", noise), ("budget", budget), ("safety", safety), ("banks", banks), ("doubt", doubt)];
        let mut own = own.into_iter().filter(|_| self.name.is_empty()).filter_map(|(key, value)| Some((key, value?)));
        own.try_for_each(|(key, value)| write!(formatter, ":{key}={value}"))
    }
}

/// The programs that may take a seat, by their names. An error is the cause for which one forfeits.
pub type Bots = Vec<(Name, Arc<Mutex<dyn Agent<Error = String> + Send>>)>;

/// What controls a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    Human,
    Ai(Level),
    /// Somebody at another screen.
    Remote,
    /// Another program. Only the command line says which, by the player's name.
    Bot,
}

impl strum::VariantArray for Seat {
    const VARIANTS: &[Self] = &{
        let mut seats = [Self::Remote; 3 + Level::ALL.len()];
        seats[1 + Level::ALL.len()] = Self::Bot;
        seats[0] = Self::Human;
        let mut index = 0;
        while index < Level::ALL.len() {
            seats[1 + index] = Self::Ai(Level::ALL[index]);
            index += 1;
        }
        seats
    };
}

impl From<Seat> for &'static str {
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::Human => "human",
            Seat::Remote => "remote",
            Seat::Bot => "bot",
            Seat::Ai(level) => level.name(),
        }
    }
}
