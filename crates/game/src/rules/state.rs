//! The whole state of a game, as one value.

use std::sync::Arc;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{BallId, BallSet, GameKind, Layout, Offer, Rules, TIGHT_RACK, facts::FROZEN};
use crate::{
    names::Named,
    random::{self, Stream},
    rules::TableKind,
};

/// One of the two players: 0 or 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "usize", try_from = "usize")]
pub enum Side {
    #[default]
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self.index()]
    }

    pub fn index(self) -> usize {
        self as usize
    }
}

impl From<Side> for usize {
    fn from(side: Side) -> Self {
        side.index()
    }
}

impl TryFrom<usize> for Side {
    type Error = &'static str;

    fn try_from(index: usize) -> Result<Self, Self::Error> {
        Self::BOTH.get(index).copied().ok_or("a player is 0 or 1")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Group {
    Solids,
    Stripes,
}

impl Group {
    pub fn of(ball: BallId) -> Option<Self> {
        Self::ALL.iter().copied().find(|group| group.balls().contains(ball))
    }

    pub fn balls(self) -> BallSet {
        if self == Self::Solids { BallSet::SOLIDS } else { BallSet::STRIPES }
    }

    pub fn other(self) -> Self {
        if self == Self::Solids { Self::Stripes } else { Self::Solids }
    }
}

/// Where a cue ball in hand may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Area {
    Anywhere,
    Kitchen,
    D,
    OpeningSpots,
}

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

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(remote = "Self", rename_all = "kebab-case")]
pub enum Stage {
    Break,
    #[default]
    Shot,
    Choice(Offer),
    Won(Side),
    /// Nobody could make progress.
    Drawn,
}

/// In files this is the `game` object, and the table and balls stand beside it. A game uses
/// the fields that it needs and leaves the others at their defaults.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct State {
    #[serde(rename = "name")]
    pub game: GameKind,
    #[serde(skip)]
    pub table: TableKind,
    #[serde(skip)]
    pub layout: Layout,
    pub stage: Stage,
    /// Who shoots or chooses next.
    pub shooter: Side,
    pub breaker: Side,
    #[serde(deserialize_with = "crate::formats::position::ball_in_hand")]
    pub ball_in_hand: Option<Area>,
    /// The shooter's group; none while the table is open.
    #[serde(deserialize_with = "crate::formats::position::group")]
    pub group: Option<Group>,
    pub calls: Calls,
    pub scores: [u32; 2],
    /// Each player's fouls in a row, or in snooker their misses with a full ball in sight.
    pub fouls: [u32; 2],
    pub may_push_out: bool,
    /// Snooker: a red has just been potted.
    #[serde(
        rename = "ball_on",
        with = "crate::formats::position::ball_on",
        skip_serializing_if = "std::ops::Not::not"
    )]
    pub on_colour: bool,
    pub free_ball: bool,
    /// Snooker: the position before the stroke that was called a miss.
    #[serde(skip)]
    pub before_miss: Option<Arc<State>>,
    /// Three-cushion: the turns that both players together have finished.
    pub turns_ended: u32,
    pub points_to_win: u32,
    pub most_innings: u32,
    /// Shots since the last one that made progress.
    pub idle_shots: u32,
    pub stalemates: u32,
    /// Seeds the next rack.
    pub rack_seed: u64,
    /// Metres between racked balls, on average.
    #[serde(default = "gap_of_older_racks", deserialize_with = "crate::formats::rack_gap")]
    pub rack_gap: f64,
}

/// Games that were stored without a gap had this one, and checking them repeats their racks.
fn gap_of_older_racks() -> f64 {
    0.275e-3
}

impl Default for State {
    fn default() -> Self {
        Self {
            game: GameKind::default(),
            table: TableKind::default(),
            layout: Layout::default(),
            stage: Stage::default(),
            shooter: Side::First,
            breaker: Side::First,
            ball_in_hand: None,
            group: None,
            calls: Calls::default(),
            scores: [0; 2],
            fouls: [0; 2],
            may_push_out: false,
            on_colour: false,
            free_ball: false,
            before_miss: None,
            turns_ended: 0,
            points_to_win: 15,
            most_innings: 50,
            idle_shots: 0,
            stalemates: 0,
            rack_seed: 0,
            rack_gap: TIGHT_RACK,
        }
    }
}

impl State {
    /// A game racked on its usual table, with the first player to break.
    pub fn new(game: GameKind, seed: u64) -> Self {
        Self { game, table: game.rules().tables()[0], rack_seed: seed, ..Self::default() }.racked(Side::First)
    }

    /// Another game with the same table and house rules, racked from `seed`.
    #[must_use]
    pub fn new_game(&self, seed: u64, breaker: Side) -> Self {
        Self { rack_seed: seed, idle_shots: 0, stalemates: 0, ..self.clone() }.racked(breaker)
    }

    /// A fresh rack of the same game, with the same table and house rules.
    #[must_use]
    pub fn racked(&self, breaker: Side) -> Self {
        let Self { game, table, calls, points_to_win, most_innings, idle_shots, stalemates, .. } = *self;
        let mut state = Self {
            stage: Stage::Break,
            shooter: breaker,
            breaker,
            rack_gap: self.rack_gap,
            rack_seed: random::derive(self.rack_seed, Stream::Rack, 0),
            ..Self { game, table, calls, points_to_win, most_innings, idle_shots, stalemates, ..Self::default() }
        };
        self.rules().rack(&mut state, &mut random::generator(self.rack_seed));
        state
    }

    pub fn rules(&self) -> &'static dyn Rules {
        self.game.rules()
    }

    pub fn cue_ball(&self) -> BallId {
        self.rules().cue_ball(self.shooter)
    }

    /// Where the cue ball lies, unless it is down.
    pub fn cue_spot(&self) -> Option<DVec2> {
        self.layout.spot(self.cue_ball())
    }

    /// Every ball on the table but the shooter's cue ball.
    pub fn object_balls(&self) -> BallSet {
        self.layout.up() - self.cue_ball()
    }

    /// The balls that the shooter may hit first.
    pub fn balls_on(&self) -> BallSet {
        self.rules().balls_on(self)
    }

    /// The balls that the cue ball is frozen to.
    pub fn touching(&self) -> BallSet {
        let reach = 2.0 * self.table.ball_radius() + FROZEN;
        self.cue_spot().map_or(BallSet::NONE, |spot| self.layout.within(reach, spot) - self.cue_ball())
    }

    /// Who has the higher score.
    pub fn leader(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.scores[side.index()] > self.scores[side.other().index()])
    }

    pub fn group_of(&self, side: Side) -> Option<Group> {
        self.group.map(|group| if side == self.shooter { group } else { group.other() })
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Won(_) | Stage::Drawn)
    }

    pub fn winner(&self) -> Option<Side> {
        if let Stage::Won(side) = self.stage { Some(side) } else { None }
    }

    pub fn awaits_shot(&self) -> bool {
        matches!(self.stage, Stage::Break | Stage::Shot)
    }

    pub fn pass_turn(&mut self) {
        self.group = self.group.map(Group::other);
        self.shooter = self.shooter.other();
    }

    /// Takes the cue ball off the table for the shooter to place.
    pub fn give_ball_in_hand(&mut self, area: Area) {
        self.layout.remove(self.cue_ball());
        self.ball_in_hand = Some(area);
    }
}
