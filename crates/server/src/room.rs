//! A room is what its numbered entries add up to. The server and each client add them up alike.
//!
//! Entries and cards are stored as they serialise, so a change to them needs a default or a migration.

use ghostball_rules::{GameKind, Move, Name, RaceTo, Reason, Side, State};
use serde::{Deserialize, Serialize};

use crate::{Terms, Token};

/// From 1970.
pub type Millis = u64;

pub const SECOND: Millis = 1000;
pub const DAY: Millis = 24 * 60 * 60 * SECOND;
/// A room in which nothing has happened for this long is gone.
pub const LIFE: Millis = 30 * DAY;
/// For reading a ruling, and for looking at a result before the next rack.
const AFTER_SHOT: Millis = 3 * SECOND;
const AFTER_GAME: Millis = 15 * SECOND;
/// What a player who has been out of touch gets on coming back, whatever the clock says.
const GRACE: Millis = 20 * SECOND;
/// How long a player may stay away: past the end of the shot clock, and where no clock runs.
const ABSENCE: Millis = 120 * SECOND;
const LONG_ABSENCE: Millis = 3 * DAY;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub at: Millis,
    pub event: Event,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Event {
    Opened {
        host: Name,
        terms: Box<Terms>,
        rack: Box<State>,
    },
    /// Before anyone came.
    Closed,
    Seated(Name),
    /// Both players are at the table, so the clock starts.
    Met,
    Played(Box<Played>),
    AskedForRematch(Side),
    Racked(Box<State>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Played {
    /// As it was carried out.
    pub taken: Move,
    pub cause: Cause,
    /// That of any rack which the turn set up. It was drawn only then.
    pub rack_seed: Option<u64>,
    pub reasons: Vec<Reason>,
    pub after: State,
    pub rolled: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Chosen,
    /// The referee took the turn for the player.
    OutOfTime,
    /// The player stayed away, and the other claimed the match.
    Absent,
}

/// Where a game stands in its room, as it begins.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub earlier_matches: u32,
    pub wins: [u32; 2],
    pub drawn: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Room {
    pub terms: Terms,
    pub names: [Name; 2],
    pub stage: Stage,
    pub state: State,
    /// The numbers of the game in play, of its next turn, and of the room's next entry.
    pub game: usize,
    pub turn: usize,
    pub entries: usize,
    pub score: Score,
    pub rematch_asked_by: Option<Side>,
    pub touched: Millis,
    /// Who had the first break of the game in play.
    opener: Side,
    has_met: bool,
    /// When the shooter could first have shot.
    turn_began: Millis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Inviting,
    Closed,
    TurnOf(Side),
    BetweenGames,
    /// The match is, but there may be another.
    Over(Option<Side>),
}

/// What a list shows of a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Card {
    pub room: Token,
    pub names: [Name; 2],
    pub game: GameKind,
    pub race_to: RaceTo,
    pub clock: Option<u32>,
    pub wins: [u32; 2],
    pub stage: Stage,
    pub finished_games: usize,
    pub touched: Millis,
}

impl Room {
    /// Adds the next `entry` to a room that may have yet to be opened.
    pub fn add(room: &mut Option<Self>, entry: &Entry) {
        match (&mut *room, &entry.event) {
            (Some(room), event) => room.follow(event, entry.at),
            (None, Event::Opened { host, terms, rack }) => {
                *room = Some(Self {
                    terms: Terms::clone(terms),
                    names: [host.clone(), Name::default()],
                    stage: Stage::Inviting,
                    state: State::clone(rack),
                    game: 0,
                    turn: 0,
                    entries: 1,
                    score: Score::default(),
                    rematch_asked_by: None,
                    touched: entry.at,
                    opener: rack.breaker,
                    has_met: false,
                    turn_began: entry.at,
                });
            }
            (None, _) => {}
        }
    }

    fn follow(&mut self, event: &Event, at: Millis) {
        (self.entries, self.touched) = (self.entries + 1, at);
        match event {
            Event::Opened { .. } => {}
            Event::Closed => self.stage = Stage::Closed,
            Event::Seated(name) => {
                (self.names[1], self.stage, self.turn_began) = (name.clone(), Stage::TurnOf(self.state.shooter), at);
            }
            Event::Met => (self.has_met, self.turn_began) = (true, at + AFTER_SHOT),
            Event::Played(played) => {
                self.opener = if self.state.is_in_lag() { played.after.breaker } else { self.opener };
                (self.state, self.turn) = (played.after.clone(), self.turn + 1);
                self.turn_began = at + played.rolled + AFTER_SHOT;
                let is_last = played.cause == Cause::Absent
                    || self.terms.race_to == RaceTo::ONE
                    || self.terms.race_to.winner(self.wins()).is_some();
                self.stage = match self.state.is_over() {
                    false => Stage::TurnOf(self.state.shooter),
                    true if is_last => Stage::Over(self.state.winner()),
                    true => Stage::BetweenGames,
                };
            }
            Event::AskedForRematch(side) => self.rematch_asked_by = Some(*side),
            Event::Racked(rack) => {
                let is_rematch = self.stage != Stage::BetweenGames;
                // Single games keep count, as they do at one screen.
                self.score = if is_rematch && self.terms.race_to != RaceTo::ONE {
                    Score { earlier_matches: self.score.earlier_matches + 1, ..Score::default() }
                } else {
                    let drawn = self.score.drawn + u32::from(self.state.winner().is_none());
                    Score { wins: self.wins(), drawn, ..self.score }
                };
                (self.state, self.stage, self.opener) = (State::clone(rack), Stage::TurnOf(rack.shooter), rack.breaker);
                (self.game, self.turn, self.rematch_asked_by) = (self.game + 1, 0, None);
                self.has_met &= !is_rematch;
                self.turn_began = self.turn_began.max(at) + AFTER_GAME;
            }
        }
    }

    /// The game that follows one that is over.
    pub fn next_rack(&self, seed: u64) -> State {
        let is_same_match = self.stage == Stage::BetweenGames || self.terms.race_to == RaceTo::ONE;
        self.state.game_after(seed, self.opener, is_same_match).without_seeds()
    }

    /// With the game in play, if that is over.
    pub fn wins(&self) -> [u32; 2] {
        Side::BOTH.map(|side| self.score.wins[side.index()] + u32::from(self.state.winner() == Some(side)))
    }

    pub fn finished_games(&self) -> usize {
        self.game + usize::from(self.state.is_over())
    }

    /// Whether it has a clock that waits for both players to be there.
    pub fn awaits_meeting(&self) -> bool {
        self.terms.clock.is_some() && !self.has_met && matches!(self.stage, Stage::TurnOf(_))
    }

    fn clock_ends(&self) -> Option<Millis> {
        let seconds = self.terms.clock.filter(|_| self.has_met && matches!(self.stage, Stage::TurnOf(_)))?;
        Some(self.turn_began + Millis::from(seconds) * SECOND)
    }

    /// When the time is up for a shooter who has been in touch since `back_since`.
    pub fn deadline(&self, back_since: Millis) -> Option<Millis> {
        Some(self.clock_ends()?.max(back_since + GRACE))
    }

    /// When `side` may claim the match. It has to have been in touch for a while itself, or whoever came back first
    /// after the server had been down would win.
    pub fn claim_from(&self, side: Side, back_since: Millis) -> Option<Millis> {
        let limit = self.clock_ends().map_or(self.turn_began + LONG_ABSENCE, |end| end + ABSENCE);
        (self.stage == Stage::TurnOf(side.other())).then(|| limit.max(back_since + GRACE))
    }

    pub fn card(&self, room: Token) -> Card {
        let Terms { game, race_to, clock, .. } = self.terms;
        let (names, wins, finished_games) = (self.names.clone(), self.wins(), self.finished_games());
        Card { room, names, game, race_to, clock, wins, stage: self.stage, finished_games, touched: self.touched }
    }
}
