//! The ladder of computer opponents, and one more that matches any rating.

use std::{collections::BTreeMap, sync::LazyLock};

use ghostball_rules::{GameKind, Named};
use serde::{Deserialize, Serialize};
use strum::{Display, IntoStaticStr, VariantArray};

use super::Form;
use crate::ai::{Computer, Level};

/// The rating that a player loses at 8-ball when its stroke error grows by a factor of e: if it only pots,
/// and if it plays position.
const COSTS_OF_ERROR: [f64; 2] = [330.0, 480.0];
/// How far below the lowest rung a player can still be matched.
const CELLAR: f64 = 100.0;

/// From `make ladder`.
static RESULTS: LazyLock<BTreeMap<GameKind, BTreeMap<Rung, Showing>>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../../assets/ladder.json")).expect("the ladder is checked by a test")
});

/// From the lowest at 8-ball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Rung {
    Rusty,
    TinCan,
    Cog,
    Sprocket,
    Padlock,
    Piston,
    Dynamo,
    Ricochet,
    Firewall,
    Quartz,
    Laser,
    Mainframe,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Speciality {
    AllRounder,
    Potter,
    SafetyPlayer,
    Banker,
}

/// How a rung did in the ladder's tournament of one game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Showing {
    pub rating: f64,
    pub games: u32,
    pub form: Form,
}

impl Rung {
    pub fn player(self) -> Computer {
        use Level::*;
        let with_error = |level, noise| Computer { noise: Some(noise), ..Computer::new(level) };
        match self {
            Self::Rusty => with_error(Beginner, 7.0),
            Self::TinCan => Computer::new(Beginner),
            Self::Cog => with_error(Casual, 3.7),
            Self::Sprocket => Computer::new(Casual),
            Self::Padlock => Computer { safety: 0.9, ..with_error(Club, 2.6) },
            Self::Piston => with_error(Casual, 1.4),
            Self::Dynamo => Computer::new(Club),
            Self::Ricochet => Computer { banks: 0.5, budget: 0.3, ..Computer::new(Pro) },
            Self::Firewall => Computer { safety: 1.0, budget: 0.5, ..with_error(Pro, 1.4) },
            Self::Quartz => Computer::new(Pro),
            Self::Laser => Computer { safety: -1.0, ..with_error(Pro, 1.05) },
            Self::Mainframe => Computer::new(Champion),
        }
    }

    pub fn speciality(self) -> Speciality {
        match self {
            Self::Piston | Self::Laser => Speciality::Potter,
            Self::Padlock | Self::Firewall => Speciality::SafetyPlayer,
            Self::Ricochet => Speciality::Banker,
            _ => Speciality::AllRounder,
        }
    }

    /// The one that plays just as `player` does.
    pub fn of(player: Computer) -> Option<Self> {
        Self::ALL.iter().copied().find(|rung| rung.player() == player)
    }

    /// At 8-ball, for a game that has yet to be rated.
    pub fn showing(self, game: GameKind) -> &'static Showing {
        &RESULTS.get(&game).unwrap_or(&RESULTS[&GameKind::EightBall])[&self]
    }

    pub fn rating(self, game: GameKind) -> f64 {
        self.showing(game).rating
    }

    /// From the lowest at `game`.
    pub fn ladder(game: GameKind) -> Vec<Self> {
        let mut rungs = Self::ALL.to_vec();
        rungs.sort_by(|a, b| a.rating(game).total_cmp(&b.rating(game)));
        rungs
    }

    pub fn all_rounders() -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(|rung| rung.speciality() == Speciality::AllRounder)
    }

    /// Of `rungs`, the one whose rating at `game` is nearest to `rating`.
    pub fn nearest(rungs: impl Iterator<Item = Self>, game: GameKind, rating: f64) -> Self {
        rungs.min_by_key(|rung| (rung.rating(game) - rating).abs() as u32).unwrap_or(Self::Rusty)
    }
}

/// A player as near to `rating` at `game` as the ladder reaches, and its own rating. It is the nearest
/// all-rounder, with a stroke error that makes up the difference.
pub fn mirror(game: GameKind, rating: f64) -> (Computer, f64) {
    let top = Rung::all_rounders().map(|rung| rung.rating(game)).fold(0.0, f64::max);
    let rating = rating.round().clamp(Rung::Rusty.rating(game) - CELLAR, top);
    let rung = Rung::nearest(Rung::all_rounders(), game, rating);
    // A longer game pulls the whole ladder apart, and the cost of an error with it.
    let height = |game| Rung::Mainframe.rating(game) - Rung::Rusty.rating(game);
    let cost = COSTS_OF_ERROR[usize::from(rung.player().plays_position())] * height(game) / height(GameKind::EightBall);
    let noise = rung.player().noise() * libm::exp((rung.rating(game) - rating) / cost);
    (Computer { noise: Some((100.0 * noise).round() / 100.0), ..rung.player() }, rating)
}

/// The target of a rated game that has one. Weak players would take hours over 100 points.
pub fn rated_points(game: GameKind) -> Option<u32> {
    game.rules().usual_points().map(|points| points.min(25))
}
