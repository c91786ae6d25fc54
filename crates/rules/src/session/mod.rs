//! One game from its first position through every turn. A [`Session`] is the only thing that takes a turn.

mod agent;
mod moments;
mod tally;
mod turn;

use ghostball_physics::Constants;
use serde::{Deserialize, Serialize};

use crate::{EDITION, Refusal, Side, State, shot::Tuning};

pub use agent::{Agent, Request};
pub use moments::Moment;
pub use tally::Tally;
pub use turn::{Move, Omitted, Turn, TurnError};

/// Who gets the credit for a turn: a place in the host's own list of players.
pub type PlayerId = usize;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Session {
    /// Of the rules, when it began. Play goes on under today's.
    pub edition: u64,
    /// Seeds the agents' thinking and their stroke error.
    pub seed: u64,
    /// Who has each side now.
    pub seated: [PlayerId; 2],
    /// What the next shot is to be played with, and the next rack on, where its last shot does not tell that.
    pub physics: Option<Tuning>,
    pub start: State,
    pub turns: Vec<Turn>,
}

/// A turn that has been taken. They are numbered from 0, with no gaps.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Event {
    pub number: usize,
    pub side: Side,
    pub turn: Turn,
}

impl Session {
    /// With players 0 and 1, and the table's standard physics.
    pub fn new(start: State, seed: u64) -> Self {
        Self { edition: EDITION, seed, seated: [0, 1], physics: None, start, turns: Vec::new() }
    }

    /// What the side that is to act needs to know, unless the game is over.
    pub fn request(&self) -> Option<Request> {
        let (state, turn) = (self.state().clone(), self.turns.len());
        (!state.is_over()).then(|| Request { state, constants: self.constants(), seed: self.seed, turn })
    }

    /// Carries out the `turn`th action, and has it judged. A refusal changes nothing, so one that is sent twice is
    /// played once.
    pub fn submit(&mut self, side: Side, turn: usize, action: impl Into<Move>) -> Result<Event, TurnError> {
        let next = action.into();
        if turn != self.turns.len() {
            return Err(Refusal::WrongTurn(self.turns.len()).into());
        }
        if side != next.action.side(self.state()) {
            return Err(Refusal::WrongSide.into());
        }
        self.turns.push(Turn::take(self.state(), self.seated[side.index()], next, &self.constants())?);
        self.physics.take().iter().for_each(|physics| self.retune(physics));
        Ok(Event { number: turn, side, turn: self.turns[turn].clone() })
    }

    /// For whoever has seen only those before `number`.
    pub fn events_since(&self, number: usize) -> impl Iterator<Item = Event> {
        let numbered = self.history().enumerate().skip(number);
        numbered.map(|(number, (before, turn))| Event { number, side: turn.action.side(before), turn: turn.clone() })
    }

    /// Sets what it goes on with. Every constant is named, so that no later default changes it.
    pub fn retune(&mut self, tuning: &Tuning) {
        let kind = self.start.table.kind;
        self.physics = None;
        if !self.goes_on_with(tuning) {
            self.physics = Some(Tuning::of(&tuning.constants(kind)).with_table(tuning.table(kind)));
        }
    }

    /// The constants and the table that the game goes on with, unless it has yet to be given any.
    pub fn tuning(&self) -> Option<Tuning> {
        self.physics.clone().or_else(|| self.turns.iter().rev().find_map(|turn| self.tuning_of(turn)))
    }

    pub fn tuning_of(&self, turn: &Turn) -> Option<Tuning> {
        Some(Tuning::of(turn.constants()?).with_table(self.start.table.clone()))
    }

    /// For the next shot.
    pub fn constants(&self) -> Constants {
        self.tuning().unwrap_or_default().constants(self.start.table.kind)
    }

    pub fn goes_on_with(&self, tuning: &Tuning) -> bool {
        self.tuning().is_some_and(|kept| kept.is_like(tuning, self.start.table.kind))
    }

    /// Whether today's referee rules as its own did.
    pub fn has_todays_rules(&self) -> bool {
        self.edition >= self.start.game().last_changed()
    }

    /// The places of the turns that are shots.
    pub fn shots(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.turns.len()).filter(|&turn| self.turns[turn].shot().is_some())
    }

    /// How many of its turns settled who breaks.
    pub fn lags(&self) -> usize {
        self.history().take_while(|(before, _)| before.is_in_lag()).count()
    }

    /// Who had the first break.
    pub fn opener(&self) -> Side {
        self.before(self.lags()).breaker
    }

    /// The position after all its turns.
    pub fn state(&self) -> &State {
        self.before(self.turns.len())
    }

    /// The position in which the `turn`th action was, or is to be, taken.
    pub fn before(&self, turn: usize) -> &State {
        self.turns[..turn].last().map_or(&self.start, |turn| &turn.after)
    }

    /// Each turn with the position that it was taken in.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = (&State, &Turn)> {
        self.turns.iter().enumerate().map(|(index, turn)| (self.before(index), turn))
    }

    /// Whoever took the last turn of the side that has won.
    pub fn winner(&self) -> Option<PlayerId> {
        let side = self.state().winner()?;
        let last = self.history().rfind(|(before, turn)| turn.action.side(before) == side);
        Some(last.map_or(self.seated[side.index()], |(_, turn)| turn.by))
    }
}
