//! The whole state of a game, as one value.

use std::borrow::Cow;

use ghostball_physics::Wall;
use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::{
    BallId, BallSet, Equipment, GameKind, HouseRules, Lag, Layout, Offer, Rules, Standing, Variant,
    random::{self, Stream},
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

    /// Who has the higher of `scores`.
    pub fn leading(scores: [i32; 2]) -> Option<Self> {
        Self::BOTH.into_iter().find(|side| scores[side.index()] > scores[side.other().index()])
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

/// Where a cue ball in hand may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Area {
    Anywhere,
    Kitchen,
    /// As the kitchen, but the cue ball need not leave it.
    Baulk,
    D,
    OpeningSpots,
}

/// What the game is waiting for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Lag(Lag),
    Break,
    #[default]
    Shot,
    Choice(Offer),
    Won(Side),
    /// Nobody could make progress.
    Drawn,
}

/// A position in a game. A `State<()>` is the same without its balls, for a scene that has its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct State<Balls = Layout> {
    pub variant: Variant,
    pub house: HouseRules,
    pub table: Equipment,
    pub layout: Balls,
    pub stage: Stage,
    /// Who shoots or chooses next.
    pub shooter: Side,
    pub breaker: Side,
    pub ball_in_hand: Option<Area>,
    /// Shots since the last one that made progress.
    pub idle_shots: u32,
    pub stalemates: u32,
    /// Seeds the next rack.
    pub rack_seed: u64,
}

impl<Balls: Default> Default for State<Balls> {
    fn default() -> Self {
        Self::empty(GameKind::default())
    }
}

impl<Balls: Default> State<Balls> {
    /// A game on its usual table, past the break and with no balls.
    pub fn empty(game: GameKind) -> Self {
        Self {
            variant: game.initial().clone(),
            house: HouseRules::of(game),
            table: game.rules().tables()[0].into(),
            layout: Balls::default(),
            stage: Stage::Shot,
            shooter: Side::First,
            breaker: Side::First,
            ball_in_hand: None,
            idle_shots: 0,
            stalemates: 0,
            rack_seed: 0,
        }
    }
}

impl<Balls> State<Balls> {
    /// The same with other balls, or with `()` for none.
    pub fn with_layout<Other>(&self, layout: Other) -> State<Other> {
        let Self { house, stage, shooter, breaker, ball_in_hand, idle_shots, stalemates, rack_seed, .. } = *self;
        let (variant, table) = (self.variant.clone(), self.table.clone());
        State {
            variant,
            house,
            table,
            layout,
            stage,
            shooter,
            breaker,
            ball_in_hand,
            idle_shots,
            stalemates,
            rack_seed,
        }
    }

    /// A fresh rack of the same game, with the same table and house rules.
    #[must_use]
    pub fn racked(&self, breaker: Side) -> State {
        let (variant, bare) = (self.game().initial().clone(), self.with_layout(Layout::default()));
        let (stage, shooter, rack_seed) = (Stage::Break, breaker, random::derive(self.rack_seed, Stream::Rack, 0));
        let mut state = State { variant, stage, shooter, breaker, rack_seed, ball_in_hand: None, ..bare };
        self.rules().rack(&mut state, &mut random::generator(self.rack_seed));
        state
    }

    /// The same as a match's first, which the house may have them lag for.
    #[must_use]
    pub fn opening(&self, first: Side) -> State {
        let racked = self.racked(first);
        if self.house.lag { racked.lagging(Lag::First) } else { racked }
    }

    pub fn game(&self) -> GameKind {
        self.variant.game()
    }

    pub fn rules(&self) -> &dyn Rules {
        self.variant.rules()
    }

    pub fn cue_ball(&self) -> BallId {
        self.rules().cue_ball(self.shooter)
    }
}

impl State {
    /// A game racked on its usual table, with the first player to break.
    pub fn new(game: GameKind, seed: u64) -> Self {
        HouseRules::of(game).rack(game, game.rules().tables()[0], seed)
    }

    /// The first game of another match with the same table and house rules, racked from `seed`.
    #[must_use]
    pub fn new_game(&self, seed: u64, first: Side) -> Self {
        self.reseeded(seed).opening(first)
    }

    pub(crate) fn reseeded(&self, rack_seed: u64) -> Self {
        Self { rack_seed, idle_shots: 0, stalemates: 0, ..self.clone() }
    }

    /// The only pocket that counts for the shooter, in a game that has one.
    pub fn own_pocket(&self) -> Option<usize> {
        self.rules().own_pocket(self.shooter)
    }

    /// Whether a ball in `pocket` can count for the shooter.
    pub fn may_use(&self, pocket: usize) -> bool {
        self.own_pocket().is_none_or(|own| own == pocket)
    }

    /// With the cue ball at the `place` of a shot, if that has one. It still counts as in hand.
    pub fn placed(&self, place: Option<DVec2>) -> Cow<'_, Self> {
        let mut placed = Cow::Borrowed(self);
        place.into_iter().for_each(|spot| placed.to_mut().layout.put(self.cue_ball(), spot));
        placed
    }

    /// Whether the cue ball could roll from `from` to `to` and touch none of `balls`.
    pub fn is_clear(&self, from: DVec2, to: DVec2, balls: BallSet) -> bool {
        let (line, reach) = (Wall::new(from, to), self.table.reach());
        self.layout.among(balls).all(|(_, spot)| line.distance(spot) >= reach)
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
        let reach = self.table.reach() + ghostball_physics::LOOKS_FROZEN;
        self.cue_spot().map_or(BallSet::NONE, |spot| self.layout.within(reach, spot) - self.cue_ball())
    }

    pub fn standing(&self, side: Side) -> Standing {
        self.rules().standing(self, side)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Won(_) | Stage::Drawn)
    }

    pub fn winner(&self) -> Option<Side> {
        if let Stage::Won(side) = self.stage { Some(side) } else { None }
    }

    /// The winner, or else the shooter.
    pub fn holder(&self) -> Side {
        self.winner().unwrap_or(self.shooter)
    }

    pub fn awaits_shot(&self) -> bool {
        matches!(self.stage, Stage::Lag(_) | Stage::Break | Stage::Shot)
    }

    /// Whether `side` has a shot to play that is no break.
    pub fn is_shot_for(&self, side: Side) -> bool {
        self.stage == Stage::Shot && self.shooter == side
    }

    pub fn pass_turn(&mut self) {
        self.shooter = self.shooter.other();
    }

    /// Takes the cue ball off the table for the shooter to place.
    pub fn give_ball_in_hand(&mut self, area: Area) {
        self.layout.remove(self.cue_ball());
        self.ball_in_hand = Some(area);
    }
}
