//! The rules of pool, snooker and three-cushion, and a [`Session`] that plays a game by them.
//!
//! ```
//! use ghostball_rules::{Action, GameKind, Session, Stage, State, Stroke};
//!
//! let mut game = Session::new(State::new(GameKind::NineBall, 1), 1);
//! while let Some(request) = game.request() {
//!     let action = match request.state.stage {
//!         Stage::Choice(offer) => Action::Answer(offer.choices()[0]),
//!         _ => Action::Shoot(request.state.shot(Stroke::new(37.0 * request.turn as f64, 3.0))),
//!     };
//!     println!("{:?}", game.submit(request.side(), request.turn, action)?.turn.reasons);
//! }
//! # assert!(game.state().is_over());
//! # Ok::<(), ghostball_rules::TurnError>(())
//! ```
//!
//! The referee is a pure function from a [`State`] and the [`Facts`] of a shot to a [`Ruling`]. A game is one type
//! that holds its own part of the state and implements [`Rules`]. An [`Agent`] is whatever answers a turn.
//!
//! Positions, actions and sessions pass through serde without loss. That form is for messages between programs of
//! one version. The crate reads no file and no clock, and has no Bevy in it.

// The tests' builder is shared with the game's tests.
#[cfg(test)]
extern crate self as ghostball_rules;

mod action;
mod balls;
mod blackball;
mod dimension;
mod eight_ball;
mod equipment;
mod facts;
mod fields;
mod group;
mod house;
mod lag;
pub mod names;
mod nine_ball;
mod one_pocket;
mod placing;
mod pool;
mod race;
pub mod random;
mod referee;
mod rule_set;
mod ruling;
mod session;
mod shared;
mod shot;
pub mod snooker;
mod state;
mod straight_pool;
mod stroke_error;
pub mod tables;
mod ten_ball;
#[cfg(test)]
mod tests;
mod three_cushion;
mod variant;

pub use action::{Action, Choice, Declaration, Offer, Refusal, Shot, TOP_SPEED};
pub use balls::{BallId, BallSet, Layout};
pub use blackball::Blackball;
pub use dimension::Dimension;
pub use eight_ball::EightBall;
pub use equipment::{Changes, Equipment, Unplayable};
pub use facts::Facts;
pub use fields::Fields;
pub use ghostball_physics::Stroke;
pub use group::Group;
pub use house::{Calls, EDITION, Guide, HouseRules};
pub use lag::Lag;
pub use names::{Name, Named};
pub use nine_ball::NineBall;
pub use one_pocket::OnePocket;
pub use placing::{LOOSEST_RACK, TIGHT_RACK};
pub use race::{Breaks, RaceTo};
pub use rule_set::{Book, RuleSet, ShortBreak};
pub use ruling::{Foul, Reason, Ruling};
pub use session::{Agent, Event, Moment, Move, Omitted, PlayerId, Request, Session, Tally, Turn, TurnError};
pub use shot::{
    ByModel, ENGINE, Impact, MOST_BALLS, MOST_FIXTURES, Misplacement, Parts, Path, SAME_PLACE, SHOT_CLOCK, Scene,
    Simulator, Struck, Trajectory, Tuning, degrees_between,
};
pub use snooker::Snooker;
pub use state::{Area, Side, Stage, State};
pub use straight_pool::{StraightPool, gap_to_rack};
pub use stroke_error::{ANGLE_ERROR, StrokeError, TIP_ERROR};
pub use tables::TableKind;
pub use ten_ball::TenBall;
pub use three_cushion::ThreeCushion;
pub use variant::{GameKind, Variant};

use serde::{Deserialize, Serialize};

use crate::random::Random;

by_name!(GameKind: "game", TableKind: "table", Group: "group", Area: "ball in hand", Calls: "calls");
by_name!(Choice: "choice", Offer: "offer", Dimension: "key", Guide: "guide", RuleSet: "rules", Breaks: "breaks");

