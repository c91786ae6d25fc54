//! The games' rules, and the one referee that humans, the AI and its search all answer to.
//!
//! The referee is a pure function from a [`State`] and the [`Facts`] of a shot to a [`Ruling`].
//! A game is one type that holds its own part of the state and implements [`Rules`].

mod action;
mod balls;
mod dimension;
mod eight_ball;
mod equipment;
mod facts;
mod house;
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
mod variant;

pub use action::{Action, Choice, Declaration, Offer, Refusal, Shot, TOP_SPEED};
pub use balls::{BallId, BallSet, Layout};
pub use dimension::Dimension;
pub use eight_ball::{EightBall, Group};
pub use equipment::{Changes, Equipment, Unplayable};
pub use facts::Facts;
pub use house::{Calls, HouseRules};
pub use nine_ball::NineBall;
pub use placing::{LOOSEST_RACK, TIGHT_RACK};
pub use ruling::{Foul, Reason, Ruling};
pub use snooker::Snooker;
pub use state::{Area, Side, Stage, State};
pub use tables::TableKind;
pub use three_cushion::ThreeCushion;
pub use variant::{GameKind, Variant};

use crate::random::Random;

/// One game's rules. `self` is that game's own part of the `state` that comes with it.
pub trait Rules: Sync {
    /// The tables that it is played on, the usual one first.
    fn tables(&self) -> &'static [TableKind];

    /// All its balls.
    fn balls(&self) -> BallSet;

    fn cue_ball(&self, _shooter: Side) -> BallId {
        BallId::CUE
    }

    /// Whether [`HouseRules::calls`] applies.
    fn has_calls(&self) -> bool {
        false
    }

    /// Whether [`HouseRules::points_to_win`] and [`HouseRules::most_innings`] apply.
    fn has_distance(&self) -> bool {
        false
    }

    /// Whether [`HouseRules::rack_gap`] applies.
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
    /// the same player to shoot. What is left in `self` becomes the ruling's [`State::variant`].
    fn judge(&mut self, state: &State, declaration: Declaration, facts: &Facts, ruling: &mut Ruling);

    /// The situations in which it lets a player choose.
    fn offers(&self) -> &'static [Offer] {
        &[]
    }

    /// Carries out one of the choices on offer. `ruling` arrives with the chooser to shoot, and
    /// takes its variant from `self`.
    fn answer(&mut self, _state: &State, _choice: Choice, _ruling: &mut Ruling) {}

    /// Forgets what it kept for a choice that will not be made.
    fn withdraw_offer(&mut self) {}

    fn standing(&self, state: &State, side: Side) -> Standing;

    fn progress(&self, _state: &State) -> Progress {
        Progress::default()
    }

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
    pub score: Option<i32>,
    pub group: Option<Group>,
    pub open_table: bool,
    /// The balls that the player has to pocket, or plays with.
    pub balls: BallSet,
    /// Fouls or misses in a row, where three lose the game.
    pub fouls: u32,
    /// The score that wins.
    pub target: Option<u32>,
    /// The fouls that the opponent has to make before this player can draw level.
    pub snookers_needed: u32,
}

/// What a scoreboard shows of the game as a whole.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Progress {
    pub reds_left: Option<usize>,
    pub points_left: Option<u32>,
    /// The inning in play, and the last.
    pub inning: Option<(u32, u32)>,
    /// The cushions that a scoring shot has to take.
    pub cushions_needed: u32,
}
