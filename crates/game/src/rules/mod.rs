//! The games' rules, and the one referee that humans, the AI and its search all answer to.
//!
//! The referee is a pure function from a [`State`] and the [`Facts`] of a shot to a [`Ruling`].
//! A game is one implementation of [`Rules`]; nothing else asks which game is being played.

mod action;
mod balls;
mod eight_ball;
mod facts;
mod nine_ball;
mod placing;
mod pool;
mod referee;
mod ruling;
pub mod snooker;
mod state;
pub mod tables;
#[cfg(test)]
pub mod tests;
mod three_cushion;

pub use action::{Action, Choice, Declaration, Offer, Refusal, Shot, TOP_SPEED};
pub use balls::{BallId, BallSet, Layout};
pub use facts::Facts;
pub use placing::{LOOSEST_RACK, TIGHT_RACK};
pub use ruling::{Foul, Reason, Ruling};
pub use state::{Area, Calls, Group, Side, Stage, State};
pub use tables::TableKind;

use crate::{names::Named, random::Random};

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
pub enum GameKind {
    #[default]
    #[strum(serialize = "8-ball")]
    EightBall,
    #[strum(serialize = "9-ball")]
    NineBall,
    Heyball,
    Snooker,
    #[strum(serialize = "3-cushion")]
    ThreeCushion,
}

impl GameKind {
    /// The first game that is played on `table`.
    pub fn usual_on(table: TableKind) -> Self {
        Self::ALL.iter().copied().find(|game| game.rules().tables().contains(&table)).unwrap_or_default()
    }

    pub fn check_table(self, table: TableKind) -> Result<(), String> {
        let tables = self.rules().tables();
        if tables.contains(&table) {
            Ok(())
        } else {
            Err(format!("{self} is not played on `{table}`; try `{}`", tables[0]))
        }
    }

    pub fn rules(self) -> &'static dyn Rules {
        match self {
            Self::EightBall => &eight_ball::EIGHT_BALL,
            Self::NineBall => &nine_ball::NineBall,
            Self::Heyball => &eight_ball::HEYBALL,
            Self::Snooker => &snooker::Snooker,
            Self::ThreeCushion => &three_cushion::ThreeCushion,
        }
    }
}

/// One game's rules.
pub trait Rules: Sync {
    /// The tables that it is played on, the usual one first.
    fn tables(&self) -> &'static [TableKind];

    /// All its balls.
    fn balls(&self) -> BallSet;

    fn cue_ball(&self, _shooter: Side) -> BallId {
        BallId::CUE
    }

    /// Whether [`State::calls`] applies.
    fn has_calls(&self) -> bool {
        false
    }

    /// Whether [`State::points_to_win`] and [`State::most_innings`] apply.
    fn has_distance(&self) -> bool {
        false
    }

    /// Whether [`State::rack_gap`] applies.
    fn has_pack(&self) -> bool {
        true
    }

    /// Sets up the balls on an empty table, and gives the breaker ball in hand.
    fn rack(&self, state: &mut State, random: &mut Random);

    /// The balls that the shooter may hit first, given a suitable declaration.
    fn balls_on(&self, state: &State) -> BallSet;

    /// What the shooter must or may declare.
    fn prompt(&self, state: &State) -> Prompt;

    /// Judges a stroke. `ruling` arrives with the balls where they stopped, nothing in hand, and
    /// the same player to shoot.
    fn judge(&self, state: &State, declaration: Declaration, facts: &Facts, ruling: &mut Ruling);

    /// The situations in which it lets a player choose.
    fn offers(&self) -> &'static [Offer] {
        &[]
    }

    /// Carries out one of the choices on offer. `ruling` arrives with the chooser to shoot.
    fn answer(&self, state: &State, choice: Choice, ruling: &mut Ruling);

    fn standing(&self, state: &State, side: Side) -> Standing;

    /// How many shots without a ball down make a stalemate, if any number does.
    fn idle_limit(&self) -> Option<u32>;
}

/// What the shooter must or may declare before this stroke.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Prompt {
    /// These balls count only if they and their pocket are called.
    pub must_call: BallSet,
    /// One of these must be nominated, if there are any.
    pub must_nominate: BallSet,
    pub safety: bool,
    pub push_out: bool,
}

/// What a scoreboard shows of one player.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Standing {
    pub score: Option<u32>,
    pub group: Option<Group>,
    pub open_table: bool,
    /// The balls that the player has to pocket, or plays with.
    pub balls: BallSet,
    /// Fouls or misses in a row, where three lose the game.
    pub fouls: u32,
}