/// One game's rules. `self` is that game's own part of the `state` that comes with it.
pub trait Rules: Sync {
    /// The tables that it is played on, the usual one first.
    fn tables(&self) -> &'static [TableKind] {
        pool::TABLES
    }

    /// All its balls.
    fn balls(&self) -> BallSet;

    fn cue_ball(&self, _shooter: Side) -> BallId {
        BallId::CUE
    }

    /// Whether [`HouseRules::rules`] and [`HouseRules::calls`] apply.
    fn has_calls(&self) -> bool {
        false
    }

    /// The usual [`HouseRules::points_to_win`], if that applies.
    fn usual_points(&self) -> Option<u32> {
        None
    }

    /// Whether [`HouseRules::most_innings`] applies.
    fn has_innings(&self) -> bool {
        false
    }

    /// Whether the break is hit hard, to pot a ball. It is in the games that are played for one rack.
    fn has_hard_break(&self) -> bool {
        self.usual_points().is_none()
    }

    fn takes_points_away(&self) -> bool {
        false
    }

    /// Whether [`HouseRules::rack_gap`] applies.
    fn has_pack(&self) -> bool {
        true
    }

    /// Where a cue ball goes that has been potted.
    fn hand_area(&self) -> Area {
        Area::Anywhere
    }

    /// The only pocket that counts for `side`, in a game that has one.
    fn own_pocket(&self, _side: Side) -> Option<usize> {
        None
    }

    /// Scales every player's stroke error.
    fn error_scale(&self) -> f64 {
        1.0
    }

    /// Sets up the balls on an empty table, and gives the breaker ball in hand.
    fn rack(&self, state: &mut State, random: &mut Random);

    /// The balls that the shooter may hit first, given a suitable declaration.
    fn balls_on(&self, state: &State) -> BallSet;

    /// What the shooter must or may declare.
    fn prompt(&self, state: &State) -> Prompt;

    /// Judges a stroke. `ruling` arrives with the balls where they stopped, nothing in hand, and
    /// the same player to shoot. What is left in `self` becomes the ruling's [`State::variant`].
    fn judge(&mut self, state: &State, shot: &Shot, facts: &Facts, ruling: &mut Ruling);

    /// The situations in which it lets a player choose.
    fn offers(&self) -> &'static [Offer] {
        &[]
    }

    /// Carries out one of the choices on offer. `ruling` arrives with the chooser to shoot, and
    /// takes its variant from `self`.
    fn answer(&mut self, _state: &State, _choice: Choice, _ruling: &mut Ruling) {}

    /// Forgets what it kept for a choice that will not be made.
    fn withdraw_offer(&mut self) {}

    /// The position that follows a stalemate in `state`.
    fn restart(&self, state: &State) -> State {
        state.racked(state.breaker)
    }

    fn standing(&self, state: &State, side: Side) -> Standing;

    fn progress(&self, _state: &State) -> Progress {
        Progress::default()
    }

    /// How many shots without a ball down make a stalemate, if any number does.
    fn idle_limit(&self) -> Option<u32> {
        Some(pool::IDLE_LIMIT)
    }

    fn fields(&mut self) -> Fields<'_>;
}

/// What the shooter must or may declare before this stroke.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Prompt {
    /// These balls count only if they and their pocket are called.
    pub must_call: BallSet,
    /// One of these must be nominated, if there are any.
    pub must_nominate: BallSet,
    pub safety: bool,
    pub push_out: bool,
    /// Whether any ball may be played, by a free ball or by a free shot.
    pub free_ball: bool,
    pub free_shot: bool,
    /// Whether the cue ball touches a ball, in a game where it has to be played away from that.
    pub touching_ball: bool,
}

/// What a scoreboard shows of one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub score: Option<i32>,
    pub group: Option<Group>,
    pub open_table: bool,
    /// The balls that the player has to pocket, or plays with.
    pub balls: BallSet,
    /// Fouls in a row, where the third costs more, and whether only misses count.
    pub fouls: u32,
    pub counts_misses: bool,
    /// The score that wins.
    pub target: Option<u32>,
    /// The fouls that the opponent has to make before this player can draw level.
    pub snookers_needed: u32,
}

/// What a scoreboard shows of the game as a whole.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub reds_left: Option<usize>,
    pub points_left: Option<u32>,
    /// The inning in play, and the last.
    pub inning: Option<(u32, u32)>,
    /// The cushions that a scoring shot has to take.
    pub cushions_needed: u32,
    /// The balls that come back when the inning ends.
    pub to_spot: u32,
}
